customer: emma
turns:
  - say: The bottle leaks.
  - choose: Return an item
    reply: [Send back 1 × Water Bottle, 18.50 USD is refunded when the parcel arrives, "Reason: The bottle leaks"]
  - say: "yes"
    write: {tool: start_return, arguments: {order_id: "#W2375011", item_ids: [BOTTLE-US-BLUE]}}
    reply: [RET-1001, Example Way, /labels/RET-1001]
    never: has been refunded
    state: {tasks: [{state: WAITING}]}
  - say: Where is my refund?
    reply: [waiting for your return RET-1001, 18.50 USD]
    never: [can't see a refund, has been refunded]
  - say: I can't find my shipping label
    reply: [Example Way, /labels/RET-1001]
  - say: have you got my parcel yet?
    reply: "/labels/RET-1001\nOrder #W2375011"  # the wait comes before "has been delivered"
  - say: please cancel my return
    reply: ask for a human
    never: Cancel an order
  - say: Where is my desk lamp?
    reply: 1Z0000000123456784
  - happen: arrive
    write: {tool: refund_items, arguments: {item_ids: [BOTTLE-US-BLUE]}}
    reply: 18.50 USD has been refunded
    state: {tasks: []}
  - say: Where is my refund?
    reply: as refunded
    never: waiting
---
turns:
  - say: 保温杯漏水了，我要退货
    reply: [寄回, 仓库收到后退款 99]
  - say: 确认
    write: {tool: start_return}
    reply: 退货仓
  - say: 我的退款到哪了
    reply: 正在等您寄回
  - happen: arrive
    write: {tool: refund_items}
    reply: 已退款 99
---
# The way to send it back is told in the customer's language, whatever the order's currency.
turns:
  - say: I want to return the bottle because it leaks
  - say: "yes"
    write: {tool: start_return}
    reply: ["Write RET-1001 on the parcel", "退货仓.\nLabel"]
