title: {text: change_address_title}
offer: {text: change_address_offer}
description: send an order already placed to another address, or correct its address or recipient
steps:
  - ask: order
  - when: order.status not in ['pending', 'shipped', 'fulfilled', 'delivered', 'cancelled'] or not order.items
    handoff: ORDER_NEEDS_A_LOOK
  - require: order.status == 'pending'
    else: {text: too_late_to_redirect}
  - let: {old: "order.address | default('', true)"}
  - {lookup: list_orders, when: not address, args: {customer_id: customer_id}, as: mine}
  - {lookup: get_customer, when: not address, args: {customer_id: customer_id}, as: profile}
  - ask: address
    text: {text: change_address_ask}
    known:
      among: ([profile.customer | default({}, true)] + mine.orders) | rejectattr('address', 'blank') | rejectattr('address', 'eq', old)
      value: it.address
      label: {text: known_address}
      cues:
        '(?:^|\b(?:use|to) )(?:my|the) (?:default|saved) (?:address|one)\b|^default(?: address)?$':
          &default profile.customer.address | default('', true)
        '(?:^|(?<![不别要])用|[寄发送][到往]?|[改换][成为到])(?:我的)?默认地址(?![了改换忘不])':
          *default
  # An order keeps its items as first ordered. One that was exchanged is shown without its old options.
  - let: {changed: "order.items | rejectattr('status', 'blank') | selectattr('status', 'in', ['refunded', 'exchanged']) | list"}
  - let:
      as_ordered: order.items | reject('in', changed) | list
      swapped: changed | selectattr('status', 'eq', 'exchanged') | rejectattr('name', 'blank') | map(attribute='name') | unique | list
  - let: address_given
  - write: change_address
    args: {order_id: order.order_id, address: address.text, address_fields: address.fields}
    optional_args: [address_fields]
    idempotency: idempotency_key
    succeeded: result.ok is true
    refused: result.ok is false
    reason: result.reason
    check:
      tool: get_order
      args: {order_id: order.order_id}
      shows: >-
        result.order.address == address.text or (result.order.address_fields is not blank and given_fields
        and not given_fields | reject('in', result.order.address_fields | dictsort | map('list') | list) | list)
    agree: customer
    summary: {text: change_address_summary}
    done: {text: change_address_done}
verbs: [修改, 更改, 改, 改地址, 修改地址, 换地址, 改寄, 改送, change, update, change the address, update the address, redirect, reroute]
examples: [
  改地址, 我要改地址, 修改收货地址, 帮我改下地址, 地址填错了, 我的订单地址写错了, 亲 地址错了能改下吗, 换个地址,
  收货地址怎么改, 地址不对，麻烦改一下, 订单 ORD-66120458 改地址, 把电饭煲那单的地址改一下,
  改寄到成都市锦江区东大街9号2单元601, 地址改成武汉市洪山区珞喻路152号, 猫粮寄到我公司吧, 麻烦发到新地址,
  宝贝还没发吧，我换个收货地址, 刚拍的那个地址选错了, 不要寄老家，寄到我现在住的地方, 雨伞能改送到学校吗,
  帮忙更新一下收货信息, 我想把收货地址换成我爸妈家, 改下收件人和电话, 两个订单的地址都要改, 地址改成和我另一单一样的,
  改送到上一单的地址, 跑鞋送到南京市鼓楼区湖南路31号, 行李箱别送家里了，送单位, 地址少写了房间号，帮我加上,
  昨天下单地址弄错了, 能不能寄到别的地方, 该地址，填错了, 请把订单改寄广州天河区体育西路58号, 用成默认地址了，要换,
  搬家了，订单地址要更新, 书架寄到新房子那边, 我要修改配送地址, 快递改发苏州可以吗, 手机号留错了帮我改,
  顺便把窗帘那单也改到这个地址, 地址写成以前的了, 键盘换个地址寄, 把收货点改到小区北门驿站, 下单的地址有误,
  收货的地方写成老家了, 我搬家了，东西别寄原来那里, 能寄到我公司吗，刚才填的是家里, 门牌号少写了一位,
  收件信息填得不对, 下单时忘了切换收货地, 想让快递送去另一个地方, 收货人电话写错一位, 收件人要改成我妈,
  默认地址忘记更新就付款了, 小区名字打错字了, 我人不在那个城市了，能转寄吗, 寄的位置不对，要改, 楼号填串了,
  刚那单送错地方了得改, 那个是旧住址，现在不住那了, 地止填错了, 收货信息可以重新填吗, 派送地点想调整一下,
  订单上的街道不对, 换个地方收货, 收货手机号要换一个, 想把联系电话改了, 订单里的地址还是旧的, 不要寄学校了，寄家里,
  毛巾能送到我单位吗, 音箱改寄宿舍, 鼠标垫那单地址不对,
  change my address, I want to change the delivery address, change shipping address, update my address please,
  wrong address on my order, I put the wrong address, can u change the address,
  "change the address on order #W6610452", I need to correct the shipping address for 55120987,
  help me edit my delivery address, I need assistance to modify the shipping address,
  problem with changing the delivery address, how do I update the address on my order,
  kindly change my delivery address, sir I have given wrong address please update, address change,
  "send the toaster to 14 Hill Road, Leeds LS2 9JT", "ship it to 501 Pine Ave, Boise ID 83702 instead",
  deliver the dog food to my work, can the suitcase go to my new place, please redirect my order,
  reroute the parcel to my mum's, send it somewhere else, the umbrella should go to my sister's address,
  use the same address as my other order, switch both orders to my new address, "wrong zip code, please fix",
  i entered my old adress by mistake, set a new shipping address,
  "new address for the yoga mat: 7 Court St, Albany NY 12207", "I moved, can you send it to the new house",
  pls update pincode and flat number,
  "hi I ordered boots last night and just saw it autofilled my ex's place, can you fix that",
  have it delivered to my dorm, get the bookshelf sent to Chicago rather than Dallas,
  my order is going to the wrong place, I want delivery at another location,
  add the unit number to my order's address, the address is incorrect, change where the keyboard is being shipped,
  could the fan come to the shop where I work, also send the towels to that address, trying to amend my address,
  change the phone number for delivery, want it shipped to a different address,
  I just noticed the parcel is headed to my brother's house, I've moved house since ordering,
  it's going to my old flat, can it go to my office rather than home, I typed the wrong house number,
  the postcode on my order has a mistake, I need this delivered to a different place,
  I forgot to put my apartment number, the delivery details are out of date, chnage my adress,
  how do I set another destination for the parcel, having trouble editing where my order goes,
  please send it to my parents' place instead, the street name is misspelt on the order,
  "I won't be at that location, can you ship elsewhere", update the recipient and phone on the delivery,
  shipping address problem, where do I enter a new place for delivery, I used my old shipping info by accident,
  question about altering where you ship it, something is off with my delivery address,
  could you send it to my office, can the rug be delivered to my work, send the speaker to my other address,
  wrong address on the mouse pad order,
  能换个收货电话吗, 联系号码想换一个, could you send it to my workplace, can it be delivered to my work address,
  刚付完款，地址还来得及改不, 现在换收货地址行吗, 地址能帮忙改一改不, 我这单地址还能改吗, 我改的那个新地址生效了吗,
  地址怎么还是原来那个, 留的手机号能改吗, 地址这边能不能动一下, 刚才地址选岔了，可以换吗,
  用默认地址, 寄到默认地址, 就发我的默认地址吧, 这单改成默认地址, use my default address, send it to my default address,
  ship the order to the address on my account, the default one please, change this order to my saved address,
  the ship-to is incorrect, would you mind redirecting the order,
]
