turns:
  - say: [两把键盘帮我取消一把, cancel just one of my keyboards]
    never: [取消整个订单, Cancel all of order]
    reply: ORD-20261009
    state: {proposal: null}
  - say: [整单取消, cancel the whole order]
  - choose: ORD-20261009
    state: {proposal: {tool: cancel_order, arguments: {order_id: ORD-20261009}}}
---
turns:
  - say: 我要退键盘，因为手感不好
    choices: [1 × 机械键盘, 2 × 机械键盘]
  - choose: 1 ×
  - choose: 确认
    write: {tool: refund_items, arguments: {item_ids: [KB-RED]}}
