turns:
  - say: [鼠标那单可别给我取消了, 键盘我不打算退, whatever you do don't cancel the mouse]
    state: {tasks: [], proposal: null}
---
customer: emma
turns:
  - say: "I'm not cancelling #W2378190, just tell me when it goes out"
    reply: has not shipped yet
    state: {tasks: []}
---
customer: emma
turns:
  - say: swap one keyboard for any switch that isn't blue
    never: for (blue)
    state: {task: {flow: exchange}}
