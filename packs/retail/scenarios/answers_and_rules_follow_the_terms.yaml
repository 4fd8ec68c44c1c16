terms: {return_days: 21}
turns:
  - say: [What is your return policy?, 退货政策是什么？]
    reply: " 21 "
    never: [" 7 ", terms.]
---
# The T-shirts came six days ago.
customer: emma
terms: {exchange_days: 3}
turns:
  - say: "Exchange the black T-shirt on order #W2375011 for a black L"
    state: {task: {flow: exchange, state: AWAITING_CONFIRM}}
  - say: "yes"
    state: {task: {flow: exchange, state: AWAITING_APPROVAL}}
---
# A proposal keeps the terms that it was made under.
customer: emma
turns:
  - say: "Exchange the black T-shirt on order #W2375011 for a black L"
    state: {task: {flow: exchange, state: AWAITING_CONFIRM}}
  - terms: {exchange_days: 3}
    say: "yes"
    write: {tool: exchange_items}
  - say: What is your exchange policy?
    reply: within 3 days
