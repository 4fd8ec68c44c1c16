turns:
  - say: 预算30万，家用，推荐哪款
    state: {slots: {model: M7}}
  - say: [你说的那款卖多少, what would that one cost me]
    reply: M7
    never: [M5, M9]
    state: {task: null}
  - say: [它和M9差在哪, how does it stack up next to the m9]
    reply: [5010, 5230]
    never: M5
---
turns:
  - say: 预算30万，家用，推荐哪款
  - say: 其实主要是上下班代步，20万以内
    reply: 推荐 M5
    state: {slots: {model: M5}}
