turns:
  - say: 之前退货退得挺痛快，这回想看看鼠标寄出来没有
    state: {tasks: []}
---
turns:
  - say: 我同事上回取消过订单，我就问问我的鼠标发了没
    reply: [ORD-20261010, 还没有发货]
    state: {tasks: []}
---
customer: emma
turns:
  - say: my brother told me to cancel but I still want the mouse, could you send it to my work address
    never: Cancel all
    state: {proposal: null, tasks: [{flow: change_address}]}
---
customer: emma
turns:
  - say: somebody got into my account and tried cancelling things
  - choose: Make a complaint
    state: {tasks: [], handoff: {reason: HIGH_RISK}}
---
turns:
  - say: 有人冒充我申请取消订单，那不是我本人
    state: {tasks: [], handoff: {reason: HIGH_RISK}}
---
customer: emma
turns:
  - say: the lamp is for my attorney's office, has it shipped?
    reply: has shipped
    state: {mode: AI_AUTO}
