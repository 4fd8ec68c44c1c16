customer: emma
turns:
  - say: what can you do?
    choices: [Track an order, Check on an earlier refund]
  - choose: Track an order
  - choose: Desk Lamp
    reply: in transit
