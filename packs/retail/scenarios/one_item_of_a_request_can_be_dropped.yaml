# The T-shirt keeps the size that was tapped for it.
customer: emma
turns:
  - say: "I need an exchange on order #W2375011"
  - say: 1, 3
  - choose: white
  - choose: black, L
  - say: [don't exchange the bottle, leave the bottle out]
    reply: for (black, L)
    never: Bottle
  - say: "yes"
    write: {tool: exchange_items, arguments: {item_ids: [TEE-US-BLACK-M], new_item_ids: [TEE-US-BLACK-L]}}
---
turns:
  - say: 订单 ORD20240515001 退款，因为买多了
  - say: 1, 3
  - say: 保温杯不退了
    reply: 79 CNY
  - say: 不退了
    state: {tasks: []}
---
# The item that is called off is not the one whose proposal is open.
customer: emma
turns:
  - say: return the mouse and the headphones because I don't need them
  - say: don't refund the headphones
    reply: ["dropped the refund for #W2371868", Wireless Mouse]
  - say: "yes"
    write: {tool: refund_items, arguments: {item_ids: [MOUSE-US-BLACK]}}
    state: {tasks: []}
