# The console's wording, as `English | 中文`. With no English, the key is the English.
page:
  queue: Queue | 待办
  report: Report | 报表
  storefront: Storefront | 演示店面
  search_short: Search | 搜索
  search: Search messages, notes, IDs | 搜索消息、备注或 ID
  notify: Desktop notifications of new work | 新待办的桌面通知
  notify_blocked: The browser does not allow notifications here. Allow them in this site's settings. They need HTTPS. | 浏览器不允许此网站发送通知。请在网站设置中允许，且须通过 HTTPS 访问。
  new_work: New work in Handrail | Handrail 有新的待办
  new_work_counts: "Yours: {}. Unassigned: {}. | 我的 {} 个，未分配 {} 个。"
  other_language: 中文 | English
  log_in: Log in | 登录
  log_out: Log out | 退出
  name: Name | 用户名
  password: Password | 密码
  login_hint: An operator makes accounts with | 账号由运维人员创建：
  wrong_password: That name or password is wrong. | 用户名或密码不正确。
  too_many_attempts: Too many attempts. Try again in {} min. | 尝试次数过多，请 {} 分钟后再试。
  used_link: That login link has been used, or has expired. | 该登录链接已使用或已过期。
  not_found: There is no such conversation or page. | 没有这个会话或页面。
  outage: Handrail cannot reach its storage. Try again in a moment. | 暂时连不上存储服务，请稍后再试。
  to_queue: Back to the queue | 返回待办
  offline: The connection is lost. Trying again; what you have typed is kept. | 连接已断开，正在重试。已输入的内容会保留。
  logged_out: You have been logged out. What you have typed is kept. | 登录已失效，已输入的内容会保留。
  redis_lost: Redis has lost data, so conversations and accounts may be missing. Messages are stored, but nothing is answered until an operator runs “handrail rebuild”. | Redis 数据丢失，会话和账号可能不全。消息会保存，但须由运维人员运行“handrail rebuild”后才能处理。
  redis_full: Redis is full (maxmemory). No message is taken or answered until an operator gives it more room. | Redis 内存已满（maxmemory）：运维人员扩容前，无法接收或处理消息。
  no_worker: No worker is running. Messages are stored, but nothing is answered. | 没有运行中的 worker：消息会保存，但暂时无法处理。
  pause: Pause automation | 暂停自动回复
  pause_confirm: Pause automation in all conversations? Only an admin can turn it on again. | 暂停所有会话的自动回复？之后只有管理员能恢复。
  pause_in_short: The AI's replies and new writes wait for staff. Fixed notices still go out. | AI 回复和新的业务操作都要经人工处理，固定通知仍会发出。
  pause_holds: "Held: each AI reply becomes a draft, even one that is queued, and each new write needs approval. Reminders are not sent. | 会拦下：AI 回复（含排队中的）都转为草稿，新的业务操作都需审批，提醒不再发送。"
  pause_spares: "Still going out: what staff send or approve; a message or write already under way; the notices of a handoff, a hand-back and a cancelled conversation; and “we have your message”, to a customer who wrote and is kept waiting. | 仍会发出：人工发送或批准的内容；已在发送的消息和已在执行的操作；转人工、交还 AI 和会话被取消的通知；以及给留言后久等的顾客的“消息已收到”。"
  paused: "{} paused automation. | {} 已暂停自动回复。"
  unpause: Turn it on again | 恢复自动回复
  admin_only: An admin can turn it on again. | 管理员可以恢复。
  whose: Whose conversations | 会话归属
  who_mine: Mine | 我的
  who_unassigned: Unassigned | 未分配
  who_all: All | 全部
  which_waits: Waiting for | 等待类型
  any_wait: Any | 不限
  handoffs: Handoffs | 转人工
  drafts: Drafts | 草稿
  approvals: Approvals | 审批
  failures: Failures | 异常
  longest_first: Longest wait first | 等待最久的在前
  listed: "{:,}–{:,} of {:,} | 第 {:,}–{:,} 个，共 {:,} 个"
  page_before: Previous | 上一页
  page_after: Next | 下一页
  none_in_view: Nobody is waiting in this view. | 当前筛选下没有人在等待。
  also_yours: With you, and not waiting | 由你处理、暂无待办
  hold_none: None. | 暂无。
  all_clear: Nobody is waiting. | 没有人在等待。
  recent: Other recent conversations | 其他最近会话
  no_conversations: No conversations yet. | 还没有会话。
  results: Results for “{}” | “{}” 的搜索结果
  latest_first: Latest first | 最近的在前
  no_results: Nothing was found. Try fewer words, with spaces between them, or a whole ID. Search reads conversations, and not the shop's own records. | 没有找到。请减少关键词、用空格分开，或输入完整的 ID。搜索范围是会话内容，不含商家系统里的资料。
  more_results: Only {} are listed. Add a word to find older ones. | 仅列出 {} 个。增加关键词可找到更早的会话。
  found_in_note: Note | 备注
  overdue: Overdue | 已超时
  next: Next | 下一个
  take_over: Take over | 接管
  claim: Claim | 接手
  resume: Hand back to AI | 交还 AI
  with_agent: With {} | {} 处理中
  with_you: With you | 由你处理
  unclaimed: Unclaimed | 待接手
  closed: Closed | 已结束
  mode: Mode | 模式
  earlier: Show earlier | 显示更早的
  new_messages: New messages ↓ | 有新消息 ↓
  working: The AI is writing… | AI 正在回复…
  customer: Customer | 顾客
  guest: Guest {} | 访客 {}
  ai: AI | AI
  notice: Notice | 系统通知
  sent_by: AI, sent by {} | AI 草稿，{} 发送
  edited_by: AI, edited by {} | AI 草稿，{} 修改
  suggestion: What the AI suggested | AI 原来的建议
  source: "Source: {} | 来源：{}"
  retry: Retry | 重试
  arrived: It arrived | 已送达
  dismiss: Dismiss | 忽略
  unknown_send_hint: Check the channel first, since a retry may send it twice. | 请先到渠道核实，重试可能重复发送。
  reply: Reply | 回复
  note: Note | 备注
  private_note: Private note | 内部备注
  reply_hint: Write to the customer | 回复顾客
  reply_takes_over: Write to the customer. Sending takes over from the AI. | 回复顾客，发送后即由你接管
  note_hint: Only staff see notes | 备注仅内部可见
  send: Send | 发送
  add_note: Add note | 添加备注
  draft: Suggested reply | 建议回复
  send_draft: Send draft | 发送草稿
  send_now: Send now | 立即发送
  discard: Discard | 丢弃
  discard_rest: Discard all but the outcome | 丢弃结果以外的内容
  owed: The customer has not been told this outcome | 顾客尚未得知此处理结果
  owed_hint: It stays until these words are sent, or you say that you told them. | 按原文发送，或确认已告知顾客后，才会消失。
  told_them: I told them | 我已告知
  question: Question left for you | 留给你的问题
  answer_hint: Write your answer. The AI goes on serving. | 请在此作答，AI 会继续接待。
  answer_to: "Answer to: {} | 回答：{}"
  send_answer: Send answer | 发送回答
  held: Sends itself in | 自动发送倒计时
  stop: Stop and review | 停止并审核
  stop_hint: Stopping turns this conversation to drafts. | 停止后，此会话改为草稿模式。
  fixed: Keep this summary as it is, and write around it. | 以下摘要不能修改，可在前后补充。
  outdated: This draft was replaced or withdrawn while you were editing it. | 你编辑期间，这份草稿已被替换或撤回。
  keep_edit: Move my text to the reply box | 把我的文字移到回复框
  drop_edit: Drop my edit | 放弃修改
  approve: Approve | 批准
  reject: Reject | 拒绝
  done: It took effect | 已生效
  not_done: It did not | 未生效
  agreed: The customer has agreed. | 顾客已确认。
  unknown_write_hint: Check in the shop whether this took effect. | 请到业务系统中核实是否已生效。
  blocking: Until then, no other write can start on its record. | 核实之前，该记录上的其他操作都会被拦下。
  released_by: "{} has let other writes go ahead. | {} 已放行该记录上的其他操作。"
  proposal_note: What happened | 情况说明
  blocks: Blocked records | 被锁定的记录
  blocks_hint: Each has a write of unknown outcome. Settling that write lifts the block. | 均有结果不明的操作，核实后自动解锁。
  release: Release | 解锁
  release_confirm: The earlier write may still take effect. Let other writes go ahead? | 之前的操作仍可能生效。确定放行其他操作吗？
  needs_approver: An approver must decide this. | 需要审批人处理。
  expires: Expires in | 剩余
  exact_call: The exact call | 具体调用
  checklist: Auto-send checklist | 自动发送条件
  passes: passes | 通过
  fails: fails | 未通过
  not_applicable: does not apply | 不适用
  passages: Knowledge found | 检索到的知识
  handoff: Handoff | 转人工
  reason: Reason | 原因
  status: Status | 状态
  last_message: Customer wrote | 顾客说
  open_question: Open question | 待答问题
  unsent: Not sent | 未发出
  last_sent: AI last sent | AI 上一条
  trail: Policies and tools that ran | 已执行的策略和工具
  request: Request | 请求
  fallback: Otherwise | 备选
  value_yes: Yes | 是
  value_no: No | 否
  details: Details | 详情
  own_records: Customer's records | 顾客的业务记录
  discussed: Discussed | 本次涉及
  and_more: and {:,} more | 另有 {:,} 项
  records_none: The shop has none for this customer. | 业务系统中没有这位顾客的记录。
  records_unverified: This customer has not proved who they are, so no records are shown. | 顾客尚未验证身份，因此不显示记录。
  records_no_shop: The console is not connected to the shop. Ask an operator to give “handrail serve” the worker's backend settings. | 工作台未连接业务系统。请运维人员为“handrail serve”配置与 worker 相同的后端设置。
  records_shop_down: The shop is not answering, so the records cannot be shown. | 业务系统没有响应，暂时无法显示记录。
  records_unreadable: The shop answered with an error, or with something other than records. | 业务系统返回了错误，或返回的内容不是记录。
  other_conversations: Other conversations | 其他会话
  earlier_none: This customer has no others. | 这位顾客没有其他会话。
  earlier_all: Find the rest | 查找其余会话
  loading: Loading… | 加载中…
  reload: Reload | 刷新
  not_loaded: This could not be loaded. | 加载失败。
  conversation: Conversation | 会话
  account: Account | 账户
  unverified: Not verified | 未验证
  guest_locked: This guest's chat is locked. Whoever writes now may be someone else, and sees no reply until they give a new proof. | 访客的对话已锁定。此时来信的可能是别人，重新验证身份前看不到任何回复。
  channel: Channel | 渠道
  channel_fault: Channel fault | 渠道故障
  window_closes: Can be written to until | 可回复至
  quota_left: Messages left | 剩余条数
  stage: Stage | 阶段
  records: Discussed | 涉及单号
  summary: Summary | 摘要
  workflow: Open in Temporal | 在 Temporal 中查看
  timeline: Timeline | 时间线
  every_step: Every step | 全部步骤
  keys_send: send | 发送
  keys_send_next: send, then next | 发送并下一个
  keys_next: next | 下一个
  days: "{} days | {} 天"
  days_in: Days are in {}. | 按 {} 时区统计。
  cut: This period has more than {:,} entries. The oldest are left out here and in the exports. | 该时段的记录超过 {:,} 条，报表和导出均未包含最早的部分。
  no_data: Nothing in this period | 该时段没有数据
  automation: Automation rate | 自动回复率
  automation_basis: "{:,} of {:,} turns had an automatic reply delivered | {1:,} 轮中有 {0:,} 轮的自动回复已送达"
  undelivered: ". Not delivered, so not counted: {:,} | ，另有 {:,} 轮未送达，不计入"
  edit_rate: Draft edit rate | 草稿修改率
  edit_rate_basis: "{:,} of {:,} drafts that staff sent were edited | 人工发送的 {1:,} 份草稿中有 {0:,} 份被修改"
  first_reply: Time to first reply | 首次回复用时
  first_reply_basis: Until it was delivered. Median of {:,} conversations, without those still waiting | 计至送达，{:,} 个会话的中位数，不含仍在等待的
  tokens: Tokens | Token 用量
  tokens_basis: Input and output, all models | 所有模型的输入与输出
  handoffs_basis: Takeovers included | 含人工主动接管
  handoff_reasons: Handoff reasons | 转人工原因
  seconds: "{} s | {} 秒"
  minutes: "{} min | {} 分钟"
  edited_drafts: Edited drafts | 被修改的草稿
  unanswered: Unanswered questions | 未能回答的问题
  choices: Choices | 可选项
  tapped: Tapped a choice | 点击了选项
  confirm: Confirm | 确认
  staff: Staff | 人工客服

