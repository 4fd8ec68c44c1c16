formats:
  locale: zh-Hans
  seconds: '{} 秒'
  minutes: '{} 分钟'
  hours: '{} 小时'
  days: '{} 天'
page:
  queue: 待办
  report: 报表
  storefront: 演示店面
  search_short: 搜索
  search: 搜索消息、备注或 ID
  notify: 新待办的桌面通知
  notify_blocked: 浏览器不允许此网站发送通知。请在网站设置中允许，且须通过 HTTPS 访问。
  new_work: Handrail 有新的待办
  new_work_counts: 我的 {} 个，未分配 {} 个。
  log_in: 登录
  log_out: 退出
  name: 用户名
  password: 密码
  login_hint: 账号由运维人员创建：
  wrong_password: 用户名或密码不正确。
  too_many_attempts: 尝试次数过多，请 {} 分钟后再试。
  used_link: 该登录链接已使用或已过期。
  not_found: 没有这个会话或页面。
  outage: 暂时连不上存储服务，请稍后再试。
  to_queue: 返回待办
  offline: 连接已断开，正在重试。已输入的内容会保留。
  logged_out: 登录已失效，已输入的内容会保留。
  redis_lost: Redis 数据丢失，会话和账号可能不全。消息会保存，但须由运维人员运行“handrail rebuild”后才能处理。
  redis_full: Redis 内存已满（maxmemory）：运维人员扩容前，无法接收或处理消息。
  no_worker: 没有运行中的 worker：消息会保存，但暂时无法处理。
  mailbox_down: 无法读取邮箱：新邮件会留在邮箱里，暂时得不到回复。请运维人员运行“handrail doctor”查明原因。
  pause: 暂停自动回复
  pause_confirm: 暂停所有会话的自动回复？之后只有管理员能恢复。
  pause_in_short: AI 回复和新的业务操作都要经人工处理，固定通知仍会发出。
  pause_holds: 会拦下：AI 回复（含排队中的）都转为草稿，新的业务操作都需审批，提醒不再发送。
  pause_spares: 仍会发出：人工发送或批准的内容；已在发送的消息和已在执行的操作；转人工、交还 AI 和会话被取消的通知；以及给留言后久等的顾客的“消息已收到”。
  paused: '{} 已暂停自动回复。'
  unpause: 恢复自动回复
  admin_only: 管理员可以恢复。
  whose: 会话归属
  who_mine: 我的
  who_unassigned: 未分配
  who_all: 全部
  which_waits: 等待类型
  any_wait: 不限
  handoffs: 转人工
  drafts: 草稿
  approvals: 审批
  failures: 异常
  longest_first: 等待最久的在前
  listed: 第 {:,}–{:,} 个，共 {:,} 个
  page_before: 上一页
  page_after: 下一页
  none_in_view: 当前筛选下没有人在等待。
  also_yours: 由你处理、暂无待办
  hold_none: 暂无。
  all_clear: 没有人在等待。
  recent: 其他最近会话
  no_conversations: 还没有会话。
  results: “{}” 的搜索结果
  latest_first: 最近的在前
  no_results: 没有找到。请减少关键词、用空格分开，或输入完整的 ID。搜索范围是会话内容，不含商家系统里的资料。
  more_results: 仅列出 {} 个。增加关键词可找到更早的会话。
  found_in_note: 备注
  overdue: 已超时
  next: 下一个
  take_over: 接管
  claim: 接手
  resume: 交还 AI
  with_agent: '{} 处理中'
  with_you: 由你处理
  unclaimed: 待接手
  closed: 已结束
  mode: 模式
  earlier: 显示更早的
  new_messages: 有新消息 ↓
  working: AI 正在回复…
  customer: 顾客
  guest: 访客 {}
  ai: AI
  notice: 系统通知
  sent_by: AI 草稿，{} 发送
  edited_by: AI 草稿，{} 修改
  suggestion: AI 原来的建议
  source: 来源：{}
  retry: 重试
  arrived: 已送达
  dismiss: 忽略
  unknown_send_hint: 请先到渠道核实，重试可能重复发送。
  reply: 回复
  note: 备注
  private_note: 内部备注
  reply_hint: 回复顾客
  reply_takes_over: 回复顾客，发送后即由你接管
  note_hint: 备注仅内部可见
  send: 发送
  add_note: 添加备注
  draft: 建议回复
  send_draft: 发送草稿
  send_now: 立即发送
  discard: 丢弃
  discard_rest: 丢弃结果以外的内容
  owed: 顾客尚未得知此处理结果
  owed_hint: 按原文发送，或确认已告知顾客后，才会消失。
  told_them: 我已告知
  question: 留给你的问题
  answer_hint: 请在此作答，AI 会继续接待。
  answer_to: 回答：{}
  send_answer: 发送回答
  held: 自动发送倒计时
  stop: 停止并审核
  stop_hint: 停止后，此会话改为草稿模式。
  fixed: 以下摘要不能修改，可在前后补充。
  outdated: 你编辑期间，这份草稿已被替换或撤回。
  keep_edit: 把我的文字移到回复框
  drop_edit: 放弃修改
  approve: 批准
  reject: 拒绝
  done: 已生效
  not_done: 未生效
  agreed: 顾客已确认。
  unknown_write_hint: 请到业务系统中核实是否已生效。
  blocking: 核实之前，该记录上的其他操作都会被拦下。
  released_by: '{} 已放行该记录上的其他操作。'
  proposal_note: 情况说明
  blocks: 被锁定的记录
  blocks_hint: 均有结果不明的操作，核实后自动解锁。
  release: 解锁
  release_confirm: 之前的操作仍可能生效。确定放行其他操作吗？
  needs_approver: 需要审批人处理。
  expires: 剩余
  exact_call: 具体调用
  checklist: 自动发送条件
  passes: 通过
  fails: 未通过
  not_applicable: 不适用
  passages: 检索到的知识
  handoff: 转人工
  reason: 原因
  status: 状态
  last_message: 顾客说
  open_question: 待答问题
  unsent: 未发出
  last_sent: AI 上一条
  trail: 已执行的策略和工具
  request: 请求
  fallback: 备选
  value_yes: 是
  value_no: 否
  details: 详情
  own_records: 顾客的业务记录
  discussed: 本次涉及
  and_more: 另有 {:,} 项
  records_none: 业务系统中没有这位顾客的记录。
  records_unverified: 顾客尚未验证身份，因此不显示记录。
  records_no_shop: 工作台未连接业务系统。请运维人员为“handrail serve”配置与 worker 相同的后端设置。
  records_shop_down: 业务系统没有响应，暂时无法显示记录。
  records_unreadable: 业务系统返回了错误，或返回的内容不是记录。
  other_conversations: 其他会话
  earlier_none: 这位顾客没有其他会话。
  earlier_all: 查找其余会话
  loading: 加载中…
  reload: 刷新
  not_loaded: 加载失败。
  conversation: 会话
  account: 账户
  unverified: 未验证
  guest_locked: 访客的对话已锁定。此时来信的可能是别人，重新验证身份前看不到任何回复。
  channel: 渠道
  mail: 邮件
  mail_subject: 主题
  mail_address: 回信地址
  mail_sender: 发件人
  mail_authenticated: 已通过邮件服务器验证
  mail_unproven: 未经验证，可能是伪造的
  channel_fault: 渠道故障
  window_closes: 可回复至
  quota_left: 剩余条数
  stage: 阶段
  records: 涉及单号
  summary: 摘要
  workflow: 在 Temporal 中查看
  timeline: 时间线
  every_step: 全部步骤
  keys_send: 发送
  keys_send_next: 发送并下一个
  keys_next: 下一个
  days: '{} 天'
  days_in: 按 {} 时区统计。
  cut: 该时段的记录超过 {:,} 条，报表和导出均未包含最早的部分。
  no_data: 该时段没有数据
  automation: 自动回复率
  automation_basis: '{1:,} 轮中有 {0:,} 轮的自动回复已送达'
  undelivered: ，另有 {:,} 轮未送达，不计入
  edit_rate: 草稿修改率
  edit_rate_basis: 人工发送的 {1:,} 份草稿中有 {0:,} 份被修改
  first_reply: 首次回复用时
  first_reply_basis: 计至送达，{:,} 个会话的中位数，不含仍在等待的
  tokens: Token 用量
  conversation_language: 语言
  tokens_basis: 所有模型的输入与输出
  handoffs_basis: 含人工主动接管
  handoff_reasons: 转人工原因
  seconds: '{} 秒'
  minutes: '{} 分钟'
  edited_drafts: 被修改的草稿
  unanswered: 未能回答的问题
  choices: 可选项
  tapped: 点击了选项
  confirm: 确认
  staff: 人工客服
  act: 代顾客办理…
  act_title: 代顾客办理
  act_hint: 将同时接管会话。在你确认摘要之前，业务系统不会有任何改动。
  only_reads: 仅查询
  for_customer: 代顾客办理
  filled_by: '{} 填写'
  fill_in: 填写
  choose: 请选择…
  refused_options: '{} 项不符合规则'
  whole_address: 完整地址，或在下方逐项填写
  needed: 必填
  photos_sent: 顾客发来了 {} 张图片
  no_photos: 顾客未发送图片，因此需要审批。
  amount_min: 最低
  amount_max: 最高
  go_on: 继续
  agree_hint: 顾客尚未看到此摘要。
  agree_for: 代顾客确认
  agreed_by: '{} 已代顾客确认。'
  needs_another: 此请求由你代为确认，需由另一位审批人处理。
  left_to_people: 流程无法办理这种情况：{}。
  drop_request: 关闭请求
  drop_anyway: 关闭这个请求？之后不再办理，并会告知顾客。
  resolve: 结束会话
  resolve_hint: 交还 AI，且 AI 不再回复或追问之前的内容
  resolve_drops: 顾客还有未办完的请求或未回复的消息，AI 不会再跟进。
  resolve_sends: 顾客尚未得知的处理结果将发送给顾客。
  resolve_anyway: 仍要结束吗？
  close: 关闭
  take: 改由我处理
  pass_on: 转交…
  pass_title: 转交会话
  pass_to: 转交给
  everyone: 所有人（放回待办）
  pass_note: 交接说明
  pass: 转交
  held_by: '{} 正在处理这个会话。'
  also_here: 也在查看：{}
  note_is_private: 内部备注，顾客看不到。
  your_edit: 你的修改
  saved_replies: 常用回复
  translate: 翻译会话
  translate_reply: 翻译
  translate_into: 翻译成
  translating: 正在翻译…
  translation_unsent: 译文，尚未发送
  use_translation: 放入回复框
  picker_title: 常用回复与知识库
  picker_hint: 输入关键词，↑ ↓ 选择，回车插入
  is_saved: 常用回复
  is_knowledge: 知识库
  no_answers: 没有找到包含这些词的内容。
  new_saved: 新建常用回复
  saved_title: 标题
  saved_text: 内容
  saved_hint: 全员可用，请勿包含顾客的个人信息。
  save: 保存
  delete: 删除
  delete_saved: 删除“{}”？所有同事都将无法再使用。
  all_keys: 快捷键
  mac_keys: 在 Mac 上，Alt 为 Control+Option，也可用 ⌘ 发送。
  why_approval: 审批原因
  wrote_since_count: 之后又发来 {} 条
  wrote_since: 提交审批后，顾客又发来消息：
  reject_reason: 如拒绝，可填写告知顾客的原因（选填）
  came_back: 已批准但未执行：{}。请重新审批。
  approved_by: '{} 批准'
  not_yet_done: 正在等待业务系统确认。
  write_done: 已完成
  write_begun: 已批准
  begun_and_waiting: 已开始办理，其余步骤正在等待业务系统。
  write_failed: 失败
  write_stopped: 已中止
  not_carried_out: 未执行：{}。
  new_entry: 新建条目
  upload_file: 上传文件
  upload_hint: 表格或文档，不超过 {} MB
  upload_counts: 共 {:,} 条，替换已有 {:,} 条
  in_place_of: 取代 {}
  whom_for: 这个文件给谁看？
  does_it_replace: 它是否取代“{}”？
  does_it_replace_any: 它是否取代某个已上传的文件？
  choose_one: 请选择…
  replaces_none: 否，作为新文件添加
  replaces_it: 是，取代 {}
  replaces_namesake: 它将取代已上传的同名文件。
  correction_lost: 你的修正将会丢失
  some_overlap: 其他条目可能涉及同一主题，客户可能收到它们的答案。如与此文件不一致，请修改或停用。
  remove_file: 移除
  remove_confirm: 移除“{}”及其条目（含对它们的修正）？之后可在“修改记录”中撤销。
  more_not_listed: 另有 {:,} 条。
  nothing_changed_yet: 目前尚未做任何改动。
  upload_now: 上传
  no_uploads: 还没有上传过文件。业务包自带的文件不在此列出。
  stays_as_it_is: 标记之前保持原样。
  some_unmarked: 有 {} 个已上传的文件尚未标明面向客户还是仅限内部，标记之前保持原样。
  from_every_file: 查看全部条目
  staff_only_hint: 此条目来自仅限内部的文件，修改后也不会发给客户。
  what_it_replaced: 被修改或删除的条目
  ways_of_asking: '{} 种问法'
  entry_saved: 已保存。
  editors_only: 审批人和管理员可以编辑。
  files_broken: 知识文件有误，未显示其最新内容：{}
  some_stale: 有 {} 项修改对应的条目已变动或不存在。
  files_moved: 文件已变
  find_entry: 搜索问题和答案
  no_entries: 没有符合的条目。
  is_passage: 文档片段
  is_edited: 已修改
  is_added: 新增
  is_undone: 已撤销
  is_retired: 该条目已停用，在下方撤销即可恢复。
  no_such_entry: 该条目已不存在。
  page_of: 第 {} / {} 页，共 {:,} 条
  undo_change: 撤销
  no_changes: 还没有修改记录。
  answer_before: 修改前
  answer_after: 修改后
  answer_kept: 未改动
  questions_dropped: 删去问法
  questions_added: 新增问法
  before_and_after: 修改前后
  some_outdated: 有 {:,} 个条目只改了部分语言。
  show_outdated: 查看
  is_outdated: 其他语言的答案已修改，客户仍会收到这个版本。请更新，或确认无误。
  still_right: 确认无误
  is_unsaved: 这是你尚未保存的内容。
  discard_unsaved: 放弃
  changed_meanwhile: 你开始编辑后这里已被修改。保存会替换现在的内容：
  no_translation: 尚未填写
  passage_hint: 这是文档片段，保存后将成为正式答案。
  entry_questions: 问法（每行一条）
  entry_answer: 答案
  save_entry: 保存
  live_at_once: 保存后几秒内生效。
  retire_entry: 停用条目
  retire_confirm: 停用该条目（含所有语言）？之后可以撤销。
  in_the_files: 文件中的版本
  try_hint: 按客户的说法输入问题
  try_it: 试一试
  try_explained: 按访客在聊天窗口发出的第一条消息来处理，配置了模型则由模型作答。不会发送或保存任何内容。
  customer_gets: 客户会收到
  customer_gets_nothing: 客服回复之前，客户收不到任何消息
  staff_get_draft: 客服会收到这份草稿
  trial_handed_off: 会话将转给人工客服。
  search_found: 知识库检索结果
  near_entries: 可作为选项提供的相近条目
  trial_unanswered: 没有 worker 应答，请稍后再试。
  privacy_admins: 只有管理员可以导出或删除顾客数据。
  rated: 顾客评价
  out_of_five: '{} 分，满分 5 分'
  satisfaction: 满意度
  satisfaction_basis: 4 分和 5 分的占比
  rated_all: 全部会话
  rated_ai: 仅 AI 接待
  rated_staffed: 有人工参与
  rated_basis: '{:,} 条评价，平均 {:.1f} 分'
  poor_ratings: 差评
  poor_basis: 1 分和 2 分，最新的在前
  no_poor: 这段时间没有差评
  no_comment: 未留言
  resolved_alone: 无人工解决率
  resolved_basis: '{:,} / {:,} 个会话，另有 {:,} 个未办完'
  requests: 业务办理
  started: 发起
  finished: 完成
  stopped_at: 其余止于
  team_hint: 顾客只会看到显示名，不会看到登录名。你可以设置自己的，管理员可以设置所有人的。
  display_name_of: '{} 的显示名'
  no_display_name: 未设置显示名
  no_team: 还没有账号。请先为自己和每位同事新建账号，再在这里设置顾客看到的显示名。
  team_grows: 新建账号请运行：
  waits: 等待商家系统
  waits_hint: 等待最久的在前。这些请求会自动继续，需要人工时才进入队列。
  no_waits: 没有请求在等待商家系统。
  wait_for: 等待商家系统更新 {}
  wait_for_step: 等待商家系统具备下一步的条件
  wait_told: 对顾客的说明
  waited: 已等
  wait_left: 还剩
  wait_deadline: 截止时间
  wait_event: 事件
