title: {zh: 结束咨询, en: goodbye}
offer: {zh: 结束咨询, en: Finish for now}
description: end the conversation, or leave to think it over; not a change of date or a no to one question
steps:
  - stage: end
  - closes: true
    say:
      zh: 好的，感谢您关注云岫{{ ' ' ~ model if model }}。想再了解或者预约试驾，随时回来找我，再见！
      en: Thank you for looking at the Yunxiu {{ model or 'range' }}. Come back any time for more, or for a test drive. Goodbye!
examples: [
  再见, 拜拜, 先这样吧, 今天就聊到这, 下次再聊, 没别的事了, 没有其他问题了, 先不看了, 改天再联系, 晚安, 暂时不需要了,
  好了没事了, 回头再说, 我考虑好了再来, 我再考虑考虑, 我回去和家里人商量一下, 先了解到这儿, 有需要再找你, 我先去忙了,
  暂时不打算买了, 我再看看别家, 想好了联系你, 了解得差不多了, 我先下了, 就这些，谢谢, 等过完年再说, 不聊了, 就这样吧,
  我再想想,
  "88", bye, goodbye, see you, that's all, "that's all for now, thanks", nothing else, no more questions, bye for now,
  ok bye, good night, that will be everything, I'll come back another time, catch you later,
  I need some time to decide, I'll think it over, let me talk to my wife and get back to you, I have to go now,
  talk to you later, have a nice day, take care, nothing more for today, I've got what I needed,
  I'm not buying just yet, I'll be in touch, we're done here, I'll sleep on it, that's it for now, got to dash,
  I'm off now, "no thanks, not today",
]
