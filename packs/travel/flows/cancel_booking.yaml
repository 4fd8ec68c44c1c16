title: {zh: 退票, en: cancellation}
offer: {zh: 退票, en: Cancel a booking}
description: cancel a whole booking and have it refunded; not for asking whether the airline has cancelled a flight
steps:
  - ask: booking
  - require: booking.status == 'confirmed'
    else:
      zh: 订单 {{ booking.reference }} 已经取消了。
      en: Booking {{ booking.reference }} is already cancelled.
  - require: not booking.flown
    else:
      zh: 订单 {{ booking.reference }} 已有航班起飞，不能退票了。
      en: Booking {{ booking.reference }} can't be cancelled, because a flight on it has already left.
  - require: booking.created_at | hours_until > -24 or booking.fare.brand == 'flex' or booking.disrupted
    else:
      zh: 订单 {{ booking.reference }} 是特惠票，订票已超过 24 小时，不能退票。您仍然可以改签，只需补差价。
      en: >-
        Booking {{ booking.reference }} can't be cancelled: it is a Saver fare, booked more than 24 hours ago.
        You can still change the flight, and pay only the fare difference.
  - let:
      refund: booking.fare.total.amount | money(booking.fare.total.currency)
  - write: cancelBooking
    args: {reference: booking.reference}
    idempotency: Idempotency-Key
    check: {tool: getBooking, args: {reference: booking.reference}, shows: result.status == 'cancelled'}
    agree: customer
    amount: "{{ refund }}"
    summary:
      zh: >-
        取消整个订单 {{ booking.reference }}（{{ booking.cities_zh }}，{{ booking.leaves | day }}），乘机人：{{
        booking.passengers | join('、', 'full_name') }}。原路退回 {{ refund }}。
      en: >-
        Cancel all of booking {{ booking.reference }} ({{ booking.cities_en }}, {{ booking.leaves | day }}) for
        {{ booking.passengers | join(' and ', 'full_name') }}, and refund {{ refund }} to the card that paid.
    done:
      zh: 订单 {{ booking.reference }} 已取消，{{ refund }} 将在 7 个工作日内原路退回。
      en: Done. Booking {{ booking.reference }} is cancelled, and {{ refund }} will be back on your card within 7 working days.
verbs: [退票, 退, 退款, 取消, cancel, cancellation, refund, call off]
