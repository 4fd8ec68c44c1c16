turns:
  - say: 两把键盘帮我取消一把
    choices: [退货退款, 取消订单]
    state: {tasks: []}
---
customer: emma
turns:
  - say: cancel just one of my keyboards
    state: {tasks: []}
  - choose: refund
    never: Cancel all of order
    state: {task: {flow: refund, slots: {order: "#W2378156"}}}
---
turns:
  - say: 我要退键盘，因为手感不好
    choices: [1 × 机械键盘, 2 × 机械键盘]
  - choose: 1 ×
  - choose: 确认
    write: {tool: refund_items, arguments: {item_ids: [KB-RED]}}
