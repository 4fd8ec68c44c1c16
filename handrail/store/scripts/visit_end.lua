-- End a token. A signed-in customer's other devices keep theirs.
local found = visit_of(A.conversation, A.token)
if found and not found.account then leave(found) end
if redis.call('ZREM', P .. 'tokens:' .. A.conversation, A.token) == 1 then announce('conversation:' .. A.conversation) end
return 'null'
