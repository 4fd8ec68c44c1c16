turns:
  - say: 我要退无线鼠标
  - say: 退货运费谁承担？
    reply: [运费, 原因]
    state: {task: {flow: refund}}
---
turns:
  - say: 你们仓库的消防演习多久一次？
    reply: 客服同事
    state: {mode: AI_AUTO, draft: {reasons: [evidence]}}
  - say: 你是机器人吗
    state: {mode: AI_AUTO, draft: {question: 你们仓库的消防演习多久一次？}}
