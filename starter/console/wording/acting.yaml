# The wording of the forms in which staff run a flow, as `English | 中文`.
page:
  act: Act for the customer… | 代顾客办理…
  act_title: Act for the customer | 代顾客办理
  act_hint: This takes the conversation over. Nothing changes in the shop until you agree to the summary. | 将同时接管会话。在你确认摘要之前，业务系统不会有任何改动。
  only_reads: Only looks up | 仅查询
  for_customer: For the customer | 代顾客办理
  filled_by: Filled in by {} | {} 填写
  fill_in: Fill in | 填写
  choose: Choose… | 请选择…
  refused_options: "Ruled out: {} | {} 项不符合规则"
  whole_address: The whole address, or its fields below | 完整地址，或在下方逐项填写
  needed: needed | 必填
  photos_sent: "Photos from the customer: {} | 顾客发来了 {} 张图片"
  no_photos: The customer has sent no photo, so this needs approval. | 顾客未发送图片，因此需要审批。
  amount_min: From | 最低
  amount_max: To | 最高
  go_on: Continue | 继续
  agree_hint: The customer has not seen this. | 顾客尚未看到此摘要。
  agree_for: Agree for the customer | 代顾客确认
  agreed_by: "{} agreed for the customer. | {} 已代顾客确认。"
  needs_another: You agreed to this, so another approver must decide it. | 此请求由你代为确认，需由另一位审批人处理。
  left_to_people: "The flow does not handle this case: {}. | 流程无法办理这种情况：{}。"
  drop_request: Drop request | 关闭请求
  drop_anyway: Drop this request? Nothing more will be done for it, and the customer is told so. | 关闭这个请求？之后不再办理，并会告知顾客。
  resolve: Resolve | 结束会话
  resolve_hint: Hand back with nothing left for the AI to answer or ask | 交还 AI，且 AI 不再回复或追问之前的内容
  resolve_drops: The customer still has an open request or no reply, and the AI will not take it up. | 顾客还有未办完的请求或未回复的消息，AI 不会再跟进。
  resolve_sends: The outcome that the customer has not been told will be sent to them. | 顾客尚未得知的处理结果将发送给顾客。
  resolve_anyway: Resolve anyway? | 仍要结束吗？

state:
  filled: Filled in a form | 填写了表单
  asked: Form updated | 表单已更新
  left: Form closed | 表单已关闭

reason:
  staff started it: "| 人工发起"
  the pack or the shop's data is faulty: "| 业务包或业务系统的数据有误"
  staff dropped it: "| 人工关闭了请求"
  staff handed the conversation back: "| 人工已交还会话"
  the form was opened: "| 打开了表单"
  to agree: "| 等待确认"
  by {}, for the customer: "| {} 代顾客确认"
  the customer has not proved who they are: The guest has not proved who they are. Hand back, and the AI will ask for proof. | 访客尚未验证身份。请交还 AI，由 AI 请顾客验证。

refusal:
  the customer has not proved who they are: The guest has not proved who they are. Hand back, and the AI will ask for proof. | 访客尚未验证身份。请交还 AI，由 AI 请顾客验证。
  the customer has written since: Nothing was done. The customer has just written; read that first. | 操作未执行：顾客刚刚发来消息，请先查看。
  that proposal is not waiting for agreement: That summary has changed, or was already agreed to. | 该摘要已变更，或已被确认。
  that request is no longer open: That request is no longer open. | 该请求已结束。
  a colleague has just changed that request: A colleague has just changed that request. | 同事刚刚修改了该请求。
  that request is with the shop, and cannot be dropped: That request is with the shop, and cannot be dropped. | 该请求已提交到业务系统，无法关闭。
  you agreed to this for the customer, so another account must approve it: You agreed to this, so another approver must decide it. | 此请求由你代为确认，需由另一位审批人处理。
  "the flow leaves this case to people: {}": "The flow does not handle this case: {}. | 流程无法办理这种情况：{}。"
  "{} requests are already open": "{} requests are already open. Drop one first. | 已有 {} 个未完成的请求，请先关闭一个。"
  act: "{} has this conversation. Act for the customer anyway? | {} 正在处理这个会话。仍要代顾客办理吗？"
