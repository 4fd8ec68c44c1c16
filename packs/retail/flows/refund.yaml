title: {zh: 退款, en: refund}
description: return items for money back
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
  - ask: items
  - ask: reason
    default: cause
  - let:
      ids: items | map(attribute='item_id') | list
      amount: items | map(attribute='price') | map('number') | sum | round(2)
      refunded: handled | selectattr('status', 'eq', 'refunded') | list
      earlier: refunded | map(attribute='price') | map('number') | sum
      limit: "{'CNY': 500, 'USD': 100}.get(order.currency)"
      # The return policy counts from delivery. Without that date, the order's own is the safe guess.
      since: order.delivered_at | default(order.placed_at | default(none), true)
      in_window: order.status == 'pending' or (since and -1 <= since | days_since <= 7)
  - when: none in ids or items | map(attribute='price') | map('number') | min < 0
    handoff: ORDER_NEEDS_A_LOOK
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
    provided: in_window and limit and (earlier + amount) | round(2) <= limit
    amount: "{{ amount | money }} {{ order.currency }}"
    summary:
      zh: >-
        为订单 {{ order.order_id }} 的 {{ items | units('item_id', order.items) }}
        退款 {{ amount | money }} {{ order.currency }}{{ '（该订单此前已退款 %s %s）' % (earlier | money, order.currency) if earlier }}，原因：{{ reason }}
      en: >-
        Refund {{ amount | money }} {{ order.currency }} for {{ items | units('item_id', order.items) }}
        on order {{ order.order_id }}{{ ', on top of the %s %s already refunded' % (earlier | money, order.currency) if earlier }}.
        Reason: {{ reason }}
    done:
      zh: 订单 {{ order.order_id }} 已退款 {{ amount | money }} {{ order.currency }}。
      en: Done. {{ amount | money }} {{ order.currency }} has been refunded on order {{ order.order_id }}.
