turns:
  - say: 帮我查一下订单 ORD20240515001
    reply: [M7 智驾版, 运往门店]
    state: {stage: start}
  - say: 查订单 ORD20240520002
    reply: 没有在您的账户里找到
    never: M9
---
customer: visitor
anonymous: true
turns:
  - say: Where is my car?
    never: M7
  - say: ORD20240515001 demo@example.com
    reply: M7 Pilot
