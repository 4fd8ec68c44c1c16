-- Erase the old text that erasure.py has chosen. The conversation may have moved on since, so a message that
-- has been queued again, or a view that has changed, is left alone.
local id = A.conversation

-- The words that stay are indexed again afterwards.
if #A.messages + #A.notes > 0 then unindex(id) end

for _, name in ipairs(A.messages) do
  local m = message(name)
  local sending = m.status == 'queued' or m.status == 'leased'
  if not sending or (A.abandoned and redis.call('HGET', P .. 'conversation:' .. id, 'view') == A.view) then
    if sending then finish(m, 'voided') end
    if m.account then redis.call('ZREM', P .. 'untold:' .. m.account, name) end
    redis.call('DEL', P .. 'message:' .. name)
    redis.call('LREM', P .. 'transcript:' .. id, 1, name)
  end
end
for _, photo in ipairs(A.photos) do redis.call('DEL', photo) end
if A.rating then redis.call('SET', P .. 'rating:' .. id, A.rating, 'XX') end
for entry, body in pairs(A.entries) do
  if redis.call('HEXISTS', P .. 'entries:' .. id, entry) == 1 then
    redis.call('HSET', P .. 'entries:' .. id, entry, body)
  end
end
for _, note in ipairs(A.notes) do
  redis.call('LREM', P .. 'notes:' .. id, 0, note)
end
if A.bare_view and redis.call('HGET', P .. 'conversation:' .. id, 'view') == A.view then
  redis.call('HSET', P .. 'conversation:' .. id, 'view', A.bare_view)
end
return 'true'
