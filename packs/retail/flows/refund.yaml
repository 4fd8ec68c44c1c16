title: {text: refund_title}
offer: {text: refund_offer}
description: start a new return or refund of items already ordered, such as a faulty one, or drop some items of an order and keep the rest; not a question about the policy or an earlier refund
steps:  # The sums are in lets.yaml, the sentences in texts/, and the numbers in terms.yaml.
  - ask: order
  - {when: "order.status not in ['pending', 'shipped', 'fulfilled', 'delivered', 'cancelled'] or not order.items", handoff: ORDER_NEEDS_A_LOOK}
  - {require: "order.status in ['pending', 'fulfilled', 'delivered']", else: {text: not_refundable}}
  - let: handled_items
  - {when: all_handled and oddly_handled, handoff: ORDER_NEEDS_A_LOOK}
  - {require: not all_handled, else: {text: all_handled}}
  - let: order_money
  - {require: not repaid, else: {text: nothing_left}}
  - ask: items
  - let: {indivisible: "order.status == 'pending' and order.can_drop_items | default(true) is false"}
  - {when: indivisible and items | length < order.items | length, handoff: SHOP_LACKS_TOOL}
  - {require: not indivisible, else: {text: cancel_instead}}
  - {ask: reason, default: cause}
  - {when: "none in items | map(attribute='item_id') or items | map('first_number', 'paid', 'price') | min < 0", handoff: ORDER_NEEDS_A_LOOK}
  - let: items_money
  - let: limit_and_age
  - let: refund_rules
  - write: start_return  # passed over if the shop has no such tool
    when: comes_back
    args: {order_id: order.order_id, item_ids: ids, reason: reason}
    <<:
      - &call {idempotency: idempotency_key, succeeded: result.ok is true, refused: result.ok is false, reason: result.reason}
      - &consent {agree: customer, why: {text: why_staff}, amount: "{{ back | money(order.currency) if sure }}",
                  allowance: {name: refunds, amount: back, currency: order.currency, limit: limit, days: 30, tag: tag, spent_by: refund_items}}
    provided: routine
    summary: {text: return_summary}
    done: {text: return_started}
    as: started
    next:
      - wait: get_return
        args: {return_id: started.return_id}
        until: result.return is not blank and result.return.status == 'received'
        failed: result.return is not blank and result.return.status in ['rejected', 'cancelled']
        event: return_updated
        key: started.return_id
        days: parcel_days
        status: {text: return_status}
        reminder: {text: return_reminder}
        lapsed: {text: return_lapsed}
      - write: refund_items
        <<: *call
        args: &refund {order_id: order.order_id, item_ids: ids, reason: reason, amount: back if sure else none}
        optional_args: [amount]
        check: &check
          tool: get_order
          args: {order_id: order.order_id}
          shows: >-
            result.order.items | rejectattr('status', 'blank') | selectattr('status', 'eq', 'refunded')
            | selectattr('item_id', 'in', ids) | list | length == refunded_after
        summary: {text: refund_on_arrival}
        done: {text: return_refunded}
  - let: {uncollected: comes_back}
  - write: refund_items
    <<: [*call, *consent]
    args: *refund
    optional_args: [amount]
    provided: routine and not uncollected
    check: *check
    summary: {text: refund_summary}
    done: {text: refund_done}