differs:
  figure: 译文中的数字或日期与原文不同。
  id: 译文中的编号与原文不同。
  link: 译文中的链接或邮箱与原文不同。
role:
  agent: 客服
  approver: 审批人
  admin: 管理员
mode:
  AI_AUTO: 自动回复
  AI_ASSIST: 草稿模式
  HUMAN_ONLY: 仅人工
wait:
  handoff: 转人工
  reply: 待回复
  draft: 草稿
  approval: 待审批
  unknown_write: 结果不明
  failed_send: 发送失败
  unknown_send: 送达不明
handoff:
  HUMAN_REQUESTED: 顾客要求人工
  HIGH_RISK: 投诉或法律风险
  POLICY_BAN: 禁止的话题
  KNOWLEDGE_MISSING: 连续两次答不上
  NO_PROGRESS: 同一问题三次未能解决
  UNDELIVERABLE: 回复无法送达
  IDENTITY_UNVERIFIED: 身份验证失败
  ATTACHMENT: 顾客发来附件
  SHOP_LACKS_TOOL: 商店没有对应的接口
  FAULT: 流程出错
  TAKEOVER: 人工主动接管
  HUMAN_ONLY: 默认由人工接待
check:
  policy: 策略允许
  mode: 处于自动回复模式
  no_takeover: 无人接管
  confidence: 理解有把握
  clear_subject: 所指对象明确
  evidence: 知识足以作答
  no_conflict: 来源没有冲突
  tools: 查询成功
  safety: 通过安全检查
  channel_online: 渠道在线
