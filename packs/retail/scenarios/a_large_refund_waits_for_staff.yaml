turns:
  - say: 两台键盘都退了，因为手感不好
  - say: 确认
    reply: 已提交
    state: {task: {state: AWAITING_APPROVAL}}
  - say: 台灯到哪了
    reply: 顺丰
  - staff: approve
    write: {tool: refund_items, arguments: {item_ids: [KB-RED, KB-RED]}}
    reply: 已退款 798 CNY
---
# The limit counts the whole order.
turns:
  - say: 退一台键盘，因为手感不好
  - say: 确认
    write: {tool: refund_items}
  - say: 再退一台键盘，因为手感不好
  - say: 确认
    reply: 已提交
  - staff: reject
    reply: 没有通过审核
    state: {task: null}
---
turns:
  - shop: [{where: {order_id: ORD-20261010}, set: {currency: EUR}}]
    say: 我要退无线鼠标，因为买重复了
  - say: 确认
    reply: 已提交
---
settings: {approval_seconds: 0.5}
turns:
  - say: 两台键盘都退了，因为手感不好
  - say: 确认
    wait: 1.2
    reply: [已提交, 没能按时审核]
    state: {task: null}
