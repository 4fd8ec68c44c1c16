-- The text of each conversation's messages and notes, oldest first.
local found = {}
for i, id in ipairs(A.conversations) do
  found[i] = { messages = {}, notes = {} }
  for _, name in ipairs(redis.call('LRANGE', P .. 'transcript:' .. id, 0, -1)) do
    local body = redis.call('HGET', P .. 'message:' .. name, 'body')
    if body then table.insert(found[i].messages, cjson.decode(body).text) end
  end
  for _, note in ipairs(redis.call('LRANGE', P .. 'notes:' .. id, 0, -1)) do
    table.insert(found[i].notes, cjson.decode(note).text)
  end
end
return cjson.encode(found)
