customer: emma
turns:
  - shop: [{where: {order_id: "#W2378190"}, set: {order_id: "1001"}}]
    say: ["where is order 1001?", "where is #1001", "#1001", 查一下订单 1001]
    reply: ["1001", Wireless Mouse]
    never: W2378156
---
anonymous: true
turns:
  - shop: [{where: {order_id: "#W2378190"}, set: {order_id: "1001"}}]
    say: where is my order?
  - say: ["1001 emma@example.com", "#1001, emma@example.com", "order 1001, my phone is 202 555 0142", "emma@example.com order number is 1001"]
    reply: Order 1001 (Wireless Mouse)
---
anonymous: true
turns:
  - shop: [{where: {order_id: "#W2378190"}, set: {order_id: "7"}}]
    say: where is my order?
  - say: ["#7 emma@example.com", "order 7, emma@example.com", "7 emma@example.com"]
    reply: Order 7 (Wireless Mouse)
---
anonymous: true
turns:
  - shop: [{where: {order_id: "#W2378190"}, set: {order_id: "312"}}]
    say: [where is my order?, "where is order 312?", "where is #312"]
  - say: ["312", "#312", order 312]
  - say: emma@example.com
    reply: Order 312 (Wireless Mouse)
---
customer: emma
turns:
  - shop: [{where: {order_id: "#W2378190"}, set: {order_id: "7", total: 24.99}}]
    say: [cancel order 7, "cancel #7"]
    reply: [Cancel all of order 7, 24.99 USD goes back]
  - say: "yes"
    write: {tool: cancel_order}
    reply: is cancelled. 24.99 USD goes back
---
# The shop has sent it, and cannot know whether it has arrived.
customer: emma
turns:
  - shop: [{where: {order_id: "#W2375011"}, set: {status: fulfilled, tracking: [{number: Z1, url: "https://track.example/Z1"}]}}]
    say: "where is #W2375011"
    reply: [has been sent, Tracking number Z1, "https://track.example/Z1"]
    never: delivered
  - say: I want to return the bottle because it leaks
    reply: Send back
  - say: "yes"
    write: {tool: start_return}
  - happen: arrive
    write: {tool: refund_items, arguments: {amount: 18.5}}
    reply: 18.50 USD has been refunded
---
# A discount left an odd cent, and the shop says which unit it takes.
customer: emma
turns:
  - shop:
      - where: {order_id: "#W2378156"}
        set:
          units_in_order: true
          items:
            - {item_id: KB-US-RED, product_id: keyboard-us, name: Mechanical Keyboard, price: 59, paid: 50.01}
            - {item_id: KB-US-RED, product_id: keyboard-us, name: Mechanical Keyboard, price: 59, paid: 50}
    say: refund one keyboard because it is loud
    reply: Refund 50.01 USD
  - say: "yes"
    write: {tool: refund_items, arguments: {amount: 50.01}}
    reply: 50.01 USD has been refunded
---
# The shop cannot take an item off an order, so nobody is asked to agree to that.
customer: emma
turns:
  - shop: [{where: {status: pending}, set: {can_drop_items: false}}]
    say: refund my wireless mouse
    reply: Ask me to cancel it
  - say: cancel it
    reply: "Cancel all of order #W2378190"
  - say: "yes"
    write: {tool: cancel_order}
  - say: refund one keyboard because it is loud
    reply: passed it to a colleague
    state: {handoff: null}
---
customer: emma
turns:
  - shop: [{where: {order_id: "#W2378190"}, set: {currency: EUR}}]
    say: refund my wireless mouse because it is broken
    reply: Refund 19.99 EUR
  - say: "yes"
    state: {task: {state: AWAITING_APPROVAL}}
  - terms: {refund_limit: {EUR: 100}}
    staff: reject
  - say: refund my wireless mouse because it is broken
  - say: "yes"
    write: {tool: refund_items}
