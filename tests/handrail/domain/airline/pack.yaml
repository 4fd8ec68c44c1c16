# Every kind of slot, in as few lines as will load.
name: airline
timezone: America/New_York
region: CN
language: en
synonyms: [[flight, 航班], [booking, 预订]]
slots:
  booking:
    type: record
    all: {tool: bookings, result: bookings}
    one: {tool: bookings, args: {id: key}, result: booking}
    key: id
    owner: customer
    parts: passengers
    ask: Which booking?
    label: "{{ it.id }}"
    missing: No such booking.
    empty: You have none.
  people: {type: parts, among: booking.passengers, key: id, ask: Which passengers?, label: "{{ it.name }}", missing: Not there.}
  flight:
    type: choice
    among: found.flights
    key: id
    name: number
    time: departure.time
    price: fare.amount
    ask: Which flight?
    label: "{{ it.number }} at {{ it.departure.time[11:16] }}"
    missing: No such flight.
  bags: {type: number, min: 0, max: 5 - booking.bags, ask: {en: "How many more bags?", zh: 要加几件托运行李？}}
  insurance: {type: yes_no, title: {en: Insurance, zh: 保险}, ask: "Insure them?"}
  pickup: {type: time, ask: "At what time?"}
  email: {type: email, ask: "Your email?"}
  day: {type: date, when: future, ask: "Which day?"}
  name: {type: name, ask: "What is the name of {{ person.name }}?"}
  born: {type: date, when: past, ask: "When was {{ person.name }} born?"}
flows:
  add_bags:
    title: {en: bag request, zh: 加行李}
    patterns: ['\bbags?\b|行李']
    steps:
      - ask: booking
      - ask: bags
      - ask: insurance
      - write: add_bags
        args: {count: bags, insured: insurance}
        summary: "Add {{ bags }} bags, insured: {{ insurance }}."
        done: Done.
        succeeded: result.ok
        agree: customer
  car:
    title: car
    patterns: ['\bcar\b']
    steps:
      - ask: pickup
      - ask: email
      - {write: car, args: {at: pickup, email: email}, summary: "A car at {{ pickup }}.", done: Done., succeeded: result.ok, agree: customer}
  change:
    title: {en: flight change, zh: 改签}
    patterns: ['change my|改签']
    steps:
      - ask: booking
      - ask: day
      - {lookup: search, args: {day: day}, as: found}
      - ask: flight
      - {write: change, args: {flight: flight.id}, summary: "Take {{ flight.number }}.", done: Done., succeeded: result.ok, agree: customer}
  correct:
    title: {en: correction, zh: 更正}
    patterns: ['correct (all|the)|更正']
    steps:
      - ask: booking
      - ask: people
      - {each: people, as: person, into: fixed, steps: [ask: name, ask: born]}
      - write: correct
        args: {names: fixed | map(attribute='name'), born: fixed | map(attribute='born')}
        summary: "{% for it in fixed %}{{ it.person.name }}: {{ it.name }}, {{ it.born }}. {% endfor %}"
        done: Done.
        succeeded: result.ok
        agree: customer
  give_up:
    title: refund
    patterns: [refund]
    steps:
      - ask: booking
      - let: {left: booking.departs | hours_until}
      - {require: left > 1, else: Too late.}
      - {write: refund, args: {asked_at: now}, summary: "{{ left | round(2) }} hours left.", done: Done., succeeded: result.ok, agree: customer}
