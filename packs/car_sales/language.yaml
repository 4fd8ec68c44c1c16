# All examples in this pack are model-written and model-labelled.
chat:
  greeting:
    reply:
      zh: 您好，欢迎来到云岫汽车！我可以介绍和对比 M5、M7、M9，给您报价、预约试驾，或者查订单。
      en: Hello, and welcome to Yunxiu! I can describe or compare the M5, M7 and M9, quote a price, book a test drive or check an order.
    examples: [我回来了, 又来打扰了, "hi, it's me again", I'm back]
  thanks:
    reply: {zh: 不客气，还想了解什么尽管问。, en: You're welcome. Ask me anything else you'd like to know.}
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
      今天路上真堵, 你会开车吗, 你自己开什么车, 我刚拿到驾照好开心, 我叫王芳, 我姓陈, 我是刘先生, 我的电话是, 手机号,
      traffic was awful today, can you drive, I just passed my driving test, I'm Anna, my phone number is,
    ]
synonyms:
  - [order, car, 订单, 单子, 车]
# These start no flow and go to the knowledge. Near misses matter most.
questions: [
  整车保几年, M7的电池质保多久, 电池衰减了给换吗, 换一块电池得多少钱, 做一次保养多少钱, 隔多久保养, 一年保险大概多少,
  M5快充要几分钟, 充满一次电费多少, 家里没车位怎么充电, 充电桩是送的吗, 能用第三方的桩吗, 冬天续航打几折,
  能不能按揭, M9首付最低多少, 月供怎么算, 有免息吗, 旧车能抵多少, 置换有补贴没, 购置税要交吗, 上牌你们代办吗,
  定金交多少, 定金还能退吗, 怎么下订, 下订之后一般等多久, 订单里的颜色还能改吗, 我想退订, 我是想退款, 提车要带什么,
  试驾得带哪些证件, 试驾收不收费, 试驾一次多长时间, 没驾照能试驾吗, 能上门试驾不, 约好的试驾怎么取消, 门店在什么位置,
  展厅几点关门, M7都有啥颜色, 内饰能选浅色吗, 碰撞测试成绩如何, 电池安全吗, 辅助驾驶要另外付费吗, 车机能升级吗,
  支持CarPlay吗, 半路没电了怎么办, 有没有增程版, 你们卖油车吗, 和特斯拉比有什么优势, 跟别的品牌比怎么样,
  能装安全座椅吗, 可以对外放电吗, 公司名义能买吗, 介绍朋友买有奖励吗, 二手保值吗, 能拖房车吗, 有天窗吗,
  how long is the M7 covered for, what if the battery degrades, how much is a service, what does insurance run to,
  how fast does the M9 charge, what does a full charge cost, is a wallbox included, can I use public chargers,
  how much range do I lose in the cold, do you do finance, what would the monthly payment be, can I lease one,
  will you take my old car, is there purchase tax, how big is the deposit, can I get my deposit back,
  how do I place an order, how long is the wait after ordering, can I change the colour on my order,
  I want to cancel my order, what should I bring to a test drive, is the test drive free, how long is a test drive,
  how do I cancel my test drive, where is the showroom, when are you open, what colours does the M5 come in,
  how safe is it in a crash, is driver assistance a subscription, does it get software updates, does it have CarPlay,
  is there roadside assistance, do you make a hybrid, how does it compare with a Tesla, can I fit a child seat,
  can it tow, does it have a sunroof, do you sell to companies,
  推荐一本书, 鸡蛋现在什么价, 房价会跌吗, how much is a coffee, suggest a good film,
  where is your dealership based, which city are you in, M9有多少种车漆,
]
