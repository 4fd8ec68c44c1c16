-- Whose a token is and, with a `limit`, how their conversation stands, all at one moment.
local id = A.conversation
local found = visit_of(id, A.token)
if not found then return 'null' end
if A.limit then
  found.view = redis.call('HGET', P .. 'conversation:' .. id, 'view') or nil
  found.names = redis.call('LRANGE', P .. 'transcript:' .. id, -A.limit, -1)
  found.accepted = redis.call('HVALS', P .. 'accepted:' .. id)
  found.undelivered = redis.call('EXISTS', P .. 'queue:' .. id) == 1
  found.unanswered = redis.call('ZSCORE', P .. 'unanswered', found.latest or '') ~= false
  found.rated = redis.call('EXISTS', P .. 'rating:' .. id) == 1
end
return cjson.encode(found)
