title: {zh: 修改地址, en: address change}
description: change the delivery address
verbs: [修改, 更改, 改, 改地址, 修改地址, change, update]
steps:
  - ask: order
  - require: order.status == 'pending'
    else:
      zh: 订单 {{ order.order_id }} 已不是待发货状态，不能再修改地址了。
      en: Order {{ order.order_id }} is already {{ order.status }}, so its address can no longer be changed.
  - ask: address
    text:
      zh: 订单 {{ order.order_id }} 目前寄往：{{ order.address }}。请告诉我新的完整收货地址。
      en: Order {{ order.order_id }} is going to {{ order.address }}. What is the full new address?
  - write: change_address
    args: {order_id: order.order_id, address: address}
    idempotency: idempotency_key
    agree: customer
    summary:
      zh: 将订单 {{ order.order_id }} 的收货地址改为：{{ address }}
      en: "Change the address of order {{ order.order_id }} to: {{ address }}"
    done:
      zh: 订单 {{ order.order_id }} 的收货地址已改为：{{ address }}
      en: "Done. Order {{ order.order_id }} will now go to: {{ address }}"
patterns:
  - '[改换].{0,6}地址|地址.{0,6}[改换错]'
  - \b(?:change|update|wrong)\b.{0,30}address|address.{0,20}wrong
unless:
  - 没错|不用改
examples: [地址填错了, I moved house, send it somewhere else]
