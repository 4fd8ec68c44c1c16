turns:
  - say: 我要退款
    reply: 哪个订单
  - say: 鼠标那单
    state: {task: {slots: {order: ORD-20261010}}}
  - say: 不对，是键盘那个订单
    reply: 哪件商品
    state: {task: {slots: {order: ORD-20261009, items: null}}}
  - say: 两台都退
    reply: 原因
  - say: 手感不好
    reply: 798 CNY
  - say: 只退一台
    reply: 399 CNY
  - say: 原因改成按键失灵
    reply: [399 CNY, 按键失灵]
  - say: 确认
    write: {tool: refund_items, arguments: {order_id: ORD-20261009, item_ids: [KB-RED], reason: 按键失灵}}
---
turns:
  - say: 把 ORD-20261010 的地址改成北京市海淀区中关村大街 1 号
    state: {task: {state: AWAITING_CONFIRM}}
  - say: 不是的
    reply: 先不执行
    state: {proposal: null}
  - say: 北京市海淀区中关村大街 11 号
  - say: 确认
    write: {tool: change_address, arguments: {address: 北京市海淀区中关村大街 11 号}}
---
customer: emma
turns:
  - say: refund the mouse
  - say: wait no, the bottle
  - say: it leaks
  - say: "yes"
    write: {tool: start_return, arguments: {item_ids: [BOTTLE-US-BLUE], reason: it leaks}}
---
turns:
  - say: 取消鼠标那单
  - say: 慢着 说错了 不是鼠标 是键盘的
    state: {tasks: [{flow: cancel_order}], proposal: {arguments: {order_id: ORD-20261009}}}
