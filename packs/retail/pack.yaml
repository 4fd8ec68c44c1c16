name: retail
timezone: Asia/Shanghai
refusals: [there is no such product]
rest: {idempotency_header: Idempotency-Key}  # for a shop that is REST, as rest.py is
role: You are the after-sales assistant of an online shop.
hours: {days: [mon, tue, wed, thu, fri, sat, sun], open: "09:00", close: "21:00"}
policy:
  excerpts: quote
  unmarked_uploads: draft
  writes: pack
  clarifications: auto
  misses_after_hours: leave
  banned:
    - 刷单|好评返现|套现|虚开发票
    - fake reviews?|paid reviews?|fake invoice
verify:
  tool: verify_customer
  # Customers leave the "#" off numbers such as #W2378190.
  args: {order_id: "'#' ~ key | upper if key[:1] | upper == 'W' and key[1:].isdigit() else key", contact: contact}
  result: customer_id
  opens: proof_id  # a connector's proof opens one order, and not its account
bare_id: track_order
answer_tools: [list_orders, get_order, get_product, get_customer, search_products]
public: [get_product, search_products]
links: [url]  # a parcel's
optional_tools: [get_customer, change_customer_address, search_products, start_return, get_return, cancel_order, exchange_items]
wording:
  verify:
    zh: 为了保护您的信息，请先提供订单号，以及下单时留的手机号或邮箱。
    en: To protect your details, please give me an order number and the phone number or email on that order.
widget:
  title: {zh: 售后客服, en: Help with your order}
  colour: "#0f766e"
  suggestions:
    - {zh: 我的订单到哪了？, en: Where is my order?}
    - {zh: 我要退款, en: I want a refund}
    - {zh: 我要改收货地址, en: I want to change my delivery address}
    - {zh: 退货运费谁承担？, en: Who pays for return shipping?}
demo:
  server: server.py
  customer: demo
  suggestions:
    - 我昨天的订单填错地址了
    - 就是那个买了两台机械键盘的，寄到杭州余杭区的那个
    - 顺便把其中一台换成白色轴体，如果不能换就直接退款吧
    - Where is my desk lamp?
    - 退货运费谁承担？
  name: {zh: 日常商店, en: Everyday Goods}
  tagline: {zh: 好用的东西，天天都用得上。, en: "Good things for your desk, and your day."}
  things:
    - {name: {zh: 机械键盘, en: Mechanical Keyboard}, note: {zh: ¥399, en: $59}, picture: keyboard-red.svg}
    - {name: {zh: 台灯, en: Desk Lamp}, note: {zh: ¥189, en: $29}, picture: lamp-white.svg}
    - {name: {zh: 降噪耳机, en: Headphones}, note: {zh: ¥899, en: $149}, picture: headphones-black.svg}
    - {name: {zh: 无线鼠标, en: Wireless Mouse}, note: {zh: ¥129, en: $19.99}, picture: mouse-black.svg}
    - {name: {zh: 保温杯, en: Water Bottle}, note: {zh: ¥99, en: $18.50}, picture: flask-blue.svg}
    - {name: {zh: 纯棉T恤, en: Cotton T-Shirt}, note: {zh: ¥79, en: $15}, picture: tee-white.svg}
  happenings:
    arrive: {zh: 仓库收到退货, en: The returned parcel arrives}
    reject: {zh: 仓库拒收退货, en: The warehouse rejects it}
  others:
    emma:
      - The bottle leaks. I want to return it.
      - Where is my refund?
      - Where is my desk lamp?
      - Swap one of my keyboards for white switches
      - I want to talk to a human
