# The conversations of `python -m benchmarks.speed peer`. `Turn`, in dialogues.py, says what each field means.
- customer: emma
  language: en
  turns:
    - say: "hey, still no sign of my desk lamp. any idea where it's got to?"
      calls: [["list_orders", {"customer_id": "emma"}]]
      reply: "Your lamp, order #W2377402, is in transit with UPS, tracking number 1Z0000000123456784."
      commands: ["start track_order order=#W2377402"]
    - say: "ok. I'm at work most days, what happens if they show up and nobody's in?"
      reply: "The courier contacts you first and can agree a time, leave it with someone else or use a locker. After three failed attempts it comes back to us."
      faq: missed_delivery
    - say: "Good to know. Also I just noticed the keyboards are going to my old apartment, can you fix that"
      reply: "Yes, order #W2378156 has not shipped yet. What is the new address?"
      commands: ["start change_address order=#W2378156"]
    - say: "1460 Juniper Way, Unit 12, Tacoma, WA 98402"
      calls: [["change_address", {"order_id": "#W2378156", "address": "1460 Juniper Way, Unit 12, Tacoma, WA 98402"}]]
      commands: ["set 1 address=1460 Juniper Way, Unit 12, Tacoma, WA 98402"]
    - say: "yes that's the one"
      reply: "Done. Order #W2378156 will go to 1460 Juniper Way, Unit 12, Tacoma, WA 98402."
      commands: ["agree 1"]
    - say: "thanks so much!"
      reply: "You're welcome!"
      commands: ["chat thanks"]

- customer: demo
  language: zh
  turns:
    - say: "在吗"
      reply: "在的，请问有什么可以帮您？"
      commands: ["chat greeting"]
    - say: "上周买的两件T恤穿着有点紧，黑的白的都有L码吗"
      calls: [["list_orders", {"customer_id": "demo"}], ["get_product", {"product_id": "tee"}]]
      reply: "黑色 L 码有货，同样是 79 元；白色 L 码暂时缺货。"
      words: "黑色 L 码有货，同样是 79 元；白色 L 码暂时缺货。"
    - say: "那先把黑色那件换成L吧"
      calls: [["exchange_items", {"order_id": "ORD20240515001", "item_ids": ["TEE-BLACK-M"], "new_item_ids": ["TEE-BLACK-L"]}]]
      commands: ["start exchange order=ORD20240515001; items=TEE-BLACK-M; variant=TEE-BLACK-L"]
    - say: "好的"
      reply: "已为您申请把黑色 T 恤由 M 码换成 L 码，没有差价。"
      commands: ["agree 1"]
    - say: "寄回去的快递费是我自己出吗"
      reply: "个人原因换货，寄回的运费由您承担；质量问题或发错货由我们承担。"
      faq: return_shipping
    - say: "行吧 白色的大概啥时候能补上"
      reply: "缺货商品一般 1 至 3 周内补货，您可以在商品页点击“到货通知”。"
      faq: restock

- customer: emma
  language: en
  turns:
    - say: "Hi there"
      reply: "Hello! How can I help?"
      commands: ["chat greeting"]
    - say: "I'd like to send back the water bottle I got last week"
      calls: [["list_orders", {"customer_id": "emma"}]]
      reply: "Of course, the blue bottle in order #W2375011. Why are you returning it?"
      commands: ["start refund order=#W2375011; items=BOTTLE-US-BLUE"]
    - say: "It's too wide for the cup holder in my car"
      calls: [["start_return", {"order_id": "#W2375011", "item_ids": ["BOTTLE-US-BLUE"], "reason": "It's too wide for the cup holder in my car"}]]
      commands: ["set 1 reason=It's too wide for the cup holder in my car"]
    - say: "Yes please"
      reply: "Your return is started. We will refund 18.50 USD when the bottle reaches our warehouse."
      commands: ["agree 1"]
    - say: "Roughly how long before I see it on my card?"
      reply: "We refund it when the bottle reaches our warehouse, and it then takes 3 to 7 working days to reach your card."
      faq: refund_timing
    - say: "Alright, that's everything. Have a nice weekend"
      reply: "Thank you, you too!"
      commands: ["chat bye"]

