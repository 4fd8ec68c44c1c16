turns:
  - say: 我要退无线鼠标
  - say: 退货运费谁承担？
    reply: [运费, 原因]
    state: {task: {flow: refund}}
---
turns:
  - say: 你们仓库的消防演习多久一次？
    state: {mode: AI_AUTO, draft: {reasons: [evidence]}}
  - say: 你是机器人吗
    state: {mode: AI_AUTO, draft: null}
  - say: 你们公司的股票代码是多少？
    state: {handoff: {reason: KNOWLEDGE_MISSING}}
