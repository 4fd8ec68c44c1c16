-- Admit a workflow's new messages, take back the replies that they supersede, and report on deliveries.
if lost() or behind(A.conversation) then return LOST end
local id = A.conversation
local news = { fresh = {}, echoes = {}, deliveries = {} }
local conversation = P .. 'conversation:' .. id

-- A run syncs only once its adoption of a former one is in its history.
local former = redis.call('HGET', conversation, 'former')
if former then
  redis.call('HSET', conversation, 'adopted', former)
  redis.call('HDEL', conversation, 'former')
end

if A.customer then
  redis.call('HSETNX', conversation, 'customer', A.customer)
  if redis.call('HEXISTS', conversation, 'anonymous') == 0 then
    local view = cjson.decode(redis.call('HGET', conversation, 'view') or '{}')
    if view.customer_id == A.customer then A.anonymous = A.anonymous or view.anonymous end
    -- Until the customer writes, a conversation that a notice began does not know.
    if #A.messages > 0 or not view.unheard then
      redis.call('HSET', conversation, 'anonymous', tostring(A.anonymous))
    end
  end
  local anonymous = redis.call('HGET', conversation, 'anonymous') == 'true'
  news.person = redis.call('GET', person_key(A.customer, anonymous)) or nil
  news.signed_in = anonymous and redis.call('HGET', P .. 'visit:' .. id, 'account') or nil
end

for _, m in ipairs(A.messages) do
  local seen, ours = P .. 'seen:' .. m.seen, message(m.message_id)
  redis.call('HDEL', P .. 'pending:' .. id, m.seen)
  redis.call('HDEL', P .. 'accepted:' .. id, m.seen)
  if ours.kind and ours.conversation == id then
    redis.call('HSET', P .. 'message:' .. m.message_id, 'echo', m.body)
    redis.call('HSET', seen, 'receipt', m.receipt, 'replies', '[]')
    redis.call('ZREM', P .. 'unanswered', m.seen)
    table.insert(news.echoes, m.receipt)
  elseif redis.call('HSETNX', seen, 'receipt', m.receipt) == 1 then
    redis.call('HSET', P .. 'message:' .. m.id, 'body', m.body, 'status', 'received', 'conversation', id)
    redis.call('RPUSH', P .. 'transcript:' .. id, m.id)
    for _, photo in ipairs(m.photos) do redis.call('PERSIST', photo) end
    table.insert(news.fresh, m.receipt)
  elseif redis.call('HGET', seen, 'receipt') == m.receipt then
    -- This is a retry of the call that first stored the message, so it is still new to the workflow.
    table.insert(news.fresh, m.receipt)
  end
  redis.call('EXPIRE', seen, WEEK)
end

-- A late call would take back the very reply to its message, and the workflow would never hear of that.
for _, m in ipairs(overtaken(id) and {} or waiting_in(id)) do
  local recalled = m.kind == 'auto' and (A.recall or #news.fresh > 0)
  if m.status == 'queued' and (recalled or barred(m)) then
    finish(m, 'voided')
  elseif A.expire[m.id] and m.status == 'queued' then
    finish(m, 'failed')
  elseif A.expire[m.id] and tonumber(m.lease_until) <= now then
    finish(m, 'unknown')
  end
end

for _, watched in ipairs(A.watch) do
  local m = message(watched)
  if m.status then news.deliveries[watched] = { status = m.status, claimed_at = m.claimed_at } end
end
-- Most customers have no write on file, and are spared the calls that would list them.
news.has_writes = redis.call('EXISTS', P .. 'writes:' .. A.owner, P .. 'spent:' .. A.owner) > 0
  or redis.call('HEXISTS', conversation, 'stated_at') == 1
news.online = redis.call('EXISTS', P .. 'online:' .. A.channel) == 1
news.terms = redis.call('GET', P .. 'terms') or nil
news.paused, news.epoch = paused(), epoch_of(id)
if #A.messages > 0 then announce('conversation:' .. id) end
news.mark = marked()
return cjson.encode(news)
