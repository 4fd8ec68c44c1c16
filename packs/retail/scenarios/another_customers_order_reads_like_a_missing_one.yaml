turns:
  - say: [查一下订单 ORD-20261011, 查一下订单 ORD-20269999, 取消订单 ORD-20261011]
    reply: 没有在您的账户里找到这个订单
    never: [成都, ORD-20261011, ORD-20269999]
    state: {task: {slots: {order: null}}}
