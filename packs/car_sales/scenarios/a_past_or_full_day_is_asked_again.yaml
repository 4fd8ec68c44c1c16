turns:
  - say: 我叫王芳，13800138000，2020年5月1日试驾M7
    reply: [已经过去了, 哪天]
  - say: 2099年5月1日
    reply: [最晚只能约到, 哪天]
  - shop: [{where: {drives_per_day: 6}, set: {drives_per_day: 1}}]
    say: 下周三
  - say: 确认
    write: {tool: book_test_drive}
  - say: 再约一个M7试驾，我叫李明，电话13900139000
    reply: [约满了, 最近可约, 哪天]
  - say: 下周四
  - say: 确认
    write: {tool: book_test_drive, arguments: {name: 李明}}
---
turns:
  - say: 我叫王芳，13800138000，明天试驾M9
  - shop: [{where: {drives_per_day: 4}, set: {drives_per_day: 0}}]
    say: 确认
    reply: 约满了
    never: 预约成功
