turns:
  - say: [对比一下 M9 和 M7, compare the M9 and the M7]
    reply: [5010, 5230]
    never: M5
    state: {stage: recommend}
  - say: [M7 多少钱, what does the M7 cost]
  - say: [和 M5 比呢, "how does it compare with the M5?"]
    reply: [4720, 5010]
    never: M9
    state: {stage: recommend, slots: {model: M7}}
---
turns:
  - say: 帮我对比一下
    state: {stage: collect_info}
  - say: M5 和 M9
    reply: [4720, 5230]
    never: M7
    state: {stage: recommend}
