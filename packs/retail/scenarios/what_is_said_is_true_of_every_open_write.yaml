turns:
  - say: 两台键盘都退了，因为手感不好
  - say: 确认
    state: {task: {state: AWAITING_APPROVAL}}
  - say: 我的退款怎么样了
    reply: 仍在等客服同事审核
    never: 没有查到退款记录
  - say: 我要退款
    reply: 已经在客服同事那里了
    state: {tasks: [{state: AWAITING_APPROVAL}]}
  - say: 算了
    reply: 不办了
    state: {tasks: []}
---
turns:
  - say: 两台键盘都退了，因为手感不好
  - say: 确认
  - say: 我要退无线鼠标，因为买重复了
    reply: 129 CNY
  - say: 算了
    reply: 仍在等客服同事审核
    never: 没有做任何改动
  - staff: approve
    write: {tool: refund_items, arguments: {item_ids: [KB-RED, KB-RED]}}
