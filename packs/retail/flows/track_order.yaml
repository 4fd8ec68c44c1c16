title: {text: track_order_title}
offer: {text: track_order_offer}
description: ask where an order already placed is, whether it has shipped or when it will arrive, what it cost or which address it goes to; not shipping times in general
steps:
  - ask: order
  - {when: order.status is blank, handoff: ORDER_NEEDS_A_LOOK}
  - let:
      units: order.items | default([], true)
      dropped: units | rejectattr('status', 'blank') | selectattr('status', 'eq', 'refunded') | list if order.status == 'pending' else []
      coming: units | reject('in', dropped) | list
      names: (coming or units) | rejectattr('name', 'blank') | map(attribute='name') | unique | list
      status: "'refunded' if dropped and not coming else order.status"
      parcels: order.tracking | default([], true)
  - when: order.status == 'pending' and units and order.refunds is not blank
    let: order_money
  - when: repaid is not blank
    let: {status: "'refunding' if under_way else 'refunded'"}
  - let:
      totalled: order.total is not blank and order.currency is not blank and order.total | float(-1) >= 0
      addressed: order.address is not blank and order.address is string
  - say: {text: order_status}
verbs: [查询, 查订单, 查物流, 催发货, track]
examples: [
  查订单, 查物流, 我的订单到哪了, 快递到哪了, 发货了吗, 亲 发货没, 我的单什么时候发货, 怎么还没发货, 催发货, 订单状态,
  帮我查下订单 ORD-31610895, 8820173345到哪了, 电饭煲发了没, 雨伞啥时候发, 我的猫粮到哪儿了, 跑鞋什么时候能到,
  宝贝怎么还没到, 我拍的行李箱几号能到, 物流不更新了, 想问下书架寄出了吗, 两个订单都查一下, 快递单号发我,
  看下我那单的进度, 我只想知道什么时候送到, 顺便看看围巾到哪了, 已经付款了，啥时候给我发, 我买的东西怎么还不来,
  包裹现在在什么位置, 都一个星期了还没见到货, 我那单啥时候能送到, 给我个运单号我自己查, 单号是多少呀,
  物流卡在中转站好几天了, 快递一直显示揽收, 帮忙催一催，急着用, 显示签收了可我没拿到, 我的货寄出来没有,
  昨天下的单今天能发出吗, 怎么迟迟不给我发, 我的件走到哪一步了, 想知道订单现在啥情况, 查不到物流记录, 快递是不是丢了,
  我的键盘明天能到吗, 货走了没, 咋还在路上, 派件员怎么还不送, 寄出后记得告诉我单号, 把运单号发过来, 要个单号,
  这物流也太磨蹭了，几天没挪窝, 我的订单有哪些, 看看我最近买了什么, 我的台灯在哪, 付了款一直没消息,
  东西还得几天才到我这, 麻烦问问快递公司怎么回事, 还没收到货呢, 查件, 快递走得好慢啊, 我这个件也太慢了吧,
  到网点了却没人送, 物流信息啥都看不见, 我那单大概哪天发出, 帮我问下快递员到哪了, 物流有进展了吗,
  我的单子用哪家寄的，单号多少, 补寄的那件有单号了吗, 我那个包裹有消息了吗, 快递停在半路不走了,
  能不能让快递快一点，我等了好久, 我的东西到了没有, 另外那个包裹怎么没跟着到, 我前天买的外套明天能发出来吗,
  毛巾发货了吗, 花瓶发货了没, 我的袜子寄出了吗, 水杯寄出来了没有, 枕头发了吗, 充电宝几时发出, 那件毛衣什么时候寄,
  音箱到哪里了, 口红走到哪了, 背包啥时候到, 想问问帐篷发没发, 看看我的手表寄了没, 显示器有物流了吗,
  我就想问下风扇发货没有, 鼠标垫发了没, 键盘寄出了吗,
  where is my order, track my order, wheres my package, order status, "track order #W3161089", status of 8820173,
  has my order shipped, when will my order arrive, when does it ship, where's my toaster,
  has the umbrella shipped yet, tracking number please, help me track my parcel, I need assistance to check my order,
  how do I track my purchase, sir when will I get my order, kindly share the status of my order,
  order is not delivered yet, when are the trainers coming, can u check on my dog food,
  I only want to know when it gets here, check both my orders, also where is the scarf,
  "problem with delivery, it hasn't come", where's the suitcase I ordered, when will you dispatch my order,
  my parcel still hasn't turned up, any idea when my stuff gets here, it's been ten days and nothing has come,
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
  the kettle isn't here yet, my boots still haven't come, let me know when the box will reach me,
  I want to know how my order is coming along, any update on the blender, any news on my pillows,
  when will the rug get here, when does the monitor arrive, has the backpack been sent, did the speaker ship,
  how's my tent coming along, where is the watch, is the vase on its way, what's the status of the towels,
  when is the drill going out, tell me when it will be sent, where have my socks got to, update on the charger please,
  has the mouse pad shipped, any update on my keyboard,
  I want to know how my order is coming along,
  风扇发货了吗, 外套发了没, 杯子寄出来了吗, 书包几时寄出, 我那双鞋啥时候发, 电饭煲发出没有, 想问下毛巾发货没,
  看看雨伞寄了没有, 音箱到哪了, 椅子什么时候能发出来, 我就想知道被子发了没, 手表发货了没有呀, 枕头那单发了吗,
  裙子寄了吗, has the rug shipped, did the fan go out yet, how is my jacket getting on, wheres my blender,
  just tell me when it ships, I only want to know when it goes out, when does the chair go out, any news on the boots,
  let me know when it leaves the warehouse,
  帮忙跟快递那边联系下, 你们问问派件的人吧, 去催催物流呗, 这快递慢得离谱, 帮查下这单到哪儿了, 物流好几天一动不动,
  我的件怎么还没揽收, 发个快递单号给我呗, 今天能给我这单发出去吗,
  any update on the toaster, when will the rug get here, when will my chair arrive, any word on the jacket I ordered,
  where is my floor lamp, where's my office chair, "where is my water filter?", where are my running shoes,
  where is the coffee table I ordered,
  查一下我那笔订单的总金额, 雨伞那单总共付了多少钱, 查一下这单填的收货地址,
  what was the total of my order, how much did I pay for the kettle order, what did my last order come to,
  which address is on my order, what address is the rug being sent to, remind me where my boots are being delivered,
  what address will it be delivered to, show me the shipping address on the fan order, which address is my parcel headed to,
]
