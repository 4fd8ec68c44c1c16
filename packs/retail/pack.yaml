name: retail
languages: [en, zh, zh-Hant, es, de, fr, pt, ja, ar]
language: zh  # the demo shop is in China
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
  verify: {text: verify}
chat:
  greeting: {reply: {text: chat_greeting}}
  thanks: {reply: {text: chat_thanks}}
  bye: {reply: {text: chat_bye}}
  identity: {reply: {text: chat_identity}}
  busy: {reply: {text: chat_busy}}
  other: {reply: {text: chat_other}}
widget:
  title: {text: widget_title}
  colour: "#0f766e"
  suggestions:
    - {text: suggest_tracking}
    - {text: suggest_refund}
    - {text: suggest_address}
    - {text: suggest_postage}
demo:
  server: server.py
  customer: demo
  suggestions:
    - 我昨天的订单填错地址了
    - 就是那个买了两台机械键盘的，寄到杭州余杭区的那个
    - 顺便把其中一台换成白色轴体，如果不能换就直接退款吧
    - Where is my desk lamp?
    - 退货运费谁承担？
  name: {text: shop_name}
  tagline: {text: shop_tagline}
  things:
    - {name: {text: keyboard_name}, note: {text: keyboard_price}, picture: keyboard-red.svg}
    - {name: {text: lamp_name}, note: {text: lamp_price}, picture: lamp-white.svg}
    - {name: {text: headphones_name}, note: {text: headphones_price}, picture: headphones-black.svg}
    - {name: {text: mouse_name}, note: {text: mouse_price}, picture: mouse-black.svg}
    - {name: {text: bottle_name}, note: {text: bottle_price}, picture: flask-blue.svg}
    - {name: {text: tee_name}, note: {text: tee_price}, picture: tee-white.svg}
  happenings:
    arrive: {text: parcel_arrives}
    reject: {text: parcel_rejected}
  others:
    emma:
      - {text: try_return}
      - {text: try_refund_status}
      - {text: try_tracking}
      - {text: try_exchange}
      - {text: try_human}
