# Plover Air and its customers are invented. A `day` counts from today, so the data never grows old.
airports:
  SHA: {en: Shanghai, zh: 上海}
  PEK: {en: Beijing, zh: 北京}
  CTU: {en: Chengdu, zh: 成都}
  SYX: {en: Sanya, zh: 三亚}
  XIY: {en: Xi'an, zh: 西安}

# Every flight runs daily. `fare` is the Saver fare for one passenger, in CNY.
timetable:
  - {number: PV101, from: SHA, to: PEK, at: "06:00", minutes: 135, fare: 620}
  - {number: PV103, from: SHA, to: PEK, at: "09:30", minutes: 135, fare: 860}
  - {number: PV105, from: SHA, to: PEK, at: "14:15", minutes: 135, fare: 780}
  - {number: PV107, from: SHA, to: PEK, at: "19:40", minutes: 135, fare: 940}
  - {number: PV102, from: PEK, to: SHA, at: "08:10", minutes: 130, fare: 700}
  - {number: PV104, from: PEK, to: SHA, at: "18:20", minutes: 130, fare: 880}
  - {number: PV211, from: SHA, to: CTU, at: "07:45", minutes: 195, fare: 900}
  - {number: PV213, from: SHA, to: CTU, at: "16:30", minutes: 195, fare: 1050}
  - {number: PV321, from: SHA, to: SYX, at: "08:50", minutes: 200, fare: 1100}
  - {number: PV323, from: SHA, to: SYX, at: "13:00", minutes: 200, fare: 1750}
  - {number: PV431, from: SHA, to: XIY, at: "10:20", minutes: 150, fare: 680}
  - {number: PV433, from: SHA, to: XIY, at: "20:05", minutes: 150, fare: 740}
  - {number: PV432, from: XIY, to: SHA, at: "11:35", minutes: 140, fare: 660}
  - {number: PV434, from: XIY, to: SHA, at: "17:50", minutes: 140, fare: 720}

disruptions:
  - {number: PV103, day: 1, delay_minutes: 45}
  - {number: PV211, day: 2, cancelled: true}
  - {number: PV107, day: 2, seats: 1}

customers:
  demo: {locale: zh, contacts: ["13800138000", demo@example.com]}
  emma: {locale: en, contacts: ["4155550132", emma@example.com]}

bookings:
  - reference: K7M2QP
    customer: demo
    brand: saver
    booked_hours_ago: 240
    segments: [{number: PV103, day: 1, paid: 860}]
    passengers: [{full_name: 王芳, date_of_birth: "1989-03-12"}, {full_name: 李明, date_of_birth: "1987-11-02"}]
    bags: 1
  - reference: HXWBTR
    customer: demo
    brand: flex
    booked_hours_ago: 120
    segments: [{number: PV321, day: 12, paid: 1400}]
    passengers: [{full_name: 王芳, date_of_birth: "1989-03-12"}, {full_name: 李明, date_of_birth: "1987-11-02"}]
    bags: 0
  - reference: C4D9LZ
    customer: demo
    brand: saver
    booked_hours_ago: 400
    segments: [{number: PV211, day: 2, paid: 900}]
    passengers: [{full_name: 王芳, date_of_birth: "1989-03-12"}]
    bags: 0
  - reference: T8R3VN
    customer: demo
    brand: flex
    booked_hours_ago: 600
    segments: [{number: PV431, day: -3, paid: 980}, {number: PV432, day: 4, paid: 960}]
    passengers: [{full_name: 王芳, date_of_birth: "1989-03-12"}]
    bags: 0

  - reference: G72NSF
    customer: emma
    brand: saver
    booked_hours_ago: 200
    segments: [{number: PV103, day: 1, paid: 860}]
    passengers: [{full_name: Emma Clark, date_of_birth: "1990-07-21"}, {full_name: Jon Clark, date_of_birth: "1988-01-30"}]
    bags: 1
  - reference: QZPLMW
    customer: emma
    brand: saver
    booked_hours_ago: 3
    segments: [{number: PV321, day: 20, paid: 1100}]
    passengers: [{full_name: Emma Clark, date_of_birth: "1990-07-21"}]
    bags: 0
  - reference: B5J6YD
    customer: emma
    brand: saver
    booked_hours_ago: 300
    segments: [{number: PV211, day: 2, paid: 900}]
    passengers: [{full_name: Emma Clark, date_of_birth: "1990-07-21"}]
    bags: 0
  - reference: W3F8KA
    customer: emma
    brand: flex
    booked_hours_ago: 700
    segments: [{number: PV431, day: -2, paid: 980}, {number: PV432, day: 5, paid: 960}]
    passengers: [{full_name: Emma Clark, date_of_birth: "1990-07-21"}]
    bags: 0
