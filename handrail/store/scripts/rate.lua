-- Store a conversation's rating, once.
local id = A.conversation
if redis.call('HEXISTS', P .. 'conversation:' .. id, 'view') == 0 then return '"early"' end
if not redis.call('SET', P .. 'rating:' .. id, A.body, 'NX') then return '"repeated"' end
redis.call('ZADD', P .. 'ratings', A.at, id)
-- Retention may have finished with this conversation, and there is now a comment to erase.
redis.call('ZADD', P .. 'oldest', 'LT', A.at, id)
announce('conversation:' .. id)
return '"stored"'
