customer: visitor
anonymous: true
turns:
  - say: 退货运费谁承担？
    reply: 运费
  - say: 查一下订单 ORD-20261003
    reply: 手机号或邮箱
    never: 顺丰
  - say: [138 0013 8000, demo@example.com]
    reply: 顺丰
    state: {customer_id: visitor, account: demo}
---
customer: visitor
anonymous: true
turns:
  - say: 我的快递到哪了
  - say: ORD-20261003 13900139000
    reply: 对不上
  - say: ORD-20261003 13900139001
  - say: ORD-20261003 13900139002
    never: 顺丰
    state: {account: null, handoff: {reason: IDENTITY_UNVERIFIED}}
---
customer: visitor
anonymous: true
turns:
  - say: where is my order
  - say: "#W2377402 emmma@example.com"
    reply: [don't match, phone number or email again]
  - say: sorry, it's emma@example.com
    reply: in transit
