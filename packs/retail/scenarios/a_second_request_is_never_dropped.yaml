customer: emma
turns:
  - say: cancel the mouse, I don't need it, and can you put a birthday card in with the keyboards
    reply: ["Cancel all of order #W2378190", birthday card]
    state: {tasks: [{flow: cancel_order}]}
---
turns:
  - say: 鼠标那单帮我撤了，还有发票怎么开
    reply: [取消整个订单 ORD-20261010, 申请发票]
---
customer: emma
turns:
  - say: cancel the mouse and ship the keyboards to 40 Alder Way, Salem OR 97301
    reply: "Cancel all of order #W2378190"
  - say: "yes"
    write: {tool: cancel_order, arguments: {order_id: "#W2378190"}}
  - say: "yes"
    write: {tool: change_address, arguments: {order_id: "#W2378156", address: "40 Alder Way, Salem OR 97301"}}
---
turns:
  - say: 鼠标不要了取消掉 键盘几时寄出
    reply: [ORD-20261009, 还没有发货, 取消整个订单 ORD-20261010]
---
customer: emma
turns:
  - say: hows my lamp getting on and pls cancel the mouse
    reply: [in transit, "Cancel all of order #W2378190"]
    state: {tasks: [{flow: cancel_order}]}
---
customer: emma
turns:
  - say: can i pay by mastercard and do you deliver to japan
    # Each is answered, or quoted in a question about it.
    reply: [astercard, apan]
