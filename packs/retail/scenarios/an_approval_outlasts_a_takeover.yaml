turns:
  - say: 两台键盘都退了，因为手感不好
  - say: 确认
  - staff: takeover
  - staff: resume
    state: {task: {state: AWAITING_APPROVAL}}
  - staff: approve
    write: {tool: refund_items}
