-- Store what indexing.py made of a conversation. It may have changed or been erased since it was read, and
-- erased words must not come back, so each half is stored only if what it was made from still stands.
local id = A.conversation
local view, words = redis.call('HGET', P .. 'conversation:' .. id, 'view'), P .. 'words:' .. id
if not view then return 'true' end
if A.filing and redis.sha1hex(view) == A.view then refile(id, A.filing) end

for name, list in pairs({ messages = P .. 'transcript:' .. id, notes = P .. 'notes:' .. id }) do
  local mark, stored = A.marks[name], redis.call('HGET', words, name) or '0'
  local count, last = string.match(mark.to, '(%d+) (%w+)')
  if tonumber(string.match(stored, '%d+')) ~= mark.from then return 'false' end
  if count ~= '0' and redis.sha1hex(redis.call('LINDEX', list, count - 1) or '') ~= last then return 'false' end
end

local terms = { redis.call('HGET', words, 'terms') or '' }
for term, at in pairs(A.terms) do
  if redis.call('ZADD', P .. 'word:' .. term, 'GT', at, id) == 1 then table.insert(terms, term) end
end
redis.call('HSET', words, 'terms', table.concat(terms, ' '), 'messages', A.marks.messages.to, 'notes', A.marks.notes.to)
redis.call('HSET', words, 'edition', A.edition)
return 'true'
