customer: emma
turns:
  - say: refund my wireless mouse because it is broken
  - say: ["oh it works now, thanks", "great, thanks", perfect]
    reply: Do you still want it?
  - say: "no"
    reply: dropped the refund
    state: {task: null}
---
turns:
  - say: 我要退无线鼠标，因为坏了
  - say: 现在可以了，谢谢
    reply: 您还需要吗
  - say: 好的
  - say: 确认
    write: {tool: refund_items}
---
customer: emma
turns:
  - say: "cancel order #W2378190"
  - say: Thanks, I'm all good
    reply: Do you still want it?
