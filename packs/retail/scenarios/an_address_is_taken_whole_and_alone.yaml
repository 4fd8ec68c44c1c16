customer: emma
turns:
  - say: send the mouse to 31 Spruce Ct, Eugene OR 97401 haha new place
    never: haha
    state: {task: {flow: change_address}}
---
turns:
  - say: 鼠标那单改地址
  - say: 东莞市南城区金域华府7栋1502
    state: {proposal: {arguments: {address: 东莞市南城区金域华府7栋1502}}}
