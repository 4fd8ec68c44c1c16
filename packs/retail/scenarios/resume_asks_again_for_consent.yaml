turns:
  - say: 我要退无线鼠标，因为买重复了
  - say: 转人工
    reply: 已为您转人工
    state: {mode: HUMAN_ONLY, handoff: {reason: HUMAN_REQUESTED, flow: refund, slots: {reason: 买重复了}}}
  - say: 确认
    never: 退款
  - staff: resume
    reply: 退款 129 CNY
    state: {mode: AI_AUTO, handoff: null, task: {state: AWAITING_CONFIRM}}
  - say: 确认
    write: {tool: refund_items}
