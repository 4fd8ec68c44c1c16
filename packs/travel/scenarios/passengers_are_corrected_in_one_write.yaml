# A new name waits for staff.
customer: emma
turns:
  - say: the passenger details on G72NSF are wrong
    choices: [Emma Clark, Jon Clark]
  - say: both
  - say: Emma Clarke
    reply: Emma Clark's date of birth
  - choose: Keep
    reply: Jon Clark's full name
  - say: john clarke
  - say: 3 January 1988
    reply: [Emma Clarke (1990-07-21), John Clarke (1988-01-03)]
  - say: "yes"
    state: {task: {state: AWAITING_APPROVAL}}
  - staff: approve
    write:
      tool: updatePassengers
      arguments:
        body:
          - {id: pax_1, full_name: Emma Clarke, date_of_birth: "1990-07-21"}
          - {id: pax_2, full_name: John Clarke, date_of_birth: "1988-01-03"}
    reply: are corrected
---
# A birth date alone does not.
turns:
  - say: K7M2QP 的生日填错了
  - say: 李明
  - choose: 不改
  - say: 1987年11月20日
    reply: 李明 (1987-11-02) → 李明 (1987-11-20)
    never: 王芳
  - say: 确认
    write: {tool: updatePassengers, arguments: {body: [{id: pax_2, date_of_birth: "1987-11-20"}]}}
    reply: 已更正
