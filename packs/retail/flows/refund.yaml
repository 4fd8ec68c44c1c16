title: {zh: 退款, en: refund}
offer: {zh: 退货退款, en: Return an item for a refund}
description: start a new return or refund of items already ordered, or drop some items of an order and keep the rest; not a question about the policy or an earlier refund
steps:
  - ask: order
  - when: order.status not in ['pending', 'shipped', 'delivered', 'cancelled'] or not order.items
    handoff: ORDER_NEEDS_A_LOOK
  - require: order.status in ['pending', 'delivered']
    else:
      zh: 订单 {{ order.order_id }} {{ '正在运输中，签收后才能申请退款。' if order.status == 'shipped' else '已经取消，不能再申请退款。' }}
      en: Order {{ order.order_id }} {{ 'is on its way, and can be refunded once it has arrived.' if order.status == 'shipped' else 'was cancelled, so there is nothing to refund.' }}
  - let:
      handled: order.items | rejectattr('status', 'blank') | list
  - when: handled | length == order.items | length and handled | rejectattr('status', 'in', ['refunded', 'exchanged']) | list
    handoff: ORDER_NEEDS_A_LOOK
  - require: handled | length < order.items | length
    else:
      zh: 订单 {{ order.order_id }} 的商品都已经办理过退换了。
      en: Everything on order {{ order.order_id }} has already been refunded or exchanged.
  - let: order_money
  - require: not repaid
    else: {text: nothing_left}
  - ask: items
  - ask: reason
    default: cause
  - when: none in items | map(attribute='item_id') or items | map('first_number', 'paid', 'price') | min < 0
    handoff: ORDER_NEEDS_A_LOOK
  - let: items_money
  - let: limit_and_age
  - let:
      back: amount
      sure: priced and not maybe_repaid
      days: terms.return_days
  - write: refund_items
    args: {order_id: order.order_id, item_ids: ids, reason: reason}
    idempotency: idempotency_key
    succeeded: result.ok is true
    refused: result.ok is false
    reason: result.reason
    check:
      tool: get_order
      args: {order_id: order.order_id}
      shows: >-
        result.order.items | rejectattr('status', 'blank') | selectattr('status', 'eq', 'refunded')
        | selectattr('item_id', 'in', ids) | list | length == refunded | selectattr('item_id', 'in', ids) | list | length + ids | length
    agree: customer
    provided: sure and age is number and -1 <= age <= days and limit and earlier + back <= limit
    allowance: {name: refunds, amount: back, currency: order.currency, limit: limit, days: 30}
    why: {text: why_staff}
    amount: "{{ back | money(order.currency) if sure }}"
    summary: {text: refund_summary}
    done: {text: refund_done}