failed:
  policy: 策略限制或已暂停
  mode: 非自动回复模式
  no_takeover: 已被接管
  confidence: 理解没有把握
  clear_subject: 所指对象不明
  evidence: 没有可靠依据
  no_conflict: 来源有冲突
  tools: 查询失败
  safety: 未通过安全检查
  channel_online: 渠道离线
attachment:
  image: 图片
  audio: 语音
  video: 视频
  file: 文件
  other: 附件
machine:
  task: 请求
  approval: 审批
  choice: 选项
  consent: 顾客确认
  conversation: 会话
  delivery: 消息
  draft: 草稿
  gate: 发送判定
  handoff: 转人工
  outcome: 处理结果
  identity: 身份
  inbox: 收件
  knowledge: 知识
  mode: 模式
  model: 模型
  pack: 业务包
  policy: 策略
  record: 记录
  reply: 回复
  signal: 操作
  staff: 人工
  stage: 阶段
  task: 请求
  tool: 工具
  understanding: 理解
state:
  IDLE: 已关闭
  COLLECTING_SLOTS: 收集信息中
  AWAITING_CONFIRM: 等待顾客确认
  AWAITING_APPROVAL: 等待审批
  DISPATCHING_MCP: 执行中
  WAITING: 等待商家系统
  PARTLY_DONE: 仅部分完成
  RESOLVED: 已完成
  CANCELLED: 已取消
  FAILED: 失败
  OUTCOME_UNKNOWN: 结果不明
  AI_ACTIVE: AI 待命
  AI_GENERATING: AI 生成中
  AI_SUGGESTED: 已生成建议
  AUTO_SEND_PENDING: 即将发送
  NEEDS_CLARIFICATION: 向顾客追问
  AI_SENT: 已发送
  HANDOFF_PENDING: 等待人工
  HUMAN_ACTIVE: 人工处理中
  AUTO_SEND: 自动发送
  AI_DRAFT: 转为草稿
  HANDOFF: 转人工
  SUPERSEDED: 被新消息取代
  SKIPPED: 未发送
  queued: 排队中
  leased: 发送中
  sent: 已发送
  failed: 失败
  unknown: 送达不明
  voided: 已撤回，未发出
  recalled: 客户已撤回
  edited: 修改后发送
  answered: 人工已作答
  discarded: 已丢弃
  owed: 仍待告知
  told: 人工已告知
  stale: 已过时
  given: 已同意
  refused: 被拒绝
  suspended: 已暂缓
  needed: 需要处理
  needed_again: 需重新审批
  needs_staff: 需要审批
  not_met: 条件不满足
  overdue: 已超时
  dismissed: 已忽略
  resolved: 已解决
  succeeded: 成功
  trusted: 答案可靠
  weak: 匹配较弱
  missing: 没有答案
  conflicting: 相互冲突
  picked: 已挑选
  taken: 已选择
  written: 已撰写回答
  fallback: 已降级
  summarised: 已生成摘要
  linked: 已验证
  lapsed: 已失效
  duplicate: 重复消息
  echo: 回显
  closed: 已结束
  closing: 正在结束
  assigned: 已转交
  loaded: 已加载
  fault: 出错
  blocked: 已锁定
  busy: 被占用
  released: 已解锁
  rules: 规则
  classifier: 分类器
  claude: 模型
  filled: 填写了表单
  asked: 表单已更新
  left: 表单已关闭
  kept: 已保留
  left for staff: 已留给人工
