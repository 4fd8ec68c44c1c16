# The flow does not know that a flight out must land before the flight home leaves. The API answers 409.
customer: emma
turns:
  - shop:
      - {where: {number: PV432, day: 5}, set: {day: 2}}
      - {where: {number: PV431, day: -2}, set: {day: 1}}
    say: I want to change W3F8KA
  - choose: PV431
  - say: the day after tomorrow
  - choose: PV433
  - say: "yes"
    write: {tool: changeFlight}
    reply: must stay in order
    state: {task: null}
