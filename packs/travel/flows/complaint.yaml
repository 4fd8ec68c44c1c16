title: {zh: 投诉, en: complaint}
offer: {zh: 投诉, en: Make a complaint}
description: make a complaint, claim compensation, threaten legal action, or report a lost or damaged bag, an injury or fraud
steps:
  - handoff: HIGH_RISK