reason:
  settled as done, but the shop does not show it: 已核实为生效，但业务系统中查不到
  settled as not done, but the shop now shows it: 已核实为未生效，但业务系统现在显示已生效
  another write on this record is not settled: 该记录上还有未核实的操作
  every condition holds: 所有条件均满足
  the customer is waiting: 顾客正在等待
  the customer is still waiting: 顾客仍在等待
  the customer wrote: 顾客发来消息
  a newer message is waiting: 有更新的消息
  waiting for the customer: 等待顾客
  the customer asked: 顾客提出
  the customer cancelled: 顾客取消
  the customer did not agree: 顾客未同意
  the customer left: 顾客已离开
  a read needs no consent: 查询无需确认
  another task came first: 先处理另一个请求
  consent was given before the handoff: 转人工前的确认已失效
  handed to staff: 已转人工
  passed the gate: 通过发送判定
  the reply was sent: 回复已发出
  the shop could not be reached: 连不上业务系统
  the conversation went idle: 会话长时间无消息
  staff wrote since it was shown: 方案发出后人工又发了消息
  set by staff: 由人工设置
  claimed: 已领取
  rejected by staff: 人工拒绝
  staff sent the draft: 人工发送了草稿
  staff told the customer themselves: 人工已自行告知顾客
  staff talked it over with the customer: 人工已与顾客沟通此事
  staff stopped it: 人工拦下了它
  it was taken out of the draft: 它被从草稿中删去
  staff discarded the draft: 人工丢弃了草稿
  staff closed the conversation: 人工结束了会话
  it is no longer on offer: 该选项已失效
  staff wrote their own reply: 人工另行回复
  staff have the conversation: 会话已由人工处理
  staff retried it: 人工重试
  the gateway's word: 渠道回执
  not confirmed in time: 顾客未及时确认
  not reviewed in time: 未及时审批
  automation is paused: 自动回复已暂停
  policy.writes is staff: 所有操作均需人工审批
  staff must agree to {}: '{} 需要人工审批'
  '{} is over the limit of {}': '{} 超过了 {} 的上限'
  it is beyond what the customer may agree to alone: 超出顾客可自行确认的范围
  an operator cancelled the workflow: 运维人员取消了工作流
  it is still not settled: 仍未核实
  taking up the open task: 继续未完成的请求
  the queued reply was taken back: 排队中的回复已撤回
  staff saw that it arrived: 人工确认已送达
  idle: 长时间无消息
  resumed after {}: 交还 AI，此前：{}
  staff started it: 人工发起
  the pack or the shop's data is faulty: 业务包或业务系统的数据有误
  staff dropped it: 人工关闭了请求
  staff handed the conversation back: 人工已交还会话
  the form was opened: 打开了表单
  to agree: 等待确认
  by {}, for the customer: '{} 代顾客确认'
  the customer has not proved who they are: 访客尚未验证身份。请交还 AI，由 AI 请顾客验证。
  the shop refused: 业务系统拒绝了该操作
  given back to everyone: 已放回待办
  its holder did not reply in time: 处理人未及时回复
  staff found that it did not take effect: 人工核实为未生效
  for the customer's next visit: 等顾客下次来访时告知
