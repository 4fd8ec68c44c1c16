title: {text: exchange_title}
offer: {text: exchange_offer}
description: swap items already ordered for another size, colour or version of the same product, or for a new unit
steps:
  - ask: order
  - when: order.status not in ['pending', 'shipped', 'fulfilled', 'delivered', 'cancelled'] or not order.items
    handoff: ORDER_NEEDS_A_LOOK
  - require: order.status in ['pending', 'fulfilled', 'delivered']
    else: {text: not_exchangeable}
  - let: handled_items
  - {when: all_handled and oddly_handled, handoff: ORDER_NEEDS_A_LOOK}
  - {require: not all_handled, else: {text: all_handled}}
  - let: order_money
  - require: not repaid
    else: {text: nothing_left}
  - ask: items
  - each: items
    as: item
    into: swaps
    steps:
      - lookup: get_product
        args: {product_id: item.product_id}
        as: product
      - ask: variant
        text: {text: exchange_ask}
      - let:
          lookalikes: product.variants | selectattr('options', 'eq', variant.options) | list
          new: (variant.options.values() | select | list + [variant.item_id] * (lookalikes | length > 1)) | join(', ')
          pair: "[item.item_id, variant.item_id]"
          # A like-for-like swap keeps its discount. Otherwise a discount is never paid out, and nor is tax.
          difference: >-
            0 if variant.item_id == item.item_id or variant.price | number == item.price | number
            else variant.price | number - [item | first_number('paid', 'price'), item.price | number] | min
      - require: variant.available
        retry: variant
        else: {text: out_of_stock}
  - when: none in items | map(attribute='item_id') or items | map('first_number', 'paid', 'price') | min < 0
    handoff: ORDER_NEEDS_A_LOOK
  - let: items_money
  - let: limit_and_age
  - let:
      new_ids: swaps | map(attribute='variant.item_id') | list
      extra: swaps | sum('difference')
      back: "[-extra, 0] | max"
      known: priced or not back
      sure: known and not maybe_repaid
      days: terms.exchange_days
  - write: exchange_items
    args:
      order_id: order.order_id
      item_ids: ids
      new_item_ids: new_ids
      amount: extra if known else none
    optional_args: [amount]
    idempotency: idempotency_key
    succeeded: result.ok is true
    refused: result.ok is false
    reason: result.reason
    check:
      tool: get_order
      args: {order_id: order.order_id}
      shows: >-
        result.order.items | rejectattr('exchanged_for', 'blank') | selectattr('exchanged_for', 'in', new_ids) | list | length
        == handled | rejectattr('exchanged_for', 'blank') | selectattr('exchanged_for', 'in', new_ids) | list | length + items | length
    agree: customer
    provided: sure and age is number and -1 <= age <= days and (not back or (limit and earlier + back <= limit))
    allowance: {name: refunds, amount: back, currency: order.currency, limit: limit, days: 30}
    why: {text: why_staff}
    amount: "{{ extra | money(order.currency) if known }}"
    summary: {text: exchange_summary}
    done: {text: exchange_done}
