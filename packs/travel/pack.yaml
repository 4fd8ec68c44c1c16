name: travel
timezone: Asia/Shanghai
role: You are the assistant of Plover Air (青鸻航空), an airline.
hours: {days: [mon, tue, wed, thu, fri, sat, sun], open: "06:00", close: "23:00"}
policy:
  excerpts: quote
  unmarked_uploads: draft
  misses_after_hours: leave
public: [searchFlights, getBagPolicy]
answer_tools: [getBooking, searchFlights, getBagPolicy]
verify: {tool: findHolder, args: {reference: key, contact: contact}, result: id}
bare_id: booking_status
wording:
  verify:
    zh: 为了保护您的信息，请先提供六位订座编号，以及订票时留的手机号或邮箱。
    en: To protect your details, please give me your six-character booking reference and the phone number or email on that booking.
widget:
  title: {zh: 青鸻航空客服, en: Help with your trip}
  colour: "#1d4ed8"
  suggestions:
    - {zh: 我的航班准点吗？, en: Is my flight on time?}
    - {zh: 我要改签, en: I want to change my flight}
    - {zh: 我要加行李, en: I want to add a bag}
    - {zh: 随身行李能带多少？, en: How much hand luggage can I take?}
demo:
  server: server.py
  openapi: /openapi.json
  customer: demo
  suggestions:
    - 我去北京的航班准点吗？
    - 去北京的机票改签到后天
    - 去三亚的订单加两件行李
    - 成都那张票帮我退了
    - 随身行李能带多少？
  name: {zh: 青鸻航空, en: Plover Air}
  tagline: {zh: 从上海出发，轻装去远方。, en: "From Shanghai, and travelling light."}
  things:
    - {name: {zh: 北京, en: Beijing}, note: {zh: ¥620 起, en: From ¥620}, picture: beijing.svg}
    - {name: {zh: 成都, en: Chengdu}, note: {zh: ¥900 起, en: From ¥900}, picture: chengdu.svg}
    - {name: {zh: 三亚, en: Sanya}, note: {zh: "¥1,100 起", en: "From ¥1,100"}, picture: sanya.svg}
    - {name: {zh: 西安, en: Xi'an}, note: {zh: ¥680 起, en: From ¥680}, picture: xian.svg}
  others:
    emma:
      - Is my flight to Beijing on time?
      - Move my Beijing flight to the day after tomorrow
      - Add two bags to G72NSF
      - Cancel my trip to Sanya
      - A name is misspelt on my booking