refusal:
  'no worker has a model': 没有配置了模型的 worker 在运行，无法翻译。
  'the token budget for translation is spent': 这个会话今天的翻译 token 预算已用完。
  'the model gave no translation: {}': 模型没有给出译文（{}），请重试。
  '{} already has this conversation': '{} 已经接手了这个会话。'
  the AI already has this conversation: 这个会话已经交还给 AI。
  that draft is stale: 这份草稿已过时，操作未执行。
  the customer is owed that outcome; send it, or say that you told them: 处理结果不能丢弃。请发送，或点击“我已告知”。
  the proposal in that draft has been withdrawn: 草稿中的方案已撤回。
  the proposal's summary must stay as it is; add text around it, or discard the draft: 未发送：摘要不能修改。请在前后补充，或丢弃草稿。
  that proposal is not waiting for this decision: 该请求已被处理或已变更。
  that proposal has expired: 该请求已过期。
  that message is not waiting to be settled: 这条消息已被处理。
  '{} messages are still undelivered': 未发送：还有 {} 条消息没有送达。
  no worker is running: 没有运行中的 worker，操作未执行。
  '401': 登录已失效，请重新登录，已输入的内容会保留。
  '403': 当前账号无权操作。如已切换账号，请刷新页面。
  '404': 该会话已不存在。
  '422': 未发送：内容为空、过长或无效。
  '429': 消息太多，请稍后再试。
  no answer: 没有收到应答，操作可能未生效，可以放心重试。
  the customer has not proved who they are: 访客尚未验证身份。请交还 AI，由 AI 请顾客验证。
  the customer has written since: 操作未执行：顾客刚刚发来消息，请先查看。
  that proposal is not waiting for agreement: 该摘要已变更，或已被确认。
  that request is no longer open: 该请求已结束。
  a colleague has just changed that request: 同事刚刚修改了该请求。
  that request is with the shop, and cannot be dropped: 该请求已提交到业务系统，无法关闭。
  you agreed to this for the customer, so another account must approve it: 此请求由你代为确认，需由另一位审批人处理。
  'the flow leaves this case to people: {}': 流程无法办理这种情况：{}。
  '{} requests are already open': 已有 {} 个未完成的请求，请先关闭一个。
  act: '{} 正在处理这个会话。仍要代顾客办理吗？'
  '{} has just replied': 未发送：{} 刚刚回复了顾客，请先查看。你的文字已保留。
  there is no account called {}: '{} 的账号已不存在。'
  nobody has this conversation: 这个会话已经在待办中，无人处理。
  a team has at most {} saved replies; remove one first: 常用回复最多 {} 条，请先删除一条。
  too long: 内容过长，无法发送。请删去 {} 个字，或分开发送。
  another box: 未发送：另一个输入框里还有文字，请先发送或清空。
  stale edit: 未发送：这份草稿已被替换或撤回。如需发送，请先把文字移到回复框。
  just changed: 未发送：页面刚刚有变化，请看过后再按一次。
  no box: 未发送：刚才输入的文字不在任何输入框中。
  arrived after all: 刚才的内容已经提交成功，无需重发。
  wrote again: 已发送。顾客刚刚又发来消息，仍需回复。
  moved to reply: 该事项已被他人处理，你写的内容已移到回复框。
  no list: 列表加载失败，请重试。
  discard the edit: 丢弃草稿和你的修改？
  reply: '{} 正在处理这个会话。仍要发送你的回复吗？'
  hand back: '{} 正在处理这个会话。仍要交还 AI 吗？'
  take: 从 {} 手中接过这个会话？
  pass: '{} 正在处理这个会话。仍要转交吗？'
  the entry has changed since this page was loaded: 未保存：你打开后该条目已被修改。刷新后可对照查看，你的内容会保留。
  the answer is not in this form's language: 未保存：答案的语言与此栏不符。
  'another entry already answers: {}': 未保存：已有其他条目回答“{}”。
  someone else changed the knowledge just now; try again: 知识库刚被他人修改，请重试。
  that change is unknown, or already undone: 这项修改已被撤销。
  the entry was edited after that; undo the later edit first: 该条目之后又被修改过，请先撤销后面的修改。
  a file has at most {} MB: 文件不能超过 {} MB。
  no uploaded file is named {}: “{}”已不在已上传的文件中。
  the file holds nothing to answer from: 文件中没有可用的内容。
  give 1 to {} questions: 请填写 1 到 {} 条问法。
  a question has at most {} characters: 每条问法不能超过 {} 字。
  an answer has 1 to {} characters: 答案须为 1 到 {} 字。
  no such customer: 该 ID 下已没有任何数据。
  newly unsettled: 未删除：你打开页面后出现了新的请求。
  export failed: 导出失败，请重试。
  erase failed: 删除可能未完成。请重新查找该顾客，并删除剩余数据。
  nothing ticked: 请至少勾选一条。
  those messages have already been reviewed: 这些消息已被处理。
  no words are left to learn: 隐去个人信息后，没有可学习的内容。
  choose a flow: 请先选择业务流程。
  choose an entry: 请先选择条目。
  write the question with no personal detail: 请填写客户会看到的问题，不要含个人信息或 ***。
  write the answer: 请先填写答案。
  'the answer has a personal detail: {}': “{}”像是个人信息。请删去；如果是本店的，请勾选保留。
  the answer still has a masked detail: 客户会看到答案中的 ***。请改写；如果是本店的信息，请勾选保留。
  named: 已保存。顾客将看到“{}”。
  unnamed: 已保存。顾客不会看到名字。
  a display name has at most {} printable characters: 显示名最多 {} 个可见字符。
  someone changed this term after the page was loaded: 未保存：你打开页面后该条款已被修改，请刷新查看。
  the pack no longer allows the earlier value: 业务包已不允许之前的值。
  it should be a number: 请填写数字。
  it should be a whole number: 请填写整数。
  it may have at most {} decimals: 最多 {} 位小数。
  it should be at least {}: 不能小于 {}。
  it should be at most {}: 不能大于 {}。
  "{} is not a currency's code, such as USD": '{} 不是 USD 这样的币种代码。'
  a break must end after it starts, within the hours and apart from others: 休息时段须在服务时间之内，结束晚于开始，且互不重叠。
  currency twice: 有重复的币种。
  no days: 请至少选择一天。
  bad holiday: 假期的结束不能早于开始，且不能超过一年。
  the answer names an unknown term {}: 未保存：没有这个条款 {}
