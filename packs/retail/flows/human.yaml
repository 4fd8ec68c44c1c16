title: {text: human_title}
offer: {text: human_offer}
description: talk to a member of staff
steps:
  - handoff: HUMAN_REQUESTED
examples: [
  人工, 转人工, 人工客服, 找人工, 我要人工服务, 有真人吗，转一下, 帮我转接客服, 叫你们店长来, 让掌柜的跟我说,
  我要找售后, 亲 转下人工, 不要机器人, 来个真人, 请人工回复我, 怎么联系人工, 找你们主管, 人工人工人工,
  我想和客服本人沟通, 转人公, 接一下人工坐席, 给我找个能解决问题的人, 跟你说不清，换人, 麻烦安排专人处理,
  让人给我打电话, 我要跟人说话, 客服小姐姐在吗，要真人, 呼叫人工, 请转售后客服, 你们负责人呢，叫来, 找个能做主的人来,
  我要跟你们店里的人直接说, 售后专员在吗，让他来, 让你们同事接手吧, 请客服人员联系我, 能给我回个电话吗，想跟人说,
  human, agent, talk to a human, I want to speak to an agent, real person please, connect me to customer care,
  customer service representative, live agent, transfer me to a person, get me a manager, can I talk to someone,
  help me reach a human agent, I need assistance to contact a live person, how do I speak with somebody,
  kindly connect me with your executive, please arrange a call back, call me, operator, I don't want a bot,
  speak to a supervisor, put me through to support, hooman pls, I want to chat with your staff,
  "is anyone real there, I need them", escalate this to a person, let me talk to the owner,
  need to talk to customer support, hand me over to someone, I need to get hold of customer service staff,
  is there an agent free to chat, put someone from the shop on, have a member of staff call me, agent chat please,
  how do I get through to a support agent, I'd like a word with whoever is in charge, can one of your team take over,
]
