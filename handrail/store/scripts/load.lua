-- What a new run starts from. From lost data it would start with no owner, and in the wrong mode.
if lost() then return LOST end
return cjson.encode({ view = redis.call('HGET', P .. 'conversation:' .. A.conversation, 'view') or nil })
