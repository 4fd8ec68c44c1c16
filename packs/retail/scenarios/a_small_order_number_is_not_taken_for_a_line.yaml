# Some shops number their orders from 1.
customer: emma
turns:
  - shop:
      - {where: {order_id: "#W2378190"}, set: {order_id: "2"}}
      - {where: {order_id: "#W2378156"}, set: {order_id: "1"}}
    say: I want to cancel an order
    choices: "#2 | 1 × Wireless Mouse"
  - say: "2"
    reply: "Do you mean #2, or line 2, which is #1?"
  - say: "#2"
    reply: Cancel all of order 2
  - say: please cancel order 2, I don't need the mouse any more
  - say: please cancel order 2, I don't need the mouse any more
    reply: Just to be sure
    never: didn't follow
  - say: "yes"
    write: {tool: cancel_order, arguments: {order_id: "2"}}
