# How conversations and requests ended, in the report.
page:
  resolved_alone: Resolved with no staff | 无人工解决率
  resolved_basis: "{:,} of {:,} conversations; {:,} were left unfinished | {:,} / {:,} 个会话，另有 {:,} 个未办完"
  requests: Requests | 业务办理
  started: Started | 发起
  finished: Finished | 完成
  stopped_at: Where the others stopped | 其余止于
end:
  open: Still open | 仍在进行
  question: At a question | 提问
  rules: Not allowed | 规则不允许
  handoff: Handed to staff | 转人工
  confirmation: Not confirmed | 未确认
  approval: Not approved | 未获批准
  withdrawn: Withdrawn by the customer | 顾客撤回
  shop: Failed in the shop | 系统未办成
