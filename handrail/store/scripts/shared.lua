-- This is put in front of every other script. `P` is the key prefix, and `A` holds the script's arguments,
-- which arrive as one JSON object. `SEEN` is the latest mark that the caller has seen, or -1 from a rebuild.
local P, A, SEEN = ARGV[1], cjson.decode(ARGV[2]), tonumber(ARGV[3])
local clock = redis.call('TIME')
local now = clock[1] * 1000 + math.floor(clock[2] / 1000)
local WEEK = 7 * 86400

local function announce(topic)
  redis.call('PUBLISH', P .. 'changes', topic)
end

local function message(id)
  local fields, found = redis.call('HGETALL', P .. 'message:' .. id), { id = id }
  for i = 1, #fields, 2 do found[fields[i]] = fields[i + 1] end
  return found
end

local function epoch_of(conversation)
  return tonumber(redis.call('HGET', P .. 'conversation:' .. conversation, 'epoch') or 0)
end

-- Whether a later workflow task than the caller's has stored its journal. A worker that was frozen or cut off
-- still sends what it was doing, after Temporal has given the task to another. The mark lapses, because a
-- Temporal that is restored from a backup goes back to earlier tasks for good.
local function overtaken(conversation)
  local mark = redis.call('HMGET', P .. 'conversation:' .. conversation, 'origin', 'origin_until')
  if not (A.origin and mark[1]) or tonumber(mark[2]) <= now then return false end
  local ours, latest = cjson.decode(A.origin), cjson.decode(mark[1])
  return ours.began < latest.began or (ours.run == latest.run and ours.events < latest.events)
end

local function paused()
  return redis.call('EXISTS', P .. 'paused') == 1
end

local LOST = { err = 'LOST data' }

local function lose(rebuild)
  redis.call('SET', P .. 'lost', rebuild)
  redis.call('SET', P .. 'paused', 'Handrail', 'NX')
end

-- Whether Redis has lost data. Once anyone has noticed, that holds for all until a rebuild. See integrity.py.
local function lost()
  if SEEN < 0 then return false end
  local stored = redis.call('MGET', P .. 'lost', P .. 'mark')
  if stored[1] then return true end
  if tonumber(stored[2] or 0) >= SEEN then return false end
  lose('')
  return true
end

-- Whether Redis lacks what this conversation stored, which only the conversation can know. Each call says
-- when it last stored anything. A rebuild or an erasure excuses all that is missing from before it.
local function behind(conversation)
  local origin, key = cjson.decode(A.origin or '{}'), P .. 'conversation:' .. conversation
  if not origin.at then return false end
  local stored = tonumber(redis.call('HGET', key, 'stored_at') or 0)
  if origin.stored_at > math.max(stored, tonumber(redis.call('GET', P .. 'excused') or 0)) then
    lose('')
    return true
  end
  redis.call('HSET', key, 'stored_at', string.format('%d', math.max(stored, origin.at)))
  return false
end

-- Move the mark on, and give it. Whoever is told it will know any backup from before this script.
local function marked()
  local mark = math.max(now, tonumber(redis.call('GET', P .. 'mark') or 0))
  redis.call('SET', P .. 'mark', string.format('%d', mark))
  return mark
end

-- Whether a message may no longer leave: staff have taken over since it was made, or automation is off.
local function barred(m)
  if m.kind ~= 'auto' and m.kind ~= 'draft' then return false end
  return tonumber(m.epoch) < epoch_of(m.conversation) or (m.kind == 'auto' and paused())
end

local function waiting_in(conversation)
  local found = {}
  for _, id in ipairs(redis.call('LRANGE', P .. 'queue:' .. conversation, 0, -1)) do
    table.insert(found, message(id))
  end
  return found
end

-- Have the channel's next claim look at this conversation.
local function stir(m)
  redis.call('ZADD', P .. 'outbox:' .. m.channel, 'LT', now, m.conversation)
  redis.call('SADD', P .. 'channels', m.channel)
  announce('channel:' .. m.channel)
end

local function enqueue(m)
  redis.call('RPUSH', P .. 'queue:' .. m.conversation, m.id)
  stir(m)
end

-- List a message that holds an outcome for an account, for as long as it has not left. See untold.py.
local function keep_untold(m)
  if not m.account then return end
  if m.status == 'queued' or m.status == 'failed' then
    redis.call('ZADD', P .. 'untold:' .. m.account, 'NX', now, m.id)
  else
    redis.call('ZREM', P .. 'untold:' .. m.account, m.id)
  end
end

local function finish(m, status)
  m.status = status
  keep_untold(m)
  redis.call('LREM', P .. 'queue:' .. m.conversation, 0, m.id)
  if m.kind == 'cue' then
    redis.call('DEL', P .. 'message:' .. m.id)
    redis.call('SET', P .. 'cued:' .. m.id, 1, 'EX', 86400)
  else
    redis.call('HSET', P .. 'message:' .. m.id, 'status', status)
  end
  if redis.call('EXISTS', P .. 'queue:' .. m.conversation) == 1 then
    stir(m)
  else
    redis.call('ZREM', P .. 'outbox:' .. m.channel, m.conversation)
  end
end

