-- Decide whether a customer's message may be signalled to its workflow. Messages that the workflow has not
-- read yet are counted here, so that one which is admitted always fits in its inbox.
local id = A.conversation
local conversation, pending, rate = P .. 'conversation:' .. id, P .. 'pending:' .. id, P .. 'rate:' .. id

local owner = redis.call('HGET', conversation, 'customer')
if not (owner or A.vouched) and lost() then return '"owner_lost"' end
if (owner or A.customer) ~= A.customer then return '"other_customer"' end
if redis.call('HEXISTS', P .. 'seen:' .. A.seen, 'receipt') == 1 then return '"seen"' end
if redis.call('HEXISTS', pending, A.seen) == 1 then return '"pending"' end

local sizes, total = redis.call('HVALS', pending), A.size
for _, size in ipairs(sizes) do total = total + size end
if #sizes >= A.max_messages or total > A.max_characters then return '"full"' end
local count = redis.call('INCR', rate)
if count == 1 then redis.call('EXPIRE', rate, 60) end
if count > A.per_minute then return '"too_fast"' end
redis.call('HSET', pending, A.seen, A.size)
redis.call('EXPIRE', pending, WEEK)
redis.call('ZADD', P .. 'unanswered', now, A.seen)
if redis.call('HSETNX', conversation, 'customer', A.customer) == 1 then
  redis.call('HSET', conversation, 'anonymous', tostring(A.anonymous))
end
return '"new"'
