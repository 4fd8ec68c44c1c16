# All examples in this pack are model-written and model-labelled.
chat:
  greeting:
    reply:
      zh: 您好，欢迎来到云岫汽车！我可以介绍和对比 M5、M7、M9，给您报价、预约试驾，或者查订单。
      en: Hello, and welcome to Yunxiu! I can describe or compare the M5, M7 and M9, quote a price, book a test drive or check an order.
    examples: [我回来了, 又来打扰了, "hi, it's me again", I'm back]
  thanks:
    reply: {zh: 不客气，还想了解什么尽管问。, en: You're welcome. Ask me anything else you'd like to know.}
  bye:
    reply: {zh: 再见，随时欢迎回来！, en: "Goodbye, and come back any time!"}
  identity:
    reply:
      zh: 我是云岫的智能购车助手。想找销售顾问，回复“人工”就可以。
      en: I'm Yunxiu's automated sales assistant. Ask for a human and a sales adviser will take over.
  praise:
    reply: {zh: 谢谢夸奖！有空欢迎来店里看看实车。, en: Glad you like it! You're welcome to see it in the showroom.}
    examples: [
      这车真好看, 外观挺帅的, 看着不错, 听起来还行, 你们的广告拍得真好, 内饰很有质感, that looks great, nice car,
      sounds good to me, I love the design, that's impressive,
    ]
  dear:
    reply:
      zh: 理解，买车是笔大开销。告诉我预算，我帮您找更合适的版本。
      en: I understand, it's a big purchase. Tell me your budget and I'll look for a better fit.
    examples: [有点贵, 太贵了, 超预算了, 买不起啊, 这价钱不便宜, that's a bit steep, too expensive for me, "ouch, pricey"]
  undecided:
    reply: {zh: 没关系，说个大概就行，之后还可以改。, en: "No problem. A rough idea will do, and you can change it later."}
    examples: [不清楚, 我也不知道, 还没想好, 都可以, 随便吧, 无所谓, 说不准, I don't know, no idea, any will do, I haven't decided]
  other:
    reply: {zh: 这个我就不在行了，选车的事可以随时问我。, en: "That's not my field, but I'm glad to help you choose a car."}
    examples: [
      今天路上真堵, 你会开车吗, 你自己开什么车, 我刚拿到驾照好开心,
      traffic was awful today, can you drive, I just passed my driving test,
    ]
synonyms:
  - [order, car, 订单, 单子, 车]
