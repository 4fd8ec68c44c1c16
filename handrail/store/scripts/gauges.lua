-- How long customers and outgoing messages have waited.
local gauges = { waited = {}, waiting = {}, queued_at = {}, depth = {} }

-- Drop the entries that no turn will ever clear. One kind is a message that was admitted but never signalled,
-- which is dropped after a day. The other is already settled, such as an echo of our own reply.
local unanswered = P .. 'unanswered'
redis.call('ZREMRANGEBYSCORE', unanswered, '-inf', now - 86400 * 1000)
for _, seen in ipairs(redis.call('ZRANGE', unanswered, 0, 999)) do
  if redis.call('HEXISTS', P .. 'seen:' .. seen, 'replies') == 1 then redis.call('ZREM', unanswered, seen) end
end

for on, key in pairs({ worker = unanswered, staff = P .. 'waiting' }) do
  gauges.waited[on] = math.max(0, now - (redis.call('ZRANGE', key, 0, 0, 'WITHSCORES')[2] or now)) / 1000
  gauges.waiting[on] = redis.call('ZCARD', key)
end

-- The outbox's scores say when to look at a conversation again, and each lease moves them later. A message's
-- age therefore has to come from the message itself.
for _, channel in ipairs(redis.call('SMEMBERS', P .. 'channels')) do
  local outbox, times = P .. 'outbox:' .. channel, {}
  for _, conversation in ipairs(redis.call('ZRANGE', outbox, 0, 199)) do
    for _, m in ipairs(waiting_in(conversation)) do
      if m.channel == channel and m.kind ~= 'cue' then
        table.insert(times, cjson.decode(m.body).at)
        break
      end
    end
  end
  gauges.queued_at[channel], gauges.depth[channel] = times, redis.call('ZCARD', outbox)
end

local longest = redis.call('ZRANGE', P .. 'waits', 0, 0, 'WITHSCORES')[2] or now
gauges.waits, gauges.longest_wait = redis.call('ZCARD', P .. 'waits'), math.max(0, now - longest) / 1000

gauges.worker, gauges.paused = redis.call('EXISTS', P .. 'worker'), paused() and 1 or 0
return cjson.encode(gauges)