verbs: [退款, 退货, 退货退款, 退钱, 退, refund, return]
patterns:
  - (?:[我想要请]|需要|帮忙|麻烦|直接|申请|办理?|处理|同意|赶紧|立刻|马上|还是|顺便|另外|继续)[^退]{0,4}退(?:一?[个下]|了)?[款货钱换]
  - 退(?:一?[个下])?[款货钱](?:吧|一下|算了|好了|谢谢|\W*$)
  - 退[款货].{0,8}(?:同意|通过|审核一?下|处理一?下|快点)|(?:同意|通过)一?下.{0,4}退|我(?:已经?|就|先|也)?退[款货]了|[帮给]我退一?[下个]款
  - ^\W*退(?![款货换回出休还差运邮费钱到的了过税订单不给])[^,。;?]{2,12}$|退掉|一起退|退了吧|退给你们|退回去吧|退 ?#?[a-z-]*\d{5}|[想要请都只也就]退(?![出回步还休]|差|运|邮)|退(?:其中)?[一两二三\d]+[个件台只双条份把]|把.{1,200}退了|(?:能|可以|怎么|咋)退(?:[吗么嘛不呀啊]|\W*$)|给我退|帮我退
  - \b(?:refund|return|reimburse) (?:me|it|them|th(?:e|is|at|ese|ose)|my|our|one|two|three|both|all|an?|every\w+|only|just|some\w*|order|items?|\d|#)
  - \b(?:to|please|just|also|and|i'?m|am) (?:refund|return)(?:ing)?\b(?! to| your| my call)
  - \b(?:want|need|like|get|getting|give me|request\w*|issue|process|start|for|demand|expect|have|do|make) (?:an? |my |the )?(?:full |partial )?(?:refunds?|return|reimbursement)\b
  - \b(?:remove|drop|take) (?:[\w-]+ ){1,5}(?:from|off|out of) (?:my |the |this )?order\b
  - \b(?:want|need|like) (?:[\w#'-]+ ){1,9}(?:\(.{1,120}\) )?(?:returned|refunded)\b
  - '\bmoney back\b|\b(?:send|sending|give|ship|take) (?:back\b|(?:[\w-]+ ){1,6}back\b)|\b(?:be|get \w+(?: \w+)?) refunded\b'
  - '^\W*(?:an? )?(?:refund|return)(?: please| now| instead)?\W*$'
  - ^(?!.*(?:单|发票|[赠礼]品|券|包装|[换退改]|都|也))\W*(?![那我就先])\w{2,8}(?<!我)我?不想?要了\W*$
  - (?:^\W*|\d[ ]?[:-][ ])(?:return|refund) (?!(?:or|and|is|was|has|not|of|to|status|process|amount|time|still)\b)[a-z]
unless:
  - 政策|规[则定]|条件|流程是|运费|邮费|包邮|快递费|[多几](?:久|长时间|天)|支持|无理由.{0,4}[吗么]|如果|要是|万一|原路|工作日|寄到哪|退[款货](?:需要|要不要|是怎么)|怎么处理|(?:过的|拆封|拆开).{0,4}能退|退货地址|的话|退到哪|哪些|(?:取消|撤销|撤回)退|不想?退了|不用退
  - \bpolic|\bguarantee|\bhow (?:long|many days|soon)|\b(?:what|which) (?:cases?|situations?|circumstances|conditions|items)|\b(?:window|period|deadline|rules|terms)\b|\bwho (?:pays|covers)|\bfree returns?|\breturn (?:shipping|postage|address|label|flight|ticket)|\btax\b|\bwhere do i send|\bwhen will i get|\bdo you (?:accept|offer|allow|do)
examples: [
  这个东西我不满意，钱退给我, 收到就是坏的，不要了, 买回来用不上，想退, 能把钱还我吗, 质量太差了我不想留着,
  这件穿着不好看，可以退吗, 到手就有裂痕，怎么退, 我想把昨天到的那盏灯退回去, 多买了一份，多的那份不要了,
  鞋子磨脚，能不能退了, 和图片完全不一样，退了算了, 退款申请提交好了，你们通过一下, 售后单我填了，帮忙审核通过,
  东西早就寄还给你们了，钱呢, 退款怎么一直没动静, 我的钱啥时候退给我, 退的货你们签收了，该把款给我了,
  我已经点了退货，接下来怎么弄, 是不是得先在订单里点退款, 退款在哪里点, 怎么申请退货呢, 我现在退还来得及吗,
  拍错了，我退了重新买, 那我先退掉再下一单, 没拆封，想原样退回, 孩子不喜欢，只能退了, 开不了机，我不要了，把款打回来,
  键盘有个键失灵，不想要了, 耳机一边没声音，给退了呗, 退一下, 这单走退货吧, 只退其中一件行不行,
  不合身，寄回给你们退钱, 麻烦尽快把货款返还, 我要的是退钱不是别的, 想办个退货, 退货的事帮我弄一下,
  我那笔退款处理了没, 上周退的那件还没给我钱, 要不就退了吧, 用了两天就坏了，要求全额退, 我是不是该申请个退款,
  那我这边发起退货了哈, 退款那边你点一下通过, 退换申请已经发过去了请查收, 鼠标不好用，我不打算要了, 这个可以退不,
  上身效果不好，想退了, 货我寄回去了，你们收到没, 退回的包裹签收了，麻烦处理, 我申请完退款再买新的,
  售后申请麻烦审核下, 我走的是退货流程对吧, 款还没有退回来, 帮我 refund 一下,
  this arrived broken and I don't want to keep it, I'd like to send the shoes back, give me back what I paid,
  can I be reimbursed for this, "the lamp doesn't work, take it back please",
  how do I go about returning something I bought, what do I have to do to be refunded,
  I was charged for junk and want to be paid back, please put the money back on my card,
  "not happy with the jacket, it's going back", "I have no use for it, could you take it back",
  still waiting on my refund, where has my refund got to, any news on the money you owe me,
  I posted it back last week and have had no money, need a hand with a refund, refnud please, i wanna retrun these,
  I'm after a reimbursement, open a return for the headphones, could somebody sort out a refund for me,
  it stopped working after a day so I'd like to be repaid, "returning the kettle, it leaks",
  I no longer need the backpack that came yesterday, "the mouse is faulty, I don't want it",
  is it too late to return my keyboard, "not sure how refunds are requested, can you do it for me",
  I bought two by mistake and one should go back, refund on my last purchase, has my refund been issued,
  tell me the steps to get my payment refunded, my refund hasn't shown up,
  "I won't be keeping the blender or the rug from that order", "the drill and the sofa cover are going back to you",
  "I'd like to hand back the monitor, the pan and the tent", "the printer from my order is unwanted, please collect it",
]
