-- Read what the indexes lack of some conversations. A mark says how much of a list has been indexed: that many
-- items, and a hash of the last. If that item has moved, text was erased, and the index must start again.
-- So must one that an earlier edition of words.py made.
local found = {}

local function mark(list, count)
  return count .. ' ' .. redis.sha1hex(count > 0 and redis.call('LINDEX', list, count - 1) or '')
end

for _, id in ipairs(A.conversations) do
  local lists = { messages = P .. 'transcript:' .. id, notes = P .. 'notes:' .. id }
  local it = { id = id, view = redis.call('HGET', P .. 'conversation:' .. id, 'view'), marks = {}, texts = {} }
  it.filed = cjson.decode(redis.call('HGET', P .. 'conversation:' .. id, 'filed') or '{}')
  if tonumber(redis.call('HGET', P .. 'words:' .. id, 'edition') or 0) < A.edition then unindex(id) end
  local from = {}
  for name, list in pairs(lists) do
    local stored = redis.call('HGET', P .. 'words:' .. id, name)
    from[name] = stored and tonumber(string.match(stored, '%d+')) or 0
    if stored and stored ~= mark(list, from[name]) then
      unindex(id)
      from = {}
      break
    end
  end
  for name, list in pairs(lists) do
    local first = from[name] or 0
    local items = redis.call('LRANGE', list, first, first + A.limit - 1)
    for _, item in ipairs(items) do
      local body = name == 'notes' and item or redis.call('HGET', P .. 'message:' .. item, 'body')
      if body then table.insert(it.texts, body) end
    end
    it.more = it.more or #items == A.limit
    it.marks[name] = { from = first, to = mark(list, first + #items) }
  end
  if it.view then table.insert(found, it) end
end
return cjson.encode(found)
