customer: emma
turns:
  - say: I want to change my delivery address
    choices: [Keyboard, Mouse]
    reply: left out 3
    never: [Lamp, Headphones]
  - say: the desk lamp
    reply: already shipped
---
customer: emma
turns:
  - say: I want to exchange one keyboard
    choices: [white, blue]
    never: brown
  - say: brown
    reply: (brown) is out of stock
    never: brown 59
---
customer: emma
turns:
  - shop: [{where: {status: pending}, set: {status: shipped}}]
    say: I want to cancel an order
    reply: "#W2378190 is already shipped"
    never: Which order
    state: {task: null}
