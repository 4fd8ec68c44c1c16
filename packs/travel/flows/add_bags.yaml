title: {zh: 加购行李, en: bag purchase}
offer: {zh: 加购托运行李, en: Add checked bags}
description: buy more checked bags for a booking; not for questions about allowances or lost bags
steps:
  - ask: booking
  - require: booking.open
    else:
      zh: 订单 {{ booking.reference }} 没有待出行的航班，不能加行李。
      en: Booking {{ booking.reference }} has no flight still to come, so I can't add bags to it.
  - {lookup: getBagPolicy, as: rules}
  - let:
      room: rules.max_per_passenger * booking.passengers | length - booking.bag_count
  - require: room > 0
    else:
      zh: 每位乘机人最多托运 {{ rules.max_per_passenger }} 件，订单 {{ booking.reference }} 已经加满了。
      en: Each passenger can check {{ rules.max_per_passenger }} bags, and booking {{ booking.reference }} already has them all.
  - ask: bags
  - require: bags <= room
    retry: bags
    else:
      zh: 每位乘机人最多托运 {{ rules.max_per_passenger }} 件，这个订单还能加 {{ room }} 件。
      en: Each passenger can check {{ rules.max_per_passenger }} bags, so this booking has room for {{ room }} more.
  - let:
      fee: bags * rules.fee.amount | number
      cost: fee | money(rules.fee.currency)
      total: booking.bag_count + bags
  - write: addBags
    args: {reference: booking.reference, type: "'checked_23kg'", quantity: bags}
    idempotency: Idempotency-Key
    succeeded: result.reference == booking.reference
    check: {tool: getBooking, args: {reference: booking.reference}, shows: "result.bags | sum('quantity') == total"}
    agree: customer
    amount: "{{ cost }}"
    summary:
      zh: 为订单 {{ booking.reference }}（{{ booking.cities_zh }}）加购 {{ bags }} 件托运行李，加购后共 {{ total }} 件。从原支付卡扣款 {{ cost }}。
      en: >-
        Add {{ bags }} checked bag{{ 's' if bags > 1 }} to booking {{ booking.reference }} ({{ booking.cities_en }}),
        making {{ total }} in all, and charge {{ cost }} to the card that paid.
    done:
      zh: 已加购，订单 {{ booking.reference }} 现在共有 {{ total }} 件托运行李。{{ '实际扣款 %s。' % result.charged.amount | money(result.charged.currency) if result.charged.amount | default(fee) | number != fee }}
      en: Done. Booking {{ booking.reference }} now has {{ total }} checked bag{{ 's' if total > 1 }}.{{ ' Your card was charged %s.' % result.charged.amount | money(result.charged.currency) if result.charged.amount | default(fee) | number != fee }}
verbs: [加, 加购, 买, add, buy]
