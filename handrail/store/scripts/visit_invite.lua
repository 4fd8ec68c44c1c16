-- Make a conversation one that an account's next session opens, unless it is somebody else's visit.
local key, visits = P .. 'visit:' .. A.conversation, P .. 'visits:' .. A.account
if redis.call('EXISTS', key) == 1 and redis.call('HGET', key, 'account') ~= A.account then return 'false' end
redis.call('HSETNX', key, 'customer', A.account)
redis.call('HSET', key, 'account', A.account, 'spoken', 1)
redis.call('PERSIST', key)
redis.call('ZADD', visits, 'GT', 1, A.conversation)
redis.call('PERSIST', visits)
return 'true'
