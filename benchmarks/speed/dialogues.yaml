# The conversations of `python -m benchmarks.speed peer`. `Turn`, in dialogues.py, says what each field means.
- customer: demo
  language: zh
  turns:
    - say: "你好"
      reply: "您好，请问有什么可以帮您？"
      commands: ["chat"]
    - say: "我昨天的订单填错地址了"
      calls: [["list_orders", {"customer_id": "demo"}]]
      reply: "昨天有两个订单：ORD-20261009（机械键盘）和 ORD-20261010（无线鼠标）。是哪一个？"
      commands: ["start change_address"]
    - say: "就是那个买了两台机械键盘的，寄到杭州余杭区的那个"
      reply: "请告诉我新的地址。"
      commands: ["set 1 order=ORD-20261009"]
    - say: "顺便把其中一台换成白色轴体，如果不能换就直接退款吧"
      calls: [["get_product", {"product_id": "keyboard"}]]
      reply: "白轴有货，改完地址就为您换。请告诉我新的地址。"
      commands: ["start exchange order=ORD-20261009; items=KB-RED; variant=KB-WHITE", "fallback refund"]
    - say: "浙江省杭州市西湖区文三路 90 号"
      calls: [["change_address", {"order_id": "ORD-20261009", "address": "浙江省杭州市西湖区文三路 90 号"}]]
      commands: ["set 1 address=浙江省杭州市西湖区文三路 90 号"]
    - say: "确认执行"
      calls: [["exchange_items", {"order_id": "ORD-20261009", "item_ids": ["KB-RED"], "new_item_ids": ["KB-WHITE"]}]]
    - say: "确认"
      reply: "地址已修改，换货也办好了。"
    - say: "谢谢"
      reply: "不客气！"
      commands: ["chat"]
- customer: demo
  language: zh
  turns:
    - say: "订单 ORD-20261003 到哪了？"
      calls: [["list_orders", {"customer_id": "demo"}]]
      reply: "已到达南京转运中心。"
      commands: ["start track_order order=ORD-20261003"]
    - say: "退货运费谁承担？"
      reply: "质量问题由我们承担，个人原因由您承担。"
      faq: return_shipping
    - say: "我要退无线鼠标"
      reply: "请问退款的原因是什么？"
      commands: ["start refund order=ORD-20261010; items=MOUSE-BLACK"]
    - say: "买重复了"
      calls: [["refund_items", {"order_id": "ORD-20261010", "item_ids": ["MOUSE-BLACK"], "reason": "买重复了"}]]
      commands: ["set 1 reason=买重复了"]
    - say: "确认"
      reply: "订单 ORD-20261010 已退款 129 元。"
- customer: emma
  language: en
  turns:
    - say: "Hi there"
      reply: "Hello! How can I help?"
      commands: ["chat"]
    - say: "I put the wrong address on my order yesterday"
      calls: [["list_orders", {"customer_id": "emma"}]]
      reply: "Is that #W2378156 (two keyboards) or #W2378190 (a mouse)?"
      commands: ["start change_address"]
    - say: "The one with two mechanical keyboards"
      reply: "What is the new address?"
      commands: ["set 1 order=#W2378156"]
    - say: "Also swap one of them for white switches, and if you can't, just refund it"
      calls: [["get_product", {"product_id": "keyboard-us"}]]
      reply: "White switches are in stock, so I will do that next. What is the new address?"
      commands: ["start exchange order=#W2378156; items=KB-US-RED; variant=KB-US-WHITE", "fallback refund"]
    - say: "12 Pine Street, Tacoma, WA 98402"
      calls: [["change_address", {"order_id": "#W2378156", "address": "12 Pine Street, Tacoma, WA 98402"}]]
      commands: ["set 1 address=12 Pine Street, Tacoma, WA 98402"]
    - say: "Yes, go ahead"
      calls: [["exchange_items", {"order_id": "#W2378156", "item_ids": ["KB-US-RED"], "new_item_ids": ["KB-US-WHITE"]}]]
    - say: "yes"
      reply: "The address is changed and the exchange is made."
    - say: "thanks"
      reply: "You're welcome!"
      commands: ["chat"]
- customer: emma
  language: en
  turns:
    - say: "Where is my desk lamp?"
      calls: [["list_orders", {"customer_id": "emma"}]]
      reply: "It is in transit with UPS."
      commands: ["start track_order order=#W2377402"]
    - say: "Who pays for return shipping?"
      reply: "We do if it is faulty. Otherwise you do."
      faq: return_shipping
    - say: "I want to return the wireless mouse"
      reply: "What is the reason?"
      commands: ["start refund order=#W2378190; items=MOUSE-US-BLACK"]
    - say: "bought it twice"
      calls: [["refund_items", {"order_id": "#W2378190", "item_ids": ["MOUSE-US-BLACK"], "reason": "bought it twice"}]]
      commands: ["set 1 reason=bought it twice"]
    - say: "yes"
      reply: "Done. 19.99 USD has been refunded on order #W2378190."
