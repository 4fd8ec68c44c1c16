-- Make room for a photo, as an empty key that the bytes then replace.
local id = A.conversation
local photos = P .. 'photos:' .. id
if redis.call('EXISTS', P .. 'visit:' .. id) == 0 then return '"gone"' end
for _, photo in ipairs(redis.call('ZRANGE', photos, 0, -1)) do
  if redis.call('EXISTS', P .. 'photo:' .. id .. ':' .. photo) == 0 then redis.call('ZREM', photos, photo) end
end
if redis.call('ZCOUNT', photos, now - WEEK * 1000, '+inf') >= A.limit then return '"full"' end
local wait = spend(A.allowance)
if wait then return cjson.encode({ wait = wait }) end
redis.call('SET', P .. 'photo:' .. id .. ':' .. A.id, '', 'EX', A.seconds)
redis.call('ZADD', photos, now, A.id)
redis.call('EXPIRE', photos, 2 * WEEK)
return '{}'
