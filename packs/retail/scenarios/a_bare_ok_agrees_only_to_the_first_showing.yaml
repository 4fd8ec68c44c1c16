turns:
  - say: 取消订单 ORD-20261010
  - say: [好的, 嗯, 可以, 确认，谢谢, ok]
    write: {tool: cancel_order}
---
customer: emma
turns:
  - say: "cancel order #W2378190"
  - say: Who pays for return shipping?
    reply: Cancel all of order
  - say: ["great, thanks", ok]
  - say: yes please
    write: {tool: cancel_order}
---
turns:
  - say: 取消订单 ORD-20261010
  - say: 别别别 我还要
  - say: [嗯, 好的]
---
customer: emma
turns:
  - say: "change the address of order #W2378190 to 5 Elm Street, Austin, TX 78702"
  - say: actually leave it where it was
    reply: Nothing was changed
  - say: ok
---
# A refusal may be mistaken for a new reason. That does not make the proposal a new one.
turns:
  - say: 鼠标坏了，我要退款
  - say: [不用退了因为修好了, 原来是因为没电了]
  - say: 好的
---
customer: emma
turns:
  - say: I want to return the mouse
  - say: [never mind it works now, forget it I will keep it]
    reply: dropped the refund
  - say: ok
