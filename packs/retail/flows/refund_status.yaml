title: {text: refund_status_title}
offer: {text: refund_status_offer}
description: ask after a refund or return that the customer has already requested; starts no new one
verified: true
steps:
  # If only one order has had money back, the customer need not say which they mean.
  - {lookup: list_orders, args: {customer_id: customer_id}, as: mine}
  - let:
      orders: mine.orders | selectattr('items', 'sequence') | list
      # How many items of each order have been refunded.
      counts: >-
        orders | map(attribute='items') | map('rejectattr', 'status', 'blank')
        | map('selectattr', 'status', 'eq', 'refunded') | map('list') | map('length') | list
      # The shop knows nothing yet of a refund or a cancellation that waits for staff.
      awaited: open_writes | selectattr('flow', 'in', ['refund', 'cancel_order']) | map(attribute='record') | list
      repaid: >-
        (orders | selectattr('order_id', 'in', awaited) | list
        + orders | rejectattr('refunds', 'blank') | list
        + orders | rejectattr('status', 'blank') | selectattr('status', 'eq', 'cancelled') | list
        + ([orders[counts.index(counts | max)]] if counts | sum else []))
        | map(attribute='order_id') | unique | list
  - ask: order
    default: repaid[0] if repaid | length == 1 and counts | select | list | length < 2 else none
  - when: order.refunds is not blank
    say: {text: refunds_listed}
  - let:
      handled: order.items | default([], true) | rejectattr('status', 'blank') | list
      refunded: handled | selectattr('status', 'eq', 'refunded') | list
      cancelled: order.status | default('') == 'cancelled'
  - when: (refunded or cancelled) and order.items is not blank and order.currency is not blank and not order.items | selectattr('price', 'blank') | list
    let: order_money
  # With a discount that no item shows, it is not known what went back for one.
  - let:
      told: false if cost is not defined else total if cancelled else cost <= total and marked
      none_seen: order.order_id | string not in awaited and not handled | rejectattr('status', 'eq', 'exchanged') | list
  - say: {text: refund_status}
