# The "To review" page.
review:
  about: "What the AI was unsure of in the last {} days, the most frequent first. Only ticked lines are learned, as they are written here. Tick any others that ask the same. | 最近 {} 天里 AI 没把握的消息，最常见的在前。只学习勾选的内容，以此处显示的文字为准。其余意思相同的，请一并勾选。"
  read_only: Reviewing needs the approver role. | 需要审批权限才能处理。
  nothing: Nothing to review. | 没有待处理的消息。
  once: Asked once | 问过 1 次
  times: "Asked {:,} times | 问过 {:,} 次"
  more: "{:,} more will come up after these. | 处理完这些后还有 {:,} 条。"
  unanswered: No answer | 没有答案
  weak: Weak match | 匹配不确定
  chosen: Customer chose | 客户已选择
  edited: Staff answered | 客服已作答
  not_understood: Not understood | 没听懂
  include: "Include: {} | 勾选：{}"
  words: The words to learn | 要学习的问法
  open: Open the conversation | 打开会话
  learn_as: Learn as | 学习为
  as_entry: New entry | 新条目
  as_phrasing: Existing entry | 已有条目
  as_example: Flow | 业务流程
  title: The question that other customers will see. The ticked lines are never shown to them. | 其他客户会看到的问题。勾选的原话不会展示给他们。
  answer: The answer that customers will get | 客户将收到的答案
  from_staff: This is what staff answered. Make it fit every customer. | 这是客服当时的回答，请改成适用于所有客户的说法。
  own_details: Keep this answer's phone numbers, addresses and codes. They are the shop's own. | 保留答案中的电话、地址和编号，它们是本店的。
  find: Find another entry | 查找其他条目
  no_entry: No entry is like that. | 没有相近的条目。
  flow: Choose a flow | 选择业务流程
  learn: Learn | 学习
  dismiss: Dismiss | 忽略
  undo: Undo | 撤销
  did_add: "{} added an entry: | {} 新增了条目："
  did_phrasings: "{} added to an entry: | {} 为条目添加了问法："
  did_examples: "{} added to a flow: | {} 为业务流程添加了例句："
  did_dismiss: The last group was dismissed. | 已忽略上一组消息。
refusal:
  nothing ticked: Tick at least one line. | 请至少勾选一条。
  those messages have already been reviewed: Someone has already reviewed these. | 这些消息已被处理。
  no words are left to learn: Once personal details are masked, no words are left to learn. | 隐去个人信息后，没有可学习的内容。
  choose a flow: Choose a flow first. | 请先选择业务流程。
  choose an entry: Choose an entry first. | 请先选择条目。
  write the question with no personal detail: Write the question that customers will see, with no personal detail or ***. | 请填写客户会看到的问题，不要含个人信息或 ***。
  write the answer: Write the answer first. | 请先填写答案。
  "the answer has a personal detail: {}": "“{}” looks personal. Take it out, or tick the box if it is the shop's own. | “{}”像是个人信息。请删去；如果是本店的，请勾选保留。"
  the answer still has a masked detail: Customers would see the *** in this answer. Reword it, or tick the box if the detail is the shop's own. | 客户会看到答案中的 ***。请改写；如果是本店的信息，请勾选保留。
