# The order has a bottle and no kettle. It is the item that is missing.
anonymous: true
turns:
  - say: 我要退水壺
  - say: "#W2375011 emma@example.com"
    reply: 這筆訂單裡找不到
    never: 找到這筆訂單
---
anonymous: true
turns:
  - say: 我要退水壶
  - say: "#W2375011 emma@example.com"
    never: 找到这个订单
    choices: Water Bottle
