turns:
  - say: [都跟你说好几遍了, 这什么垃圾客服]
    choices: 转人工
    never: 哈哈
  - choose: 转人工
    state: {handoff: {reason: HUMAN_REQUESTED}}
---
turns:
  - say: 鼠标那单改地址
  - say: qwer
  - say: zxcv
  - say: uiop
    state: {handoff: {reason: NO_PROGRESS}}
---
# Small talk does not start the count again.
turns:
  - say: 鼠标那单改地址
  - say: qwer
  - say: zxcv
  - say: 你好
    state: {handoff: null}
  - say: uiop
    state: {handoff: {reason: NO_PROGRESS}}
---
customer: emma
turns:
  - say: I want a refund
  - say: hmm
  - say: lol
  - say: hmm
    state: {handoff: {reason: NO_PROGRESS}}
