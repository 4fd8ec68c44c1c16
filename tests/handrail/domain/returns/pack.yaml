name: returns
language: en
slots:
  order:
    type: record
    ask: Which order?
    key: order_id
    owner: customer_id
    label: "{{ it.order_id }}"
    missing: There is no such order.
    empty: You have no orders.
    parts: items
    all: {tool: list_orders, args: {customer_id: customer_id}, result: orders}
    one: {tool: get_order, args: {order_id: key}, result: order}
  items:
    type: parts
    ask: Which items?
    among: order.items | selectattr('status', 'blank')
    key: item_id
    label: "{{ it.name }}"
    missing: There is no such item.
flows:
  give_back:
    title: return
    steps:
      - ask: order
      - ask: items
      - let:
          ids: items | map(attribute='item_id') | list
          amount: items | sum(attribute='price')
      - write: start_return
        args: {order_id: order.order_id, item_ids: ids}
        idempotency: key
        succeeded: result.ok is true
        refused: result.ok is false
        agree: customer
        allowance: {name: refunds, amount: amount, currency: order.currency, limit: "100", days: 30, spent_by: refund_items}
        summary: Send it back.
        done: Return {{ result.id }} is open.
        as: started
        next:
          - wait: get_return
            args: {return_id: started.id}
            until: result.status == 'received'
            failed: result.status == 'rejected'
            event: return_updated
            key: started.id
            days: 14
          - write: refund_items
            args: {order_id: order.order_id, item_ids: ids}
            idempotency: key
            succeeded: result.ok is true
            refused: result.ok is false
            check: {tool: get_order, args: {order_id: order.order_id}, shows: result.order.repaid is defined}
            summary: When it arrives, {{ amount }} is refunded.
            done: Refunded {{ amount }}.
  cancel:
    title: cancellation
    steps:
      - ask: order
      - write: pay_back
        args: {order_id: order.order_id}
        idempotency: key
        succeeded: result.ok is true
        agree: customer
        summary: Pay it back.
        done: Paid back.
        as: paid
        next:
          - write: set_status
            args: {order_id: order.order_id, payment: paid.id, at: now}
            idempotency: key
            succeeded: result.ok is true
            refused: result.ok is false
            summary: Mark it as cancelled.
            done: Cancelled.
  track:
    title: tracking
    steps:
      - ask: order
      - say: It is {{ order.status }}.
