title: {zh: 投诉, en: complaint}
offer: {zh: 投诉, en: Make a complaint}
description: make a complaint, claim compensation, threaten legal action, or report an accident, a dangerous fault or fraud
steps:
  - handoff: HIGH_RISK
# These go to staff before any model reads the message, so each must be unmistakable.
patterns:
  - 投诉|12315|消协|起诉你们|索赔|要求赔偿|刹车失灵
  - \b(?:sue you|legal action|formal complaint|compensation|brakes failed)\b
unless:
  - 不是(?:要|想|来)?投诉|\bexposure compensation\b
examples: [
  我要投诉, 投诉你们销售, 我要维权, 我要打12315, 我要起诉你们, 我已经请律师了, 我要求赔偿, 刹车失灵了, 车子自燃了,
  电池冒烟了, 我要找消协, 车有严重质量问题，必须给说法, 辅助驾驶害我撞车了, 气囊没弹出来, 你们虚假宣传, 我要曝光你们,
  店员态度太差，我要反映, 方向盘突然锁死, 我要索赔, 出事故了，是车的问题, 合同被你们私自改了, 乱收费，我要举报,
  刚提车就漏水，太坑人了, 有人冒用我的名字订车, 再不解决就法院见, 销售答应的东西全没兑现，我要讨个说法,
  交给我的新车是修过的, 你们这是欺诈, 延期这么久必须赔, 开着开着突然失去动力，差点出事,
  I want to make a complaint, I'd like to complain about your dealership, I'm going to sue,
  my lawyer will be in touch, I demand compensation, the brakes failed, my car caught fire,
  smoke is coming from the battery, I'm taking legal action, the driver assistance made me crash,
  the airbag didn't go off, this is false advertising, your staff were rude and I want it reported,
  the steering locked while I was driving, I've had an accident because of a fault,
  you changed my contract without asking, "you charged me hidden fees, that's fraud", I'll go to the press,
  someone ordered a car in my name, how do I file a complaint, the car lost power on the motorway,
  I'm reporting you to consumer protection, you owe me for this delay, see you in court, this is a scam,
  I want to raise a grievance, help me make a claim against you, your salesman lied to me and I want it dealt with,
  you sold me a damaged car as new, I'm taking this to the regulator,
]
