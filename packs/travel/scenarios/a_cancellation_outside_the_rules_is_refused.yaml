customer: emma
turns:
  - shop: [{where: {reference: QZPLMW}, set: {booked_hours_ago: 25}}]
    say: cancel QZPLMW
    reply: more than 24 hours ago
  # Not even a Flex fare, once flown.
  - say: I want a refund for W3F8KA
    reply: already left
    state: {task: null}
---
turns:
  - say: 把去北京的票退了
    reply: [K7M2QP, 不能退票]
  - say: 退票 T8R3VN
    reply: 已有航班起飞
---
# The rules are read again after the yes.
customer: emma
turns:
  - say: cancel QZPLMW
  - shop: [{where: {reference: QZPLMW}, set: {booked_hours_ago: 25}}]
    say: "yes"
    reply: more than 24 hours ago
