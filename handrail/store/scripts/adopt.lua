-- Name the run of an earlier release that a conversation's next run goes on from. See activities/adoption.py.
if lost() then return LOST end
local conversation = P .. 'conversation:' .. A.conversation
if redis.call('HGET', conversation, 'adopted') ~= A.run then -- a slow sweep must not have it adopted twice
  redis.call('HSET', conversation, 'former', A.run)
  redis.call('HSET', P .. 'adopting', A.conversation, A.run)
end
return 'true'
