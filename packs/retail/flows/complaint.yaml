title: {zh: 投诉, en: complaint}
description: complaint, compensation claim or legal threat
steps:
  - handoff: HIGH_RISK
patterns:
  - 投诉|赔偿|起诉
  - \bcomplain|\bcompensat|\blawyer
examples: [我要举报你们, I will take you to court]
