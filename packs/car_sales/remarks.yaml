# Clauses that ask for nothing: mentions, negated requests, descriptions, reasons and background.
remarks: [
  我上次试驾过了, 朋友试驾过M7, 我同事买了一台, 之前问过价格, 我不想试驾, 先不用约试驾, 不用报价, 不用对比了,
  别取消我的预约, 不是要投诉, 我现在开的是油车, 我住在城东, 我老婆是律师, 平时我爱人开, 我刚换了工作, 旧车开了八年了,
  不着急, 年底前想定下来, 我不太懂车, 第一次来问, 是这样的, 还有个事, 就是上个月订的那台, 白色的那辆, 你刚说的那款,
  那天我有事, 周末比较有空, 不好意思打扰了, 网上看到你们的广告, 家里有车位, 我叫周婷, 我叫孙建国, 我姓陈, 我是刘先生,
  我的电话是, 手机号,
  I test drove it last month, my friend drove the M7, a colleague bought one, I asked about prices before,
  I don't want a test drive, no need to book anything yet, I don't need a quote, no need to compare them,
  don't cancel my booking, this is not a complaint, I drive a petrol car now, I live on the east side,
  my wife is a lawyer, my partner will drive it mostly, I just changed jobs, my old car is eight years old, no rush,
  I'd like to decide by the end of the year, I don't know much about cars, first time asking, here's the thing,
  one more thing, the one I ordered last month, the white one, the one you just mentioned, I'm busy that day,
  weekends suit me best, sorry to bother you, I saw your ad online, I have a garage, I'm Anna, my name is Paul Green,
  my phone number is,
]