role:
  agent: Agent | 客服
  approver: Approver | 审批人
  admin: Admin | 管理员

mode:
  AI_AUTO: Automatic | 自动回复
  AI_ASSIST: Drafts | 草稿模式
  HUMAN_ONLY: Staff only | 仅人工

wait:
  handoff: Handoff | 转人工
  reply: Needs a reply | 待回复
  draft: Draft | 草稿
  approval: Approval | 待审批
  unknown_write: Outcome unknown | 结果不明
  failed_send: Send failed | 发送失败
  unknown_send: Delivery unknown | 送达不明

handoff:
  HUMAN_REQUESTED: Asked for a person | 顾客要求人工
  HIGH_RISK: Complaint or legal risk | 投诉或法律风险
  POLICY_BAN: Banned topic | 禁止的话题
  KNOWLEDGE_MISSING: No answer, twice | 连续两次答不上
  NO_PROGRESS: Three tries got nowhere | 同一问题三次未能解决
  UNDELIVERABLE: A reply was not delivered | 回复无法送达
  IDENTITY_UNVERIFIED: Identity not verified | 身份验证失败
  ATTACHMENT: Sent an attachment | 顾客发来附件
  SHOP_LACKS_TOOL: The shop has no tool for this | 商店没有对应的接口
  FAULT: A fault in the flow | 流程出错
  TAKEOVER: Staff took over | 人工主动接管
  HUMAN_ONLY: Staff answer everything | 默认由人工接待

