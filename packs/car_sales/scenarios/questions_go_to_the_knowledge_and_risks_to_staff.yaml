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
---
turns:
  - say: M7保修几年
    never: 记下了
  - say: 今天有优惠吗
  - say: 我叫王芳，电话13800138000，想试驾
    reply: 哪天
---
turns:
  - say: 你们仓库的消防演习安排在星期几？
    state: {mode: AI_AUTO, draft: {reasons: [evidence]}}
  - say: 你们公司的股票代码是什么？
    state: {handoff: {reason: KNOWLEDGE_MISSING}}