speaker:
  ai: AI
  staff: 客服
why:
  policy: 所有操作都需要审批
  paused: 提交时自动回复已暂停
  staff: 此类请求一律需要审批
  limit: '{} 超过了 {} 的限额'
  allowance: 连同这一笔，该顾客 {2} 天内累计 {0}，超过了 {1} 的限额
  uncounted: Redis 重建过，无法得知该顾客最近 {2} 天的累计金额
  no_photo: 这项申请需要图片，但顾客没有提供
  rest: 该请求已部分完成，这是剩下的一步
  terms: Redis 重建过，管理员确认之前，条款可能不是最新的
  condition: 超出了顾客可自行确认的范围
key:
  Ctrl Enter: 发送当前输入框；不在输入框时发送草稿
  Ctrl Shift Enter: 发送并打开下一个会话
  Alt N: 打开下一个会话
  Alt R: 写回复
  Alt P: 写内部备注
  Alt E: 编辑草稿
  Alt S: 插入常用回复或知识库答案
  Alt A: 代顾客办理，例如退款
  Alt X: 丢弃草稿
  Alt C: 接手或接管
  Alt G: 转交给同事
  Alt H: 交还 AI
  Esc: 离开输入框
  /: 搜索（不在输入框时）
  '?': 显示本列表（不在输入框时）
