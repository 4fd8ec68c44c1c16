title: {zh: 换货, en: exchange}
description: swap an item for another size, colour or version
steps:
  - ask: order
  - when: order.status not in ['pending', 'shipped', 'delivered', 'cancelled'] or not order.items
    handoff: ORDER_NEEDS_A_LOOK
  - require: order.status in ['pending', 'delivered']
    else:
      zh: 订单 {{ order.order_id }} {{ '正在运输中，签收后才能换货。' if order.status == 'shipped' else '已经取消，不能换货。' }}
      en: Order {{ order.order_id }} {{ 'is on its way, and can be exchanged once it has arrived.' if order.status == 'shipped' else 'was cancelled, so there is nothing to exchange.' }}
  - let:
      handled: order.items | rejectattr('status', 'blank') | list
  - when: handled | length == order.items | length and handled | rejectattr('status', 'in', ['refunded', 'exchanged']) | list
    handoff: ORDER_NEEDS_A_LOOK
  - require: handled | length < order.items | length
    else:
      zh: 订单 {{ order.order_id }} 的商品都已经办理过退换了。
      en: Everything on order {{ order.order_id }} has already been refunded or exchanged.
  - ask: items
    alike: true
  - lookup: get_product
    args: {product_id: "items[0].product_id"}
    as: product
  - ask: variant
  - let:
      lookalikes: product.variants | selectattr('options', 'eq', variant.options) | list
      new: (variant.options.values() | select | list + [variant.item_id] * (lookalikes | length > 1)) | join(', ')
      extra: (variant.price | number * items | length - items | map(attribute='price') | map('number') | sum) | round(2)
      since: order.delivered_at | default(order.placed_at | default(none), true)
      in_window: order.status == 'pending' or (since and since | days_since <= 15)
  - require: variant.available
    retry: variant
    else:
      zh: "{{ items[0].name }}（{{ new }}）目前缺货。"
      en: "{{ items[0].name }} ({{ new }}) is out of stock."
  - write: exchange_items
    args:
      order_id: order.order_id
      item_ids: items | map(attribute='item_id')
      new_item_ids: "[variant.item_id] * (items | length)"
    idempotency: idempotency_key
    succeeded: result.ok is true
    refused: result.ok is false
    reason: result.reason
    check:
      tool: get_order
      args: {order_id: order.order_id}
      shows: >-
        result.order.items | rejectattr('exchanged_for', 'blank') | selectattr('exchanged_for', 'eq', variant.item_id) | list | length
        == handled | rejectattr('exchanged_for', 'blank') | selectattr('exchanged_for', 'eq', variant.item_id) | list | length + items | length
    agree: customer
    provided: in_window
    amount: "{{ extra | money }} {{ order.currency }}"
    summary:
      zh: >-
        将订单 {{ order.order_id }} 的 {{ items | units('item_id', order.items) }}换成（{{ new }}），{%
        if extra %}{{ '需补差价' if extra > 0 else '退还差价' }} {{ extra | abs | money }} {{ order.currency }}{% else %}无差价{% endif %}
      en: >-
        Exchange {{ items | units('item_id', order.items) }} on order {{ order.order_id }} for ({{ new }}), {%
        if extra %}at {{ extra | abs | money }} {{ order.currency }} {{ 'more' if extra > 0 else 'less' }}{% else %}at the same price{% endif %}.
    done:
      zh: 已将 {{ items[0].name }}×{{ items | length }} 换成（{{ new }}）。
      en: Done. {{ items | length }} × {{ items[0].name }} exchanged for ({{ new }}).
