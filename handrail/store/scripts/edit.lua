-- Append a change to the knowledge's log, unless another has come since the caller read the log.
local head = P .. 'edits:head'
if A.after and (redis.call('HGET', head, 'id') or '') ~= A.after then return '"stale"' end
if A.limit and tonumber(redis.call('HGET', head, 'bytes') or 0) + #A.body > A.limit then return '"full"' end
redis.call('RPUSH', P .. 'edits', A.body)
redis.call('HSET', head, 'id', A.id)
redis.call('HINCRBY', head, 'bytes', #A.body)
return '"stored"'
