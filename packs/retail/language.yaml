# Small talk, added to the engine's own. All examples in this pack are model-written and model-labelled.
chat:
  greeting:
    reply:
      zh: 您好！查订单、改地址、退货退款都可以找我。
      en: Hello! I can track an order, change its address, or arrange a return or a refund.
    examples: [
      店家你好, 掌柜的在不, hi shop,
    ]
  thanks:
    reply:
      zh: 不客气，有需要随时找我。
      en: You're welcome.
    examples: [
      东西收到了，很满意, 宝贝不错，下次还来, 已经拿到了，谢谢店家, the parcel came and I love it,
      "got my order, all good",
    ]
  bye:
    reply:
      zh: 再见，祝您生活愉快！
      en: Goodbye, and have a good day!
    examples: [
      我再逛逛, 我先看看别的, I will keep browsing,
    ]
  identity:
    reply:
      zh: 我是店里的智能客服。想找真人的话，回复“人工”就可以。
      en: I'm the shop's automated assistant. Ask for a human at any time and a colleague will take over.
  busy:
    reply:
      zh: 仓库一直在按下单顺序发货。想知道某个订单的进度，告诉我是哪一单就行。
      en: The warehouse ships orders in the order they come in. Tell me which one is yours and I'll look it up.
    examples: [
      你们家发货速度还行吧, 最近仓库是不是特别忙, 你们发货挺快的嘛, 这阵子单子多吗, 你们发货快吗, 今天发货利索不,
      店里生意怎么样, 过节你们忙坏了吧, 你们出货麻利不麻利, is the warehouse busy today,
      are you guys shipping fast today, "lots of orders this week?", you lot must be swamped, how is business,
      are you quick with shipping these days,
    ]
  other:
    reply:
      zh: 哈哈，这个我可说不好。购物和售后的事随时问我。
      en: That one's beyond me, but I'm here for anything about your orders.
    examples: [
      你们店的吉祥物好萌, 店名是谁起的, 头像上那只猫是你们养的吗, 地址是对的, 地址没问题，就这样,
      收货信息我核对过了，没错, is the cat in your picture real, cute shop logo, the address is fine as it is,
      my address is correct,
    ]
