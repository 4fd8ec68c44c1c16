turns:
  - say: 保温杯掉漆，给我退款
    state: {task: {slots: {reason: 保温杯掉漆}}}
---
turns:
  - say: 我要退保温杯，掉漆
    reply: [退款 99 CNY, 掉漆]
---
turns:
  - say: 换了住处 鼠标改寄一下吧 苏州市姑苏区人民路200号5幢301
    state: {proposal: {arguments: {order_id: ORD-20261010, address: 苏州市姑苏区人民路200号5幢301}}}
