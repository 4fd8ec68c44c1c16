customer: emma
settings: {confirm_seconds: 4, idle_seconds: 8}
turns:
  - say: I want to return the mouse because it stopped working
  - say: also I want to exchange one of my keyboards
    reply: also noted the exchange
  - wait: 5
    reply: [wasn't confirmed in time, About the exchange]
    state: {tasks: [{flow: exchange}]}
  - wait: 9
    reply: [Your exchange, was not carried out]
    state: {tasks: []}
