title: {zh: 转人工, en: talk to a person}
description: wants a human
steps:
  - handoff: HUMAN_REQUESTED
examples: [
  找个能做主的人来, 我要跟你们店里的人直接说, 售后专员在吗，让他来, 让你们同事接手吧, 请客服人员联系我,
  能给我回个电话吗，想跟人说, I need to get hold of customer service staff, is there an agent free to chat,
  put someone from the shop on, have a member of staff call me, agent chat please,
  how do I get through to a support agent, I'd like a word with whoever is in charge, can one of your team take over,
]
