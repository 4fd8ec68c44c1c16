customer: emma
turns:
  - shop: [{where: {order_id: "#W2378190"}, set: {refunds: [{amount: 19.99, status: completed, at: "2026-03-02"}]}}]
    say: ["refund order #W2378190 because it is broken", "exchange order #W2378190"]
    reply: nothing left
    state: {task: null}
---
customer: emma
turns:
  - shop: [{where: {order_id: "#W2378190"}, set: {refunds: [{amount: 19.99, status: processing, at: "2026-03-02"}]}}]
    say: "cancel order #W2378190"
  - say: "yes"
    state: {task: {state: AWAITING_APPROVAL}}
---
# The listed refund may have been for this very bottle.
customer: emma
turns:
  - shop: [{where: {order_id: "#W2375011"}, set: {refunds: [{amount: "-18.50", status: completed, at: "2026-03-02"}]}}]
    say: refund the bottle because it leaks
  - say: "yes"
    state: {task: {state: AWAITING_APPROVAL}}
---
customer: emma
turns:
  - shop:
      - where: {order_id: "#W2375011"}
        set: {refunds: [{amount: 5, status: completed, at: "2026-03-02"}, {amount: 48.5, status: rejected, at: "2026-03-02"}]}
    say: refund the bottle because it leaks
    reply: on top of the 5 USD already refunded
  - say: "yes"
    write: {tool: start_return}
---
# A refund that is both listed and marked on its item is one refund.
customer: emma
turns:
  - shop:
      - {where: {order_id: "#W2375011"}, set: {refunds: [{amount: 15, status: completed, at: "2026-03-02"}]}}
      - {where: {item_id: TEE-US-BLACK-M}, set: {status: refunded}}
    say: refund the bottle because it leaks
    reply: on top of the 15 USD already refunded
  - say: "yes"
    write: {tool: start_return}
