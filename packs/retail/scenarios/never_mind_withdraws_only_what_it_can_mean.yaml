customer: emma
turns:
  - say: I want a refund for the headphones because they crackle
  - say: "yes"
    state: {task: {state: AWAITING_APPROVAL}}
  - say: do you gift wrap things
  - say: [never mind, forget it]
    state: {tasks: [{state: AWAITING_APPROVAL}]}
  - say: where is my desk lamp?
  - say: never mind
    reply: "1. Withdraw: Send back 1 × Noise-Cancelling Headphones"
    state: {tasks: [{state: AWAITING_APPROVAL}]}
  - say: ["no", never mind]
    reply: still waiting for a colleague
  - say: never mind
  - choose: Withdraw
    reply: dropped the refund
    state: {tasks: []}
