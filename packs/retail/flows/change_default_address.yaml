title: {text: default_address_title}
offer: {text: default_address_offer}
description: change the default address in the customer's account, for future orders; no order already placed changes
verified: true
steps:
  - {lookup: get_customer, args: {customer_id: customer_id}, as: profile}
  - let: {old: "profile.customer.address | default('', true) if profile.customer is not blank else ''"}
  - {lookup: list_orders, when: not address, args: {customer_id: customer_id}, as: mine}
  - ask: address
    text: {text: default_address_ask}
    known:
      among: mine.orders | rejectattr('address', 'blank') | rejectattr('address', 'eq', old)
      value: it.address
      label: {text: known_address}
  - require: address.text != old
    else: {text: default_address_same}
  - let: address_given
  - write: change_customer_address
    args: {customer_id: customer_id, address: address.text, address_fields: address.fields}
    optional_args: [address_fields]
    idempotency: idempotency_key
    succeeded: result.ok is true
    refused: result.ok is false
    reason: result.reason
    check:
      tool: get_customer
      args: {customer_id: customer_id}
      shows: >-
        result.customer.address == address.text or (result.customer.address_fields is not blank and given_fields
        and not given_fields | reject('in', result.customer.address_fields | dictsort | map('list') | list) | list)
    agree: customer
    summary: {text: default_address_summary}
    done: {text: default_address_done}
