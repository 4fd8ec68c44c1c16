# The conversations of `python -m benchmarks.speed peer`. `Turn`, in dialogues.py, says what each field means.
- customer: emma
  language: en
  turns:
    - say: "hi, has my mouse gone out yet? haven't had a shipping email"
      calls: [["list_orders", {"customer_id": "emma"}]]
      reply: "Not yet. Your mouse, order #W2378190, is still waiting to ship."
      commands: ["start track_order order=#W2378190"]
    - say: "how long does it normally take to arrive once you send it"
      reply: "Outside mainland China, delivery takes 7 to 15 working days after dispatch."
      faq: delivery_time
    - say: "hm that's too late, I need it for a trip on Monday. just cancel it please"
      calls: [["cancel_order", {"order_id": "#W2378190", "reason": "I need it for a trip on Monday"}]]
      commands: ["start cancel_order order=#W2378190; reason=I need it for a trip on Monday"]
    - say: "yes"
      reply: "Order #W2378190 is cancelled, and 19.99 USD will go back to your Visa ending 4242."
      commands: ["agree 1"]
    - say: "the keyboards are still coming though right?"
      reply: "Yes, order #W2378156 with your two keyboards is unchanged and waiting to ship."
      commands: ["start track_order order=#W2378156"]
    - say: "ok thank you"
      reply: "You're welcome!"
      commands: ["chat thanks"]

- customer: demo
  language: zh
  turns:
    - say: "你好"
      reply: "您好，请问有什么可以帮您？"
      commands: ["chat greeting"]
    - say: "我买的键盘发货了没"
      calls: [["list_orders", {"customer_id": "demo"}]]
      reply: "您的键盘订单 ORD-20261009 还没发货。"
      commands: ["start track_order order=ORD-20261009"]
    - say: "那正好，地址帮我改成 浙江省杭州市滨江区江南大道 228 号 2 幢 1103 室"
      calls: [["change_address", {"order_id": "ORD-20261009", "address": "浙江省杭州市滨江区江南大道 228 号 2 幢 1103 室"}]]
      commands: ["start change_address order=ORD-20261009; address=浙江省杭州市滨江区江南大道 228 号 2 幢 1103 室"]
    - say: "是的"
      reply: "已修改，订单 ORD-20261009 将寄往浙江省杭州市滨江区江南大道 228 号 2 幢 1103 室。"
      commands: ["agree 1"]
    - say: "能给我发顺丰吗 别的快递不送上楼"
      reply: "抱歉，暂不支持指定快递，仓库会按地址安排顺丰或中通。"
      faq: couriers
    - say: "好吧，谢谢"
      reply: "不客气！"
      commands: ["chat thanks"]

- customer: emma
  language: en
  turns:
    - say: "Hello"
      reply: "Hello! How can I help?"
      commands: ["chat greeting"]
    - say: "I ordered two keyboards yesterday. What other switches do they come in besides red?"
      calls: [["list_orders", {"customer_id": "emma"}], ["get_product", {"product_id": "keyboard-us"}]]
      reply: "White and blue switches are in stock, both at 59 USD. Brown is out of stock."
      words: "White and blue switches are in stock, both at 59 USD. Brown is out of stock."
    - say: "Can you make one of them blue? It's for my son, he likes the clicky ones"
      calls: [["exchange_items", {"order_id": "#W2378156", "item_ids": ["KB-US-RED"], "new_item_ids": ["KB-US-BLUE"]}]]
      commands: ["start exchange order=#W2378156; items=KB-US-RED; variant=KB-US-BLUE"]
    - say: "Yes, go ahead"
      reply: "Done. One keyboard on order #W2378156 will have blue switches, at the same price."
      commands: ["agree 1"]
    - say: "Do they come with a warranty?"
      reply: "Yes, 12 months from delivery. Faults are repaired free, but water damage, drops and your own repairs are not covered."
      faq: warranty
    - say: "Great, thanks for your help"
      reply: "You're welcome!"
      commands: ["chat thanks"]

