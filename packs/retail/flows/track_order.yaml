title: {zh: 订单查询, en: order status}
description: where an order is
steps:
  - ask: order
  - {when: order.status is blank, handoff: ORDER_NEEDS_A_LOOK}
  - let:
      names: order.items | default([], true) | rejectattr('name', 'blank') | map(attribute='name') | unique | list
      parcels: order.tracking | default([], true)
  - say:
      zh: |-
        订单 {{ order.order_id }}{{ '（' ~ names | join('、') ~ '）' if names else ' ' }}{{
        {'pending': '还没有发货', 'shipped': '已经发货', 'delivered': '已经签收', 'cancelled': '已经取消'}.get(order.status, '的状态是“%s”' % order.status) }}。
        {% for parcel in parcels %}
        {{ parcel.carrier | default('', true) }} {{ parcel.number | default('', true) }}{{ '：' ~ parcel.status if parcel.status is not blank }}
        {% endfor %}
      en: |-
        Order {{ order.order_id }}{{ ' (' ~ names | join(', ') ~ ')' if names }} {{
        {'pending': 'has not shipped yet', 'shipped': 'has shipped', 'delivered': 'has been delivered', 'cancelled': 'was cancelled'}.get(order.status, 'has the status "%s"' % order.status) }}.
        {% for parcel in parcels %}
        {{ parcel.carrier | default('', true) }} {{ parcel.number | default('', true) }}{{ ': ' ~ parcel.status if parcel.status is not blank }}
        {% endfor %}
verbs: [查询, 查订单, track]
patterns:
  - (?:查|看看|看一?下|催|跟踪|追踪)[^,。;]{0,8}(?:订单|物流|快递|包裹|发货|进度)|(?:订单|物流|快递|包裹)(?:状态|进度|信息|查询)|(?<![寄发邮退送])到哪[里儿]?[了啦]
  - (?:怎么|为什么|为啥|咋).{0,6}[不没](?:有|给我)?(?:发货|派[件送])|单号.{0,3}[给发]我|[给发]我?.{0,3}单号|(?:联系|问问|问一?下).{0,3}快递|发货了[吗没么嘛]|发了[吗没么]|还没有?(?:发货|送到|派送)|(?:物流|快递)[^,。;]{0,6}[没不]有?(?:更新|动)|(?:快递|物流|运)单号
  - (?:^\W*|这个?|你们的?|我的)(?:快递|物流)[也真是怎么这那]{0,4}[太好超很么]慢|(?:快递|物流)(?:怎么|咋|一直|还|都)+[没不]|我.{0,4}[买拍下]的.{0,8}(?:[今明后]天|时候)能?[发到]|[叫让]快递.{0,3}[派送]
  - '\bwhere(?:''?s| is| are) (?:my|our|the order|order|the (?:package|parcel))\b|\btrack(?:ing)? (?:\w+ ){0,3}(?:orders?|packages?|parcels?|shipments?|deliver(?:y|ies)|number)\b|^\W*track(?: it)?\W*$'
  - \beta\b|\b(?:order|delivery|shipping|shipment|package) status\b|\bstatus (?:\w+ ){0,4}(?:order|package|parcel|delivery|shipment)\b|\b(?:check|look up) (?:on )?(?:my )?order\b|\bstill (?:not|isn'?t|hasn'?t) (?:here|come|arrived|shipped|delivered)\b
  - \b(?:when (?:will|does|is|do)|has|(?<!you )(?<!\bi )(?<!to )(?<!please )have|did) (?:my|the) (?:[\w#-]+ ){1,4}(?:be |been |get )?(?:arrived?|ship(?:ped)?|delivered|dispatched|coming|arriving)\b
unless:
  - (?:什么|哪[个家]|指定)快递|从哪|哪里发|(?:[发寄走用]|不要)(?:顺丰|[中圆申]通|韵达|邮政|ems|京东|极兔|百世|德邦)|运费|邮费|发票|退款|一般|通常|后多久|几点前
  - \b(?:refund|money|invoice|receipt|account|password|coupon|usually|normally|options|minimum)\b|\bdo you (?:ship|dispatch|deliver)|\bwhat happens|\byour (?:\w+ )?times?\b
examples: [
  我买的东西怎么还不来, 包裹现在在什么位置, 都一个星期了还没见到货, 我那单啥时候能送到, 给我个运单号我自己查,
  单号是多少呀, 物流卡在中转站好几天了, 快递一直显示揽收, 帮忙催一催，急着用, 显示签收了可我没拿到, 我的货寄出来没有,
  昨天下的单今天能发出吗, 怎么迟迟不给我发, 我的件走到哪一步了, 想知道订单现在啥情况, 查不到物流记录, 快递是不是丢了,
  我的键盘明天能到吗, 货走了没, 咋还在路上, 派件员怎么还不送, 寄出后记得告诉我单号, 把运单号发过来, 要个单号,
  这物流也太磨蹭了，几天没挪窝, 我的订单有哪些, 看看我最近买了什么, 我的台灯在哪, 付了款一直没消息,
  东西还得几天才到我这, 麻烦问问快递公司怎么回事, 还没收到货呢, 查件, 快递走得好慢啊, 我这个件也太慢了吧,
  到网点了却没人送, 物流信息啥都看不见, 我那单大概哪天发出, 帮我问下快递员到哪了, 物流有进展了吗,
  我的单子用哪家寄的，单号多少, 补寄的那件有单号了吗, 我那个包裹有消息了吗, 快递停在半路不走了,
  能不能让快递快一点，我等了好久, 我的东西到了没有, 另外那个包裹怎么没跟着到, my parcel still hasn't turned up,
  any idea when my stuff gets here, it's been ten days and nothing has come,
  what's happening with the thing I ordered, has it left the warehouse, is my package on its way,
  I'd like an arrival estimate for my purchase, what day should I expect the delivery,
  the courier page hasn't moved in days, it says delivered but there's nothing at my door, give me the tracking link,
  I haven't received my item, how much longer until my order comes, wher is my pakage,
  is my order out for delivery today, find my shipment, my delivery is late, need the ETA for what I bought,
  havent recived the product, you missed the promised delivery day, how far has it got,
  how many more days before I have it, product not delivered yet, "I bought it three weeks ago, nothing so far",
  what's the ETA on my headphones, show me my recent orders, can you see how far along my order is,
  I paid last week and have heard nothing, will my order make it by Friday, why hasn't my order been sent out,
  when am I getting my things, update on my purchase please, I think my parcel is lost, did you dispatch it yet,
  how can I follow my shipment, order not received, when do I get the product I paid for,
  look into what became of my order, "I'm waiting for a package, when is it due", expected delivery date of my order,
  still no delivery, tell me whether my order went through, current location of my parcel, my order is delayed,
  I ordered a lamp on Monday and am still waiting, is the stuff I bought going to show up soon,
  我前天买的外套明天能发出来吗, the kettle isn't here yet, my boots still haven't come, let me know when the box will reach me, I want to know how my order is coming along,
]
