# What customers of any business say. A pack's `chat` and `questions` add to it. Model-labelled.
chat:
  greeting:
    patterns:
      - '^(?:\W|亲|请问|老板|客服)*(?:(?:[你您]们?好|哈[喽啰罗]|嗨|喂|早上好|上午好|中午好|下午好|晚上好|早安?|在不在|在[吗么嘛不]|有人在?[吗么]|人呢|在(?=\?)|hi+|hello+|hey+|hiya|howdy|greetings|good (?:morning|afternoon|evening|day)|(?:is )?any(?:one|body) (?:there|here)|are you there)(?:\W|[啊呀哇哦亲]|老板|客服|there|team|again|sir)*+)++$'
    examples: [你好呀, 您好，在吗, 早上好, 有人在线吗, 客服在不在, 怎么没人理我, hello there, good morning, "hi, anyone around?", hey hey]
  thanks:
    patterns:
      - '^(?:\W|[好嗯哦噢行哈]+[的吧嘞滴呢]?|明白了?|知道了|收到|太|非常|十分|ok(?:ay)?|great|perfect|cool|got it|many)*+(?:(?:谢+|多谢|感谢|辛苦|麻烦(?=[你您]们?[了啦]|了)|thanks?(?: you| u)?|thx|ty|cheers|much appreciated)(?:\W|[你您们了啦啊哈哦呀亲]|so much|very much|a lot|again|for (?:your|the) help)*+)++$'
    examples: [谢谢你的帮助, 太感谢了, 好的辛苦啦, 帮大忙了, 明白了多谢, thanks a million, you have been very helpful, I appreciate it]
  bye:
    patterns:
      - '^(?:\W|好的?|嗯+|那|谢谢|ok(?:ay)?|thanks|thank you|no\b)*+(?:(?:再见|拜拜?|晚安|回见|下次再?聊|没有?(?:别的|其他)(?:事|问题)?了|没事了|88+|(?:good ?)?bye|see (?:you|ya)(?: later)?|good night|that''?s all|that is all|nothing else)(?:\W|[了啦啊哈哦亲]|谢谢|thanks|thank you|for (?:now|today))*+)++$'
    examples: [那先这样，再见, 我先下了, 回头聊, have a nice day, talk to you later, I have to go now]
  other:
    patterns:
      - '^(?:[哈呵嘿嘻]{2,}|哦+|噢+|lol|(?:ha){2,}|hmm+)\W*$'
      - '^\W*[你您]是(?:不是)?(?:机器人|真人|人工|人|ai)(?:客服)?(?:还是\w{1,4})?[吗么嘛吧]?\W*$'
      - '^\W*(?:are you|is this) (?:an? )?(?:real )?(?:robot|bot|human|person|ai|real)(?: or (?:an? )?\w+)?\W*$'
    examples: [今天天气不错, 你叫什么名字, 讲个笑话吧, 你头像真可爱, 你吃饭了吗, 你们今天忙不忙, how are you today, tell me a joke, nice weather today, what's your name]
human: [我想跟真人聊, 别让机器人回我了, I want a real person, get somebody from your team on this chat]
questions: [你们几点营业, 可以开发票吗, 有什么优惠活动, 这个是什么材质的, what are your opening hours, do you have any discounts, which payment methods do you take]
unrelated: [帮我定个闹钟, 地球到月球有多远, play some jazz, who won the match last night]
