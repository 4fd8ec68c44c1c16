customer: emma
turns:
  - say: I need to update the default address on my account
    reply: 31 Alder Court
  - say: 12 Pine Street, Tacoma, WA 98402
    reply: Orders already placed keep their addresses
  - say: "yes"
    write: {tool: change_customer_address, arguments: {customer_id: emma, address: "12 Pine Street, Tacoma, WA 98402"}}
  - say: "change the address of order #W2378190"
  - choose: your default address
  - say: "yes"
    write: {tool: change_address, arguments: {order_id: "#W2378190", address: "12 Pine Street, Tacoma, WA 98402"}}
---
customer: visitor
anonymous: true
turns:
  - say: 我想改一下账户的默认地址
    reply: 手机号或邮箱
  - say: ORD-20261003 13800138000
    reply: 天童南路
  - choose: 机械键盘
  - say: 确认
    write: {tool: change_customer_address, arguments: {customer_id: demo}}
