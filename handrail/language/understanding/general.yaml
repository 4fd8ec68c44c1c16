# What customers of any business say, by label. Model-written and model-labelled. A pack's own examples add to it.
"chat:greeting": [
  你好呀, 早上好, 有人在线吗, 客服在不在, 怎么没人理我, 打扰一下, 你好，想咨询个事, 请问有人吗, 哈喽哈喽, 新年好,
  我又来了, good morning, "hi, anyone around?", hey hey, "hi, I have a question", can you help me, I need some help,
  "morning!", greetings to you, 你好, 在吗, hello, hi there,
  dear team, hello support, hope you're well, hope you're having a good week, sorry to trouble you,
  apologies for the bother, sorry for being a nuisance, 不好意思打扰了, 抱歉麻烦你们了,
]
"chat:thanks": [
  谢谢你的帮助, 太感谢了, 好的辛苦啦, 帮大忙了, 明白了多谢, 给你添麻烦了, 费心了, 服务真好，点赞, 行，我知道了,
  了解了, 那就拜托你们了, thanks a million, you have been very helpful, I appreciate it, "that answers it, thank you",
  great service, got it, "I see, understood", good to know, 谢谢, thanks,
  thanks in advance, really appreciate it,
]
"chat:bye": [
  那先这样，再见, 我先下了, 回头聊, 有需要再找你, 没别的问题了, 我先去忙了, have a nice day, talk to you later,
  I have to go now, nothing more for today, take care, lovely talking with you, 再见, bye,
  best regards, kind regards, yours sincerely,
]
"chat:identity": [
  你是机器人还是真人, 对面是AI吧, 你是自动回复吗, 我在跟谁说话, 你叫什么名字, 你是谁呀, 你是活人不, are you a bot,
  am I talking to a real person, who am I chatting with, what is your name, is this automated,
  are you an AI or a human, who made you,
  你是人工还是机器, 现在是真人客服吗,
]
"chat:other": [
  今天天气不错, 外面下大雨了, 好冷啊今天, 讲个笑话吧, 你头像真可爱, 你的头像是本人吗, 头像里的小狗叫什么,
  这照片是真的假的, 你吃饭了吗, 你们今天忙不忙, 你累不累, 你多大了, 你喜欢猫还是狗, 你会唱歌吗, 你有对象吗,
  周末打算去哪玩, 我今天心情不好, 好无聊啊, 笑死我了, 你真聪明, 你还挺幽默, 我刚下班, 我家猫在捣乱, 我去倒杯水,
  昨晚的球赛看了吗, 圣诞快乐, 你们放假吗，过节还上班真不容易, 中午吃什么好呢, 随便聊聊, 我叫李明, 我是老张,
  不好意思刚才在开会, how are you today, how is your day going, know anything funny, nice weather today,
  it is pouring here, is that really you in the avatar, I like your profile picture, do you like cats,
  do you ever sleep, how old are you, what is your favourite food, did you watch the game, I am bored, you are funny,
  you are pretty smart, my dog just jumped on me, "sorry, I was making coffee", any plans for the weekend,
  merry christmas, long day at work, my name is Sam, are you having a busy day, do you enjoy your job,
  what is the weather like there,
]
"chat:help": [
  你都会干什么, 你能帮我做什么, 这里能办哪些事, 有哪些功能, 我可以问你什么, 你都能处理啥, 怎么用这个客服,
  what can you do, what are you able to help me with, what can I ask you, show me the options,
  what things do you handle, how does this chat work, list what you can do for me,
]
"chat:frustrated": [
  你好笨, 跟你说话真费劲, 都讲好几遍了还不明白, 你到底听不听得懂, 答非所问, 什么垃圾客服, 烦死了, 气死我了,
  真是服了你们, 太让人无语了, 你是不是傻, 又是这句, 我刚才不是说过了吗, 一点用都没有, 破系统, 浪费我时间, 绕来绕去的,
  还要我重复几次, this is useless, you're not listening, I already told you that, how many times do I have to say it,
  what a joke, stupid bot, this is so frustrating, ugh, are you kidding me, you keep saying the same thing,
  that's not what I asked, we're going round in circles, wtf, this is ridiculous, what a waste of time,
  you are no help at all, I'm fed up with this,
  都说两遍了, 讲了多少次了, 我已经说了好几回了,
]
"human": [
  我想跟真人聊, 别让机器人回我了, 不想和机器说话, 换个人来, 叫你们工作人员出来, 有没有活的客服, 机器人听不懂，来个人,
  给我接客服专员, 能不能让人来处理, I want a real person, get somebody from your team on this chat,
  "stop the bot, I need a human", let me speak with staff, no more automated replies, live support,
  is there a person I could talk to, how can I get in touch with an operator, I need to speek to somebody,
  a human being would understand this, "this bot is useless, I want to speak with sombody", I would like to talk,
  need to get in contact with you, 转人工, 我要找人工客服, 找你们经理, 叫主管来, 有没有人工, 人工在吗,
  I want to speak to a human, can I talk to an agent, connect me with a representative, transfer me to an operator,
  get me your manager, put me through to customer service, talk to someone please,
]
"other:question": [
  你们几点营业, 节假日开门吗, 公司在什么地方, 你们早上几点开始上班, 周末有人值班吗, 联系电话是多少, 有官网吗,
  怎么注册, 账号登录不上, 怎么修改密码, 个人信息会泄露吗, 这个怎么用, 有什么要求, 需要带什么材料, 有哪些服务,
  怎么收费, 支持哪些付款方式, 有没有优惠, 适合小孩吗, what are your opening hours, is there parking,
  are you open on Sundays, do you have anything about gardening, what is your phone number,
  how do I create an account, I forgot my password, help me recover my login PIN,
  how do I retrieve a lost access code, restore access to my profile, please delete my account,
  switch me to another user profile, I want to edit my account details, signing up gives me an error,
  how do I join the mailing list, unsubscribe me from your emails, what do you do with my data, how does it work,
  what services do you offer, what documents do I need, which payment methods do you take, are there any offers,
  is it suitable for children, are you hiring, I need information about your company,
]
"other:unrelated": [
  帮我定个闹钟, 地球到月球有多远, 翻译一下这句话, 明天股市会涨吗, 红烧肉怎么做, 写一首诗, 附近有什么好吃的,
  这道数学题怎么解, 放首歌, 感冒了吃什么药, 历史上最长的朝代是哪个, 怎么减肥, play some jazz,
  what is the address of the town hall, look up where my friend lives, suggest a video game,
  switch the TV to the news, who won the election in 1992, set a timer for ten minutes, how far away is the moon,
  translate this into French, what is a good recipe for soup, book me a table for two, call my mother,
  text Dave that I am late, what is my bank balance, when is my next dentist visit, how do I fix a leaking tap,
  turn off the kitchen lights, what time does the film start, when will the train get in, is my flight on time,
  where is the nearest pharmacy, where did I leave my keys, find my phone, track my steps for today,
  what is the status of my visa application, change the ringtone, update my calendar, cancel my gym class,
  how do I return a library book, convert dollars to euros, how many ounces in a pound, why is the sky blue,
  write an essay about rivers, what are the latest headlines, recommend a novel, who is the richest person alive,
  how do I become a pilot, what should I plant in spring, are stocks going up, remind me to water the plants,
  how do I talk to my teenager, teach me to play guitar, check the battery level, give me directions downtown,
  I need a new phone, order a pizza, add milk to my list, what does this word mean, has the game started yet,
  report a broken streetlight, how much does a house cost, can dogs eat grapes, show me pictures of mountains,
  I want to learn Spanish, delete these photos, how do I file my taxes, what is the law on overtime,
  tell me about ancient Rome, send an email to my boss, please stop the music, help me with my homework,
  is it going to snow, who should I contact about my pension,
]
"other:remark": [
  就是那一个, 是另外那个, 第二个那种, 便宜点的那个, 两个都要, 只要一个, 全部, 我说的不是这个, 其他的不用动, 是这样的,
  还有个事, 不好意思, 麻烦尽快, 编号在这里, that one, the other one, the cheaper one, both of them, just one,
  all of them, not that one, leave the rest alone, here's the thing, one more thing, sorry about that,
  as soon as you can, here is the number, that one is fine, if possible,
  红色的行吗, 大号的可以吗, 有灰色的吗那就灰色, how about the large one, "what about grey?", "would the green do?",
]
"other:cancel": [
  这个先不办了, 那就别弄了, 我改主意了，不用处理了, 还是保持原样吧, 不麻烦了，就这样吧, 当我没问过, 我自己留着用吧,
  不用管了, 按原来的就行, 撤回刚才的申请, 不折腾了, 取消这次操作, on second thoughts let's not,
  forget the whole thing, don't worry about it any more, I'll just keep it after all, leave things as they are,
  ignore my request, scrap that request, let's not do this, the original is fine after all, pretend I never asked,
  withdraw my request, "stop, I don't want to go on with this",
  forget I mentioned it, never mind what I said, "ignore that, it's sorted", 就当我没提过, 没事了不用弄了,
  I want to keep it, I'd rather keep it, actually I will keep them, I've decided to keep it, I still want it after all,
  no I'm keeping it, let me keep them after all, 我还是想留着, 还是留着吧, 东西我还要的, 我还是要吧, 我想留下它,
]
"other:continue": [
  继续刚才的, 接着说刚才那件事, 回到刚才的申请, 刚才说到哪了, 我们继续吧, 再试一遍看看, 怎么确认, 在哪里确认,
  back to what we were doing, where were we, let's carry on with that, can we pick up where we left off,
  try that once more, how do I confirm, show me that again,
]
