customer: emma
turns:
  - say: [cancel booking HXWBTR, check booking K7M2QP, check booking Z9Z9Z9]
    reply: couldn't find that booking
    never: 王芳
---
turns:
  - say: 给订单 G72NSF 加一件行李
    reply: 没有在您的账户里找到
    never: Emma
