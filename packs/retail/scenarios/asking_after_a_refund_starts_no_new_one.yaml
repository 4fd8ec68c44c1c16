turns:
  - shop: [{where: {order_id: "880012345678"}, set: {refunds: [{amount: 899, status: processing, at: "2026-03-02T10:00:00+08:00"}]}}]
    say: [前几天申请的退款有消息了吗, 退给我的钱咋还没见着, I sent it back days ago and the refund still isn't here]
    reply: ["880012345678", 899 CNY, "2026-03-02"]
    state: {task: null, proposal: null}
---
# With no `refunds` field, the items' status is all that there is to tell.
customer: emma
turns:
  - say: refund the bottle because it leaks
  - say: "yes"
    write: {tool: start_return}
  - happen: arrive
    write: {tool: refund_items}
  - say: has that refund come through yet?
    reply: [1 × Water Bottle (blue) as refunded, comes to 18.50 USD, working days]
    state: {task: null}
---
customer: emma
turns:
  - say: any news about my refund?
    choices: [Headphones, Desk Lamp]
  - choose: Headphones
    reply: can't see a refund
    never: working days
---
turns:
  - shop: [{where: {order_id: ORD-20261010}, set: {status: cancelled}}]
    say: 帮我看看钱退回来没
    reply: [ORD-20261010, 已取消, 129 CNY, 原路退回]
---
customer: visitor
anonymous: true
turns:
  - say: 我的退款到哪一步了
    reply: 手机号或邮箱
