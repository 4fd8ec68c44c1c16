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
