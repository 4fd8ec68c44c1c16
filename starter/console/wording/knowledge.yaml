# The Knowledge pages.
place:
  review: To review | 待复盘
  knowledge: Knowledge | 知识库
knowledge_tab:
  list: Entries | 条目
  files: Files | 文件
  try: Try a question | 试问
  history: History | 修改记录
entries:
  all: In use | 使用中
  edited: Changed here | 在此改过
  outdated: May be outdated | 可能过时
  retired: Retired | 已停用
change:
  add: Added | 新增
  edit: Edited | 修改
  upload: Uploaded | 上传
  mark: Marked | 标记
  remove: Removed | 移除
  phrasings: New phrasings | 新增问法
  retire: Retired | 停用
  examples: New examples | 新增例句
  undo: Undid | 撤销
  redo: Restored | 恢复
stale:
  left: Its entry no longer exists, so that part of this change does nothing. | 对应条目已不存在，这项修改的相应部分不再生效。
  changed: The entry has since changed in the pack's files. This change still overrides them; undo it to use the files. | 文件中的条目后来有改动。目前仍以这项修改为准，撤销后改用文件内容。
  no_flow: The pack no longer has this flow, so these examples do nothing. | 该流程已不存在，这些例句不再生效。
audience:
  customers: For customers | 面向客户
  staff: Staff only | 仅限内部
  unmarked: Not marked | 未标记
mark_as:
  customers: Mark for customers | 标为面向客户
  staff: Mark staff only | 标为仅限内部
audience_means:
  customers: A passage that answers a customer is quoted to them, with the file's name. | 能回答客户问题的段落会连同文件名一起引用给客户。
  answers: Its answers are sent to customers as written. | 其中的答案会原样发给客户。
  staff: Staff can look it up under Knowledge. No customer is answered from it. | 员工可在知识库中查阅，不会用于回答客户。
  unquoted: Its passages go to staff as drafts, and a model may answer from them. Customers may see its headings. | 其段落会作为草稿交给客服，模型也可据此作答。客户可能看到其中的标题。
difference:
  changed: "Changes: {:,} | 将修改：{:,} 条"
  removed: "Removes: {:,} | 将删除：{:,} 条"
  added: "Adds: {:,} | 将新增：{:,} 条"
  corrected: "Keeps as corrected: {:,} | 保留已有修正：{:,} 条"
  retired: "Stays retired: {:,} | 保持停用：{:,} 条"
  same: "Unchanged: {:,} | 未变：{:,} 条"
trial:
  trusted: Trusted | 可信
  unquoted: Not quoted | 不会引用
  weak: Weak | 把握不足
  missing: Missing | 未找到
  conflicting: Conflicting | 答案冲突
trial_means:
  trusted: The match is good enough to answer from. | 匹配程度足以据此作答。
  unquoted: "A model can answer from this passage, but it is never sent as it stands. To have it quoted, mark its file for customers under Files, or for a file of the pack set `excerpts: quote`. | 模型可以依据此段落作答，但不会直接引用。如需引用，请在“文件”中将其标为面向客户；业务包中的文件请设置 `excerpts: quote`。"
  weak: The best match is only a guess, so it is not sent by itself. | 最接近的条目只是猜测，不会自动发送。
  missing: Nothing in the knowledge answers this. | 知识库中没有答案。
  conflicting: Two entries give different answers, so neither is sent. | 两个条目的答案不同，都不会自动发送。
