turns:
  - say: 键盘那单的地址填错了
  - say: 顺便把其中一台换成茶轴
  - say: 如果没货就退款
    state: {tasks: [{flow: change_address, fallback: null}, {flow: exchange, fallback: refund}]}
