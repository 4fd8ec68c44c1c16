customer: visitor
anonymous: true
turns:
  - say: is PV103 on time tomorrow?
    reply: [delayed until 10:15, "12:30"]
  - say: what time does pv213 land
    reply: [Chengdu, "19:45"]
---
turns:
  - say: 后天的PV211正常吗
    reply: 航班已取消
  - say: PV999 准点吗
    reply: 没有找到这个航班
