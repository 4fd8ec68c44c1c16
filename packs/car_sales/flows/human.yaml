title: {zh: 转人工, en: talk to a person}
description: wants a human or a sales adviser
steps:
  - handoff: HUMAN_REQUESTED
patterns:
  - (?:找|转|叫|让|联系)一?[个下位]?(?:销售|顾问)
  - \b(?:speak|talk) (?:to|with) (?:an? |the |your )?(?:sales\w*|dealer|consultant)\b
examples: [
  安排个销售跟我谈, 请顾问给我回个电话, 价格我想跟你们的人当面谈, 有专人对接吗, 加个销售的微信,
  have a salesperson ring me, I'd rather deal with a sales rep, can a consultant get in touch,
]
