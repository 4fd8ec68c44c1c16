title: {zh: 结束咨询, en: goodbye}
description: the customer is leaving, or will think it over
steps:
  - stage: end
  - closes: true
    say:
      zh: 好的，感谢您关注云岫{{ ' ' ~ model if model }}。想再了解或者预约试驾，随时回来找我，再见！
      en: Thank you for looking at the Yunxiu {{ model or 'range' }}. Come back any time for more, or for a test drive. Goodbye!
patterns:
  - 再见|拜拜|回见|(?:先|今天就)(?:这样|到这|聊到这)|先不(?:看|聊|买)了|(?:下次|改天|回头)再?(?:聊|联系)|没有?(?:别的|其他|其它)的?(?:事|问题)?了|^\W*(?:没事了|没问题了|88+|晚安|暂时不需要了|不用了)\W*$
  - '\b(?:good ?)?bye\b|\bsee (?:you|ya)(?: later| then| soon)?\W*$|\bthat(?:''?s| is| will be) (?:all|everything)(?: for (?:now|today)| i needed| thanks)?\W*$|\bnothing else\b|\bno (?:more|further|other) questions\b'
examples: [
  我再考虑考虑, 我回去和家里人商量一下, 先了解到这儿, 有需要再找你, 我先去忙了, 暂时不打算买了, 我再看看别家,
  想好了联系你, 了解得差不多了, 我先下了, 就这些，谢谢, 等过完年再说, 不聊了, 就这样吧, 我再想想,
  I'll think it over, let me talk to my wife and get back to you, I have to go now, talk to you later,
  have a nice day, take care, nothing more for today, I've got what I needed, I'm not buying just yet,
  I'll be in touch, we're done here, I'll sleep on it, that's it for now,
  got to dash, I'm off now, "no thanks, not today",
]
