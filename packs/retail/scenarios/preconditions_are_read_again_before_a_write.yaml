turns:
  - say: 取消订单 ORD-20261010
  - shop: [{where: {order_id: ORD-20261010}, set: {status: shipped}}]
    say: 确认
    reply: 不能取消了
    state: {task: null}
---
turns:
  - say: 我要退无线鼠标，因为买重复了
  - shop: [{where: {item_id: MOUSE-BLACK}, set: {price: 99}}]
    say: 确认
    reply: [情况刚刚有变化, 99 CNY]
  - say: 确认
    write: {tool: refund_items}
