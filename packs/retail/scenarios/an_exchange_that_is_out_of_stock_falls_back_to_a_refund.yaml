turns:
  - shop: [{where: {item_id: KB-WHITE}, set: {available: false}}]
    say: 我昨天的订单填错地址了
  - say: 就是那个买了两台机械键盘的，寄到杭州余杭区的那个
  - say: 顺便把其中一台换成白色轴体，如果不能换就直接退款吧
  - say: 浙江省杭州市西湖区文三路 90 号
  - say: 确认执行
    write: {tool: change_address}
    reply: [缺货, 机械键盘×1, 退款 399 CNY]
    state: {task: {flow: refund, state: AWAITING_CONFIRM}}
  - say: 确认
    write: {tool: refund_items, arguments: {order_id: ORD-20261009, item_ids: [KB-RED]}}
---
customer: emma
turns:
  - shop: [{where: {item_id: KB-US-WHITE}, set: {available: false}}]
    say: I put the wrong address on my order yesterday
  - say: The one with two mechanical keyboards, going to Seattle
  - say: Also swap one of them for white switches, and if you can't, just refund it
  - say: 12 Pine Street, Tacoma, WA 98402
  - say: "yes"
    write: {tool: change_address}
    reply: [out of stock, Refund 59 USD for 1 × Mechanical Keyboard]
  - say: "yes"
    write: {tool: refund_items, arguments: {item_ids: [KB-US-RED]}}
---
turns:
  - say: 把一台键盘换成茶轴
    reply: [缺货, 想换成哪一款]
  - say: [那就退款吧, 算了，退款吧]
    reply: [机械键盘×1, 退款 399 CNY]
