turns:
  - say: 请问退货的运费谁承担呀
    reply: 问：退货运费谁承担？
