-- Replace one conversation's list of open writes, and return all of its customer's. `OpenWrite` in
-- handrail/domain/payloads.py explains the stages. A write's `nonce` tells which conversation listed it.
if lost() then return LOST end
local ledger, blocks, conversation = P .. 'writes:' .. A.owner, P .. 'blocks', P .. 'conversation:' .. A.conversation

local function load(key)
  local found, fields = {}, redis.call('HGETALL', key)
  for i = 1, #fields, 2 do found[fields[i]] = cjson.decode(fields[i + 1]) end
  return found
end
local writes = load(ledger)

local function save(w)
  writes[w.id] = w
  unindex_wait(w.id, A.owner)
  redis.call('HSET', ledger, w.id, cjson.encode(w))
  if w.waits_since then redis.call('ZADD', P .. 'waits', w.waits_since, w.id .. ':' .. A.owner) end
  if w.awaited then redis.call('SADD', P .. 'awaited:' .. w.awaited, w.id .. ':' .. A.owner) end
  -- The score is the time from which the write blocks its records. One that is being sent blocks once it
  -- lapses: its conversation has then gone silent, and the backend may well have received it.
  local blocks_from = not w.released_by and (w.stage == 'unknown' and w.since or w.stage == 'writing' and w.lapses)
  if blocks_from then
    redis.call('ZADD', blocks, blocks_from, w.id .. ':' .. A.owner)
  else
    redis.call('ZREM', blocks, w.id .. ':' .. A.owner)
  end
end

local function drop(id, owner)
  writes[id] = nil
  drop_write(id, owner)
end

local function overlap(a, b)
  for _, one in ipairs(a.records) do
    for _, other in ipairs(b.records) do
      if one == other and a.id ~= b.id then return true end
    end
  end
end

local function holds(w)
  return w.stage == 'reading' or w.stage == 'writing'
end

local function taken(w)
  for _, other in pairs(writes) do
    if overlap(w, other) and not other.released_by and (holds(other) or other.stage == 'unknown') then return true end
  end
end

-- Take a write's share of its customer's allowance, or say on the write why not. A share is kept under the
-- write's id, so it is taken once. Amounts are whole numbers, which Lua adds exactly.
local spent = P .. 'spent:' .. A.owner
local function take(w)
  local share, total, ends = w.share, w.share.amount, now + w.share.days * 86400000
  local last = ends
  for id, other in pairs(load(spent)) do
    local alike = other.name == share.name and other.currency == share.currency
    if id == w.id and alike and other.amount == share.amount and other.tag == share.tag and other.ends > now then return end
    if id == w.id or other.ends <= now then
      redis.call('HDEL', spent, id)
    else
      total, last = total + (alike and other.amount or 0), math.max(last, other.ends)
    end
  end
  local known_from = tonumber(redis.call('GET', P .. 'spent_known_from') or 0)
  if share.limit and total > share.limit then
    w.over = total
  elseif share.limit and known_from > now - share.days * 86400000 then
    w.uncounted = true
  else
    local kept = { name = share.name, currency = share.currency, amount = share.amount, ends = ends, tag = share.tag }
    redis.call('HSET', spent, w.id, cjson.encode(kept))
    redis.call('PEXPIREAT', spent, string.format('%d', last))
  end
end

for id, w in pairs(writes) do
  if w.nonce ~= A.nonce and w.lapses and w.lapses <= now then
    if w.stage == 'writing' then
      w.stage, w.since, w.lapses = 'unknown', w.lapses, nil
      save(w)
    else
      drop(id, A.owner)
    end
  end
end

-- A worker that stalled may deliver an old statement late, and must not undo a newer one.
local last = redis.call('HMGET', conversation, 'stated_at', 'stated_for')
if (#A.writes > 0 or last[1]) and A.at >= tonumber(last[1] or 0) then
  redis.call('HSET', conversation, 'stated_at', A.at, 'stated_for', A.owner)
  if last[2] and last[2] ~= A.owner then
    -- The customer has proved who they are since the last list, so remove its writes from their former id.
    for id, w in pairs(load(P .. 'writes:' .. last[2])) do
      if w.nonce == A.nonce then drop(id, last[2]) end
    end
  end
  local stated = {}
  for _, w in ipairs(A.writes) do stated[w.id] = true end
  for id, w in pairs(writes) do
    if w.nonce == A.nonce and not stated[id] then drop(id, A.owner) end
  end
  for _, id in ipairs(A.unspent) do redis.call('HDEL', spent, id) end
  for _, w in ipairs(A.writes) do
    local before = writes[w.id] or {}
    if holds(w) and not holds(before) and taken(w) then w.stage = 'queued' end
    local unbroken = w.stage == before.stage or (holds(w) and holds(before))
    w.nonce, w.conversation_id, w.since = A.nonce, A.conversation, unbroken and before.since or now
    w.lapses = w.seconds and now + math.floor(w.seconds * 1000)
    if w.stage == 'writing' and before.stage ~= 'writing' then redis.call('SET', P .. 'unwitnessed', 1) end
    if unbroken then w.released_by, w.overtaken = before.released_by, before.overtaken end
    if w.share then take(w) end
    save(w)
    local starts = w.stage == 'writing' and not (w.over or w.uncounted)
    for _, other in pairs(writes) do
      if starts and other.stage == 'watched' and other.flow == w.flow and overlap(w, other) then
        other.overtaken = true
        save(other)
      end
    end
  end
end
return cjson.encode(writes)
