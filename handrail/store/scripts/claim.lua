-- Lease a channel's messages that are due. Each conversation's messages are offered in order, and none is
-- offered while an earlier claim still holds one before it.
if lost() then return LOST end
local outbox, deadline = P .. 'outbox:' .. A.channel, now + A.lease_ms
local claimed = { items = {}, changed = {} }

local function lease(m)
  local key = P .. 'message:' .. m.id
  redis.call('HSET', key, 'status', 'leased', 'lease', A.lease, 'lease_until', deadline)
  redis.call('HSETNX', key, 'claimed_at', now)
  redis.call('HDEL', key, 'unsent')
  m.attempt = redis.call('HINCRBY', key, 'attempt', 1)
  table.insert(claimed.items, m)
end

local function offer(conversation)
  local due, taken = nil, 0
  for _, m in ipairs(waiting_in(conversation)) do
    if m.channel == A.channel then
      local leased = m.status == 'leased'
      if leased and tonumber(m.lease_until) > now then
        due = due or m.lease_until
        break
      elseif m.kind == 'cue' and not A.push then
        finish(m, 'voided')
      elseif barred(m) or (leased and not m.unsent and not A.repeatable) then
        finish(m, leased and 'unknown' or 'voided')
        table.insert(claimed.changed, conversation)
      elseif #claimed.items >= A.limit or (A.push and taken > 0) then
        due = due or now
        break
      else
        lease(m)
        due, taken = deadline, taken + 1
      end
    end
  end
  if due then redis.call('ZADD', outbox, due, conversation) else redis.call('ZREM', outbox, conversation) end
  if taken > 0 then announce('conversation:' .. conversation) end
end

if A.online then redis.call('SET', P .. 'online:' .. A.channel, 1, 'EX', 60) end
local due = A.conversation and { A.conversation }
  or redis.call('ZRANGE', outbox, '-inf', now, 'BYSCORE', 'LIMIT', 0, A.limit + 50)
for _, conversation in ipairs(due) do
  if #claimed.items < A.limit then offer(conversation) end
end
claimed.mark = #claimed.items > 0 and marked() or nil
return cjson.encode(claimed)
