-- An account's conversations besides one, latest first. Each must still be that account's.
local others = {}
for _, id in ipairs(redis.call('ZRANGE', P .. 'visits:' .. A.account, '+inf', 1, 'BYSCORE', 'REV', 'LIMIT', 0, A.limit + 1)) do
  if id ~= A.conversation and #others < A.limit and (visit(id) or {}).account == A.account then table.insert(others, id) end
end
return cjson.encode(others)
