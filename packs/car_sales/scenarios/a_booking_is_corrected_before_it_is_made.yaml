turns:
  - say: 我叫王芳，电话13800138000，想下周六试驾M7
    reply: [王芳, 周六, M7]
  - say: 不对，改成下周三
    reply: 周三
  - say: 好的，不过换成M9
    reply: 试驾 M9
  - say: 电话改成13900139000
  - say: 试驾要带什么？
    reply: [驾照, "13900139000"]
  - say: 确认
    write: {tool: book_test_drive, arguments: {name: 王芳, model: M9, phone: "13900139000"}}
---
turns:
  - say: My name is Anna Lee, 13800138000. Can I test drive the M5 tomorrow?
    reply: [Anna Lee, M5]
  - say: never mind
    state: {task: null}
