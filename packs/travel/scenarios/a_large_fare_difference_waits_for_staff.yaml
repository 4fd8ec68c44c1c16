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
---
# So does a large one that goes back.
customer: emma
turns:
  - shop: [{where: {number: PV103, paid: 860}, set: {paid: 2000}}]
    say: move my Beijing flight to the day after tomorrow
  - choose: PV101
    reply: You get back 2,760 CNY
  - say: "yes"
    state: {task: {state: AWAITING_APPROVAL}}
