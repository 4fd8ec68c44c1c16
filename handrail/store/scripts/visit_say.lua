-- Before a visitor's message is delivered. From here on, signing in no longer changes the customer's id.
local id = A.conversation
local found = visit_of(id, A.token)
if not found then return '"gone"' end
local repeated = redis.call('HEXISTS', P .. 'seen:' .. A.seen, 'receipt') + redis.call('HEXISTS', P .. 'accepted:' .. id, A.seen)
if repeated == 0 then
  for _, photo in ipairs(A.photos) do
    if redis.call('EXISTS', photo) == 0 then return '"no_photo"' end
  end
  local wait = spend(A.allowance)
  if wait then return cjson.encode({ wait = wait }) end
  -- They last until a worker reads the message, which makes them permanent.
  for _, photo in ipairs(A.photos) do
    if redis.call('TTL', photo) > 0 then redis.call('EXPIRE', photo, WEEK) end
  end
end
redis.call('HSET', P .. 'visit:' .. id, 'spoken', 1)
redis.call('PERSIST', P .. 'visit:' .. id)
if found.account then
  redis.call('ZADD', P .. 'visits:' .. found.account, now, id)
  redis.call('PERSIST', P .. 'visits:' .. found.account)
else
  redis.call('ZADD', P .. 'tokens:' .. id, now + A.anonymous_ms, A.token)
  redis.call('PEXPIRE', P .. 'tokens:' .. id, A.anonymous_ms)
end
return '{}'
