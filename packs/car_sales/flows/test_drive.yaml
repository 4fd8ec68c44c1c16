title: {zh: 试驾预约, en: test drive}
offer: {zh: 预约试驾, en: Book a test drive}
description: book a test drive, or move a booked one to another day
steps:
  - stage: collect_info
  - {ask: stranger, when: stranger}
  - require: not stranger
    retry: stranger
    else:
      zh: 能试驾的是 M5、M7 和 M9，没有 {{ stranger | upper }}。
      en: You can drive the M5, M7 or M9; there is no {{ stranger | upper }}.
  - ask: name
  - ask: phone
  - ask: date
  - require: date >= today
    retry: date
    else: {zh: "{{ date }} 已经过去了。", en: "{{ date }} has already passed."}
  - ask: model
    text: {zh: 想试驾哪一款：M5、M7 还是 M9？, en: "Which would you like to drive: the M5, M7 or M9?"}
  - lookup: check_test_drive
    args: {customer_id: customer_id, phone: phone, model: model, date: date}
    as: diary
  - require: diary.booked_for != date
    retry: date
    else:
      zh: 您已经约了 {{ date }} 试驾 {{ model }}。可以改个日子，或者再约另一款车。
      en: You already have the {{ model }} booked for {{ date }}. You can move it, or book another model.
  - require: diary.free
    retry: date
    else:
      zh: >-
        {% if date > diary.last_day %}目前最晚只能约到 {{ diary.last_day }}。{% else %}{{ date }} 的 {{ model }} 试驾已经约满了。{%
        endif %}{% if diary.next_free %}之后最近可约 {{ diary.next_free }}。{% endif %}
      en: >-
        {% if date > diary.last_day %}We take bookings up to {{ diary.last_day }}.{% else %}The {{ model }} is fully booked on {{ date }}.{%
        endif %}{% if diary.next_free %} The next free day is {{ diary.next_free }}.{% endif %}
  - let:
      limit: budget.max * (10000 if budget.max < 200 else 1) if budget else none
  - write: book_test_drive
    args:
      customer_id: customer_id
      name: name
      phone: phone
      model: model
      date: date
      budget: limit
      concerns: concern
    idempotency: idempotency_key
    succeeded: result.ok is true
    refused: result.ok is false
    reason: result.reason
    check:
      tool: check_test_drive
      args: {customer_id: customer_id, phone: phone, model: model, date: date}
      shows: result.booked_for == date
    agree: customer
    then: end
    summary:
      zh: |-
        为您预约 {{ date }}（周{{ '一二三四五六日'[diary.weekday] }}）试驾 {{ model }}，联系人 {{ name }}，电话 {{ phone }}。具体几点由顾问来电约定。
        {% if diary.booked_for %}
        原定 {{ diary.booked_for }} 的那次会改到这一天。
        {% endif %}
        {% if budget or concern %}
        会一并转告顾问：{{ ((['预算 %s 元' % limit | money] if limit else []) + (concern or [])) | join('、') }}。
        {% endif %}
      en: |-
        Book a test drive of the {{ model }} on {{ ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'][diary.weekday]
        }} {{ date }} for {{ name }}, phone {{ phone }}. The time is agreed by phone.
        {% if diary.booked_for %}
        This replaces your booking on {{ diary.booked_for }}.
        {% endif %}
        {% if budget or concern %}
        Your adviser will be told what matters to you: {% for need in concern or [] %}{{
          {'家用': 'family use', '通勤': 'commuting', '商务': 'business use', '续航': 'range', '空间': 'space', '六座': 'six seats', '辅助驾驶': 'driver assistance', '性价比': 'value'}[need]
        }}{{ ', ' if limit or not loop.last }}{% endfor %}{{ 'a budget of %s CNY' % limit | money if limit }}.
        {% endif %}
    done:
      zh: 预约成功：{{ date }} 试驾 {{ model }}。顾问会致电 {{ phone }}，当天请带好驾照。
      en: You're booked to drive the {{ model }} on {{ date }}. An adviser will call {{ phone }}. Please bring your licence.
verbs: [试驾, 预约, 约, 预约试驾, book, booking, book it, test drive, reschedule]
examples: [
  试驾, 预约试驾, 我想试驾, 我要试驾M7, 约个试驾, 明天试驾M5, 下周六想试驾M9, 能试驾吗, 帮我约周日的试驾,
  试驾改到后天, 改期, 再约一下M9, 想试试M5, 国庆那天去试驾, 试乘一下, 我叫赵敏，想约试驾, 可以安排试驾不,
  试驾换个日子, 想试驾你推荐的那款, 想去店里开一圈, 能安排我体验一下吗, 周末想过去看看实车, 我想亲自感受下M7,
  帮我约个时间到店, 明天能去体验吗, 想上手开开看, 给我排个周六的体验, 约一下, 帮我预约, 预约, 我想到店看车,
  把我的预约挪到周日, 之前约的时间想换一天,
  test drive, book a test drive, I want a test drive, I'd like to test drive the M5,
  can I test drive the M9 on Sunday, test drive tomorrow, take it for a spin, reschedule my test drive,
  move my booking to Monday, book the M9 too, help me book a test drive, how do I arrange a test drive,
  kindly schedule a test drive, I'd like to try the M7, testdrive pls, another booking for the M5,
  change my appointment to next week, I'm Tom and I want to book a drive, can I drive the one you recommended,
  can I come in and drive one, I'd like to get behind the wheel, could I try it out this weekend,
  set up a showroom appointment for me, I want to see the car in person on Friday, book me in, make a booking,
  schedule a drive for tomorrow, I need a different day for my drive, sign me up for a demo drive,
  3月8日试驾M5, 2027年2月1日想试驾, 元旦去试驾M9,
]
