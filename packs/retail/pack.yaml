name: retail
timezone: Asia/Shanghai
strict: true
refusals: [there is no such product]
role: You are the after-sales assistant of an online shop.
hours: {days: [mon, tue, wed, thu, fri, sat, sun], open: "09:00", close: "21:00"}
policy:
  writes: pack
  clarifications: auto
  misses_after_hours: leave
  banned:
    - 刷单|好评返现|套现|虚开发票
    - fake reviews?|paid reviews?|fake invoice
verify: {tool: verify_customer, args: {order_id: key, contact: contact}, result: customer_id}
bare_id: track_order
answer_tools: [list_orders, get_order, get_product]
wording:
  verify:
    zh: 为了保护您的信息，请先提供订单号，以及下单时留的手机号或邮箱。
    en: To protect your details, please give me an order number and the phone number or email on that order.
demo:
  server: server.py
  customer: demo
  suggestions:
    - 我昨天的订单填错地址了
    - 就是那个买了两台机械键盘的，寄到杭州余杭区的那个
    - 顺便把其中一台换成白色轴体，如果不能换就直接退款吧
    - Where is my desk lamp?
    - 退货运费谁承担？
