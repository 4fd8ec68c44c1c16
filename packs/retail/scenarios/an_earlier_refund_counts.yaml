customer: emma
turns:
  - say: refund one keyboard because it is loud
  - say: "yes"
    write: {tool: refund_items}
  - say: refund one keyboard because it is loud
    reply: on top of the 59 USD already refunded
---
customer: emma
turns:
  - say: refund my wireless mouse because it is broken
  - say: "yes"
    write: {tool: refund_items}
  - say: "cancel order #W2378190"
  - say: "yes"
    state: {task: {state: AWAITING_APPROVAL}}
