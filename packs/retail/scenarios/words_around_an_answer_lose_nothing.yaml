# A yes with more words is no consent, but what was settled stays.
customer: emma
turns:
  - say: swap one keyboard for blue switches
  - say: [yep that's the one so carry on cheers, yes and don't forget the lamp, I don't want to exchange the mouse]
    reply: "(red) on order #W2378156 for (blue)"
  - say: yes, the white ones
    reply: for (white)
  - say: "yes"
    write: {tool: exchange_items, arguments: {order_id: "#W2378156"}}
---
customer: emma
turns:
  - say: "I want a refund on order #W2375011 because it arrived broken"
  - say: ["the pale thing, 2", erm option 2 i think, gimme the second one then mate]
    reply: 1 × Cotton T-Shirt (white, M) from order
---
# A number that is ruled out, or that the other words contradict, picks nothing.
customer: emma
turns:
  - say: "I want a refund on order #W2375011 because it arrived broken"
  - say: [definitely not number 2, "the bottle, 2"]
    never: 1 × Cotton T-Shirt (white, M) from order
---
turns:
  - say: 订单 ORD20240515001 退款，因为买多了
  - say: [3 喝水用的, 应该是第三个没跑了, 保温杯啊就是保温杯]
    reply: 的 保温杯×1（蓝色），原因：买多了
---
customer: emma
turns:
  - say: "cancel order #W2378190"
  - say: don't cancel it, I'd rather have it in pink
  - choose: Exchange an item
    reply: for (pink)
---
# The reason was about the other shirt.
customer: emma
turns:
  - say: I want to return the black t-shirt for a refund because the black t-shirt is too small
  - say: sorry, I meant the white t-shirt
    reply: What is the reason
---
customer: emma
turns:
  - say: "what was the total of order #W2378156"
    reply: [118 USD, 418 Maple Street]
