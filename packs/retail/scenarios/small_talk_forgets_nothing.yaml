turns:
  - say: 我要退无线鼠标
    reply: 原因
  - say: 你们今天发货快不快
    reply: 原因
  - say: 这橘猫客服头像是真的吗
    reply: 原因
  - say: 哈哈今天天气真好
    state: {task: {flow: refund, slots: {order: ORD-20261010, items: [MOUSE-BLACK], reason: null}}}
  - say: 继续退款吧
    reply: 原因
  - say: 买重复了
    reply: [129 CNY, 买重复了]
  - say: 你是机器人吗
    reply: 129 CNY
  - say: 确认
    write: {tool: refund_items, arguments: {item_ids: [MOUSE-BLACK], reason: 买重复了}}
