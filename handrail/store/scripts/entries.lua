-- The report's entries with these names, as one JSON list: the client is slow to read many short answers.
-- With `having`, only those whose JSON has one of these pieces.
local function wanted(body)
  for _, piece in ipairs(A.having or {}) do
    if string.find(body, piece, 1, true) then return true end
  end
  return not A.having
end

local found = {}
for _, name in ipairs(A.names) do
  local colon = string.find(name, ':', 1, true)
  local body = redis.call('HGET', P .. 'entries:' .. string.sub(name, colon + 1), string.sub(name, 1, colon - 1))
  if body and wanted(body) then table.insert(found, body) end
end
return '[' .. table.concat(found, ',') .. ']'
