turns:
  - say: M7 智驾版多少钱
    reply: [27.98, 现车 3 台]
    never: 24.98
    state: {stage: quote, slots: {model: M7}}
  - say: 顶配呢
    reply: [31.98, 暂无现车]
  - say: M8 多少钱
    reply: 没有 M8
    never: 万元
---
turns:
  - shop: [{where: {price: 279800}, set: {price: 269800}}]
    say: How much is the M7 Pilot?
    reply: 269,800 CNY
