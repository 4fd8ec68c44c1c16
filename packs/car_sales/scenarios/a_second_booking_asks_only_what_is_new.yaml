turns:
  - say: 我叫王芳，13800138000，下周六试驾M7
  - say: 确认
    write: {arguments: {model: M7}}
  - say: 再约一下M9
    reply: [试驾 M9, 王芳, 周六]
    never: 原定
  - say: 确认
    write: {arguments: {model: M9}}
  - say: 我要预约试驾
    reply: 已经约了
  - say: 下周三
    reply: 原定
  - say: 确认
    write: {arguments: {model: M9}}
