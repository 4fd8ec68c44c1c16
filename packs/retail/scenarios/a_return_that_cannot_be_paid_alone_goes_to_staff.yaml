customer: emma
turns:
  - say: I want to return the bottle because it leaks
  - say: "yes"
    write: {tool: start_return}
  - happen: reject
    never: has been refunded
    state: {tasks: [{state: AWAITING_APPROVAL}]}
  - staff: reject
    never: has been refunded
    state: {tasks: []}
---
customer: emma
turns:
  - say: I want to return the bottle because it leaks
  - say: "yes"
    write: {tool: start_return}
  - staff: takeover
  - happen: arrive
    state: {tasks: [{state: AWAITING_APPROVAL}]}
  - staff: approve
    write: {tool: refund_items, arguments: {item_ids: [BOTTLE-US-BLUE]}}
---
# The shop refunded it by hand in the meantime.
customer: emma
turns:
  - say: I want to return the bottle because it leaks
  - say: "yes"
    write: {tool: start_return}
  - shop: [{where: {item_id: BOTTLE-US-BLUE}, set: {status: refunded}}]
    happen: arrive
    never: is complete