place:
  review: 待复盘
  knowledge: 知识库
  privacy: 隐私
  team: 团队
  terms: 条款
knowledge_tab:
  list: 条目
  files: 文件
  try: 试问
  history: 修改记录
entries:
  all: 使用中
  edited: 在此改过
  outdated: 可能过时
  retired: 已停用
change:
  add: 新增
  edit: 修改
  upload: 上传
  mark: 标记
  remove: 移除
  phrasings: 新增问法
  retire: 停用
  examples: 新增例句
  undo: 撤销
  redo: 恢复
stale:
  left: 对应条目已不存在，这项修改的相应部分不再生效。
  changed: 文件中的条目后来有改动。目前仍以这项修改为准，撤销后改用文件内容。
  no_flow: 该流程已不存在，这些例句不再生效。
audience:
  customers: 面向客户
  staff: 仅限内部
  unmarked: 未标记
mark_as:
  customers: 标为面向客户
  staff: 标为仅限内部
audience_means:
  customers: 能回答客户问题的段落会连同文件名一起引用给客户。
  answers: 其中的答案会原样发给客户。
  staff: 员工可在知识库中查阅，不会用于回答客户。
  unquoted: 其段落会作为草稿交给客服，模型也可据此作答。客户可能看到其中的标题。
difference:
  changed: 将修改：{:,} 条
  removed: 将删除：{:,} 条
  added: 将新增：{:,} 条
  corrected: 保留已有修正：{:,} 条
  retired: 保持停用：{:,} 条
  same: 未变：{:,} 条
trial:
  trusted: 可信
  unquoted: 不会引用
  weak: 把握不足
  missing: 未找到
  conflicting: 答案冲突
trial_means:
  trusted: 匹配程度足以据此作答。
  unquoted: '模型可以依据此段落作答，但不会直接引用。如需引用，请在“文件”中将其标为面向客户；业务包中的文件请设置 `excerpts: quote`。'
  weak: 最接近的条目只是猜测，不会自动发送。
  missing: 知识库中没有答案。
  conflicting: 两个条目的答案不同，都不会自动发送。
