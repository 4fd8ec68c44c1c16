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
verbs: [改默认地址, 修改默认地址, change the default address, update the default address]
examples: [
  改默认地址, 修改默认地址, 我要修改账户的默认地址, 帮我把默认地址换一下, 默认收货地址想更新, 账号里存的地址要改,
  个人资料里的地址改一下, 把这个设为默认地址, 设置默认收货地址, 以后的订单都寄到新家, 常用地址换成公司, 账户地址更新一下,
  默认地址也一起改了, 会员资料上的住址变了, 以后默认寄到这个地址,
  change my default address, update my default address, I want to change the address on my account,
  update the address in my profile, set a new default address, make that my default address, change my saved address,
  my account address is out of date, use this address for all future orders, edit my profile address,
  also update my default shipping address, "set my default address to 14 Hill Road, Leeds LS2 9JT",
  please change the address you have on file for me, can you change my account's address, new default address please,
]
