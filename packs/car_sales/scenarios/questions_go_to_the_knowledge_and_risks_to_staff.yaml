turns:
  - say: [保养一次多少钱？, How much does servicing cost?]
    reply: 500
    state: {stage: start, task: null}
  - say: [我要找销售, can I speak to a salesperson]
    state: {handoff: {reason: HUMAN_REQUESTED}}
---
turns:
  - say: 新车有划痕，我要投诉
    state: {handoff: {reason: HIGH_RISK}}
