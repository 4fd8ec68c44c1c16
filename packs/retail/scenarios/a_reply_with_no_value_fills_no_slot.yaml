customer: emma
turns:
  - say: I want to return the bottle
  - say: ["🙄", "???"]
    reply: reason
    state: {task: {slots: {reason: null}}}
  - say: [forget I said anything, never mind]
    state: {task: null}
