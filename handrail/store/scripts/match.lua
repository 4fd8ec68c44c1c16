-- Find conversations that have every term, by walking the rarest term's set from its latest. The walk stops
-- after `steps`, so that Redis is never held for long, and says where to go on.
local keys, sizes = {}, {}
for i, term in ipairs(A.terms) do
  keys[i] = P .. 'word:' .. term
  sizes[keys[i]] = redis.call('ZCARD', keys[i])
end
table.sort(keys, function(a, b) return sizes[a] < sizes[b] end)

local ids = redis.call('ZRANGE', keys[1], A.start, A.start + A.steps - 1, 'REV')
for i = 2, #keys do
  if #ids == 0 then break end
  local kept = {}
  for n, score in ipairs(redis.call('ZMSCORE', keys[i], unpack(ids))) do
    if score then table.insert(kept, ids[n]) end
  end
  ids = kept
end
return cjson.encode({ ids = ids, more = A.start + A.steps < sizes[keys[1]] })
