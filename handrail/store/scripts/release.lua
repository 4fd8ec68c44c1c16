-- Let other writes go ahead on a blocked record. The write is marked as released and not deleted, because its
-- conversation would list it again and so restore the block.
if lost() then return LOST end
local ledger = P .. 'writes:' .. A.owner
local blocks_from = redis.call('ZSCORE', P .. 'blocks', A.id .. ':' .. A.owner)
if not blocks_from or tonumber(blocks_from) > now then return 'false' end
local w = cjson.decode(redis.call('HGET', ledger, A.id))
w.stage, w.lapses, w.released_by = 'unknown', nil, A.agent
redis.call('HSET', ledger, A.id, cjson.encode(w))
redis.call('ZREM', P .. 'blocks', A.id .. ':' .. A.owner)
announce('waiting')
return 'true'
