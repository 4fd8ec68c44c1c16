customer: emma
turns:
  - shop: [{where: {order_id: "#W2378190"}, set: {status: on_hold}}]
    say: ["refund order #W2378190", "cancel order #W2378190", "exchange order #W2378190"]
    never: [was cancelled, is already]
    state: {handoff: {reason: ORDER_NEEDS_A_LOOK}}
---
customer: emma
turns:
  - shop: [{where: {order_id: "#W2378190"}, set: {status: on_hold}}]
    say: "where is order #W2378190?"
    reply: has the status "on_hold"
---
customer: emma
turns:
  - shop: [{where: {order_id: "#W2378190"}, set: {items: []}}]
    say: "refund order #W2378190"
    never: already been refunded
    state: {handoff: {reason: ORDER_NEEDS_A_LOOK}}
---
customer: emma
turns:
  - shop: [{where: {order_id: "#W2378190"}, set: {address: null}}]
    say: "change the address of order #W2378190"
    reply: What is the full new address?
    never: None
---
# One malformed order does not keep the customer from the others.
customer: emma
turns:
  - shop: [{where: {order_id: "#W2378156"}, set: {items: null}}]
    say: I want a refund
    reply: [Which order, Wireless Mouse]
  - say: the wireless mouse
    reply: reason
---
customer: emma
turns:
  - shop: [{where: {item_id: MOUSE-US-BLACK}, set: {price: "19.99"}}]
    say: refund my wireless mouse because it is broken
    reply: Refund 19.99 USD
  - say: "yes"
    write: {tool: refund_items}
---
customer: emma
turns:
  - shop: [{where: {item_id: MOUSE-US-BLACK}, set: {price: -20}}]
    say: refund my wireless mouse because it is broken
    state: {handoff: {reason: ORDER_NEEDS_A_LOOK}}
