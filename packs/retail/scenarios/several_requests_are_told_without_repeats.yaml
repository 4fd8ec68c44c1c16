customer: emma
turns:
  - say: I want to return both keyboards because they are too loud
  - say: send the keyboards to 12 Oak St, Boise ID 83702. Also cancel the mouse order
    reply: "what to change.\nI've also noted the address change and the cancellation. We'll get to them"
  - say: "yes"
    reply: [has been filed, Change the address]
    never: still waiting
  - say: never mind
    reply: Cancel all of order
  - staff: approve
    write: {tool: refund_items}
    reply: has been refunded
    never: Cancel all of order
  - say: "yes"
    write: {tool: cancel_order}
