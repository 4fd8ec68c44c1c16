# The Terms page.
place:
  terms: Terms | 条款
terms:
  intro: Answers and rules follow a change at once. A request that was already agreed keeps its terms. | 修改后，回答和规则立即随之更新；已确认的请求仍按原条款办理。
  admins_only: Only an admin can change these. | 只有管理员可以修改。
  export: Export | 导出
  export_hint: Download the values in force, as a file for the pack | 把当前生效的值下载为业务包文件
  none: This pack declares no terms. | 此业务包没有声明条款。
  write_it: "In an answer: | 在答案中写："
  save: Save | 保存
  saved: Saved, and in force. | 已保存并生效。
  reset: Use the pack's value | 恢复业务包的值
  pack_says: "The pack's value: {} | 业务包的值：{}"
  between: From {} to {} | 范围：{} 至 {}
  at_least: At least {} | 不小于 {}
  amount: Amount | 金额
  currency: Currency | 币种
  add_amounts: Add a currency | 添加币种
  no_amounts: No amount is set, so this is 0 in every currency. Empty does not mean “no limit”. | 未设置金额，所有币种均按 0 计。留空不表示“不限”。
  unlisted: A currency that is not listed counts as 0. | 未列出的币种按 0 计。
  remove: Remove | 移除
  used_by: A change applies to | 修改会影响
  unused: No answer or flow uses this term. | 没有答案或流程用到此条款。
  flows: "Flows: | 流程："
  hours: Opening hours | 人工服务时间
  hours_use: When customers are told that staff will be back. | 告知顾客人工客服何时回来。
  days: Days | 工作日
  opens: Opens | 开始
  closes: Closes | 结束
  breaks: Breaks | 休息时段
  breaks_from: Break starts | 休息开始
  breaks_to: Break ends | 休息结束
  add_breaks: Add a break | 添加休息时段
  holidays: Holidays | 假期
  holidays_from: First day off | 假期第一天
  holidays_to: Last day off | 假期最后一天
  add_holidays: Add a holiday | 添加假期
  no_changes: No term has been changed here. | 还没有在此修改过条款。
  lost: Redis lost data, so these may be out of date. Staff approve every write until an admin confirms them. | Redis 丢失过数据，这些条款可能不是最新的。管理员确认之前，所有操作都需要审批。
  confirm: They are right | 确认无误
  broken: "This answer is not given, because it names a term that the pack lacks: | 此答案用到了业务包中没有的条款，因此不会发出："
  in_answers: "To state a term, write: | 引用条款请写："
weekday:
  mon: Mon | 一
  tue: Tue | 二
  wed: Wed | 三
  thu: Thu | 四
  fri: Fri | 五
  sat: Sat | 六
  sun: Sun | 日
refusal:
  someone changed this term after the page was loaded: Not saved. Someone changed this term after you opened the page. Reload to see it. | 未保存：你打开页面后该条款已被修改，请刷新查看。
  the pack no longer allows the earlier value: The pack no longer allows the earlier value. | 业务包已不允许之前的值。
  it should be a number: It should be a number. | 请填写数字。
  it should be a whole number: It should be a whole number. | 请填写整数。
  it may have at most {} decimals: It may have at most {} decimals. | 最多 {} 位小数。
  it should be at least {}: It should be at least {}. | 不能小于 {}。
  it should be at most {}: It should be at most {}. | 不能大于 {}。
  "{} is not a currency's code, such as USD": "{} is not a currency's code, such as USD. | {} 不是 USD 这样的币种代码。"
  a break must end after it starts, within the hours and apart from others: A break must end after it starts, within the hours and apart from other breaks. | 休息时段须在服务时间之内，结束晚于开始，且互不重叠。
  currency twice: A currency is listed twice. | 有重复的币种。
  no days: Choose at least one day. | 请至少选择一天。
  bad holiday: A holiday must end on or after its first day, and within a year. | 假期的结束不能早于开始，且不能超过一年。
  "the answer names an unknown term {}": "Not saved. There is no term {} | 未保存：没有这个条款 {}"
