# Exporting and erasing a customer.
place:
  privacy: Privacy | 隐私
page:
  privacy_admins: Only an admin can export or erase a customer. | 只有管理员可以导出或删除顾客数据。
privacy:
  link: Export or erase this customer | 导出或删除该顾客的数据
  intro: Export or erase all that Handrail holds of one customer. You can also come here from the Details of their conversation. | 导出或删除 Handrail 保存的某位顾客的全部数据。也可以从其会话的详情进入。
  id: The customer's exact id | 顾客的完整 ID
  find: Look up | 查找
  nobody: Nothing is stored under the id “{}”. It must match exactly. With only a name, an address or a phone number, search for one of their conversations. | ID“{}”下没有任何数据。ID 须完全一致。如果只有姓名、邮箱或电话，请先搜索其会话。
  account: Shop account | 商家账号
  channel: Channel user | 渠道用户
  account_means: This includes every guest and channel user who has proved this account. | 包括所有验证过该账号的访客和渠道用户。
  channel_means: This leaves out any shop account that they have proved. | 不包括其验证过的商家账号。
  namesake: Another person has an id that is spelled the same, and is left out. | 另有一人的 ID 与此相同，不包括在内。
  see_other: See them instead | 改为查看此人
  conversations: Conversations | 会话
  messages: Messages | 消息
  photos: Photos | 照片
  notes: Staff notes | 内部备注
  ratings: Ratings | 评价
  events: Audit events | 审计事件
  profiles: Profiles | 顾客档案
  more: And {} more | 另有 {} 个
  export: Export | 导出
  export_hint: One JSON file with all of the above. It has staff's notes and names, so read it before you send it. | 以上全部内容，存为一个 JSON 文件。其中含内部备注和客服姓名，发出前请先检查。
  erase_title: Erase | 删除
  goes: All of the above goes, with unsent replies, their part in the report, and their conversations' histories in Temporal. Open chats end. This cannot be undone. | 以上全部内容将被删除，包括未发出的回复、报表中的相关数据和 Temporal 中的会话历史。进行中的会话将结束。此操作无法撤销。
  stays: What the shop, the channel and your backups hold stays. So does anything that staff copied into the knowledge or a saved reply. | 商家系统、渠道和备份中的数据不受影响；客服写入知识库或常用回复的内容也会保留。
  blocked: These requests block the erasure, since nobody would learn how they end. Settle each one first, or give it up. | 以下请求尚未了结，删除后将无人知道其结果。请先处理，或逐一放弃。
  promised: "Still promised: {} | 已承诺但尚未办理：{}"
  open: Open the conversation | 打开会话
  drop: Give it up. I will follow it up in the shop. | 放弃该请求，由我在商家系统中跟进。
  type_it: To confirm, type {} | 请输入 {} 以确认
  erase_now: Erase for good | 永久删除
  erasing: Erasing… | 正在删除…
  erased: "{} is erased | 已删除 {} 的数据"
  erased_more: Temporal deletes their histories in the background, which can take a minute. | Temporal 会在后台删除会话历史，可能需要一分钟。
  follow_up: These requests were given up. Follow them up in the shop. Note them now, because this list is not kept. | 以下请求已放弃，请在商家系统中跟进。此列表不会保存，请现在记下。
  history: Exports and erasures | 导出与删除记录
  history_of: Exports and erasures of {} | {} 的导出与删除记录
  history_hint: A customer is shown by a hash of their id. Look up an id to see only theirs. | 顾客以其 ID 的哈希值显示。查找某个 ID 可只看该顾客的记录。
  everyone: Show everyone's | 查看全部记录
  no_history: None so far. | 暂无记录。
  did_export: Exported | 已导出
  did_erase: Erased | 已删除
  so_many: "Conversations: {} | 会话：{}"
  so_many_dropped: "Requests given up: {} | 放弃的请求：{}"
  unfinished: Under way, or cut short. If their id still finds anything, erase them again. | 正在进行或已中断。如果该 ID 下仍有数据，请再次删除。
  older: Older | 更早
refusal:
  no such customer: Nothing is stored under that id any more. | 该 ID 下已没有任何数据。
  newly unsettled: Nothing was erased. A request has been made since you opened this page. | 未删除：你打开页面后出现了新的请求。
  export failed: The export failed. Try again. | 导出失败，请重试。
  erase failed: The erasure may not have finished. Look the customer up again, and erase what is left. | 删除可能未完成。请重新查找该顾客，并删除剩余数据。
