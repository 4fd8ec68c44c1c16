title: {zh: 取消订单, en: cancellation}
description: cancel a whole order
steps:
  - ask: order
  - when: order.status not in ['pending', 'shipped', 'delivered', 'cancelled'] or not order.items
    handoff: ORDER_NEEDS_A_LOOK
  - require: order.status == 'pending'
    else:
      zh: 订单 {{ order.order_id }} 已不是待发货状态，不能取消了。{{ '您可以申请退款。' if order.status == 'delivered' }}
      en: Order {{ order.order_id }} is already {{ order.status }}, so it can't be cancelled.{{ ' You can ask for a refund instead.' if order.status == 'delivered' }}
  - ask: reason
    default: cause or 'not given'
  - write: cancel_order
    args: {order_id: order.order_id, reason: reason}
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
    provided: not order.items | rejectattr('status', 'blank') | list
    amount: "{{ order.items | map(attribute='price') | map('number') | sum | money }} {{ order.currency }}"
    summary:
      zh: 取消整个订单 {{ order.order_id }}：{{ order.items | units('item_id') }}{{ '，原因：' ~ reason if reason != 'not given' }}
      en: "Cancel all of order {{ order.order_id }}: {{ order.items | units('item_id') }}{{ '. Reason: ' ~ reason if reason != 'not given' }}"
    done:
      zh: 订单 {{ order.order_id }} 已取消。
      en: Done. Order {{ order.order_id }} is cancelled.
verbs: [取消, 取消订单, 撤单, cancel, cancel the order, cancel order, cancellation]
patterns:
  - (?:取消|撤销|撤掉|关闭|作废).{0,14}单|单.{0,12}(?:取消|撤销|撤了|撤掉|作废)|撤单|单我?不想?要了\W*$|退单|退订单|(?:帮我|给我|我要|我想|请|麻烦|都|也|直接)取消|取消[掉了]?吧?\W*$|取消 ?#?[a-z-]*\d{4}
  - \bcanc(?:el|le)\w* (?:\w+ ){0,4}(?:orders?|purchases?)\b|\b(?:order|purchase)\b.{0,30}\bcancel(?:l?ed)?\W*$|\bcall off\b|\b(?:want|need|like) (?:[\w#'-]+ ){1,5}cancell?ed\b
  - '\bcancel #?[a-z-]*\d{3}|\bcancel (?:it|them|both|everything|that one|this one|the (?:\w+ )?one)\b|\bcancel(?: that| this| please)?\W*$'
unless:
  - 政策|规[则定]|手续费|违约金|扣[钱费]|[多几](?:久|长时间|天)|的话|为什么|为啥|被取消|取消(?:退|换|关注|订阅|会员)|(?:退款|退货|换货).{0,4}取消|活动|优惠
  - \bpolic|\b(?:fees?|charges?|penalt\w+|cost)\b|\bwhy\b|\bhow long|\bwhat happens|\b(?:subscription|newsletter|account|membership|meeting|reservation|flight|alarm|appointment)\b|\bcancel (?:the |my )?(?:refund|return|exchange)
examples: [
  这单我不要了, 刚下的单不想要了, 别发货了，我不买了, 手滑下错单了，帮我撤回, 还没发就别发了, 重复下单了，去掉一单,
  订单不要了怎么弄, 不小心买错了，整单作废, 先别寄了，这单我不买了, 能把刚才那单关了吗, 我后悔了不想买了,
  等不及了，这单算了不要了, 下单之后还能撤吗, 在哪里取消订单, 我在别家买到了，这个不用发了, 昨天那单给我停掉,
  整个订单都不需要了, 把没发货的那单删了, 不买了，拦下来吧, 怎么把订单撤回来, I don't want this order any more,
  "please don't ship it, I've bought one elsewhere", I placed an order by accident, stop my order before it goes out,
  can you void the purchase I made this morning, "I ordered twice, drop one of the orders",
  how do I withdraw an order, I no longer need what I ordered, scrap yesterday's order, cancell it pls,
  need to cancle an oder, is there a way to undo my order, what are the steps for cancelling a purchase,
  tell me about getting an order cancelled, "I can't afford it after all, so remove the order",
  I'm having trouble cancelling, cancel the headphones I bought, "cancel my keyboard, it's taking too long",
  I've decided against the purchase, "too slow, I'd rather cancel and go to a shop", requesting cancellation,
  cancel the lamp, "the chairs aren't needed now, so don't send them", do not dispatch it, I want out of this order, please cancel the item,
]
