customer: emma
turns:
  - say: add two more bags to G72NSF
    reply: [Add 2 checked bags, 3 in all, 300 CNY]
  - say: actually make it 4
    reply: [5 in all, 600 CNY]
  - say: "yes"
    write: {tool: addBags, arguments: {reference: G72NSF, quantity: 4}}
    reply: now has 5
  - say: add 2 bags to G72NSF
    reply: room for 1 more
---
turns:
  - say: 去三亚的订单我要加行李
    reply: 几件
  - say: [两件, "２"]
    reply: [HXWBTR, 300 CNY]
  - say: 确认
    write: {tool: addBags, arguments: {reference: HXWBTR, quantity: 2}}
    reply: 共有 2 件
---
# A slip in the words around a number does not hide it.
customer: emma
turns:
  - say: add checked bags to G72NSF
  - say: olny one
    reply: Add 1 checked bag
  - say: actaully maek it 3 bags
    reply: Add 3 checked bags
