-- Take one of an address's places for open streams, or keep it. A place lapses if its process dies.
redis.call('ZREMRANGEBYSCORE', A.key, '-inf', now)
if A.limit and redis.call('ZCARD', A.key) >= A.limit then return 'false' end
redis.call('ZADD', A.key, now + A.seconds * 1000, A.id)
redis.call('EXPIRE', A.key, A.seconds)
return 'true'
