turns:
  - say: [we need a seven-seater, do you have anything with 7 seats]
    reply: [None of our cars has 7 seats, M9]
  - say: 有八座的车吗
    reply: 没有 8 座
  - say: 那推荐个六座的
    reply: 推荐 M9
