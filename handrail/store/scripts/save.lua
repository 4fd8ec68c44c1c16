-- Store a saved reply, unless it would be one too many.
local saved = P .. 'saved'
if redis.call('HEXISTS', saved, A.id) == 0 and redis.call('HLEN', saved) >= A.limit then return 'false' end
redis.call('HSET', saved, A.id, A.body)
return 'true'
