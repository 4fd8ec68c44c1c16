turns:
  - say: 我要改地址
  - say: 浙江省杭州市西湖区文三路 90 号
    choices: [无线鼠标, 机械键盘]
  - choose: 无线鼠标
  - say: 确认
    write: {tool: change_address, arguments: {order_id: ORD-20261010, address: 浙江省杭州市西湖区文三路 90 号}}
---
# The address that an order already has only points at that order.
customer: emma
turns:
  - say: I want to change my delivery address
  - say: 72 Cedar Avenue, Austin, TX 78701
    reply: What is the full new address
    state: {task: {slots: {order: "#W2378190", address: null}}}
