-- Find the conversations that wait for an event, within the limits on its rate. See waits.py.
if lost() then return LOST end

local function refusal(key, limit, alike)
  local used = redis.call('INCR', key)
  if used == 1 then redis.call('EXPIRE', key, 60) end
  return used > limit and cjson.encode({ retry_in = math.max(1, redis.call('TTL', key)), alike = alike })
end

local conversations = {}
local refused = refusal(P .. 'events', A.per_minute, false)
if not refused and redis.call('EXISTS', A.handled) == 0 then
  for _, name in ipairs(redis.call('SMEMBERS', P .. 'awaited:' .. A.awaited)) do
    local proposal, owner = string.match(name, '^([^:]*):(.*)$')
    local write = redis.call('HGET', P .. 'writes:' .. owner, proposal)
    if write then conversations[cjson.decode(write).conversation_id] = true end
  end
end
-- Only an event that wakes something is counted by its key, so made-up keys take no room.
if next(conversations) then refused = refusal(P .. 'events:' .. A.awaited, A.per_wait, true) end
return refused or cjson.encode({ conversations = conversations })
