title: {text: cancel_order_title}
offer: {text: cancel_order_offer}
description: cancel an order that has not shipped, so that none of it is sent; to drop only some of its items is a refund
steps:
  - ask: order
  - when: order.status not in ['pending', 'shipped', 'fulfilled', 'delivered', 'cancelled'] or not order.items
    handoff: ORDER_NEEDS_A_LOOK
  - require: order.status == 'pending'
    else: {text: too_late_to_cancel}
  - ask: reason
    default: cause or 'not given'
  - let: order_money
  - let:
      reason_given: reason != 'not given'
      left: order.items | reject('in', refunded) | list or order.items
      back: "[total - earlier, 0] | max"
      # Prices alone do not show what was paid, and an exchange may have changed it.
      sure: >-
        order.total is not blank and not unclear and (not refunded or cost <= total)
        and order.items | rejectattr('status', 'blank') | list == refunded
  - write: cancel_order
    args: {order_id: order.order_id, reason: reason, amount: back if sure else none}
    optional_args: [amount]
    idempotency: idempotency_key
    succeeded: result.ok is true
    refused: result.ok is false
    reason: result.reason
    check:
      tool: get_order
      args: {order_id: order.order_id}
      shows: result.order.status == 'cancelled'
    agree: customer
    # Cancelling after a refund could pay for the same item twice.
    provided: not (refunds or order.items | rejectattr('status', 'blank') | list)
    why: {text: cancel_why_staff}
    amount: "{{ back | money(order.currency) }}"
    summary: {text: cancel_summary}
    done: {text: cancel_done}
