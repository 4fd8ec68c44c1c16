turns:
  - say: [两把键盘帮我取消一把, cancel just one of my keyboards]
    never: [取消整个订单, Cancel all of order]
---
turns:
  - say: 我要退键盘，因为手感不好
    choices: [1 × 机械键盘, 2 × 机械键盘]
  - choose: 1 ×
  - choose: 确认
    write: {tool: refund_items, arguments: {item_ids: [KB-RED]}}