check:
  policy: Policy allows it | 策略允许
  mode: Mode is automatic | 处于自动回复模式
  no_takeover: Nobody has taken over | 无人接管
  confidence: Sure of the meaning | 理解有把握
  clear_subject: Clear what it is about | 所指对象明确
  evidence: Knowledge answers it | 知识足以作答
  no_conflict: Sources agree | 来源没有冲突
  tools: Lookups succeeded | 查询成功
  safety: Passes the safety check | 通过安全检查
  channel_online: Channel is online | 渠道在线

failed:
  policy: Policy or pause | 策略限制或已暂停
  mode: Not in automatic mode | 非自动回复模式
  no_takeover: Taken over | 已被接管
  confidence: Unsure of the meaning | 理解没有把握
  clear_subject: Unclear what it is about | 所指对象不明
  evidence: No trusted answer | 没有可靠依据
  no_conflict: Sources disagree | 来源有冲突
  tools: A lookup failed | 查询失败
  safety: Failed the safety check | 未通过安全检查
  channel_online: Channel offline | 渠道离线

attachment:
  image: Image | 图片
  audio: Voice | 语音
  video: Video | 视频
  file: File | 文件
  other: Attachment | 附件

machine:
  approval: Approval | 审批
  choice: Choice | 选项
  consent: Consent | 顾客确认
  conversation: Conversation | 会话
  delivery: Message | 消息
  draft: Draft | 草稿
  gate: Gate | 发送判定
  handoff: Handoff | 转人工
  outcome: Outcome | 处理结果
  identity: Identity | 身份
  inbox: Inbox | 收件
  knowledge: Knowledge | 知识
  mode: Mode | 模式
  model: Model | 模型
  pack: Pack | 业务包
  policy: Policy | 策略
  record: Record | 记录
  reply: Reply | 回复
  signal: Action | 操作
  staff: Staff | 人工
  stage: Stage | 阶段
  task: Request | 请求
  tool: Tool | 工具
  understanding: Understanding | 理解

