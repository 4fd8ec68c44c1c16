name: car_sales
timezone: Asia/Shanghai
role: You are the sales assistant of Yunxiu (云岫), which makes the M5, M7 and M9 electric cars.
hours: {days: [mon, tue, wed, thu, fri, sat, sun], open: "09:00", close: "20:00"}
stages:
  start: {}
  collect_info: {}
  recommend: {retrieve: true}
  quote: {retrieve: true}
  end: {}
policy:
  excerpts: quote
  unmarked_uploads: draft
  banned:
    - 调里程|改里程表|假流水|假收入证明|骗贷|套现|虚开发票
    - roll back the odometer|fake (?:payslips?|income|invoice)
verify: {tool: verify_customer, args: {order_id: key, contact: contact}, result: customer_id}
answer_tools: [list_models, list_orders, get_order]
public: [list_models]
wording:
  noted:
    zh: 好的，记下了。{% if model %}想看 {{ model }} 的介绍、要报价，还是预约试驾？{% else %}想看车型介绍，还是让我推荐一款？{% endif %}
    en: Thanks, I've noted that. Would you like an overview{% if model %} of the {{ model }}, a price or a test drive{% else %} of our cars, or a recommendation{% endif %}?
  nothing_open:
    zh: 好的，目前没有办理中的事项。想试驾请回复“预约试驾”；要取消已约好的试驾，请回复“取消试驾”。
    en: All right, nothing is in progress. Say "book a test drive" to make a booking, or "cancel my test drive" to call one off.
  verify:
    zh: 为了保护您的信息，请先提供订单号，以及订车时留的手机号或邮箱。
    en: To protect your details, please give me your order number and the phone number or email on that order.
widget:
  title: {zh: 云岫购车顾问, en: Yunxiu sales assistant}
  colour: "#27508f"
  suggestions:
    - {zh: 帮我推荐一款车, en: Recommend a car for me}
    - {zh: 对比一下 M9 和 M7, en: Compare the M9 and the M7}
    - {zh: 预约试驾, en: Book a test drive}
demo:
  server: server.py
  customer: demo
  suggestions:
    - 预算30万，家用，推荐哪款
    - M7 智驾版多少钱
    - 对比一下 M9 和 M7
    - I'd like to test drive the M7 next Saturday
    - 帮我查一下订单 ORD20240515001
  name: {zh: 云岫汽车, en: Yunxiu}
  tagline: {zh: 安静出发，走得更远。, en: Leave quietly. Go further.}
  things:
    - {name: M5, note: {zh: 17.98 万元起, en: "From ¥179,800"}, picture: m5.svg}
    - {name: M7, note: {zh: 24.98 万元起, en: "From ¥249,800"}, picture: m7.svg}
    - {name: M9, note: {zh: 39.98 万元起, en: "From ¥399,800"}, picture: m9.svg}
  others:
    demo-2: [Where is my car?, How much is the M9 Flagship?]
