turns:
  - say: Which car do you recommend?
  - say: [I can spend $42,000, about 30000 euros]
    reply: CNY
    never: I recommend
    state: {slots: {budget: null}}
  - say: 300,000 yuan
    reply: I recommend
---
turns:
  - say: Which car do you recommend?
  - say: up to 32.000
    state: {slots: {budget: null}, task: {flow: product}}