state:
  IDLE: Closed | 已关闭
  COLLECTING_SLOTS: Gathering details | 收集信息中
  AWAITING_CONFIRM: Waiting for the customer's yes | 等待顾客确认
  AWAITING_APPROVAL: Waiting for approval | 等待审批
  DISPATCHING_MCP: Being carried out | 执行中
  WAITING: Waiting for the shop | 等待商家系统
  PARTLY_DONE: Only partly done | 仅部分完成
  RESOLVED: Done | 已完成
  CANCELLED: Cancelled | 已取消
  FAILED: Failed | 失败
  OUTCOME_UNKNOWN: Outcome unknown | 结果不明
  AI_ACTIVE: AI is ready | AI 待命
  AI_GENERATING: AI is writing | AI 生成中
  AI_SUGGESTED: Suggested | 已生成建议
  AUTO_SEND_PENDING: About to be sent | 即将发送
  NEEDS_CLARIFICATION: Asking the customer | 向顾客追问
  AI_SENT: Sent | 已发送
  HANDOFF_PENDING: Waiting for staff | 等待人工
  HUMAN_ACTIVE: With staff | 人工处理中
  AUTO_SEND: Sent by itself | 自动发送
  AI_DRAFT: Held as a draft | 转为草稿
  HANDOFF: Handed to staff | 转人工
  SUPERSEDED: Superseded | 被新消息取代
  SKIPPED: Not sent | 未发送
  queued: Queued | 排队中
  leased: Sending | 发送中
  sent: Sent | 已发送
  failed: Failed | 失败
  unknown: Delivery unknown | 送达不明
  voided: Withdrawn, never sent | 已撤回，未发出
  recalled: Taken back by the customer | 客户已撤回
  edited: Edited and sent | 修改后发送
  answered: Answered by staff | 人工已作答
  discarded: Discarded | 已丢弃
  owed: Still to be told | 仍待告知
  told: Told by staff | 人工已告知
  stale: Out of date | 已过时
  given: Given | 已同意
  refused: Refused | 被拒绝
  suspended: Suspended | 已暂缓
  needed: Needed | 需要处理
  needed_again: Needed again | 需重新审批
  needs_staff: Needs approval | 需要审批
  not_met: Not met | 条件不满足
  overdue: Overdue | 已超时
  dismissed: Dismissed | 已忽略
  resolved: Resolved | 已解决
  succeeded: Succeeded | 成功
  trusted: Trusted answer | 答案可靠
  weak: Weak match | 匹配较弱
  missing: No answer | 没有答案
  conflicting: Conflicting | 相互冲突
  picked: Picked | 已挑选
  taken: Taken | 已选择
  written: Answer written | 已撰写回答
  fallback: Not used | 已降级
  summarised: Summarised | 已生成摘要
  linked: Verified | 已验证
  lapsed: Lapsed | 已失效
  duplicate: Duplicate | 重复消息
  echo: Echo | 回显
  closed: Closed | 已结束
  closing: Closing | 正在结束
  assigned: Given to | 已转交
  loaded: Loaded | 已加载
  fault: Fault | 出错
  blocked: Blocked | 已锁定
  busy: Busy | 被占用
  released: Released | 已解锁
  rules: By rules | 规则
  classifier: By the classifier | 分类器
  claude: By the model | 模型

