# The conversation page's wording, as `English | 中文`.
page:
  close: Close | 关闭
  take: Take it | 改由我处理
  pass_on: Pass… | 转交…
  pass_title: Pass this conversation | 转交会话
  pass_to: To | 转交给
  everyone: Everyone (back to the queue) | 所有人（放回待办）
  pass_note: What they should know | 交接说明
  pass: Pass | 转交
  held_by: "{} has this conversation. | {} 正在处理这个会话。"
  also_here: "Also here: {} | 也在查看：{}"
  note_is_private: Private note. The customer will not see it. | 内部备注，顾客看不到。
  your_edit: Your edit | 你的修改
  saved_replies: Saved replies | 常用回复
  picker_title: Saved replies and knowledge | 常用回复与知识库
  picker_hint: Type to find, ↑ ↓ to choose, Enter to insert | 输入关键词，↑ ↓ 选择，回车插入
  is_saved: Saved reply | 常用回复
  is_knowledge: Knowledge | 知识库
  no_answers: Nothing has those words. | 没有找到包含这些词的内容。
  new_saved: Save a new reply | 新建常用回复
  saved_title: Title | 标题
  saved_text: Text | 内容
  saved_hint: The whole team can use it, so leave out any customer's details. | 全员可用，请勿包含顾客的个人信息。
  save: Save | 保存
  delete: Delete | 删除
  delete_saved: Delete “{}” for the whole team? | 删除“{}”？所有同事都将无法再使用。
  all_keys: Keys | 快捷键
  mac_keys: On a Mac, Alt is Control+Option, and ⌘ also sends. | 在 Mac 上，Alt 为 Control+Option，也可用 ⌘ 发送。
  why_approval: Why it needs approval | 审批原因
  wrote_since_count: "Wrote since: {} | 之后又发来 {} 条"
  wrote_since: "The customer has written since this was filed: | 提交审批后，顾客又发来消息："
  reject_reason: If you reject it, tell the customer why (optional) | 如拒绝，可填写告知顾客的原因（选填）
  came_back: "It was approved, but not carried out: {}. Decide again. | 已批准但未执行：{}。请重新审批。"
  approved_by: Approved by {} | {} 批准
  not_yet_done: Waiting for the shop to confirm it. | 正在等待业务系统确认。
  write_done: Done | 已完成
  write_begun: Approved | 已批准
  begun_and_waiting: It has begun, and the rest waits for the shop. | 已开始办理，其余步骤正在等待业务系统。
  write_failed: Failed | 失败
  write_stopped: Stopped | 已中止
  not_carried_out: "It was not carried out: {}. | 未执行：{}。"

# Why a write needs approval, if its pack does not say.
why:
  policy: Every write needs approval | 所有操作都需要审批
  paused: Automation was paused | 提交时自动回复已暂停
  staff: This kind of request always does | 此类请求一律需要审批
  limit: "{} is over the limit of {} | {} 超过了 {} 的限额"
  allowance: "This brings the customer to {0} in {2} days, over the limit of {1} | 连同这一笔，该顾客 {2} 天内累计 {0}，超过了 {1} 的限额"
  uncounted: "Redis was rebuilt, so the customer's total for the last {2} days is not known | Redis 重建过，无法得知该顾客最近 {2} 天的累计金额"
  no_photo: This request needs a photo, and the customer sent none | 这项申请需要图片，但顾客没有提供
  rest: Part of this request is done, and this call is what remains | 该请求已部分完成，这是剩下的一步
  terms: Redis was rebuilt, and the terms may be out of date until an admin confirms them | Redis 重建过，管理员确认之前，条款可能不是最新的
  condition: It is beyond what a customer may agree to alone | 超出了顾客可自行确认的范围

key:
  Ctrl Enter: Send the box that you are in, or else the draft | 发送当前输入框；不在输入框时发送草稿
  Ctrl Shift Enter: Send, then open the next conversation | 发送并打开下一个会话
  Alt N: Open the next conversation | 打开下一个会话
  Alt R: Write a reply | 写回复
  Alt P: Write a private note | 写内部备注
  Alt E: Edit the draft | 编辑草稿
  Alt S: Insert a saved reply or a knowledge answer | 插入常用回复或知识库答案
  Alt A: Act for the customer, such as with a refund | 代顾客办理，例如退款
  Alt X: Discard the draft | 丢弃草稿
  Alt C: Claim it, or take it over | 接手或接管
  Alt G: Pass it to a colleague | 转交给同事
  Alt H: Hand it back to the AI | 交还 AI
  Esc: Leave the box | 离开输入框
  /: Search, when outside a box | 搜索（不在输入框时）
  "?": Show this list, when outside a box | 显示本列表（不在输入框时）

reason:
  the shop refused: "| 业务系统拒绝了该操作"
  given back to everyone: "| 已放回待办"
  its holder did not reply in time: "| 处理人未及时回复"
  staff found that it did not take effect: "| 人工核实为未生效"

refusal:
  "{} has just replied": Not sent. {} has just replied. Read that first; your text is kept. | 未发送：{} 刚刚回复了顾客，请先查看。你的文字已保留。
  there is no account called {}: "{} no longer has an account. | {} 的账号已不存在。"
  nobody has this conversation: It is already back with everyone. | 这个会话已经在待办中，无人处理。
  a team has at most {} saved replies; remove one first: "A team has at most {} saved replies. Delete one first. | 常用回复最多 {} 条，请先删除一条。"
  # The rest is what the page says or asks by itself.
  too long: Too long to send. Take out {} characters, or send it in parts. | 内容过长，无法发送。请删去 {} 个字，或分开发送。
  another box: Nothing was sent, because another box holds text. Send or clear it first. | 未发送：另一个输入框里还有文字，请先发送或清空。
  stale edit: Nothing was sent, because this draft was replaced or withdrawn. Move your text to the reply box to send it. | 未发送：这份草稿已被替换或撤回。如需发送，请先把文字移到回复框。
  just changed: Nothing was sent, because the page had just changed. Read it, and press again. | 未发送：页面刚刚有变化，请看过后再按一次。
  no box: Nothing was sent. What you typed was not in a box. | 未发送：刚才输入的文字不在任何输入框中。
  arrived after all: It had arrived after all, so there is no need to send it again. | 刚才的内容已经提交成功，无需重发。
  wrote again: Sent. The customer wrote again meanwhile, and that still needs a reply. | 已发送。顾客刚刚又发来消息，仍需回复。
  moved to reply: Someone else settled that. What you had written is in the reply box. | 该事项已被他人处理，你写的内容已移到回复框。
  no list: The list could not be loaded. Try again. | 列表加载失败，请重试。
  discard the edit: Discard the draft, and your edit with it? | 丢弃草稿和你的修改？
  reply: "{} has this conversation. Send your reply anyway? | {} 正在处理这个会话。仍要发送你的回复吗？"
  hand back: "{} has this conversation. Hand it back to the AI anyway? | {} 正在处理这个会话。仍要交还 AI 吗？"
  take: Take this conversation from {}? | 从 {} 手中接过这个会话？
  pass: "{} has this conversation. Pass it on anyway? | {} 正在处理这个会话。仍要转交吗？"
