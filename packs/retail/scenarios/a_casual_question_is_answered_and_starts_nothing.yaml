# The reply is the answer, or the nearest questions as choices. Either way, nothing is left for staff.
turns:
  - say:
      - how many days do i get for returns
      - 收到以后几天之内还能退
      - binned the packaging - are returns still allowed
      - 退款是退到哪张卡上
      - 可以开公司的票不
    state: {tasks: [], draft: null}
