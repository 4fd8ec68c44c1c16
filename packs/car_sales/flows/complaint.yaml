title: {zh: 投诉, en: complaint}
description: complaint, accident, compensation claim or legal threat
steps:
  - handoff: HIGH_RISK
patterns:
  - 投诉|维权|起诉|律师|12315|消协|赔偿|索赔|刹车失灵|(?:车|电池).{0,4}(?:起火|着火|自燃|冒烟)了
  - \bcomplaint?\b|\bcompensation\b|\blawyer\b|\bsue you\b|\blegal action\b|\bbrakes? failed\b|\bcaught fire\b
unless:
  - 不是(?:要|来)?投诉|\bnot a complaint\b
examples: [
  销售答应的东西全没兑现，我要讨个说法, 交给我的新车是修过的, 你们这是欺诈, 延期这么久必须赔, 开着开着突然失去动力，差点出事,
  your salesman lied to me and I want it dealt with, you sold me a damaged car as new, I'm taking this to the regulator,
]
