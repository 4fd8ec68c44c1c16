customer: emma
turns:
  - shop: [{where: {item_id: MOUSE-US-BLACK}, set: {price: 1521.99}}]
    say: exchange my wireless mouse for the pink one
    reply: at 1,500 USD less
  - say: "yes"
    state: {task: {state: AWAITING_APPROVAL}}
---
customer: emma
turns:
  - shop: [{where: {item_id: MOUSE-US-BLACK, available: true}, set: {price: 9.99}}]
    say: exchange my wireless mouse
  - choose: black
    reply: at the same price
  - say: "yes"
    write: {tool: exchange_items, arguments: {new_item_ids: [MOUSE-US-BLACK]}}
---
customer: emma
turns:
  - shop: [{where: {item_id: MOUSE-US-BLACK}, set: {price: 59, paid: 25}}]
    say: exchange my wireless mouse for the pink one
    reply: at 3.01 USD less
  - say: "yes"
    write: {tool: exchange_items}
---
customer: emma
turns:
  - shop:
      - {where: {item_id: MOUSE-US-BLACK}, set: {price: 59}}
      - {where: {order_id: "#W2378190"}, set: {total: 25}}
    say: exchange my wireless mouse for the pink one
    never: USD less
  - say: "yes"
    state: {task: {state: AWAITING_APPROVAL}}
