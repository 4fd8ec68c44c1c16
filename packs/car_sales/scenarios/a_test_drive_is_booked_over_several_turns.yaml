turns:
  - say: [我想预约试驾, I'd like a test drive]
    state: {stage: collect_info}
  - say: [王芳, Anna Lee]
  - say: 138 0013 8000
  - say: [下周六, next Saturday]
  - say: [m7, the M7]
    state: {task: {flow: test_drive, state: AWAITING_CONFIRM}}
  - say: [确认, "yes"]
    write: {tool: book_test_drive, arguments: {model: M7, phone: "13800138000", customer_id: demo}}
    state: {stage: end, task: null}
