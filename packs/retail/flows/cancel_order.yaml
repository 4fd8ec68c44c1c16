title: {text: cancel_order_title}
offer: {text: cancel_order_offer}
description: cancel an order that has not shipped, so that none of it is sent; to drop only some of its items is a refund
steps:
  - ask: order
  - when: order.status not in ['pending', 'shipped', 'fulfilled', 'delivered', 'cancelled'] or not order.items
    handoff: ORDER_NEEDS_A_LOOK
  - require: order.status == 'pending'
    else: {text: too_late_to_cancel}
  - ask: reason
    default: cause or 'not given'
  - let: order_money
  - let:
      reason_given: reason != 'not given'
      left: order.items | reject('in', refunded) | list or order.items
      back: "[total - earlier, 0] | max"
      # Prices alone do not show what was paid, and an exchange may have changed it.
      sure: >-
        order.total is not blank and not unclear and (not refunded or cost <= total)
        and order.items | rejectattr('status', 'blank') | list == refunded
  - write: cancel_order
    args: {order_id: order.order_id, reason: reason, amount: back if sure else none}
    optional_args: [amount]
    idempotency: idempotency_key
    succeeded: result.ok is true
    refused: result.ok is false
    reason: result.reason
    check:
      tool: get_order
      args: {order_id: order.order_id}
      shows: result.order.status == 'cancelled'
    agree: customer
    # Cancelling after a refund could pay for the same item twice.
    provided: not (refunds or order.items | rejectattr('status', 'blank') | list)
    why: {text: cancel_why_staff}
    amount: "{{ back | money(order.currency) }}"
    summary: {text: cancel_summary}
    done: {text: cancel_done}
verbs: [取消, 取消订单, 撤单, 撤销, 退单, 作废, cancel, cancel the order, cancel order, cancellation, call off, void, back out of]
examples: [
  取消订单, 我要取消订单, 帮我取消一下, 把订单取消了吧, 麻烦取消这单, 撤单, 我想退单, 亲 这单帮我取消下,
  取消 ORD-58210347, 订单7731905528取消掉, 电饭煲那单取消, 把雨伞那个订单取消了, 帮我把昨天拍的猫粮取消,
  刚拍的宝贝不要了 取消, 拍错了 帮忙关闭交易, 两单都取消, 没发货的全给我取消掉, 取销订单, 去消订单谢谢, 能帮我取消吗,
  这单可以取消不, 订单怎么取消啊, 我点不了取消，你帮我弄, 申请取消订单, 那个吹风机不用发了, 洗衣液别发了，取消,
  不想买了，撤了吧, 行李箱的单子作废, 请把寄到成都的那单撤销, 取消吧，等太久了, 老婆已经买了一个，我这单取消,
  店家别发货！我要取消, 上午那笔订单麻烦撤掉, 还没发的话就给我取消, 瑜伽垫那单不要了, 我要把跑鞋的订单取消掉,
  孩子乱点下的单，帮忙取消, 多拍了一单，取消一个, 取消最近那个订单, 这个单子给我退掉别发, 第二个订单也取消,
  顺便把牙刷那单也撤了, 我不要了，订单关掉吧, 书架还没寄吧，那就取消, 取消购买, 想取消下单的那个电扇,
  赶紧取消，别寄出来, 围巾取消, 给我取消了就行, 耳机那单帮我撤销, 台灯不用寄了，整单取消, 这单我不要了,
  刚下的单不想要了, 别发货了，我不买了, 手滑下错单了，帮我撤回, 还没发就别发了, 重复下单了，去掉一单,
  订单不要了怎么弄, 不小心买错了，整单作废, 先别寄了，这单我不买了, 能把刚才那单关了吗, 我后悔了不想买了,
  等不及了，这单算了不要了, 下单之后还能撤吗, 在哪里取消订单, 我在别家买到了，这个不用发了, 昨天那单给我停掉,
  整个订单都不需要了, 把没发货的那单删了, 不买了，拦下来吧, 怎么把订单撤回来, 水杯那单撤了吧, 音箱不要了，取消掉,
  背包那单帮我撤掉, 取消毛衣那单, 两个花瓶取消一个, 买鼠标的订单取消, 键盘那单撤销,
  cancel my order, I want to cancel my order, cancel order, please cancel it, "cancel order #W5521873",
  cancel 40918266, can u cancel my order pls, I'd like to cancel the toaster order, cancel the umbrella,
  help me cancel an order, I need assistance to cancel purchase 7712093, how do I cancel my order,
  problem with cancelling my order, kindly cancel my order sir, please do the needful and cancel the same,
  I want cancel this order, order cancel karna hai, pls cancel, cancel both orders,
  cancel everything that hasn't shipped, call off the order with the yoga mat, I need the suitcase order cancelled,
  could you get my last order canceled, "ordered by mistake, cancel", "my kid ordered this, please cancel it",
  "cancel it, I found it cheaper", dont want it anymore cancel, cancel the one going to Denver,
  can I cancel the dog food I ordered last night, canel my order, i wana cancell the purchase,
  "the cancel button isn't working, do it for me", I would like to request cancellation of my order,
  just cancel the whole thing, also cancel the towels, stop the order please,
  "I changed my mind, don't send the bookshelf",
  "hey so I ordered a fan yesterday but my roommate has one, can you cancel that",
  "I no longer want order 88231, cancel it", want to cancel the item I just bought,
  how can I call off my latest purchase, terminate this order, "if it hasn't shipped yet, cancel it",
  "I have to cancel, sorry", need help canceling the order I made, cancel the second order as well,
  my order for the perfume should be cancelled, kill that order, cancel my pending order,
  I don't want this order any more, "please don't ship it, I've bought one elsewhere", I placed an order by accident,
  stop my order before it goes out, can you void the purchase I made this morning,
  "I ordered twice, drop one of the orders", how do I withdraw an order, I no longer need what I ordered,
  scrap yesterday's order, cancell it pls, need to cancle an oder, is there a way to undo my order,
  what are the steps for cancelling a purchase, tell me about getting an order cancelled,
  "I can't afford it after all, so remove the order", I'm having trouble cancelling, cancel the headphones I bought,
  "cancel my keyboard, it's taking too long", I've decided against the purchase,
  "too slow, I'd rather cancel and go to a shop", requesting cancellation, cancel the lamp,
  "the chairs aren't needed now, so don't send them", do not dispatch it, I want out of this order,
  please cancel the item, and cancel the speaker, pls cancel the rug, cancel one of the two vases,
  please cancel the mouse pad,
  please cancel the item,
  雨伞不要了, 那个杯子不要了, 毛衣我不要了, 耳机不想要了, dont want the rug anymore, I no longer want the fan,
  风扇那单帮我撤了, 外套不要了取消掉, 杯子那单取消, 把雨伞那单取消了, 鞋子那单撤掉吧, 书包那个订单给我取消,
  and cancel the rug, pls cancel the fan, can u cancel the boots,
  I have to pull out of that order, I'm backing out of the purchase, void this order,
  the order is to be cancelled entirely, I won't be going ahead with the order,
]
