turns:
  - say: 订单 ORD-20261010 要改个地址
    choices: [文一西路, 科苑路]
  - choose: 机械键盘
  - say: 确认
    write: {tool: change_address, arguments: {order_id: ORD-20261010, address: 浙江省杭州市余杭区文一西路 88 号 3 幢 502 室}}
---
customer: emma
turns:
  - say: "change the address of order #W2378190"
  - say: same place as my headphones
    state: {task: {slots: {order: "#W2378190"}}}
    reply: 55 Harbor Drive
