-- Whose a token is and, with a `limit`, how their conversation stands, all at one moment.
local id = A.conversation
local found = visit_of(id, A.token)
if not found then return 'null' end

local function read(into)
  if not A.limit then return into end
  into.view = redis.call('HGET', P .. 'conversation:' .. into.id, 'view') or nil
  into.names = redis.call('LRANGE', P .. 'transcript:' .. into.id, -A.limit, -1)
  into.undelivered = redis.call('EXISTS', P .. 'queue:' .. into.id) == 1
  return into
end

found.earlier = {}
if found.proved and not found.account then
  for _, left in ipairs(redis.call('ZRANGE', P .. 'left:' .. found.proved, 0, -1)) do
    if (visit(left) or {}).proved == found.proved then table.insert(found.earlier, read({ id = left })) end
  end
end
if A.limit then
  found.accepted = redis.call('HVALS', P .. 'accepted:' .. id)
  found.unanswered = redis.call('ZSCORE', P .. 'unanswered', found.latest or '') ~= false
  found.rated = redis.call('EXISTS', P .. 'rating:' .. id) == 1
end
return cjson.encode(read(found))
