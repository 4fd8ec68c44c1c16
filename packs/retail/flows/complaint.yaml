title: {zh: 投诉, en: complaint}
description: complaint, compensation claim or legal threat
steps:
  - handoff: HIGH_RISK
patterns:
  - 投诉|举报|起诉|告你们|律师|法院|消协|消费者协会|12315|工商局|市场监管|曝光你们|维权|赔偿|索赔|补偿|赔点?钱|赔我|赔付|[退假]一赔[三十]
  - \bcomplain(?:t|ts|ing)?\b|\bcompensat\w+|\b(?:lawyer|attorney|solicitor|lawsuit|legal action|small claims|trading standards|ombudsman|chargeback)\b|\bsu(?:e|ing) (?:you|your|the)
  - \b(?:fil|lodg|mak|submit|rais)\w* (?:an? )?(?:\w+ )?(?:claim|grievance|reclamation)\b|\bclaim against\b|\breport(?:ing)? (?:you|your (?:shop|store|company))\b
unless:
  - 不是(?:要|想|来)?投诉|补偿(?:功能|算法)|(?:曝光|运动|温度)补偿
  - \b(?:no|not a) complaints?\b|\bcan'?t complain|\b(?:insurance|tax|warranty) claim
examples: [
  你们这是欺骗消费者，必须给个说法, 卖假货，我要找平台介入, 这损失你们得负责, 服务态度这么恶劣，我要向上面反映,
  用了你们的东西过敏进医院了, 不解决我就发到网上去, 耽误我这么多事，总得赔点吧, 充电器起火把桌子烧了,
  我要给差评并且找监管部门, 这事没完，等着收传票, 多少得补我点钱, 给点补贴才说得过去, 你们打算怎么赔,
  几天了没人处理，太不负责了, I will take you to court, this is fraud and I'm going to the authorities,
  your product injured my child, you owe me damages for this, I want it on record how badly I was treated,
  I wish to register a formal grievance about your shop, how do I escalate my dissatisfaction with your service,
  I'm going to consumer protection, i have a complant about your staff,
  you sold me a counterfeit and I'll make it public, where do I put in a consumer claim, I have a claim to bring,
  your charger caught fire,
]