verbs: [换货, 更换, 调换, 换, exchange, swap]
patterns:
  - (?:[我想要请]|需要|帮忙|麻烦|直接|申请|办理?|还是|顺便|另外|继续)[^换退]{0,4}换(?:一?[个下])?货(?![了的过])|换(?:一?[个下])?货(?:吧|一下|\W*$)
  - (?:想|要|帮我|给我|麻烦)换(?!货[了的过])|换[成为]|调换|换一?[个件台双条只把款下]?(?:别的|其他|新的|[大小]一?[点号码]|颜色|尺[码寸]|型号|款式|\w{1,2}色|[a-z\d]{1,3}码)
  - (?:[换改][成为]?(?:一[个台件把双])?|想要(?=.{1,5}的)(?<=..想要))[黑白红蓝绿黄紫粉灰青茶棕银][色的轴]|其中一.{1,6}(?:改[成为]|[换要](?!退))
  - \b(?:get|have|want|like|need|prefer) (?!an? |my money)(?:[\w#'-]+ ){1,14}(?:in|with) [^;]{1,120} instead\b(?! of)|\b(?:want|like|need|make) one of (?:them|the \w+) (?:with|in)\b|\b(?:can|could) one (?:of (?:them|th[eo]se|the \w+)|\w+) be (?!\w+ed\b)|\b(?:want|like) (?:\w+ ){1,3}on one of\b
  - (?:颜色|尺[码寸]|型号|款式|规格)改[成为]|改一?[个下](?:颜色|尺[码寸]|型号|款式|规格)
  - \b(?:exchang(?:e|ing)|swap(?:ping)?|trade|replace) (?:it|them|th(?:e|is|at|ese|ose)|my|our|one|two|three|both|all|an?|out|in|only|just|some\w*|for|items?|\d)
  - '\b(?:to|please|just|also|and) (?:exchange|swap)\b|\ban (?:exchange)\b|\b(?:exchanged|swapped) (?:for|to)\b|^\W*exchange(?: please| instead)?\W*$'
  - \b(?:change|switch|modify|upgrade) (?:the|my|one|both|two) (?:(?!order\b)[\w'-]+ ){1,5}(?:\(.{1,80}\) )?(?:(?:in|on|from) (?:[\w#-]+ ){1,5})?(?:to|for|into) .{0,40}\b(?:one|ones|version|model|size|colou?r|black|white|red|blue|green|gr[ae]y|silver|pink|yellow|purple|brown|navy|large|medium|small)\b
  - \b(?:want|need|like|have|get) (?:[\w#'-]+ ){1,9}(?:\(.{1,120}\) )?(?:replaced|exchanged|swapped)\b
  - (?:^(?=.*\d{4}).*|\b(?:like to|want to|need to|please|can you|could you) )\b(?:change|switch|modify) (?:the|my) (?!(?:\w+ )?(?:order|delivery|shipping|phone|name|recipient|date|language|settings?|plan|pin|user\w*|voice|number)\b).{1,150} to\b
  - \d{4}.*\w ?(?:[-=]>|→) ?\w
  - \binstead of the .{1,150} i(?:'d| would) like (?:one|(?:an?|the) .{1,80} one)\b
  - \b(?:change|switch|modify) the (?:size|colou?r|version|model|items?)\b
  - (?:^\W*|\d[ ]?[:-][ ])(?:exchange|swap) (?!(?:or|and|is|was|not|of|status|process)\b)[a-z]
unless:
  - 政策|规[则定]|运费|邮费|包邮|[多几](?:久|长时间|天)|支持|的话|[定订][制做]|地址|单号|快递|物流|发票|原因|理由|电话|手机号|换[成为]?(?:另|别的|其他|那|这|第|昨天).{0,5}单|换[成为]?(?:订单|\W*$)|换[成为]退|换一?[个下家](?:订单|人|客服|说法|问题)|(?:取消|撤销)换|不想?换了
  - \bpolic|\baddress|\bhow (?:long|many days)|\bwho pays|\b(?:fee|rate|currency|password|account|reason|payment|custom\w*)\b|\bdo you (?:accept|offer|allow|do)|\b(?:to|for) (?:the other|another|a different) order
examples: [
  尺码小了，想要大一号的, 颜色发错了，我要的是黑的, 能给我调个码吗, 这双太紧，有没有办法换双松点的,
  买成红轴了，其实想要茶轴, 型号选错了能改吗, 不喜欢这个颜色，想改成白的, 衣服偏大，给我重新发件小的,
  坏了，给我换台好的, 我不退钱，换一件就行, 怎么换货, 规格拍错了，帮忙改一下, 想把64G的改成128G, 可以换吗，穿不下,
  左右脚不一样大，要求更换, 这个能不能换别的款, 给我换一下, 码数不对想调一下, 还没发货的话给我改成蓝色,
  我想要另一种轴体的, 裤子短了一截，换长的, 收到的款式不对，麻烦重发正确的, 东西想换一换, 台灯要暖光的，我选成冷光了,
  "these are too small, I need the next size up", "wrong colour came, I ordered navy",
  could I have the black one in place of this, I picked the wrong model and want the other version,
  can you send a larger one instead, "it doesn't fit, is a different size possible",
  外套颜色选错了，要灰的, 有一件我想要大码的, 里面有个杯子要成不锈钢的, 那两双里一双改成42码, one of the two should be the larger model,
  could I get the jacket in navy, I'd prefer the same thing in green, how do I get a replacement in another size,
  I need a replacement for the faulty one, switch my keyboard to the one with brown switches,
  change the kettle I ordered to the two litre version, modify the backpack in my order to nylon,
  I want the lamp in silver rather than white, i wanna exchnage this, "the shirt is too big, send me a medium",
  can my order be changed to the 256GB model, I chose the wrong option when ordering,
  I'd like a different variant of the headphones, "change the water bottle to glass, 500ml",
  please make the t-shirt in my order an XL, need to do an exchange on my boots,
  "could I have the rucksack from my order in olive, 40 litre capacity and canvas",
  "the blender I ordered should be the 1200W model with a glass jug", "I'd like the rug 2m wide and in wool, not jute",
  "please modify my order, the drill should be cordless with 18V power", "the sofa cover, I want colour beige, size three-seat",
  "make the monitor 27 inch screen size and 144Hz refresh rate", "I'd rather have my coat in size L, camel and cotton lining",
  "is it possible to get the pan I bought with a 28cm diameter and ceramic coating", I want to alter an item on my order,
  "the tent on that order needs to be the four person, waterproof version", "my printer ought to have been the laser type, duplex",
  "upgrade the phone I ordered to 512GB storage and titanium", "I ordered the chair with no armrests but want adjustable ones",
]