verbs: [换货, 更换, 调换, 换, exchange, swap, replace]
examples: [
  the jacket needs to be XL, blue hoodie should be a medium, the mug needs to be white, 卫衣要大一号的,
  换货, 我要换货, 申请换货, 帮我换个颜色, 想换个尺码, 亲 能换大一码吗, 换成黑色的, 把跑鞋换成43码,
  订单 ORD-77310562 换货, 电饭煲换成4升的, 其中一个换成粉色, 两件都换成XL, 雨伞换成长柄的，手套换成加绒的,
  宝贝小了 换一下, 拍错颜色了，给我换成米白, 裙子换S码, 能不能换个新的，这个有划痕, 把行李箱换成24寸银色,
  猫粮口味拍错了，换鸡肉味, 帮我换成便宜点的那款, 换个别的颜色，不要红的, 床单改成一米八的, 我想调换一下型号,
  寄回去换一件, 顺便把帽子也换成灰色, 手机壳型号不对，要换, 一只换蓝的一只换绿的, 换贷，尺寸不合适, 同款换个容量大的,
  麻烦换一双, 我要换成无线版, 订单里的枕头换成低枕, 颜色改成藏青, 想把其中一把椅子换成带扶手的, 给我换个没坏的,
  不退，换就行, 口红换个色号, 台灯换成可充电的那种, 有货的话换成大号, 换一台同型号的, 尺码小了，想要大一号的,
  颜色发错了，我要的是黑的, 能给我调个码吗, 这双太紧，有没有办法换双松点的, 买成红轴了，其实想要茶轴,
  型号选错了能改吗, 不喜欢这个颜色，想改成白的, 衣服偏大，给我重新发件小的, 坏了，给我换台好的, 我不退钱，换一件就行,
  怎么换货, 规格拍错了，帮忙改一下, 想把64G的改成128G, 可以换吗，穿不下, 左右脚不一样大，要求更换, 这个能不能换别的款,
  给我换一下, 码数不对想调一下, 还没发货的话给我改成蓝色, 我想要另一种轴体的, 裤子短了一截，换长的,
  收到的款式不对，麻烦重发正确的, 东西想换一换, 台灯要暖光的，我选成冷光了, 外套颜色选错了，要灰的,
  有一件我想要大码的, 里面有个杯子要成不锈钢的, 那两双里一双改成42码, 鼠标换成静音款,
  exchange, I want to exchange an item, exchange please, I'd like an exchange, can I swap this for a bigger size,
  swap the trainers for a 10, "exchange order #W7731056", exchange the toaster for the four slot one,
  need a different size, "wrong size, pls exchange", kindly replace the product with size 40, I want replacement,
  help me exchange the dress, I need assistance to swap a product, how do I exchange my jeans,
  swap one of them for pink, exchange both for large, exchange the umbrella for a red one and the gloves for a medium,
  can u switch the colour to grey, trade it for the cheaper version, "I'd like another colour, anything but yellow",
  replace it with a new one, "size is not fitting, want to change it",
  swap the suitcase in order 6620183 for the 24 inch silver, I want the pillows exchanged for firm ones,
  also swap the hat for a green one, "I don't want a refund, just a working one",
  "got the wrong flavour, send me vanilla instead", change the size to small,
  exchange the desk lamp for a brighter one, "same shoes, half a size down please", xchange this for blue,
  "these are too small, I need the next size up", "wrong colour came, I ordered navy",
  could I have the black one in place of this, I picked the wrong model and want the other version,
  can you send a larger one instead, "it doesn't fit, is a different size possible",
  one of the two should be the larger model, could I get the jacket in navy, I'd prefer the same thing in green,
  how do I get a replacement in another size, I need a replacement for the faulty one,
  switch my keyboard to the one with brown switches, change the kettle I ordered to the two litre version,
  modify the backpack in my order to nylon, I want the lamp in silver rather than white, i wanna exchnage this,
  "the shirt is too big, send me a medium", can my order be changed to the 256GB model,
  I chose the wrong option when ordering, I'd like a different variant of the headphones,
  "change the water bottle to glass, 500ml", please make the t-shirt in my order an XL,
  need to do an exchange on my boots,
  "could I have the rucksack from my order in olive, 40 litre capacity and canvas",
  the blender I ordered should be the 1200W model with a glass jug, "I'd like the rug 2m wide and in wool, not jute",
  "please modify my order, the drill should be cordless with 18V power",
  "the sofa cover, I want colour beige, size three-seat", make the monitor 27 inch screen size and 144Hz refresh rate,
  "I'd rather have my coat in size L, camel and cotton lining",
  is it possible to get the pan I bought with a 28cm diameter and ceramic coating,
  I want to alter an item on my order, "the tent on that order needs to be the four person, waterproof version",
  "my printer ought to have been the laser type, duplex", upgrade the phone I ordered to 512GB storage and titanium,
  I ordered the chair with no armrests but want adjustable ones, swap the mouse for a wired one,
  还是换一个吧, 那我还是换货好了, 干脆给我换货,
]
