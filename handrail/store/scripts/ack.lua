-- Take a gateway's word on a leased message. `later` gives it back as certainly unsent, to be offered again.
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
