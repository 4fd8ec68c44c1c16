turns:
  - say:
      - 昨天买的东西收货地址写得不对
      - 亲，我昨天那单地址弄错了，想改一下
      - 昨天下单的时候选错地址了
      - 麻烦改一下昨天订单的收货地址
      - 糟了，昨天的单子地址没填对
    choices: [ORD-20261009, ORD-20261010]
  - say:
      - 有两把键盘的那单
      - 送余杭的那个，里面是机械键盘
      - 杭州那单，买键盘的
      - 是机械键盘那个订单
      - 寄杭州的，两个键盘
    reply: [ORD-20261009, 新的完整收货地址]
  - say:
      - 对了，有一把想换成白轴，换不了的话就退款
      - 另外其中一个给我换白色轴的，不行就退了
      - 再帮我把一台换成白轴，要是没货就退钱
      - 还有一台键盘我想换白轴，不能换就退款好了
      - 其中一把改成白轴吧，如果缺货就直接退
    state: {tasks: [{flow: change_address}, {flow: exchange, fallback: refund}]}
  - say: 浙江省杭州市滨江区江南大道 120 号
  - say: 确认
    write: {tool: change_address, arguments: {order_id: ORD-20261009, address: 浙江省杭州市滨江区江南大道 120 号}}
  - say: 确认
    write: {tool: exchange_items, arguments: {item_ids: [KB-RED], new_item_ids: [KB-WHITE]}}
  - say:
      - Has my desk lamp shipped?
      - where's the lamp I ordered
      - any update on the desk lamp?
      - 我的台灯走到哪了
      - when will the lamp get here
    reply: SF0000123456789
  - say: [退货的邮费谁来出, 退东西运费算谁的, 退货运费是我付吗, 寄回去的运费你们承担吗, 退货快递费怎么算]
    reply: 寄回的运费
    state: {tasks: []}
