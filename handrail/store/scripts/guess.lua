-- Count a try at proving an identity, unless its key or contact has had too many. A repeat counts once.
for _, key in ipairs(A.keys) do
  redis.call('ZREMRANGEBYSCORE', key, '-inf', now - A.seconds * 1000)
  if not redis.call('ZSCORE', key, A.id) and redis.call('ZCARD', key) >= A.limit then return 'false' end
end
for _, key in ipairs(A.keys) do
  redis.call('ZADD', key, 'NX', now, A.id)
  redis.call('EXPIRE', key, A.seconds)
end
return 'true'
