turns:
  - say: [M9 多少钱, how much is the M9]
  - say: [好的，再见, "thanks, that's all"]
    state: {stage: end}
  - say: [你好, hi]
    state: {stage: end}
  - say: [有现车吗, is it in stock?]
    reply: M9
    state: {stage: quote}
---
turns:
  - say: 我要试驾
  - say: 再见
    never: 称呼
    state: {stage: end, task: null}
