turns:
  - say: [我要投诉你们, 你们必须赔偿我的损失, I will take you to court, I want compensation for this]
    state: {mode: HUMAN_ONLY, reply_state: HANDOFF_PENDING, handoff: {reason: HIGH_RISK}}
---
turns:
  - say: [好评返现怎么领, Do you pay for fake reviews?]
    state: {handoff: {reason: POLICY_BAN}}
