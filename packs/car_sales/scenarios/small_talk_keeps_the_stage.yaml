turns:
  - say: [你好, hello]
    reply: M5
    state: {stage: start}
  - say: [M7 怎么样, tell me about the M7]
    reply: 5010
    state: {stage: recommend}
  - say: [今天天气真好, "nice weather, isn't it"]
    state: {stage: recommend, draft: null, slots: {date: null}}
  - say: [谢谢, thanks]
    state: {stage: recommend, task: null}
