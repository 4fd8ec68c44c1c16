customer: visitor
anonymous: true
turns:
  - say: is my flight on time
    reply: booking reference
  - say: G72NSF demo@example.com
    never: PV103
    state: {account: null}
  - say: G72NSF emma@example.com
    reply: PV103
    state: {account: emma}
---
customer: visitor
anonymous: true
turns:
  - say: 我要加行李
    reply: 订座编号
  - say: HXWBTR 138 0013 8000
    reply: 几件
    state: {account: demo}
