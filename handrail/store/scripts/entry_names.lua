-- The names of the report's newest entries, at one moment, so that one which is rewritten meanwhile counts once.
return cjson.encode(redis.call('ZREVRANGEBYSCORE', P .. 'entries', '+inf', A.since, 'LIMIT', 0, A.limit))
