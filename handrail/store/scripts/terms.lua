-- Replace the edited terms and note the change, unless another has come since the caller read them.
if lost() then return LOST end
if cjson.decode(redis.call('GET', P .. 'terms') or '{"version": 0}').version ~= A.after then return '{}' end
redis.call('SET', P .. 'terms', A.edited)
if A.change then redis.call('LPUSH', P .. 'terms:history', A.change) end
-- So that a backup from before this change is known to be old.
redis.call('SET', P .. 'unwitnessed', 1)
return string.format('{"mark": %d}', marked())