privacy:
  link: 导出或删除该顾客的数据
  intro: 导出或删除 Handrail 保存的某位顾客的全部数据。也可以从其会话的详情进入。
  id: 顾客的完整 ID
  find: 查找
  nobody: ID“{}”下没有任何数据。ID 须完全一致。如果只有姓名、邮箱或电话，请先搜索其会话。
  account: 商家账号
  channel: 渠道用户
  account_means: 包括所有验证过该账号的访客和渠道用户。
  channel_means: 不包括其验证过的商家账号。
  namesake: 另有一人的 ID 与此相同，不包括在内。
  see_other: 改为查看此人
  conversations: 会话
  messages: 消息
  photos: 照片
  notes: 内部备注
  ratings: 评价
  events: 审计事件
  profiles: 顾客档案
  more: 另有 {} 个
  export: 导出
  export_hint: 以上全部内容，存为一个 JSON 文件。其中含内部备注和客服姓名，发出前请先检查。
  erase_title: 删除
  goes: 以上全部内容将被删除，包括未发出的回复、报表中的相关数据和 Temporal 中的会话历史。进行中的会话将结束。此操作无法撤销。
  stays: 商家系统、渠道和备份中的数据不受影响；客服写入知识库或常用回复的内容也会保留。
  blocked: 以下请求尚未了结，删除后将无人知道其结果。请先处理，或逐一放弃。
  promised: 已承诺但尚未办理：{}
  open: 打开会话
  drop: 放弃该请求，由我在商家系统中跟进。
  type_it: 请输入 {} 以确认
  erase_now: 永久删除
  erasing: 正在删除…
  erased: 已删除 {} 的数据
  erased_more: Temporal 会在后台删除会话历史，可能需要一分钟。
  follow_up: 以下请求已放弃，请在商家系统中跟进。此列表不会保存，请现在记下。
  history: 导出与删除记录
  history_of: '{} 的导出与删除记录'
  history_hint: 顾客以其 ID 的哈希值显示。查找某个 ID 可只看该顾客的记录。
  everyone: 查看全部记录
  no_history: 暂无记录。
  did_export: 已导出
  did_erase: 已删除
  so_many: 会话：{}
  so_many_dropped: 放弃的请求：{}
  unfinished: 正在进行或已中断。如果该 ID 下仍有数据，请再次删除。
  older: 更早
end:
  open: 仍在进行
  question: 提问
  rules: 规则不允许
  handoff: 转人工
  confirmation: 未确认
  approval: 未获批准
  withdrawn: 顾客撤回
  shop: 系统未办成
review:
  about: 最近 {} 天里 AI 没把握的消息，最常见的在前。只学习勾选的内容，以此处显示的文字为准。其余意思相同的，请一并勾选。
  read_only: 需要审批权限才能处理。
  nothing: 没有待处理的消息。
  once: 问过 1 次
  times: 问过 {:,} 次
  more: 处理完这些后还有 {:,} 条。
  unanswered: 没有答案
  weak: 匹配不确定
  chosen: 客户已选择
  edited: 客服已作答
  not_understood: 没听懂
  include: 勾选：{}
  words: 要学习的问法
  open: 打开会话
  learn_as: 学习为
  as_entry: 新条目
  as_phrasing: 已有条目
  as_example: 业务流程
  title: 其他客户会看到的问题。勾选的原话不会展示给他们。
  answer: 客户将收到的答案
  from_staff: 这是客服当时的回答，请改成适用于所有客户的说法。
  own_details: 保留答案中的电话、地址和编号，它们是本店的。
  find: 查找其他条目
  no_entry: 没有相近的条目。
  flow: 选择业务流程
  learn: 学习
  dismiss: 忽略
  undo: 撤销
  did_add: '{} 新增了条目：'
  did_phrasings: '{} 为条目添加了问法：'
  did_examples: '{} 为业务流程添加了例句：'
  did_dismiss: 已忽略上一组消息。
terms:
  intro: 修改后，回答和规则立即随之更新；已确认的请求仍按原条款办理。
  admins_only: 只有管理员可以修改。
  export: 导出
  export_hint: 把当前生效的值下载为业务包文件
  none: 此业务包没有声明条款。
  write_it: 在答案中写：
  save: 保存
  saved: 已保存并生效。
  reset: 恢复业务包的值
  pack_says: 业务包的值：{}
  between: 范围：{} 至 {}
  at_least: 不小于 {}
  amount: 金额
  currency: 币种
  add_amounts: 添加币种
  no_amounts: 未设置金额，所有币种均按 0 计。留空不表示“不限”。
  unlisted: 未列出的币种按 0 计。
  remove: 移除
  used_by: 修改会影响
  unused: 没有答案或流程用到此条款。
  flows: 流程：
  hours: 人工服务时间
  hours_use: 告知顾客人工客服何时回来。
  days: 工作日
  opens: 开始
  closes: 结束
  breaks: 休息时段
  breaks_from: 休息开始
  breaks_to: 休息结束
  add_breaks: 添加休息时段
  holidays: 假期
  holidays_from: 假期第一天
  holidays_to: 假期最后一天
  add_holidays: 添加假期
  no_changes: 还没有在此修改过条款。
  lost: Redis 丢失过数据，这些条款可能不是最新的。管理员确认之前，所有操作都需要审批。
  confirm: 确认无误
  broken: 此答案用到了业务包中没有的条款，因此不会发出：
  in_answers: 引用条款请写：
weekday:
  mon: 一
  tue: 二
  wed: 三
  thu: 四
  fri: 五
  sat: 六
  sun: 日
