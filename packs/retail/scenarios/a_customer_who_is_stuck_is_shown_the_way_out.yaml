turns:
  - say: 耳机想退掉
  - say: 退款
    reply: 退款的原因
    never: 人工
  - say: 确认
    reply: [人工, 退款的原因]
    state: {proposal: null}
