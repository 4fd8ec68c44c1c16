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
local more = A.start + A.steps < sizes[keys[1]]

-- Terms that seldom meet would take the whole walk. Redis does that far faster itself, but cannot pause.
if more and A.start == 0 and #ids < A.steps / 10 and sizes[keys[1]] <= A.at_once then
  local command = { 'ZINTER', #keys, unpack(keys) }
  table.insert(command, 'WEIGHTS')
  for i = 1, #keys do table.insert(command, i == 1 and 1 or 0) end
  local oldest_first = redis.call(unpack(command))
  for n, id in ipairs(oldest_first) do ids[#oldest_first + 1 - n] = id end
  more = false
end
return cjson.encode({ ids = ids, more = more })