- customer: demo
  language: zh
  turns:
    - say: "昨晚下单的鼠标帮我取消一下"
      calls: [["list_orders", {"customer_id": "demo"}]]
      reply: "好的，鼠标订单 ORD-20261010 还没发货。请问取消的原因是什么？"
      commands: ["start cancel_order order=ORD-20261010"]
    - say: "家里翻出来一个旧的还能用"
      calls: [["cancel_order", {"order_id": "ORD-20261010", "reason": "家里翻出来一个旧的还能用"}]]
      commands: ["set 1 reason=家里翻出来一个旧的还能用"]
    - say: "确认"
      reply: "订单 ORD-20261010 已取消，129 元将原路退回您的支付宝。"
      commands: ["agree 1"]
    - say: "对了我那个台灯到哪了"
      reply: "台灯订单 ORD-20261003 由顺丰速运承运，运单号 SF0000123456789，已到达南京转运中心。"
      commands: ["start track_order order=ORD-20261003"]
    - say: "台灯我要拿去公司报销，能开专票不"
      reply: "可以。签收后在订单页点击“申请发票”，填写抬头和税号，专票会在 2 个工作日内发到您的邮箱。"
      faq: invoice
    - say: "好嘞 谢谢"
      reply: "不客气！"
      commands: ["chat thanks"]

- customer: emma
  language: en
  turns:
    - say: "can i cancel the mouse i ordered last night"
      calls: [["list_orders", {"customer_id": "emma"}]]
      reply: "Yes, order #W2378190 has not shipped. May I ask why you are cancelling?"
      commands: ["start cancel_order order=#W2378190"]
    - say: "hmm actually hang on, don't cancel it. does it come in anything other than black?"
      calls: [["get_product", {"product_id": "mouse-us"}]]
      reply: "I'll leave the order as it is. The mouse also comes in pink, in stock at 21.99 USD; your black one is 19.99 USD."
      commands: ["cancel 1"]
      words: "The mouse also comes in pink, in stock at 21.99 USD; your black one is 19.99 USD."
    - say: "ooh ok swap it for the pink one then"
      calls: [["exchange_items", {"order_id": "#W2378190", "item_ids": ["MOUSE-US-BLACK"], "new_item_ids": ["MOUSE-US-PINK"]}]]
      commands: ["start exchange order=#W2378190; items=MOUSE-US-BLACK; variant=MOUSE-US-PINK"]
    - say: "yes, the extra 2 bucks is fine, go for it"
      reply: "Done. Order #W2378190 now has the pink mouse, and the 2 USD difference goes on your Visa."
      commands: ["agree 1"]
    - say: "is it covered if it stops working in a few months? my last one died pretty quick"
      reply: "Yes, electronics have a 12-month warranty from delivery, and faults are repaired free. Water damage and drops are not covered."
      faq: warranty

- customer: demo
  language: zh
  turns:
    - say: "你好，键盘那单麻烦改寄到浙江省杭州市滨江区江南大道 228 号 5 楼，家里这几天没人"
      calls: [["list_orders", {"customer_id": "demo"}], ["change_address", {"order_id": "ORD-20261009", "address": "浙江省杭州市滨江区江南大道 228 号 5 楼"}]]
      commands: ["start change_address order=ORD-20261009; address=浙江省杭州市滨江区江南大道 228 号 5 楼"]
    - say: "是的，地址没问题，就寄这里"
      reply: "已把订单 ORD-20261009 的收货地址改为浙江省杭州市滨江区江南大道 228 号 5 楼。"
      commands: ["agree 1"]
    - say: "发出来之后一般几天能到啊"
      reply: "发货后，中国大陆大部分地区 2 至 4 天送达。"
      faq: delivery_time
    - say: "我这单是拍了两把吗？怎么扣了七百多"
      reply: "是的，订单 ORD-20261009 里有两把红轴机械键盘，每把 399 元，共 798 元。"
      words: "是的，订单 ORD-20261009 里有两把红轴机械键盘，每把 399 元，共 798 元。"
    - say: "手滑多拍了，退掉一把，留一把就行"
      calls: [["refund_items", {"order_id": "ORD-20261009", "item_ids": ["KB-RED"], "reason": "手滑多拍了"}]]
      commands: ["start refund order=ORD-20261009; items=KB-RED; reason=手滑多拍了"]
    - say: "可以"
      reply: "已为您退掉一把键盘，399 元将原路退回您的支付宝。"
      commands: ["agree 1"]
    - say: "嗯嗯没别的事了，拜拜"
      reply: "好的，再见！"
      commands: ["chat bye"]
