# Where the local reader is unsure it asks, and the customer taps a choice.
turns:
  - say: 昨天买的东西收货地址写得不对
    choices: [ORD-20261009, ORD-20261010]
  - say: 有两把键盘的那单
  - say: 对了，有一把想换成白轴，换不了的话就退款
    state: {tasks: [{flow: change_address}, {flow: exchange, fallback: refund}]}
  - say: 杭州市滨江区江南大道 120 号
  - say: 确认
    write: {tool: change_address, arguments: {order_id: ORD-20261009, address: 杭州市滨江区江南大道 120 号}}
  - say: 确认
    write: {tool: exchange_items, arguments: {item_ids: [KB-RED], new_item_ids: [KB-WHITE]}}
  - say: Has my desk lamp shipped?
    reply: SF0000123456789
  - say: 退货的邮费谁来出
    reply: 寄回的运费
---
turns:
  - say: 亲，我昨天那单地址弄错了，想改一下
    choices: [ORD-20261009, ORD-20261010]
  - say: 送余杭的那个，里面是机械键盘
  - say: 另外其中一个给我换白色轴的，不行就退了
    state: {tasks: [{flow: change_address}, {flow: exchange, fallback: refund}]}
  - say: 杭州市滨江区江南大道 120 号
  - say: 确认
    write: {tool: change_address, arguments: {order_id: ORD-20261009, address: 杭州市滨江区江南大道 120 号}}
  - say: 确认
    write: {tool: exchange_items, arguments: {item_ids: [KB-RED], new_item_ids: [KB-WHITE]}}
  - say: where's the lamp I ordered
    reply: SF0000123456789
  - say: 退东西运费算谁的
  - choose: 退货运费
    reply: 寄回的运费
---
turns:
  - say: 昨天下单的时候选错地址了
    choices: [ORD-20261009, ORD-20261010]
  - say: 杭州那单，买键盘的
  - say: 再帮我把一台换成白轴，要是没货就退钱
    state: {tasks: [{flow: change_address}, {flow: exchange, fallback: refund}]}
  - say: 杭州市滨江区江南大道 120 号
  - say: 确认
    write: {tool: change_address, arguments: {order_id: ORD-20261009, address: 杭州市滨江区江南大道 120 号}}
  - say: 确认
    write: {tool: exchange_items, arguments: {item_ids: [KB-RED], new_item_ids: [KB-WHITE]}}
  - say: any update on the desk lamp?
    reply: SF0000123456789
  - say: 退货运费是我付吗
  - choose: 退货运费谁承担
    reply: 寄回的运费
---
turns:
  - say: 麻烦改一下昨天订单的收货地址
    choices: [ORD-20261009, ORD-20261010]
  - say: 是机械键盘那个订单
  - say: 还有一台键盘我想换白轴，不能换就退款好了
    state: {tasks: [{flow: change_address}, {flow: exchange, fallback: refund}]}
  - say: 杭州市滨江区江南大道 120 号
  - say: 确认
    write: {tool: change_address, arguments: {order_id: ORD-20261009, address: 杭州市滨江区江南大道 120 号}}
  - say: 确认
    write: {tool: exchange_items, arguments: {item_ids: [KB-RED], new_item_ids: [KB-WHITE]}}
  - say: 我的台灯走到哪了
    reply: SF0000123456789
  - say: 寄回去的运费你们承担吗
    reply: 寄回的运费
---
turns:
  - say: 糟了，昨天的单子地址没填对
    choices: [ORD-20261009, ORD-20261010]
  - say: 寄杭州的，两个键盘
  - say: 其中一把改成白轴吧，如果缺货就直接退
    state: {tasks: [{flow: change_address}, {flow: exchange, fallback: refund}]}
  - say: 杭州市滨江区江南大道 120 号
  - say: 确认
    write: {tool: change_address, arguments: {order_id: ORD-20261009, address: 杭州市滨江区江南大道 120 号}}
  - say: 确认
    write: {tool: exchange_items, arguments: {item_ids: [KB-RED], new_item_ids: [KB-WHITE]}}
  - say: when will the lamp get here
    reply: SF0000123456789
  - say: 退货快递费怎么算
  - choose: 退货运费
    reply: 寄回的运费
