turns:
  - say: [我要退款, 我要退键盘, 我要退无线鼠标, 我要退无线鼠标，因为买重复了]
    state: {task: {flow: refund}}
  - say: [算了, 不退了]
    reply: 没有做任何改动
    state: {task: null, proposal: null}
  - say: 确认
    reply: 没有待办
