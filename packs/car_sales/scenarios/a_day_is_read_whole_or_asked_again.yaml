turns:
  - say: My name is Anna Lee, 13800138000. I'd like to test drive the M5
  - say: can't do today, make it the day after tomorrow
    never: Goodbye
    state: {task: {flow: test_drive, state: AWAITING_CONFIRM}}
---
turns:
  - say: 我叫王芳，13800138000，想试驾M7
  - say: 下下下周二
    reply: 周二
---
# A day that is named replaces the one remembered from an earlier booking.
turns:
  - say: 我叫王芳，13800138000，下周六试驾M7
  - say: 确认
    write: {tool: book_test_drive}
  - say: 再约个M9试驾 2099年元旦
    state: {proposal: null, task: {flow: test_drive}}
