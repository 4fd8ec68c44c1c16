customer: emma
turns:
  - say: I want to return the bottle because it leaks
  - say: "yes"
    write: {tool: start_return}
  - wait_days: 10
    never: not reached
  - wait_days: 1
    reply: has not reached us yet
  - wait_days: 4
    reply: nothing has been refunded
    never: not reached us yet
    state: {tasks: [{state: AWAITING_APPROVAL}]}
  - happen: arrive
    never: has been refunded
