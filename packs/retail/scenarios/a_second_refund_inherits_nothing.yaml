turns:
  - say: 我要退无线鼠标，因为买重复了
  - say: 确认
    write: {tool: refund_items}
  - say: 我还要退款
    reply: 哪个订单
    state: {task: {slots: {order: null, reason: null}}, proposal: null}
  - say: 保温杯
    reply: 原因
  - say: 确认
    reply: 原因