# The audit trail's commonest reasons, with `{}` for a part that varies. The others are shown as they were recorded.
reason:
  settled as done, but the shop does not show it: "| 已核实为生效，但业务系统中查不到"
  settled as not done, but the shop now shows it: "| 已核实为未生效，但业务系统现在显示已生效"
  another write on this record is not settled: "| 该记录上还有未核实的操作"
  every condition holds: "| 所有条件均满足"
  the customer is waiting: "| 顾客正在等待"
  the customer is still waiting: "| 顾客仍在等待"
  the customer wrote: "| 顾客发来消息"
  a newer message is waiting: "| 有更新的消息"
  waiting for the customer: "| 等待顾客"
  the customer asked: "| 顾客提出"
  the customer cancelled: "| 顾客取消"
  the customer did not agree: "| 顾客未同意"
  the customer left: "| 顾客已离开"
  a read needs no consent: "| 查询无需确认"
  another task came first: "| 先处理另一个请求"
  consent was given before the handoff: "| 转人工前的确认已失效"
  handed to staff: "| 已转人工"
  passed the gate: "| 通过发送判定"
  the reply was sent: "| 回复已发出"
  the shop could not be reached: "| 连不上业务系统"
  the conversation went idle: "| 会话长时间无消息"
  staff wrote since it was shown: "| 方案发出后人工又发了消息"
  set by staff: "| 由人工设置"
  claimed: "| 已领取"
  rejected by staff: "| 人工拒绝"
  staff sent the draft: "| 人工发送了草稿"
  staff told the customer themselves: "| 人工已自行告知顾客"
  staff talked it over with the customer: "| 人工已与顾客沟通此事"
  staff stopped it: "| 人工拦下了它"
  it was taken out of the draft: "| 它被从草稿中删去"
  staff discarded the draft: "| 人工丢弃了草稿"
  staff closed the conversation: "| 人工结束了会话"
  it is no longer on offer: "| 该选项已失效"
  staff wrote their own reply: "| 人工另行回复"
  staff have the conversation: "| 会话已由人工处理"
  staff retried it: "| 人工重试"
  the gateway's word: "| 渠道回执"
  not confirmed in time: "| 顾客未及时确认"
  not reviewed in time: "| 未及时审批"
  automation is paused: "| 自动回复已暂停"
  policy.writes is staff: Staff approve every write | 所有操作均需人工审批
  "staff must agree to {}": "| {} 需要人工审批"
  "{} is over the limit of {}": "| {} 超过了 {} 的上限"
  it is beyond what the customer may agree to alone: "| 超出顾客可自行确认的范围"
  an operator cancelled the workflow: "| 运维人员取消了工作流"
  it is still not settled: "| 仍未核实"
  taking up the open task: "| 继续未完成的请求"
  the queued reply was taken back: "| 排队中的回复已撤回"
  staff saw that it arrived: "| 人工确认已送达"
  idle: "| 长时间无消息"
  "resumed after {}": "Handed back after: {} | 交还 AI，此前：{}"

