customer: emma
turns:
  - shop: [{where: {item_id: KB-US-RED}, set: {status: exchanged}}]
    say: "send order #W2378156 to 12 Oak St, Boise ID 83702"
    reply: "As exchanged: Mechanical Keyboard"
    never: "2 ×"
