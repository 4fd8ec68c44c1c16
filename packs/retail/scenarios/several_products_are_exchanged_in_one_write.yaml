turns:
  - say: 订单 ORD20240515001 我想换货
    choices: [保温杯, 以上全部]
  - say: "1,3"
    reply: [第 1 件, 保温杯]
  - choose: 白色
    reply: [第 2 件, 纯棉T恤]
  - say: 白色 L
    reply: [缺货, 第 2 件]
  - choose: 黑色, L
    reply: [保温杯×1（蓝色）换成（白色）, "纯棉T恤×1（黑色, M）换成（黑色, L）", 无差价]
  - choose: 确认
    write:
      tool: exchange_items
      arguments: {item_ids: [FLASK-BLUE, TEE-BLACK-M], new_item_ids: [FLASK-WHITE, TEE-BLACK-L]}
    state: {tasks: []}
---
customer: emma
turns:
  - say: swap the black t-shirt for a size L and the bottle for a white one
    reply: ["for (white)", "for (black, L)", at the same price]
    state: {tasks: [{state: AWAITING_CONFIRM}]}
  - say: "yes"
    write:
      tool: exchange_items
      arguments: {item_ids: [BOTTLE-US-BLUE, TEE-US-BLACK-M], new_item_ids: [BOTTLE-US-WHITE, TEE-US-BLACK-L]}
---
# Two identical units can become two different versions.
customer: emma
turns:
  - shop: [{where: {item_id: KB-US-BLUE}, set: {price: 64}}]
    say: "I need an exchange on order #W2378156"
  - choose: 2 ×
    reply: Item 1 of 2
  - choose: white
    reply: Item 2 of 2
  - choose: blue
    reply: at 5 USD more
  - say: "yes"
    write: {tool: exchange_items, arguments: {item_ids: [KB-US-RED, KB-US-RED], new_item_ids: [KB-US-WHITE, KB-US-BLUE]}}
    reply: [exchanged for (white), exchanged for (blue)]
