title: {zh: 改签, en: flight change}
offer: {zh: 改签, en: Change a flight}
description: move a booked flight to another day or time on the same route, paying or getting back the fare difference
steps:
  - ask: booking
  - require: booking.open
    else:
      zh: 订单 {{ booking.reference }} 没有可以改签的航班。
      en: Booking {{ booking.reference }} has no flight left to change.
  - {ask: segments, alike: true}
  - ask: new_day
  - let: {segment: "segments[0]", old: segment.flight, party: booking.passengers | length}
  - lookup: searchFlights
    args: {date: new_day, origin: old.departure.airport.code, destination: old.arrival.airport.code, brand: booking.fare.brand}
    as: found
  - let:
      offers: >-
        found.data | selectattr('status', 'in', ['scheduled', 'delayed']) | selectattr('seats_left', 'ge', party)
        | rejectattr('id', 'eq', old.id) | list
  - require: offers
    retry: new_day
    else: {zh: "{{ new_day | day }}没有其他可订的航班。", en: "There is no other flight with seats on {{ new_day | day }}."}
  - ask: new_flight
  - let:
      # Moving off a flight that the airline cancelled is free.
      extra: 0 if old.status == 'cancelled' else (new_flight.price.amount | number - segment.price.amount | number) * party
      sum: extra | abs | money(segment.price.currency)
      new: new_flight.number ~ ' ' ~ new_day | day ~ ' ' ~ (new_flight.departure.scheduled_at | local)[11:16]
  - write: changeFlight
    args: {reference: booking.reference, segment_id: segment.id, flight_id: new_flight.id, expected_difference: extra}
    idempotency: Idempotency-Key
    succeeded: result.reference == booking.reference
    check: {tool: getBooking, args: {reference: booking.reference}, shows: "new_flight.id in result.segments | map(attribute='flight.id')"}
    agree: customer
    provided: extra | abs <= 1000 and new_flight.price.currency == segment.price.currency == 'CNY'
    allowance: {name: refunds, amount: -extra, currency: segment.price.currency, limit: 1000, days: 30}
    amount: "{{ extra | money(segment.price.currency) }}"
    summary:
      zh: >-
        把订单 {{ booking.reference }} 的 {{ old.number }} {{ old.departure.scheduled_at | day }} 改签为 {{ new }}，共 {{ party }} 人。{{
        '从原支付卡补差价 ' ~ sum if extra > 0 else '原路退回差价 ' ~ sum if extra else '不需要补差价' }}。
      en: >-
        Move booking {{ booking.reference }} from {{ old.number }} {{ old.departure.scheduled_at | day }} to {{ new }},
        for {{ party }} passenger{{ 's' if party > 1 }}.
        {{ 'Your card is charged ' ~ sum if extra > 0 else 'You get back ' ~ sum if extra else 'There is nothing to pay' }}.
    done:
      zh: 已改签，订单 {{ booking.reference }} 的新航班是 {{ new }}。{{ '实际差价为 %s。' % result.charged.amount | number | abs | money(result.charged.currency) if result.charged.amount | default(extra) | number != extra }}
      en: Done. Booking {{ booking.reference }} is now on {{ new }}.{{ ' The difference came to %s.' % result.charged.amount | number | abs | money(result.charged.currency) if result.charged.amount | default(extra) | number != extra }}
verbs: [改签, 改, 改期, 换, change, move, rebook, switch]