-- Take one of a customer's open writes out of the index of waits, before it changes or goes. See waits.py.
local function unindex_wait(id, owner)
  if redis.call('ZREM', P .. 'waits', id .. ':' .. owner) == 0 then return end
  local awaited = cjson.decode(redis.call('HGET', P .. 'writes:' .. owner, id) or '{}').awaited
  if awaited then redis.call('SREM', P .. 'awaited:' .. awaited, id .. ':' .. owner) end
end

local function drop_write(id, owner)
  unindex_wait(id, owner)
  redis.call('HDEL', P .. 'writes:' .. owner, id)
  redis.call('ZREM', P .. 'blocks', id .. ':' .. owner)
end

-- Move a conversation to the sets of the staff queue that `filing` names (see queue.py), and out of the rest.
local function refile(id, filing)
  local conversation = P .. 'conversation:' .. id
  local before = cjson.decode(redis.call('HGET', conversation, 'filed') or '{}')
  local left = not filing.since and redis.call('ZREM', P .. 'waiting', id) == 1
  for name in pairs(before) do
    if not filing.sets[name] then redis.call('ZREM', P .. name, id) end
  end
  for name, waits in pairs(filing.sets) do
    redis.call('ZADD', P .. name, filing.since or 2 * now, id) -- one that is only held sorts after any wait
    for wait in pairs(waits) do
      if not (before[name] or {})[wait] then redis.call('HINCRBY', P .. 'counts:arrivals', name, 1) end
    end
  end
  if next(before) or next(filing.sets) then redis.call('HSET', conversation, 'filed', cjson.encode(filing.sets)) end
  if left or filing.since then announce('waiting') end
end

-- Take a conversation out of the index of words. `words:ID` lists its terms, so that this needs no scan.
local function unindex(id)
  for term in string.gmatch(redis.call('HGET', P .. 'words:' .. id, 'terms') or '', '%S+') do
    redis.call('ZREM', P .. 'word:' .. term, id)
  end
  redis.call('DEL', P .. 'words:' .. id)
end

-- The key of a customer's profile. A channel's id for a user may spell another person's account, so a profile
-- says which kind it is for, and the second kind to come is kept under `namesake`.
local function person_key(customer, anonymous)
  local first, second = P .. 'person:' .. customer, P .. 'namesake:' .. customer
  local stored = redis.call('MGET', first, second)
  if stored[2] and cjson.decode(stored[2]).anonymous == anonymous then return second end
  if not stored[1] then return first end
  local person = cjson.decode(stored[1])
  if person.anonymous == nil then -- the first release did not say, but only channel users prove an account
    person.anonymous = anonymous or type(person.linked) == 'string' or #(person.attempts or {}) > 0
  end
  return person.anonymous == anonymous and first or second
end

-- One of the widget's conversations, unless it has turned out to be another customer's.
local function visit(id)
  local fields, found = redis.call('HGETALL', P .. 'visit:' .. id), { id = id }
  for i = 1, #fields, 2 do found[fields[i]] = fields[i + 1] end
  local customer = redis.call('HGET', P .. 'conversation:' .. id, 'customer') or found.customer
  if not found.customer or customer ~= found.customer then return nil end
  if customer ~= found.account then
    local person = cjson.decode(redis.call('GET', person_key(customer, true)) or '{}')
    found.proved = type(person.linked) == 'string' and person.linked or nil
    if type(person['until']) == 'string' then found.proof_until = person['until'] end
  end
  if found.proved and not (found.account or found.proof_until) then
    -- An earlier release's proof has no end. Its token ends 30 days after the last message, which gives one.
    local ends = redis.call('ZRANGE', P .. 'tokens:' .. id, -1, -1, 'WITHSCORES')[2]
    found.proof_until = string.format('%d', ends and ends - 30 * 86400000 + 1800000 or 0)
    redis.call('HSET', P .. 'visit:' .. id, 'proof_until', found.proof_until)
  elseif not (found.proved or found.account) then
    -- Retention has erased the profile, so nothing could lock what its proof brought to light.
    local view = cjson.decode(redis.call('HGET', P .. 'conversation:' .. id, 'view') or '{}')
    if type(view.account) == 'string' then return nil end
  end
  -- A proof of another account may have been under way as they signed in.
  if found.account and found.proved and found.proved ~= found.account then return nil end
  return found
end

local function visit_of(id, token)
  return tonumber(redis.call('ZSCORE', P .. 'tokens:' .. id, token) or 0) > now and visit(id) or nil
end

-- A guest's browser gives up its conversation. A new proof of the same account shows the latest five.
local function leave(guest)
  redis.call('DEL', P .. 'tokens:' .. guest.id)
  announce('conversation:' .. guest.id)
  if not guest.proved then return end
  local left = P .. 'left:' .. guest.proved
  redis.call('ZADD', left, now, guest.id)
  redis.call('ZREMRANGEBYRANK', left, 0, -6)
  redis.call('EXPIRE', left, 30 * 86400)
end

-- Count one use of an hourly allowance. If none is left, gives the seconds until there is.
local function spend(allowance)
  local used = redis.call('INCR', allowance.key)
  if used == 1 then redis.call('EXPIRE', allowance.key, 3600) end
  return used > allowance.limit and math.max(1, redis.call('TTL', allowance.key)) or nil
end
