turns:
  - shop: [{where: {order_id: ORD20240515001}, set: {placed_at: "2020-02-01T09:12:00+08:00"}}]
    say: 我要退保温杯，因为漏水
  - say: 确认
    state: {task: {state: AWAITING_APPROVAL}}
