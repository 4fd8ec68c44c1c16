-- Read the mark, and with `advance` move it on. A rebuild begins with `hold` and ends with `mend`, each giving
-- its name, so that it cannot declare whole a Redis that was wiped again meanwhile. See integrity.py.
if A.hold then
  lose(A.hold)
elseif A.mend and redis.call('GET', P .. 'lost') == A.mend then
  redis.call('DEL', P .. 'lost')
  redis.call('SET', P .. 'excused', string.format('%d', now))
  A.advance = true
elseif lost() then
  return LOST
end
local pressing = redis.call('EXISTS', P .. 'unwitnessed') == 1
local mark = tonumber(redis.call('GET', P .. 'mark') or 0)
if A.advance then
  mark = math.max(now, mark + 1, SEEN + 1)
  redis.call('SET', P .. 'mark', string.format('%d', mark))
  redis.call('DEL', P .. 'unwitnessed')
end
return string.format('{"mark": %d, "now": %d, "pressing": %s}', mark, now, tostring(pressing))
