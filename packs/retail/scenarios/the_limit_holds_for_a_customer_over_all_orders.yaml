customer: emma
turns:
  - shop: [{where: {item_id: MOUSE-US-BLACK}, set: {price: 99}}]
    say: refund my wireless mouse because it is broken
  - say: "yes"
    write: {tool: refund_items}
  - say: refund the bottle because it leaks
  - say: "yes"
    state: {task: {state: AWAITING_APPROVAL}, proposal: {why: {cause: allowance, value: 117.50 USD, limit: 100 USD}}}
  - staff: approve
    write: {tool: start_return}
---
# Money that goes back in an exchange counts too.
customer: emma
turns:
  - shop: [{where: {item_id: MOUSE-US-BLACK}, set: {price: 111.99}}]
    say: exchange my wireless mouse for the pink one
    reply: at 90 USD less
  - say: "yes"
    write: {tool: exchange_items}
  - say: refund the bottle because it leaks
  - say: "yes"
    state: {task: {state: AWAITING_APPROVAL}}
---
# Exactly the limit is within it.
customer: emma
turns:
  - shop: [{where: {item_id: MOUSE-US-BLACK}, set: {price: 81.5}}]
    say: refund my wireless mouse because it is broken
  - say: "yes"
    write: {tool: refund_items}
  - say: refund the bottle because it leaks
  - say: "yes"
    write: {tool: start_return}
