-- Note something about a visit, unless it has been erased meanwhile.
local id = A.conversation
local key = P .. 'visit:' .. id
if redis.call('EXISTS', key) == 0 then return 'null' end

if A.ask_after then
  if redis.call('HSETNX', key, 'ask_after', A.ask_after) == 1 then announce('conversation:' .. id) end
  return cjson.encode(redis.call('HGET', key, 'ask_after'))
end

-- Temporal has taken a message. Keep a copy to show, until a worker has put it in the transcript.
if redis.call('ZSCORE', P .. 'unanswered', A.seen) then redis.call('HSET', key, 'latest', A.seen) end
if redis.call('HEXISTS', P .. 'seen:' .. A.seen, 'receipt') == 0 then
  redis.call('HSETNX', P .. 'accepted:' .. id, A.seen, A.body)
  redis.call('EXPIRE', P .. 'accepted:' .. id, WEEK)
end
announce('conversation:' .. id)
return 'null'
