title: {text: exchange_title}
offer: {text: exchange_offer}
description: swap items already ordered for another size, colour or version of the same product, or for a new unit
steps:
  - ask: order
  - when: order.status not in ['pending', 'shipped', 'fulfilled', 'delivered', 'cancelled'] or not order.items
    handoff: ORDER_NEEDS_A_LOOK
  - require: order.status in ['pending', 'fulfilled', 'delivered']
    else: {text: not_exchangeable}
  - let: handled_items
  - {when: all_handled and oddly_handled, handoff: ORDER_NEEDS_A_LOOK}
  - {require: not all_handled, else: {text: all_handled}}
  - let: order_money
  - require: not repaid
    else: {text: nothing_left}
  - ask: items
  - each: items
    as: item
    into: swaps
    steps:
      - lookup: get_product
        args: {product_id: item.product_id}
        as: product
      - ask: variant
        text: {text: exchange_ask}
      - let:
          lookalikes: product.variants | selectattr('options', 'eq', variant.options) | list
          new: (variant.options.values() | select | list + [variant.item_id] * (lookalikes | length > 1)) | join(', ')
          pair: "[item.item_id, variant.item_id]"
          # A like-for-like swap keeps its discount. Otherwise a discount is never paid out, and nor is tax.
          difference: >-
            0 if variant.item_id == item.item_id or variant.price | number == item.price | number
            else variant.price | number - [item | first_number('paid', 'price'), item.price | number] | min
      - require: variant.available
        retry: variant
        else: {text: out_of_stock}
  - when: none in items | map(attribute='item_id') or items | map('first_number', 'paid', 'price') | min < 0
    handoff: ORDER_NEEDS_A_LOOK
  - let: items_money
  - let: limit_and_age
  - let:
      new_ids: swaps | map(attribute='variant.item_id') | list
      extra: swaps | sum('difference')
      back: "[-extra, 0] | max"
      known: priced or not back
      sure: known and not maybe_repaid
      days: terms.exchange_days
  - write: exchange_items
    args:
      order_id: order.order_id
      item_ids: ids
      new_item_ids: new_ids
      amount: extra if known else none
    optional_args: [amount]
    idempotency: idempotency_key
    succeeded: result.ok is true
    refused: result.ok is false
    reason: result.reason
    check:
      tool: get_order
      args: {order_id: order.order_id}
      shows: >-
        result.order.items | rejectattr('exchanged_for', 'blank') | selectattr('exchanged_for', 'in', new_ids) | list | length
        == handled | rejectattr('exchanged_for', 'blank') | selectattr('exchanged_for', 'in', new_ids) | list | length + items | length
    agree: customer
    provided: sure and age is number and -1 <= age <= days and (not back or (limit and earlier + back <= limit))
    allowance: {name: refunds, amount: back, currency: order.currency, limit: limit, days: 30}
    why: {text: why_staff}
    amount: "{{ extra | money(order.currency) if known }}"
    summary: {text: exchange_summary}
    done: {text: exchange_done}
