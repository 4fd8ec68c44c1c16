title: {zh: 修改地址, en: address change}
description: change the delivery address
steps:
  - ask: order
  - when: order.status not in ['pending', 'shipped', 'delivered', 'cancelled'] or not order.items
    handoff: ORDER_NEEDS_A_LOOK
  - require: order.status == 'pending'
    else:
      zh: 订单 {{ order.order_id }} 已不是待发货状态，不能再修改地址了。
      en: Order {{ order.order_id }} is already {{ order.status }}, so its address can no longer be changed.
  - let: {old: "order.address | default('', true)"}
  - ask: address
    text:
      zh: "{% if old %}订单 {{ order.order_id }} 目前寄往：{{ old }}。{% endif %}请告诉我新的完整收货地址。"
      en: "{% if old %}Order {{ order.order_id }} is going to {{ old }}. {% endif %}What is the full new address?"
  - write: change_address
    args: {order_id: order.order_id, address: address}
    idempotency: idempotency_key
    succeeded: result.ok is true
    refused: result.ok is false
    reason: result.reason
    check:
      tool: get_order
      args: {order_id: order.order_id}
      shows: result.order.address == address
    agree: customer
    summary:
      zh: |-
        将订单 {{ order.order_id }} 的收货地址改为：{{ address }}
        商品：{{ order.items | units('item_id') }}
        {{ '原地址：' ~ old if old }}
      en: |-
        Change the address of order {{ order.order_id }} to: {{ address }}
        Items: {{ order.items | units('item_id') }}
        {{ 'Current address: ' ~ old if old }}
    done:
      zh: 订单 {{ order.order_id }} 的收货地址已改为：{{ address }}
      en: "Done. Order {{ order.order_id }} will now go to: {{ address }}"
verbs: [修改, 更改, 改, 改地址, 修改地址, change, update, change the address, update the address]
patterns:
  - '[改换][^,。;]{0,6}地址|改.{0,3}收[货件](?:人|电话|信息)|更新.{0,4}地址|地址[^,。;]{0,8}(?:[改换]|(?<!没)错|不对|有误|写反|漏)|(?<![没不])错.{0,3}地址|改[寄送发]|[改换]一?[个下]?(?:联系)?(?:电话|手机号|号码)|(?:电话|手机号|号码)码?[填写留]错|地址还?没有?改|地址[写填选]成|[寄送发]到(?:别的|其他|另一个|新)(?:地方|地址)'
  - \b(?:chang|updat|correct|edit|modif|fix|amend|switch|alter|set)\w* (?:[\w#'-]+ ){0,6}ad+res+\b
  - \bad+res+\b.{0,40}\b(?:wrong|incorrect|changed?|updated?|mistake|typo|outdated|corrected)\b|\b(?:wrong|incorrect|different|another|new) (?:\w+ )?ad+res+\b|\bwrong (?:post ?code|zip|street|(?:house|flat|apartment|unit) number)
  - \b(?:redirect|reroute) (?:it|my|the|this|order)|\b(?:send|ship|deliver)\w* (?:\w+ ){0,3}somewhere else|\b(?:update|change|fix) (?:the |my )?(?:shipping|delivery) (?:info\w*|details|on)\b
unless:
  - 没有?错|没问题|[不别没](?:用|要|需要|必)?再?修?[改换]|地址.{0,2}(?:是?对的|正确)|退货地址|邮箱|绑定|账[号户]|发票|店铺?地址|政策|收费|规[则定]
  - \be-?mail\b|\b(?:billing|ip|web|return|store) address|\bpolic|\bfee\b|\bnothing wrong|\b(?:isn'?t|is not|not) wrong
examples: [
  收货的地方写成老家了, 我搬家了，东西别寄原来那里, 能寄到我公司吗，刚才填的是家里, 门牌号少写了一位,
  收件信息填得不对, 下单时忘了切换收货地, 想让快递送去另一个地方, 收货人电话写错一位, 收件人要改成我妈,
  默认地址忘记更新就付款了, 小区名字打错字了, 我人不在那个城市了，能转寄吗, 寄的位置不对，要改, 楼号填串了,
  刚那单送错地方了得改, 那个是旧住址，现在不住那了, 地止填错了, 收货信息可以重新填吗, 派送地点想调整一下,
  订单上的街道不对, 换个地方收货, 收货手机号要换一个, 想把联系电话改了, 订单里的地址还是旧的, 不要寄学校了，寄家里,
  I just noticed the parcel is headed to my brother's house, I've moved house since ordering, it's going to my old flat, can it go to my office rather than home,
  I typed the wrong house number, the postcode on my order has a mistake, I need this delivered to a different place,
  I forgot to put my apartment number, the delivery details are out of date, chnage my adress,
  how do I set another destination for the parcel, having trouble editing where my order goes,
  please send it to my parents' place instead, the street name is misspelt on the order,
  "I won't be at that location, can you ship elsewhere", update the recipient and phone on the delivery,
  shipping address problem, where do I enter a new place for delivery, I used my old shipping info by accident,
  question about altering where you ship it, something is off with my delivery address,
]
