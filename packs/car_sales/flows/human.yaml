title: {zh: 转人工, en: talk to a person}
offer: {zh: 联系销售顾问, en: Talk to a sales adviser}
description: talk to a member of staff or a sales adviser
steps:
  - handoff: HUMAN_REQUESTED
examples: [
  人工, 转人工, 找销售, 叫个顾问来, 我要跟销售聊, 联系一下销售顾问, 转真人客服, 让店长联系我, 有真人吗，转一下,
  不要机器人, 找你们经理, 让销售给我打电话, 我想跟人谈, 帮我接人工, 来个真人, 给我销售的电话, 请专人跟进,
  换个人跟我说, 怎么联系顾问, 人工服务, 让门店的人找我, 我想直接问销售, 呼叫客服, 跟你说不清，找人来, 安排顾问联系我,
  安排个销售跟我谈, 请顾问给我回个电话, 价格我想跟你们的人当面谈, 有专人对接吗, 加个销售的微信, 我想找销售顾问,
  帮我找个销售, 我要找你们的顾问, 我要找销售, 转销售,
  human, talk to a person, I want to speak to sales, get me a sales adviser, connect me with the dealer,
  real person please, live agent, can I talk to a consultant, have someone call me, put me through to the showroom,
  I want the manager, no more bot, transfer me to staff, help me reach a salesperson,
  I'd like to negotiate with someone, agent please, kindly arrange a call back, is there a human I can chat to,
  let me speak with your team, how do I contact an adviser, I need a person, hand me over to sales,
  could a rep email me, speak to someone, customer service please, ask an adviser to ring, I prefer talking to people,
  have a salesperson ring me, I'd rather deal with a sales rep, can a consultant get in touch,
]
