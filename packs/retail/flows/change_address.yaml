title: {text: change_address_title}
offer: {text: change_address_offer}
description: send an order already placed to another address, or correct its address or recipient
steps:
  - ask: order
  - when: order.status not in ['pending', 'shipped', 'fulfilled', 'delivered', 'cancelled'] or not order.items
    handoff: ORDER_NEEDS_A_LOOK
  - require: order.status == 'pending'
    else: {text: too_late_to_redirect}
  - let: {old: "order.address | default('', true)"}
  - {lookup: list_orders, when: not address, args: {customer_id: customer_id}, as: mine}
  - {lookup: get_customer, when: not address, args: {customer_id: customer_id}, as: profile}
  - ask: address
    text: {text: change_address_ask}
    known:
      among: ([profile.customer | default({}, true)] + mine.orders) | rejectattr('address', 'blank') | rejectattr('address', 'eq', old)
      value: it.address
      label: {text: known_address}
      cues:
        '(?:^|\b(?:use|to) )(?:my|the) (?:default|saved) (?:address|one)\b|^default(?: address)?$':
          &default profile.customer.address | default('', true)
        '(?:^|(?<![不别要])用|[寄发送][到往]?|[改换][成为到])(?:我的)?默认地址(?![了改换忘不])':
          *default
  # An order keeps its items as first ordered. One that was exchanged is shown without its old options.
  - let: {changed: "order.items | rejectattr('status', 'blank') | selectattr('status', 'in', ['refunded', 'exchanged']) | list"}
  - let:
      as_ordered: order.items | reject('in', changed) | list
      swapped: changed | selectattr('status', 'eq', 'exchanged') | rejectattr('name', 'blank') | map(attribute='name') | unique | list
  - let: address_given
  - write: change_address
    args: {order_id: order.order_id, address: address.text, address_fields: address.fields}
    optional_args: [address_fields]
    idempotency: idempotency_key
    succeeded: result.ok is true
    refused: result.ok is false
    reason: result.reason
    check:
      tool: get_order
      args: {order_id: order.order_id}
      shows: >-
        result.order.address == address.text or (result.order.address_fields is not blank and given_fields
        and not given_fields | reject('in', result.order.address_fields | dictsort | map('list') | list) | list)
    agree: customer
    summary: {text: change_address_summary}
    done: {text: change_address_done}
