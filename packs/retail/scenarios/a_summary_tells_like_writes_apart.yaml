turns:
  - say: 我要退黑色的T恤，因为买重复了
    reply: [ORD20240515001, 黑色]
    never: 白色
---
turns:
  - say: 订单 ORD20240515001 黑色的T恤换成L码
    reply: ["黑色, M", "黑色, L"]
---
turns:
  - say: 取消订单 ORD-20261010
    reply: 无线鼠标×1（黑色）
---
turns:
  - say: 把订单 ORD-20261010 的地址改成北京市海淀区中关村大街1号
    reply: [无线鼠标, 张江路 66 号, 中关村大街1号]
