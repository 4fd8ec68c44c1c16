-- Record how the send of a leased message ended. The outcome `later` means that it was certainly not sent,
-- and is to be offered again after a delay.
local m = message(A.id)
if not m.kind then return '"missing"' end
if m.lease ~= A.lease then return '"stale"' end

if A.outcome == 'later' then
  redis.call('HSET', P .. 'message:' .. m.id, 'unsent', 1, 'lease_until', now + A.delay_ms)
  stir(m)
elseif m.status == 'leased' or m.status == 'unknown' or (m.status == 'sent' and A.outcome == 'failed') then
  finish(m, A.outcome)
  announce('conversation:' .. m.conversation)
end
return cjson.encode({ conversation = m.conversation, kind = m.kind, status = m.status, claimed_at = m.claimed_at })
