# Flows read these as `terms.NAME`, and answers as `{{ terms.NAME }}`. The lead changes them in the console.
terms:
  return_days:
    title: {zh: 退货期限（签收后天数）, en: Days after delivery for a return}
    type: integer
    value: 7
    max: 365
  exchange_days:
    title: {zh: 换货期限（签收后天数）, en: Days after delivery for an exchange}
    type: integer
    value: 15
    max: 365
  refund_limit:
    title: {zh: 免审核的退款上限（每单及每位顾客 30 天内）, en: "Most refunded without staff, on one order and to one customer in 30 days"}
    type: money
    value: {CNY: 500, USD: 100}
  keep_item_limit:
    title: {zh: 无需寄回商品的退款上限（每位顾客）, en: Most refunded to one customer without the goods coming back}
    type: money
    value: {}
