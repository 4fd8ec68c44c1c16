slots:
  booking:
    type: record
    title: {zh: 订单, en: Booking}
    id: '[A-Z0-9]{6}'
    all:
      tool: listBookings
      args: {customerId: customer_id}
      result: data
      pages: {argument: cursor, next: result.meta.next_cursor}
    one: {tool: getBooking, args: {reference: key}}
    key: reference
    owner: customer.id
    date: segments[0].flight.departure.scheduled_at
    fields:
      flights: segments | map(attribute='flight') | list
      numbers: segments | join(' ', 'flight.number')
      leaves: segments[0].flight.departure.scheduled_at
      cities_zh: segments[0].flight.departure.airport.city.zh ~ '→' ~ segments | join('→', 'flight.arrival.airport.city.zh')
      cities_en: segments[0].flight.departure.airport.city.en ~ ' → ' ~ segments | join(' → ', 'flight.arrival.airport.city.en')
      bag_count: bags | sum('quantity')
      flown: segments | selectattr('flight.status', 'in', ['departed', 'landed']) | list | length > 0
      disrupted: "'cancelled' in segments | map(attribute='flight.status')"
      open: status == 'confirmed' and segments[-1].flight.status not in ['departed', 'landed']
    described_by: [cities_zh, cities_en, numbers]
    ask: {zh: 请问是哪个订单？, en: Which booking do you mean?}
    missing: {zh: 没有在您的账户里找到这个订单。, en: I couldn't find that booking on your account.}
    empty: {zh: 您的账户里还没有订单。, en: I can't see any bookings on your account.}
    label:
      zh: "{{ it.reference }}｜{{ it.cities_zh }}｜{{ it.leaves | day }}{{ '｜已退票' if it.status == 'cancelled' }}"
      en: "{{ it.reference }} | {{ it.cities_en }} | {{ it.leaves | day }}{{ ' | cancelled' if it.status == 'cancelled' }}"

  # A flight's status
  day:
    type: date
    title: {zh: 日期, en: Day}
    ask: {zh: 请问是哪天的航班？, en: Which day is the flight?}
  flight:
    type: choice
    title: {zh: 航班, en: Flight}
    among: board.data
    key: id
    name: number
    time: departure.scheduled_at | local
    ask: {zh: 请问是哪个航班？, en: Which flight do you mean?}
    missing: {zh: 没有找到这个航班。, en: I couldn't find that flight.}
    label: "{{ it.number }} | {{ it.departure.airport.city[language] }} → {{ it.arrival.airport.city[language] }} | {{ (it.departure.scheduled_at | local)[11:16] }}"

  # Changing a flight
  segments:
    type: parts
    title: {zh: 原航班, en: Flight to change}
    among: booking.segments | rejectattr('flight.status', 'in', ['departed', 'landed'])
    key: id
    name: flight.departure.airport.city.en ~ ' ' ~ flight.arrival.airport.city.en ~ ' ' ~ flight.number
    ask: {zh: 要改签哪一程？, en: Which flight would you like to change?}
    missing: {zh: 这个订单里没有可以改签的这一程。, en: That isn't one of the flights still to come on this booking.}
    label: >-
      {{ it.flight.number }} | {{ it.flight.departure.airport.city[language] }} → {{ it.flight.arrival.airport.city[language] }}
      | {{ it.flight.departure.scheduled_at | day }}
  new_day:
    type: date
    when: future
    title: {zh: 新日期, en: New day}
    ask: {zh: 想改到哪一天？, en: Which day would you like to fly instead?}
  new_flight:
    type: choice
    title: {zh: 新航班, en: New flight}
    among: offers
    key: id
    name: number
    time: departure.scheduled_at | local
    price: price.amount
    ask: {zh: 想改到哪一班？票价按每人计。, en: Which flight would you like? Fares are for one passenger.}
    missing: {zh: 那天没有可订的这一班。, en: I have no such flight with seats that day.}
    label: >-
      {{ it.number }} | {{ (it.departure.scheduled_at | local)[11:16] }}–{{ (it.arrival.scheduled_at | local)[11:16] }}
      | {{ it.price.amount | money(it.price.currency) }}

  # Bags and passengers
  bags:
    type: number
    min: 1
    max: 9
    title: {zh: 行李件数, en: Bags}
    ask: {zh: 要加几件托运行李？, en: How many checked bags would you like to add?}
  passengers:
    type: parts
    title: {zh: 乘机人, en: Passengers}
    among: booking.passengers
    key: id
    name: full_name
    ask: {zh: 要更正哪位乘机人？可以多选，或回复“全部”。, en: 'Whose details need correcting? You can pick several, or say "all".'}
    missing: {zh: 这个订单里没有这位乘机人。, en: I couldn't find that passenger on this booking.}
    label: "{{ it.full_name }} ({{ it.date_of_birth }})"
  full_name:
    type: name
    title: {zh: 姓名, en: Name}
    ask: {zh: 证件上的姓名是什么？, en: What is the full name on the ID?}
  born:
    type: date
    when: past
    title: {zh: 出生日期, en: Date of birth}
    ask: {zh: 出生日期是哪天？, en: What is the date of birth?}
