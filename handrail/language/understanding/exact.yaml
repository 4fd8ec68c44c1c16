# Messages that need no reader: each is made wholly of one kind of phrase, with any fillers. Punctuation does not count.
# Of several kinds in one message, the last in this file wins.
filler: [
  please, pls, plz, ok, okay, oh, um, well, sorry, just, then, now, actually, there, again, team, sir, great, cool, perfect,
  got it, "no", nah, so much, very much, a lot, for your help, for the help, for now, for today, on second thought,
  亲, 请, 请问, 老板, 麻烦, 嗯, 哦, 噢, 啊, 呀, 哇, 哈, 吧, 了, 呢, 啦, 那, 就, 还是, 先, 好, 好的, 行, 收到, 明白, 知道, 太, 非常,
  你, 您, 你们, 一下,
]
other: [lol, haha, hahaha, hmm, 哈哈, 呵呵, 嘿嘿]
greeting: [
  hi, hii, hello, hey, hiya, howdy, greetings, good morning, good afternoon, good evening, anyone there, is anyone there,
  are you there, 你好, 您好, 你们好, 哈喽, 嗨, 喂, 早, 早上好, 上午好, 中午好, 下午好, 晚上好, 在吗, 在么, 在嘛, 在不, 在不在,
  有人吗, 有人在吗, 客服你好, 客服在吗,
]
thanks: [thanks, thank you, thank u, thx, ty, cheers, many thanks, much appreciated, 谢, 谢谢, 多谢, 感谢, 辛苦, 麻烦了, 麻烦你了]
bye: [
  bye, goodbye, good bye, see you, good night, thats all, that is all, nothing else,
  再见, 拜拜, 晚安, 回见, 没事了, 没别的事了, 没有其他问题了,
]
identity: [are you a bot, are you a robot, are you human, are you a human, are you real, 你是机器人吗, 你是真人吗, 你是人工吗]
help: [help, menu, options, what can you do, what can you help with, 帮助, 菜单, 你能做什么, 你会什么, 你能干什么]
continue: [continue, resume, carry on, go on, keep going, try again, retry, 继续, 接着办, 再试一次, 再试试, 重试]
cancel: [
  never mind, nevermind, nvm, forget it, forget about it, forget that, forget i asked, drop it, leave it, skip it, scratch that,
  dont bother, abort, quit, leave it as it is, ill keep it, keep it, 算了, 不用了, 不必了, 不办了, 不弄了, 放弃, 当我没说, 我留着,
]
person: [
  human, a human, agent, an agent, live agent, human agent, operator, representative, real person, a real person, person,
  talk to a human, talk to a person, talk to an agent, talk to someone, speak to a human, speak to a person, speak to an agent,
  speak to someone, i want a human, i need a human, i want to talk to a human, i want to speak to a human,
  let me talk to a human, let me speak to a human, can i talk to a human, can i speak to a human, can i talk to a person,
  i want to talk to a person, i want to speak to a person, get me a human,
  人工, 转人工, 转接人工, 人工客服, 转人工客服, 人工服务, 找人工, 找人工客服, 我要人工, 我要转人工, 我要人工客服, 我要找人工,
  帮我转人工, 给我转人工, 真人, 真人客服, 转客服,
]
