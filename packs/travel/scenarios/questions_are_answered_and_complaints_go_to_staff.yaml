turns:
  - say: 退票收不收手续费
    reply: 不收手续费
    state: {task: null}
  - say: 充电宝能不能带
    reply: 100Wh
  - say: [我要投诉你们的地勤, 我的箱子被摔坏了]
    state: {handoff: {reason: HIGH_RISK}}
---
customer: emma
turns:
  - say: how much does a checked bag cost?
    reply: 150 CNY
    state: {task: null}
  - say: let me talk to a person
    state: {handoff: {reason: HUMAN_REQUESTED}}
