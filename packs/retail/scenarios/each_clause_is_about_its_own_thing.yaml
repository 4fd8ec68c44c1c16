turns:
  - say: 鼠标取消，键盘寄到杭州市西湖区示例路90号501室
  - say: 确认
    write: {tool: cancel_order, arguments: {order_id: ORD-20261010}}
  - say: 确认
    write: {tool: change_address, arguments: {order_id: ORD-20261009, address: 杭州市西湖区示例路90号501室}}
---
customer: emma
turns:
  - say: cancel the mouse n send the keyboards to 12 Oak St, Boise ID 83702
  - say: "yes"
    write: {tool: cancel_order, arguments: {order_id: "#W2378190"}}
  - say: "yes"
    write: {tool: change_address, arguments: {order_id: "#W2378156", address: "12 Oak St, Boise ID 83702"}}
---
# What is wanted for the keyboards is not understood, so it is asked.
turns:
  - say: 鼠标取消，键盘发公司
    reply: 取消整个订单 ORD-20261010
  - say: 确认
    write: {tool: cancel_order, arguments: {order_id: ORD-20261010}}
    reply: 键盘发公司
  - choose: 修改收货地址
    reply: ORD-20261009
---
customer: emma
turns:
  - say: refund the headphones they crackle
    reply: "Reason: they crackle"
  - say: I want to keep them
    state: {tasks: []}
