# Flows read these as `terms.NAME`, and answers as `{{ terms.NAME }}`. The lead changes them in the console.
terms:
  return_days:
    title: {text: return_days_title}
    type: integer
    value: 7
    max: 365
  exchange_days:
    title: {text: exchange_days_title}
    type: integer
    value: 15
    max: 365
  refund_limit:
    title: {text: refund_limit_title}
    type: money
    value: {CNY: 500, USD: 100}
  keep_item_limit:
    title: {text: keep_item_limit_title}
    type: money
    value: {}