verbs: [退款, 退货, 退货退款, 退钱, 退, refund, return, send back, send it back, send them back]
examples: [
  退款, 我要退款, 我要退货, 申请退款, 退货退款, 退钱, 帮我退了, 亲 我想退货, 给我退款吧, 订单 ORD-88410673 退款,
  把电饭煲退了, 雨伞坏了，我要退款, 我要退那双跑鞋，尺码不对, 猫粮过期了 退钱, 两个杯子退一个, 全部退掉,
  宝贝不喜欢 想退, 裙子和腰带都退, 退huo, 不行就直接退款, 顺便把袜子也退了, 我想退掉订单里的枕头,
  行李箱轮子是歪的，退货, 麻烦办理一下退款, 七天无理由，我要退这件, 给我退, 把手套从订单里去掉，退我钱,
  只退毛巾，别的留着, 吹风机不要了，退了吧, 这个我要退, 这个东西我不满意，钱退给我, 收到就是坏的，不要了,
  买回来用不上，想退, 能把钱还我吗, 质量太差了我不想留着, 这件穿着不好看，可以退吗, 到手就有裂痕，怎么退,
  我想把昨天到的那盏灯退回去, 多买了一份，多的那份不要了, 鞋子磨脚，能不能退了, 和图片完全不一样，退了算了,
  我已经点了退货，接下来怎么弄, 是不是得先在订单里点退款, 退款在哪里点, 怎么申请退货呢, 我现在退还来得及吗,
  拍错了，我退了重新买, 那我先退掉再下一单, 没拆封，想原样退回, 孩子不喜欢，只能退了, 开不了机，我不要了，把款打回来,
  键盘有个键失灵，不想要了, 耳机一边没声音，给退了呗, 退一下, 这单走退货吧, 只退其中一件行不行,
  不合身，寄回给你们退钱, 麻烦尽快把货款返还, 我要的是退钱不是别的, 想办个退货, 退货的事帮我弄一下, 要不就退了吧,
  用了两天就坏了，要求全额退, 我是不是该申请个退款, 那我这边发起退货了哈, 鼠标不好用，我不打算要了, 这个可以退不,
  上身效果不好，想退了, 我申请完退款再买新的, 我走的是退货流程对吧, 帮我 refund 一下, 两盒里有一盒不要了,
  音箱有杂音，给我退款, 背包开线了，退货, 我要退那件白色的衬衫, 我要退蓝色的水杯, 退灰色那条裤子,
  refund, I want a refund, refund please, I want to return this, return my order, I want my money back,
  "refund order #W8841067", return the toaster, I'd like to return the umbrella and the gloves,
  can I get a refund for the trainers, help me get a refund, I need assistance to return an item,
  how do I return the dress I got yesterday, kindly refund my amount, sir product is defective I want refund,
  pls refund, give me my money back now, refund one of the two mugs, return everything in order 7730214,
  start a return, "I need to send back the suitcase, a wheel is bent", refund me, just refund it then,
  also return the socks, remove the pillow from my order and refund it, I want the hairdryer refunded,
  requesting a full refund, "problem with the product, I want to return it",
  "the dog food was expired, money back please", i wanna return these jeans they dont fit, can u take the vase back,
  I'm returning the scarf, return request,
  "hi, got the speaker today and honestly it sounds awful so I'd like to return it", only the towels need refunding,
  apply for a refund, this arrived broken and I don't want to keep it, I'd like to send the shoes back,
  give me back what I paid, can I be reimbursed for this, "the lamp doesn't work, take it back please",
  how do I go about returning something I bought, what do I have to do to be refunded,
  I was charged for junk and want to be paid back, please put the money back on my card,
  "not happy with the jacket, it's going back", "I have no use for it, could you take it back",
  need a hand with a refund, refnud please, i wanna retrun these, I'm after a reimbursement,
  open a return for the headphones, could somebody sort out a refund for me,
  it stopped working after a day so I'd like to be repaid, "returning the kettle, it leaks",
  I no longer need the backpack that came yesterday, "the mouse is faulty, I don't want it",
  is it too late to return my keyboard, "not sure how refunds are requested, can you do it for me",
  I bought two by mistake and one should go back, refund on my last purchase,
  tell me the steps to get my payment refunded, I won't be keeping the blender or the rug from that order,
  the drill and the sofa cover are going back to you, "I'd like to hand back the monitor, the pan and the tent",
  "the printer from my order is unwanted, please collect it", "I only need one of the chairs, drop the other",
  "the printer from my order is unwanted, please collect it",
  两个杯子取消一个, 三件里去掉一件, 订单里的雨伞不要了，其他照发, cancel one of the three mugs,
  drop one of the two chairs from my order, take the rug off my order and send the rest,
  退货单我提交了，那边点个同意, 售后已经提了，帮我过一下审核, 退款我刚点了，你们确认下, 我先把这件退掉，再另外下一单,
  下单选错了，打算退了重来, 优惠没用上，我退了再买, 这件我准备退回去了, 手上这个现在可以退吗, 我这件还能办退款不,
  那我现在就发起退款啦, 是不是我先点退款再下单, 收到试了不合身，得退, 我已经提交退货申请啦, 申请提交好了，等你们同意,
  这单里的Coffee Grinder、Rain Jacket要退货, 订单中的Floor Fan退掉, Wool Scarf和Table Mat申请退款,
  can I get a refund for the toaster I bought, could I return the rug and the fan I ordered,
  can these be sent back for a refund, could we have the rug collected and refunded,
  the toaster and the fan are to be returned, I think I'll be returning the boots,
  帮我把订单里的风扇退款, 把那双鞋退款, 麻烦把这单的毛巾退款,
]
