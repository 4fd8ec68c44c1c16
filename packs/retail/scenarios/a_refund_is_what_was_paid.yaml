customer: emma
turns:
  - shop:
      - {where: {item_id: MOUSE-US-BLACK}, set: {price: 59, paid: "44.00"}}
      - {where: {order_id: "#W2378190"}, set: {total: 49}}
    say: refund my wireless mouse because it is broken
    reply: Refund 44 USD
  - say: "yes"
    write: {tool: refund_items}
    reply: 44 USD has been refunded
---
# The order had a discount, and its item does not say how much of it was theirs.
customer: emma
turns:
  - shop:
      - {where: {item_id: MOUSE-US-BLACK}, set: {price: 59}}
      - {where: {order_id: "#W2378190"}, set: {total: 44}}
    say: refund my wireless mouse because it is broken
    reply: A colleague will confirm the amount
    never: 59 USD
  - say: "yes"
    state: {task: {state: AWAITING_APPROVAL}}
  - staff: approve
    write: {tool: refund_items}
    reply: has been refunded
    never: 59 USD
---
customer: emma
turns:
  - shop: [{where: {item_id: MOUSE-US-BLACK}, set: {paid: 0}}]
    say: refund my wireless mouse because it is broken
    reply: Refund 0 USD
---
# The shop may take either keyboard, and one of them was free.
customer: emma
turns:
  - shop:
      - where: {order_id: "#W2378156"}
        set:
          items:
            - {item_id: KB-US-RED, product_id: keyboard-us, name: Mechanical Keyboard, price: 59, paid: 59}
            - {item_id: KB-US-RED, product_id: keyboard-us, name: Mechanical Keyboard, price: 59, paid: 0}
    say: refund one keyboard because it is loud
    never: 59 USD
  - say: "yes"
    state: {task: {state: AWAITING_APPROVAL}}
