# Small talk, added to the engine's own. All examples in this pack are model-written and model-labelled.
chat:
  greeting:
    reply: {text: chat_greeting}
    examples: [
      店家你好, 掌柜的在不, hi shop,
    ]
  thanks:
    reply: {text: chat_thanks}
    examples: [
      东西收到了，很满意, 宝贝不错，下次还来, 已经拿到了，谢谢店家, the parcel came and I love it,
      "got my order, all good",
    ]
  bye:
    reply: {text: chat_bye}
    examples: [
      我再逛逛, 我先看看别的, I will keep browsing,
    ]
  identity:
    reply: {text: chat_identity}
  busy:
    reply: {text: chat_busy}
    examples: [
      你们家发货速度还行吧, 最近仓库是不是特别忙, 你们发货挺快的嘛, 这阵子单子多吗, 你们发货快吗, 今天发货利索不,
      店里生意怎么样, 过节你们忙坏了吧, 你们出货麻利不麻利, is the warehouse busy today,
      are you guys shipping fast today, "lots of orders this week?", you lot must be swamped, how is business,
      are you quick with shipping these days,
    ]
  other:
    reply: {text: chat_other}
    examples: [
      你们店的吉祥物好萌, 店名是谁起的, 头像上那只猫是你们养的吗, 地址是对的, 地址没问题，就这样,
      收货信息我核对过了，没错, is the cat in your picture real, cute shop logo, the address is fine as it is,
      my address is correct,
    ]
