-- Give a browser a token for one of the widget's conversations. visits.py explains the keys.
local held = A.held and visit_of(A.held.conversation, A.held.token)
local anonymous = held and not held.account

-- A visit that nobody has written in goes with its last token.
local function keep(key, spoken)
  if spoken then redis.call('PERSIST', key) else redis.call('PEXPIRE', key, A.lasts_ms) end
end

local function grant(id, token, more)
  local tokens = P .. 'tokens:' .. id
  redis.call('ZADD', tokens, now + A.lasts_ms, token)
  redis.call('ZREMRANGEBYRANK', tokens, 0, -A.max_tokens - 1)
  redis.call('PEXPIRE', tokens, A.lasts_ms)
  keep(P .. 'visit:' .. id, redis.call('HEXISTS', P .. 'visit:' .. id, 'spoken') == 1)
  more.conversation = id
  return cjson.encode(more)
end

if not A.account then
  if anonymous then return grant(held.id, A.held.token, { resumed = true }) end
  local wait = spend(A.allowance)
  if wait then return cjson.encode({ wait = wait }) end
  redis.call('HSET', P .. 'visit:' .. A.conversation, 'customer', A.visitor)
  return grant(A.conversation, A.token, {})
end

local visits = P .. 'visits:' .. A.account

local function sign_in(id, spoken, more)
  redis.call('HSET', P .. 'visit:' .. id, 'account', A.account)
  if not spoken then redis.call('HSET', P .. 'visit:' .. id, 'customer', A.account) end
  -- An empty conversation is scored below zero, so as not to take the place of one that they have written in.
  redis.call('ZADD', visits, 'NX', spoken and now or -1e15 + now, id)
  keep(visits, redis.call('ZCOUNT', visits, 1, '+inf') > 0)
  return grant(id, A.token, more)
end

if anonymous then
  -- Whoever signs in, the browser is no longer the anonymous visitor's.
  local theirs = (held.proved or A.account) == A.account
  leave(theirs and { id = held.id } or held)
  local invited = not held.spoken and redis.call('ZCOUNT', visits, 1, 1) > 0
  if theirs and not invited then return sign_in(held.id, held.spoken, { linked = held.spoken }) end
end

local function expects_news(id)
  return redis.call('ZSCORE', P .. 'waiting', id) or redis.call('EXISTS', P .. 'queue:' .. id) == 1
    or type(cjson.decode(redis.call('HGET', P .. 'conversation:' .. id, 'view') or '{}').handoff) == 'table'
end

local function busy(id)
  local view = cjson.decode(redis.call('HGET', P .. 'conversation:' .. id, 'view') or '{}')
  return #(view.tasks or {}) > 0 or expects_news(id)
end

-- What the business began does not wait behind a request that they have not touched for a quarter of an hour.
local function gives_way(latest, id)
  local function score(each) return tonumber(redis.call('ZSCORE', visits, each)) end
  return not busy(latest) or (score(id) == 1 and score(latest) < now - 900000)
end

-- Their latest, unless that is at rest and a reply waits or is owed in an earlier one, where they would miss it.
local chosen
for _, id in ipairs(redis.call('ZRANGE', visits, 0, -1, 'REV')) do
  local found = visit(id)
  if redis.call('EXISTS', P .. 'visit:' .. id) == 0 then
    redis.call('ZREM', visits, id)
  elseif found and (not chosen or (expects_news(id) and gives_way(chosen.id, id))) then
    if chosen or redis.call('ZSCORE', visits, id) == '1' then redis.call('ZADD', visits, now, id) end
    chosen = found
  end
end
return sign_in(chosen and chosen.id or A.conversation, chosen and chosen.spoken, {})
