turns:
  - say: 取消订单 ORD-20261010
    state: {task: {flow: cancel_order, state: AWAITING_CONFIRM}}
  - say: 取消
    reply: 想跟您确认一下
    state: {task: {state: AWAITING_CONFIRM}}
  - say: 确认取消
    write: {tool: cancel_order, arguments: {order_id: ORD-20261010}}