- customer: demo
  language: zh
  turns:
    - say: "东西拆了包装还能退吗"
      reply: "拆开包装查看不影响退货。有明显使用痕迹或缺少原包装的商品，以及定制商品、已激活的软件和已拆封的入耳式耳机，仅在有质量问题时可退。"
      faq: opened_items
    - say: "那我要退那个保温杯"
      calls: [["list_orders", {"customer_id": "demo"}]]
      reply: "好的，是订单 ORD20240515001 里的蓝色保温杯。请问退货原因是什么？"
      commands: ["start refund order=ORD20240515001; items=FLASK-BLUE"]
    - say: "颜色跟图片差太多了"
      calls: [["start_return", {"order_id": "ORD20240515001", "item_ids": ["FLASK-BLUE"], "reason": "颜色跟图片差太多了"}]]
      commands: ["set 1 reason=颜色跟图片差太多了"]
    - say: "确认"
      reply: "退货已登记，请寄到浙江省杭州市萧山区示例路 1 号 退货仓，仓库收到后退还 99 元。"
      commands: ["agree 1"]
    - say: "钱几天能退回来"
      reply: "仓库收到退货后退款，支付宝一般 1 至 3 个工作日到账。"
      faq: refund_timing
    - say: "嗯嗯知道了"
      reply: "好的，有需要随时找我。"
      commands: ["chat thanks"]

- customer: emma
  language: en
  turns:
    - say: "Need an update on order #W2377402"
      calls: [["list_orders", {"customer_id": "emma"}]]
      reply: "Order #W2377402, your desk lamp, is in transit with UPS, tracking number 1Z0000000123456784."
      commands: ["start track_order order=#W2377402"]
    - say: "will i have to pay customs on it"
      reply: "If any import duties or taxes are due, the recipient pays them."
      faq: international
    - say: "ok. also I want to return one of the t shirts from my other order"
      reply: "Of course. Is it the black or the white one in order #W2375011, and why are you returning it?"
      commands: ["start refund order=#W2375011"]
    - say: "the white one, it's pretty much see through"
      calls: [["start_return", {"order_id": "#W2375011", "item_ids": ["TEE-US-WHITE-M"], "reason": "it's pretty much see through"}]]
      commands: ["set 1 items=TEE-US-WHITE-M; reason=it's pretty much see through"]
    - say: "yes pls"
      reply: "Your return is started. Send it to Returns, 1 Example Way, Reno, NV 89501, and we will refund 15 USD when it arrives."
      commands: ["agree 1"]
    - say: "thx"
      reply: "You're welcome!"
      commands: ["chat thanks"]

- customer: demo
  language: zh
  turns:
    - say: "帮我查下快递，三天了还没收到"
      calls: [["list_orders", {"customer_id": "demo"}]]
      reply: "您的台灯订单 ORD-20261003 已到达南京转运中心，顺丰速运，运单号 SF0000123456789。"
      commands: ["start track_order order=ORD-20261003"]
    - say: "还有 鼠标有别的颜色吗 多少钱"
      calls: [["get_product", {"product_id": "mouse"}]]
      reply: "还有粉色，139 元，有货；黑色是 129 元。"
      words: "还有粉色，139 元，有货；黑色是 129 元。"
    - say: "我昨天拍的那个给我换成粉色的吧"
      calls: [["exchange_items", {"order_id": "ORD-20261010", "item_ids": ["MOUSE-BLACK"], "new_item_ids": ["MOUSE-PINK"]}]]
      commands: ["start exchange order=ORD-20261010; items=MOUSE-BLACK; variant=MOUSE-PINK"]
    - say: "可以"
      reply: "已为您把订单 ORD-20261010 的鼠标换成粉色，需补差价 10 元。"
      commands: ["agree 1"]
    - say: "过几天搞活动要是降价了能退差价不"
      reply: "付款后 15 天内同一商品在本店降价，可在订单页申请价格保护；秒杀和优惠券不参与。"
      faq: price_protection
    - say: "好的没别的事了"
      reply: "好的，祝您生活愉快！"
      commands: ["chat bye"]
