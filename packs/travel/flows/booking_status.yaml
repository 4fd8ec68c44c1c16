title: {zh: 行程查询, en: booking enquiry}
offer: {zh: 查我的航班和行程, en: Check my flight or booking}
description: see the customer's own booking, with the times and status of its flights, its passengers and its bags
steps:
  - ask: booking
  - when: booking.status == 'cancelled'
    say:
      zh: 订单 {{ booking.reference }} 已经取消。
      en: Booking {{ booking.reference }} is cancelled.
  - say:
      zh: |-
        订单 {{ booking.reference }}：{{ booking.passengers | join('、', 'full_name') }}，托运行李 {{ booking.bag_count }} 件。
        {% for it in booking.flights %}
        {{ it.number }} {{ it.departure.airport.city.zh }}→{{ it.arrival.airport.city.zh }}，{{ it.departure.scheduled_at | day }} {{ (it.departure.scheduled_at | local)[11:16] }}：{{
        {'scheduled': '准点', 'delayed': '延误，预计 ' ~ (it.departure.estimated_at | local)[11:16] ~ ' 起飞', 'departed': '已起飞', 'landed': '已到达',
        'cancelled': '航班已取消，可以免费改签'}[it.status] }}。{{ '到达时间 ' ~ (it.arrival.estimated_at | local)[11:16] ~ '。' if it.status != 'cancelled' else '' }}
        {% endfor %}
      en: |-
        Booking {{ booking.reference }}: {{ booking.passengers | join(', ', 'full_name') }}. Checked bags: {{ booking.bag_count }}.
        {% for it in booking.flights %}
        {{ it.number }} from {{ it.departure.airport.city.en }} to {{ it.arrival.airport.city.en }}, {{ it.departure.scheduled_at | day }} at {{ (it.departure.scheduled_at | local)[11:16] }}, {{
        {'scheduled': 'is on time', 'delayed': 'is delayed until ' ~ (it.departure.estimated_at | local)[11:16], 'departed': 'has left', 'landed': 'has landed',
        'cancelled': 'is cancelled. You can change it free of charge'}[it.status] }}.{{ ' Arrival: ' ~ (it.arrival.estimated_at | local)[11:16] ~ '.' if it.status != 'cancelled' else '' }}
        {% endfor %}
verbs: [查, 查询, check]