page:
  new_entry: New entry | 新建条目
  upload_file: Upload a file | 上传文件
  upload_hint: A table or a document of up to {} MB | 表格或文档，不超过 {} MB
  upload_counts: "Entries: {:,} · replaced: {:,} | 共 {:,} 条，替换已有 {:,} 条"
  in_place_of: in place of {} | 取代 {}
  whom_for: Whom is this file meant for? | 这个文件给谁看？
  does_it_replace: Does it replace “{}”? | 它是否取代“{}”？
  does_it_replace_any: Does it replace an uploaded file? | 它是否取代某个已上传的文件？
  choose_one: Choose… | 请选择…
  replaces_none: No, add it as another file | 否，作为新文件添加
  replaces_it: Yes, it replaces {} | 是，取代 {}
  replaces_namesake: It replaces the uploaded file of the same name. | 它将取代已上传的同名文件。
  correction_lost: Your correction will be lost | 你的修正将会丢失
  some_overlap: Other entries may cover the same subject, and customers may get them instead. Edit or retire any that disagree with this file. | 其他条目可能涉及同一主题，客户可能收到它们的答案。如与此文件不一致，请修改或停用。
  remove_file: Remove | 移除
  remove_confirm: Remove “{}” and its entries, with any corrections to them? You can undo it under History. | 移除“{}”及其条目（含对它们的修正）？之后可在“修改记录”中撤销。
  more_not_listed: And {:,} more. | 另有 {:,} 条。
  nothing_changed_yet: Nothing has changed yet. | 目前尚未做任何改动。
  upload_now: Upload | 上传
  no_uploads: No file has been uploaded. The pack's own files are not listed here. | 还没有上传过文件。业务包自带的文件不在此列出。
  stays_as_it_is: It stays as it is until you mark it. | 标记之前保持原样。
  some_unmarked: "Uploaded files that are marked neither for customers nor for staff: {}. They stay as they are until you mark them. | 有 {} 个已上传的文件尚未标明面向客户还是仅限内部，标记之前保持原样。"
  from_every_file: Show all entries | 查看全部条目
  staff_only_hint: This is from a file for staff only. No customer gets it, even once it is edited. | 此条目来自仅限内部的文件，修改后也不会发给客户。
  what_it_replaced: What it changed or removed | 被修改或删除的条目
  ways_of_asking: "{} ways of asking | {} 种问法"
  entry_saved: Saved. | 已保存。
  editors_only: Approvers and admins can edit. | 审批人和管理员可以编辑。
  files_broken: "The pack's files have a mistake, so their latest version is not shown: {} | 知识文件有误，未显示其最新内容：{}"
  some_stale: "Changes whose entry has since changed or gone: {}. | 有 {} 项修改对应的条目已变动或不存在。"
  files_moved: Files changed | 文件已变
  find_entry: Search questions and answers | 搜索问题和答案
  no_entries: No entries here. | 没有符合的条目。
  is_passage: Passage | 文档片段
  is_edited: Edited | 已修改
  is_added: Added | 新增
  is_undone: Undone | 已撤销
  is_retired: This entry is retired. Undo that below to bring it back. | 该条目已停用，在下方撤销即可恢复。
  no_such_entry: This entry no longer exists. | 该条目已不存在。
  page_of: "Page {} of {} · {:,} in all | 第 {} / {} 页，共 {:,} 条"
  page_before: Previous | 上一页
  page_after: Next | 下一页
  undo_change: Undo | 撤销
  no_changes: Nothing has been changed here yet. | 还没有修改记录。
  answer_before: Before | 修改前
  answer_after: After | 修改后
  answer_kept: Unchanged | 未改动
  questions_dropped: No longer asked as | 删去问法
  questions_added: Also asked as | 新增问法
  before_and_after: Before and after | 修改前后
  some_outdated: "Entries that changed in one language and not in another: {:,}. | 有 {:,} 个条目只改了部分语言。"
  show_outdated: Show them | 查看
  is_outdated: The answer changed in another language, and customers still get this one. Update it, or confirm it. | 其他语言的答案已修改，客户仍会收到这个版本。请更新，或确认无误。
  still_right: It is still right | 确认无误
  is_unsaved: This is text that you have not saved yet. | 这是你尚未保存的内容。
  discard_unsaved: Discard it | 放弃
  changed_meanwhile: "This was changed after you began. Saving replaces what it says now: | 你开始编辑后这里已被修改。保存会替换现在的内容："
  no_translation: Not written yet | 尚未填写
  passage_hint: This is a passage of a document. Saving it makes it an approved answer. | 这是文档片段，保存后将成为正式答案。
  entry_questions: Ways of asking, one on each line | 问法（每行一条）
  entry_answer: Answer | 答案
  save_entry: Save | 保存
  live_at_once: Customers get it within seconds. | 保存后几秒内生效。
  retire_entry: Retire this entry | 停用条目
  retire_confirm: Stop giving this answer, in every language? You can undo it. | 停用该条目（含所有语言）？之后可以撤销。
  in_the_files: In the pack's files | 文件中的版本
  try_hint: A question, as a customer would type it | 按客户的说法输入问题
  try_it: Try | 试一试
  try_explained: It is answered as a guest's first message in the chat would be, by the model if one is set. Nothing is sent or kept. | 按访客在聊天窗口发出的第一条消息来处理，配置了模型则由模型作答。不会发送或保存任何内容。
  customer_gets: The customer gets | 客户会收到
  customer_gets_nothing: The customer gets nothing until staff reply | 客服回复之前，客户收不到任何消息
  staff_get_draft: Staff get this draft | 客服会收到这份草稿
  trial_handed_off: The conversation goes to staff. | 会话将转给人工客服。
  search_found: In the knowledge | 知识库检索结果
  near_entries: Near enough to offer as choices | 可作为选项提供的相近条目
  trial_unanswered: No worker answered. Try again in a moment. | 没有 worker 应答，请稍后再试。
refusal:
  the entry has changed since this page was loaded:
    Not saved. Someone changed this entry after you opened it. Reload to see their text beside yours. | 未保存：你打开后该条目已被修改。刷新后可对照查看，你的内容会保留。
  the answer is not in this form's language: Not saved. The answer is not in this form's language. | 未保存：答案的语言与此栏不符。
  "another entry already answers: {}": Not saved. Another entry already answers “{}”. | 未保存：已有其他条目回答“{}”。
  someone else changed the knowledge just now; try again: Someone else changed the knowledge just now. Try again. | 知识库刚被他人修改，请重试。
  that change is unknown, or already undone: That change has already been undone. | 这项修改已被撤销。
  the entry was edited after that; undo the later edit first: The entry was edited after that. Undo the later edit first. | 该条目之后又被修改过，请先撤销后面的修改。
  "a file has at most {} MB": A file may have at most {} MB. | 文件不能超过 {} MB。
  "no uploaded file is named {}": “{}” is no longer among the uploaded files. | “{}”已不在已上传的文件中。
  the file holds nothing to answer from: The file holds nothing to answer from. | 文件中没有可用的内容。
  give 1 to {} questions: Give 1 to {} ways of asking. | 请填写 1 到 {} 条问法。
  a question has at most {} characters: A question may have at most {} characters. | 每条问法不能超过 {} 字。
  an answer has 1 to {} characters: An answer has 1 to {} characters. | 答案须为 1 到 {} 字。
