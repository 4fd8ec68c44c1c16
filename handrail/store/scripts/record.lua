-- Store a workflow's journal and view. Running it again changes nothing.
if lost() or behind(A.conversation) then return LOST end
local id, voided = A.conversation, {}
local conversation = P .. 'conversation:' .. id

-- Withdraw a message whose outcome another is to tell. False if it has left since it was read.
local function withdraw(earlier)
  if earlier.status ~= 'queued' and earlier.status ~= 'failed' then return false end
  finish(earlier, 'failed')
  redis.call('ZREM', P .. 'untold:' .. earlier.account, earlier.id)
  return true
end

for _, m in ipairs(A.messages) do
  local key = P .. 'message:' .. m.id
  if redis.call('EXISTS', key, P .. 'cued:' .. m.id) == 0 then
    m.conversation = id
    if m.first_in and not withdraw(message(m.first_in)) then
      m.status = 'voided'
      table.insert(voided, m.id)
    end
    for field, value in pairs(m) do redis.call('HSET', key, field, value) end
    if m.kind ~= 'cue' then redis.call('RPUSH', P .. 'transcript:' .. id, m.id) end
    if m.status == 'queued' then enqueue(m) end
    keep_untold(m)
  elseif redis.call('HGET', key, 'status') == 'voided' or (m.first_in and message(m.id).conversation ~= id) then
    table.insert(voided, m.id)
  end
end

-- The rest would put old records over newer ones.
if overtaken(id) then return cjson.encode({ voided = voided }) end
if A.origin then redis.call('HSET', conversation, 'origin', A.origin, 'origin_until', now + 600000) end

redis.call('HSET', conversation, 'view', A.view, 'epoch', math.max(A.epoch, epoch_of(id)))
redis.call('ZADD', P .. 'conversations', now, id)
for number, event in pairs(A.audit) do
  redis.call('HSET', P .. 'audit:' .. id, number, event)
end

-- Staff have asked for these to be sent again. Each request has a name, so that it is acted on once.
for retried, name in pairs(A.retries) do
  local m = message(retried)
  if m.status and m.retry ~= name then
    finish(m, 'queued')
    redis.call('HSET', P .. 'message:' .. retried, 'kind', 'staff', 'retry', name)
    redis.call('HDEL', P .. 'message:' .. retried, 'lease', 'lease_until')
    enqueue(m)
  end
end

for settled, status in pairs(A.statuses) do
  local m = message(settled)
  if m.status and m.status ~= status then finish(m, status) end
end

for _, m in ipairs(waiting_in(id)) do
  if m.status == 'queued' and barred(m) then
    finish(m, 'voided')
    table.insert(voided, m.id)
  end
end

for seen, replies in pairs(A.settled) do
  redis.call('HSET', P .. 'seen:' .. seen, 'replies', replies)
  redis.call('EXPIRE', P .. 'seen:' .. seen, WEEK)
  redis.call('ZREM', P .. 'unanswered', seen)
end
for _, entry in ipairs(A.entries) do
  if redis.call('HSET', P .. 'entries:' .. id, entry.id, entry.body) == 1 then
    for name, amount in pairs(entry.counts or {}) do redis.call('HINCRBY', P .. 'counts', name, amount) end
  end
  redis.call('ZADD', P .. 'entries', entry.at, entry.id .. ':' .. id)
end
for _, term in ipairs(A.terms) do
  redis.call('SADD', P .. 'find:' .. term, id)
end
if A.customer then redis.call('HSET', conversation, 'anonymous', tostring(A.anonymous)) end
if A.person then redis.call('SET', person_key(A.customer, A.anonymous), A.person) end

refile(id, A.filing)
announce('conversation:' .. id)
return cjson.encode({ voided = voided, mark = marked() })
