turns:
  - say: 台灯到哪了
  - say: [那啥时候能到, when will it arrive]
    reply: ORD-20261003
    state: {task: null}
  - say: 我的订单到哪了
    choices: 无线鼠标
