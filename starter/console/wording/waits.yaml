# Requests that wait for the shop, and outcomes that wait for the customer.
page:
  waits: Waiting for the shop | 等待商家系统
  waits_hint: Longest wait first. These go on by themselves, and join the queue if they need you. | 等待最久的在前。这些请求会自动继续，需要人工时才进入队列。
  no_waits: Nothing is waiting for the shop. | 没有请求在等待商家系统。
  wait_for: "Waiting for the shop to update {} | 等待商家系统更新 {}"
  wait_for_step: Waiting for the shop to be ready for the next step | 等待商家系统具备下一步的条件
  wait_told: Customer is told | 对顾客的说明
  waited: Waited | 已等
  wait_left: Ends in | 还剩
  wait_deadline: Deadline | 截止时间
  wait_event: Event | 事件
machine:
  outcome: Outcome | 处理结果
state:
  kept: Kept | 已保留
reason:
  for the customer's next visit: "| 等顾客下次来访时告知"
