# Early, false and repeated events.
customer: emma
turns:
  - say: hello
  - event: {name: return_updated, key: RET-1001}
  - say: I want to return the bottle because it leaks
  - say: "yes"
    write: {tool: start_return}
  - event: {name: return_updated, key: RET-1001}
    never: refunded
    state: {tasks: [{state: WAITING}]}
  - event: {name: return_updated, key: RET-9999}
  - happen: arrive
    write: {tool: refund_items, arguments: {item_ids: [BOTTLE-US-BLUE]}}
  - event: {name: return_updated, key: RET-1001}
    never: refunded
---
# With no event, polling gets there. The return window has closed by then, but it was open at the yes.
customer: emma
turns:
  - say: I want to return the bottle because it leaks
  - say: "yes"
    write: {tool: start_return}
  - wait_days: 9
  - shop: [{where: {return_id: RET-1001}, set: {status: received}}]
    wait_days: 1
    write: {tool: refund_items, arguments: {item_ids: [BOTTLE-US-BLUE]}}
    reply: 18.50 USD has been refunded
  - event: {name: return_updated, key: RET-1001}
    never: refunded
---
# Someone else's return under the same id reads like a missing one.
customer: emma
turns:
  - say: I want to return the bottle because it leaks
  - say: "yes"
    write: {tool: start_return}
  - shop: [{where: {return_id: RET-1001}, set: {status: received, customer_id: other}}]
    event: {name: return_updated, key: RET-1001}
    never: has been refunded
