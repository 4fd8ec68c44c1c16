customer: emma
turns:
  - say: refund my wireless mouse because it is broken
  - say: "yes"
    write: {tool: refund_items}
  - say: "where is order #W2378190?"
    reply: has been refunded in full
    never: not shipped yet
  - say: where is my order?
    choices: Wireless Mouse | refunded
---
turns:
  - shop: [{where: {order_id: ORD-20261010}, set: {refunds: [{amount: 129, status: processing, at: 1772416800}]}}]
    say: 订单 ORD-20261010 到哪了
    reply: 正在全额退款
  - say: 我的退款到哪一步了
    reply: "2026-03-02"
---
customer: emma
turns:
  - say: refund one keyboard because it is loud
  - say: "yes"
    write: {tool: refund_items}
  - say: "where is order #W2378156?"
    reply: has not shipped yet
---
turns:
  - shop: [{where: {order_id: ORD20240515001}, set: {status: pending}}, {where: {item_id: FLASK-BLUE}, set: {status: refunded}}]
    say: "cancel order ORD20240515001"
    reply: [Cancel all of order, 纯棉T恤]
    never: 保温杯
