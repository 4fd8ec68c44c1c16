customer: emma
turns:
  - shop:
      - {where: {order_id: "#W2378190"}, set: {currency: KWD}}
      - {where: {item_id: MOUSE-US-BLACK}, set: {price: "12.345"}}
    say: refund my wireless mouse because it is broken
    reply: Refund 12.345 KWD
  - say: "yes"
  - staff: approve
    write: {tool: refund_items}
    reply: 12.345 KWD has been refunded
---
customer: emma
turns:
  - shop:
      - {where: {order_id: "#W2378190"}, set: {currency: JPY}}
      - {where: {item_id: MOUSE-US-BLACK}, set: {price: 1979.6}}
    say: refund my wireless mouse because it is broken
    reply: Refund 1,980 JPY
