title: {zh: 乘机人信息更正, en: passenger correction}
offer: {zh: 更正乘机人信息, en: Correct a passenger's details}
description: correct the name or date of birth of passengers on a booking; not for adding or removing a passenger
steps:
  - ask: booking
  - require: booking.open
    else:
      zh: 订单 {{ booking.reference }} 没有待出行的航班，不能更正乘机人。
      en: Booking {{ booking.reference }} has no flight still to come, so its passengers can't be corrected.
  - ask: passengers
  - each: passengers
    as: old
    into: fixes
    steps:
      - ask: full_name
        text: {zh: "{{ old.full_name }}在证件上的姓名是什么？", en: "What is {{ old.full_name }}'s full name, as on their ID?"}
        known: {among: "[old]", value: it.full_name, label: {zh: "不改：{{ it.full_name }}", en: "Keep {{ it.full_name }}"}}
      - ask: born
        text: {zh: "{{ old.full_name }}的出生日期是哪天？", en: "What is {{ old.full_name }}'s date of birth?"}
        known: {among: "[old]", value: it.date_of_birth, label: {zh: "不改：{{ it.date_of_birth }}", en: "Keep {{ it.date_of_birth }}"}}
      - let:
          spelt: full_name | title if full_name is lower else full_name
          new: "{'id': old.id, 'full_name': spelt, 'date_of_birth': born}"
          line: old.full_name ~ ' (' ~ old.date_of_birth ~ ') → ' ~ spelt ~ ' (' ~ born ~ ')'
  - let:
      corrected: fixes | map(attribute='new') | list
  - require: corrected | reject('in', booking.passengers) | list
    else: {zh: 订单上已经是这些信息，不需要更正。, en: "The booking already says that, so there is nothing to correct."}
  - write: updatePassengers
    args: {reference: booking.reference, body: corrected}
    idempotency: Idempotency-Key
    succeeded: not corrected | reject('in', result.result) | list
    check: {tool: getBooking, args: {reference: booking.reference}, shows: "not corrected | reject('in', result.passengers) | list"}
    agree: customer
    # A ticket is not transferable, and only a person can tell a new spelling from a new traveller.
    provided: fixes | map(attribute='spelt') | list == passengers | map(attribute='full_name') | list
    why: {zh: 姓名有改动，请核对是否仍是同一人, en: A name changes. Check that it is still the same person}
    summary:
      zh: "更正订单 {{ booking.reference }} 的乘机人：{{ fixes | join('；', 'line') }}"
      en: "Correct booking {{ booking.reference }}: {{ fixes | join('; ', 'line') }}"
    done:
      zh: 订单 {{ booking.reference }} 的乘机人信息已更正。
      en: Done. The passenger details on booking {{ booking.reference }} are corrected.
verbs: [更正, 修改, 改, correct, fix, update]
