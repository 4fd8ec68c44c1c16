# Booked within 24 hours.
customer: emma
turns:
  - say: cancel my trip to Sanya
    reply: [QZPLMW, "1,100 CNY"]
  - say: "yes"
    write: {tool: cancelBooking, arguments: {reference: QZPLMW}}
    reply: is cancelled
  - say: cancel QZPLMW
    reply: already cancelled
---
# A Flex fare, and then a flight that the airline cancelled.
turns:
  - say: 三亚的机票帮我退了
    reply: [HXWBTR, 王芳、李明, "2,800 CNY"]
  - say: 确认
    write: {tool: cancelBooking, arguments: {reference: HXWBTR}}
    reply: 已取消
  - say: C4D9LZ 退票
  - say: 确认
    write: {tool: cancelBooking, arguments: {reference: C4D9LZ}}
    reply: 900 CNY
