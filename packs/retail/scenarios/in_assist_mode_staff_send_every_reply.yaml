settings: {mode: AI_ASSIST}
turns:
  - say: 我要退无线鼠标，因为买重复了
    never: 退款
    state: {reply_state: AI_SUGGESTED, draft: {reasons: [mode]}}
  - say: 确认
    state: {task: {state: AWAITING_CONFIRM}}
  - staff: send
    reply: 退款 129 CNY
    state: {mode: AI_ASSIST, draft: null}
  - say: 确认
    write: {tool: refund_items}
  - staff: send
    reply: 已退款
---
settings: {mode: AI_ASSIST}
turns:
  - say: 我要退无线鼠标，因为买重复了
  - staff: discard
    state: {proposal: null, draft: null}
  - say: 确认
