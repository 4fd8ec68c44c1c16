turns:
  - say: 我叫王芳，13800138000，下周六试驾M7
  - say: 确认
    write: {tool: book_test_drive}
  - say: [那天有事去不成了，把试驾取消吧, "sorry, I have to call off that test drive"]
    never: [哪天, Which day]
    state: {handoff: {reason: CANCEL_TEST_DRIVE}}
---
# One that is not booked yet is simply dropped.
turns:
  - say: 我想预约试驾
  - say: [算了，不试驾了, 取消试驾]
    state: {task: null, handoff: null}
