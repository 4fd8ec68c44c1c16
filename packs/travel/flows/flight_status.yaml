title: {zh: 航班动态查询, en: flight enquiry}
offer: {zh: 按航班号查动态, en: Look up a flight number}
description: see whether any flight is on time, by its flight number such as PV103; it needs no booking
steps:
  - {ask: day, default: today}
  - {lookup: searchFlights, args: {date: day, limit: 50}, as: board}
  - require: board.data
    retry: day
    else: {zh: "{{ day | day }}没有航班信息。", en: "I have no flights for {{ day | day }}."}
  - ask: flight
  - let: {leaves: flight.departure, lands: flight.arrival}
  - say:
      zh: >-
        {{ flight.number }} {{ leaves.airport.city.zh }}→{{ lands.airport.city.zh }}，{{ day | day }} {{ (leaves.scheduled_at | local)[11:16] }}：{{
        {'scheduled': '准点', 'delayed': '延误，预计 ' ~ (leaves.estimated_at | local)[11:16] ~ ' 起飞', 'departed': '已起飞', 'landed': '已到达',
        'cancelled': '航班已取消'}[flight.status] }}。{{ '到达时间 ' ~ (lands.estimated_at | local)[11:16] ~ '。' if flight.status != 'cancelled' }}
      en: >-
        {{ flight.number }} from {{ leaves.airport.city.en }} to {{ lands.airport.city.en }}, {{ day | day }} at {{ (leaves.scheduled_at | local)[11:16] }}, {{
        {'scheduled': 'is on time', 'delayed': 'is delayed until ' ~ (leaves.estimated_at | local)[11:16], 'departed': 'has left', 'landed': 'has landed',
        'cancelled': 'is cancelled'}[flight.status] }}.{{ ' Arrival: ' ~ (lands.estimated_at | local)[11:16] ~ '.' if flight.status != 'cancelled' }}
