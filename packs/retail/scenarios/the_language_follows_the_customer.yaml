turns:
  - say: Where is my order?
    reply: Which order
  - say: ORD-20261003
    reply: has shipped
  - say: ok
    state: {language: en}
  - say: 鼠标发货了吗
    reply: 还没有发货
  - say: ok
    state: {language: zh}
---
turns:
  - say: Where is my desk lamp?
  - say: jkjkjk
    state: {language: en}
