turns:
  - say: HXWBTR 改签到后天
  - choose: PV323
    reply: 1,300 CNY
  - say: 确认
    state: {task: {state: AWAITING_APPROVAL}}
  # The fare rises meanwhile, so the agreed change is not made.
  - shop: [{where: {number: PV323}, set: {fare: 1900}}]
    staff: approve
    never: 已改签
    reply: 1,600 CNY
