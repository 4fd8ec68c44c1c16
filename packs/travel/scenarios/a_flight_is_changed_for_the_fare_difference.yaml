customer: emma
turns:
  # PV107 has one seat left that day, and they are two.
  - say: move my Beijing flight to the day after tomorrow
    choices: [PV101, PV103, PV105]
    never: PV107
  - say: [the 6am flight, the cheapest]
    reply: [PV101, You get back 480 CNY]
  - say: "yes"
    write: {tool: changeFlight, arguments: {reference: G72NSF, segment_id: seg_1, expected_difference: -480}}
    reply: now on PV101
  - say: check G72NSF
    reply: [PV101, "06:00"]
---
turns:
  - say: 去北京的机票我要改签
    reply: 哪一天
  - say: 明天
    never: PV103
  - say: 晚上7点40那班
    reply: [PV107, 补差价 160 CNY]
  - say: 确认
    write: {tool: changeFlight, arguments: {reference: K7M2QP, expected_difference: 160}}
    reply: 已改签
---
# Leaving a flight that the airline cancelled is free.
customer: emma
turns:
  - say: rebook B5J6YD for the day after tomorrow
    reply: [PV213, nothing to pay]
  - say: "yes"
    write: {tool: changeFlight, arguments: {expected_difference: 0}}
    reply: now on PV213
---
# Only the flight home is still to come.
turns:
  - say: T8R3VN 改签到后天
    choices: [PV432, PV434]
  - choose: PV434
  - say: 确认
    write: {tool: changeFlight, arguments: {segment_id: seg_2, expected_difference: 60}}
    reply: 已改签
---
# Another time of day changes the new flight, and keeps the booking.
customer: emma
turns:
  - say: change G72NSF to the day after tomorrow
  - choose: PV101
  - say: no, the afternoon one
    reply: [G72NSF, to PV105]
