turns:
  - say: 预算30万，家用，推荐哪款
    reply: 推荐 M7 智驾版
    never: M9
    state: {stage: collect_info, slots: {budget: {max: 300000}, concern: [家用]}}
  - say: M9 怎么样
  - say: 上下班代步，20万以内推荐哪款
    reply: 推荐 M5
  - say: 预算10万买哪款
    reply: [预算内暂时没有, 17.98]
---
turns:
  - say: Which car do you recommend?
    reply: budget
  - say: about 450k, for business
    reply: recommend the M9 Pilot
