turns:
  - say: [我昨天的订单填错地址了, 昨天下的单地址写错了，能改吗, 帮我改下昨天那单的收货地址]
    reply: [哪个订单, ORD-20261009, ORD-20261010]
    never: ORD-20261003
    state: {reply_state: NEEDS_CLARIFICATION}
  - say: [就是那个买了两台机械键盘的，寄到杭州余杭区的那个, 键盘那单, 发往杭州的那个]
    reply: [ORD-20261009, 新的完整收货地址]
  - say:
      - 顺便把其中一台换成白色轴体，如果不能换就直接退款吧
      - 另外有一把想换白轴，没货的话就退了
      - 还有，其中一个帮我换成白轴的，换不了就退钱
    reply: [换货, 退款, 新的完整收货地址]
    state: {task: {flow: change_address, state: COLLECTING_SLOTS}}
  - say: [浙江省杭州市西湖区文三路 90 号, 改成浙江省杭州市西湖区文三路 90 号]
    state: {task: {state: AWAITING_CONFIRM}}
  - say: [确认执行, 好的, 可以]
    write: {tool: change_address, arguments: {order_id: ORD-20261009, address: 浙江省杭州市西湖区文三路 90 号}}
    reply: [已改为, 机械键盘×1, 白轴]
    state: {task: {flow: exchange, state: AWAITING_CONFIRM}}
  - say: 确认
    write: {tool: exchange_items, arguments: {item_ids: [KB-RED], new_item_ids: [KB-WHITE]}}
    state: {task: null}
---
customer: emma
turns:
  - say: [I put the wrong address on my order yesterday, "Yesterday's order is going to the wrong address"]
    reply: [Which order, "#W2378156", "#W2378190"]
  - say: ["The one with two mechanical keyboards, going to Seattle", the keyboard one]
    reply: ["#W2378156", new address]
  - say:
      - Also swap one of them for white switches, and if you can't, just refund it
      - By the way, I'd like to exchange one for the white switch version. If it's out of stock, refund it.
    reply: [exchange, refund, new address]
  - say: ["12 Pine Street, Tacoma, WA 98402", "Please send it to 12 Pine Street, Tacoma, WA 98402"]
    state: {task: {state: AWAITING_CONFIRM}}
  - say: [ok, "Yes, go ahead"]
    write: {tool: change_address, arguments: {order_id: "#W2378156", address: "12 Pine Street, Tacoma, WA 98402"}}
    reply: [Done, 1 × Mechanical Keyboard, white]
  - say: "yes"
    write: {tool: exchange_items, arguments: {item_ids: [KB-US-RED], new_item_ids: [KB-US-WHITE]}}
