turns:
  - say: 我是想退款
    state: {slots: {name: null}}
  - say: 我叫王芳
  - say: 138 0013 8000
  - say: 25到30万
  - say: m7
    state: {slots: {name: 王芳, phone: "13800138000", budget: {min: 250000, max: 300000}, model: M7}}
  - say: 下周六想试驾
    reply: [王芳, "13800138000", M7, 周六]
  - say: 确认
    write: {tool: book_test_drive, arguments: {budget: 300000}}
