title: {zh: 投诉, en: complaint}
description: complaint, compensation claim or legal threat
steps:
  - handoff: HIGH_RISK
