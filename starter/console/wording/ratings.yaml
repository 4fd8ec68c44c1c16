# Customers' ratings, in a transcript and in the report.
page:
  rated: Rated by the customer | 顾客评价
  out_of_five: "{} out of 5 | {} 分，满分 5 分"
  satisfaction: Satisfaction | 满意度
  satisfaction_basis: Ratings of 4 or 5, out of 5 | 4 分和 5 分的占比
  rated_all: All conversations | 全部会话
  rated_ai: AI alone | 仅 AI 接待
  rated_staffed: With staff | 有人工参与
  rated_basis: "{:,} rated, with a mean of {:.1f} | {:,} 条评价，平均 {:.1f} 分"
  poor_ratings: Poor ratings | 差评
  poor_basis: Ratings of 1 or 2, latest first | 1 分和 2 分，最新的在前
  no_poor: None in this period | 这段时间没有差评
  no_comment: No comment | 未留言
