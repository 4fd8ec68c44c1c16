-- Put back what a workflow's state knows and `record.lua` does not store. Running it again changes nothing.
local id = A.conversation
local conversation, transcript = P .. 'conversation:' .. id, P .. 'transcript:' .. id

if A.customer then redis.call('HSET', conversation, 'customer', A.customer) end
if A.person then redis.call('SET', person_key(A.customer, A.anonymous), A.person, 'NX') end
redis.call('HDEL', conversation, 'stated_at') -- or a backup's list of open writes could count as the newer

for _, m in ipairs(A.messages) do
  m.fields.conversation = id
  for field, value in pairs(m.fields) do redis.call('HSET', P .. 'message:' .. m.name, field, value) end
  redis.call('RPUSH', transcript, m.name)
  if m.fields.status == 'queued' then enqueue(m.fields) end
  keep_untold(m.fields)
  if m.seen then -- so that a gateway's repeat is not answered twice
    redis.call('HSETNX', P .. 'seen:' .. m.seen, 'receipt', 'restored')
    if m.settled then redis.call('HSETNX', P .. 'seen:' .. m.seen, 'replies', '[]') end
    redis.call('EXPIRE', P .. 'seen:' .. m.seen, WEEK)
  end
end

-- A backup's outbox holds messages that have left since.
for _, m in ipairs(waiting_in(id)) do
  local status = A.statuses[m.id] or (A.patient[m.channel] and 'queued' or 'unknown')
  if status ~= 'queued' then finish(m, status) end
end
return 'true'
