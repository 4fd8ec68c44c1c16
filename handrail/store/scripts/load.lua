-- What a new run starts from. From lost data it would start with no owner, and in the wrong mode.
if lost() then return LOST end
local stored = redis.call('HMGET', P .. 'conversation:' .. A.conversation, 'view', 'former')
return cjson.encode({ view = stored[1] or nil, former = stored[2] or nil })