# What the API says when it refuses, or its status, in an agent's words. `{}` stands for a name or a number.
refusal:
  "{} already has this conversation": "{} already has this conversation. | {} 已经接手了这个会话。"
  the AI already has this conversation: The AI already has this conversation. | 这个会话已经交还给 AI。
  that draft is stale: That draft is out of date, so nothing was done. | 这份草稿已过时，操作未执行。
  the customer is owed that outcome; send it, or say that you told them:
    An outcome cannot be discarded. Send it, or press “I told them”. | 处理结果不能丢弃。请发送，或点击“我已告知”。
  the proposal in that draft has been withdrawn: The proposal in that draft was withdrawn. | 草稿中的方案已撤回。
  the proposal's summary must stay as it is; add text around it, or discard the draft:
    Not sent. The summary must stay as it is. Write around it, or discard the draft. | 未发送：摘要不能修改。请在前后补充，或丢弃草稿。
  that proposal is not waiting for this decision: That request has already been decided, or has changed. | 该请求已被处理或已变更。
  that proposal has expired: That request has expired. | 该请求已过期。
  that message is not waiting to be settled: That message has already been dealt with. | 这条消息已被处理。
  "{} messages are still undelivered": Not sent. {} messages are still undelivered. | 未发送：还有 {} 条消息没有送达。
  no worker is running: No worker is running, so nothing was done. | 没有运行中的 worker，操作未执行。
  "401": You have been logged out. Log in again; your text is kept. | 登录已失效，请重新登录，已输入的内容会保留。
  "403": Your login does not allow that. Reload the page if it has changed. | 当前账号无权操作。如已切换账号，请刷新页面。
  "404": That conversation no longer exists. | 该会话已不存在。
  "422": Not sent. The text is empty, too long or not valid. | 未发送：内容为空、过长或无效。
  "429": Too many messages. Wait a moment. | 消息太多，请稍后再试。
  no answer: No answer came, so it may not have happened. It is safe to try again. | 没有收到应答，操作可能未生效，可以放心重试。
speaker:
  ai: AI | AI
  staff: Staff | 客服
