# Small talk, added to the engine's own.
chat:
  greeting:
    reply:
      zh: 您好！查航班、改签、退票、加行李、更正乘机人都可以找我。
      en: Hello! I can check, change or cancel a flight, add bags, or correct a passenger's details.
  thanks:
    reply: {zh: 不客气，祝您旅途顺利。, en: You're welcome. Have a good trip.}
  bye:
    reply: {zh: 再见，一路平安！, en: "Goodbye, and safe travels!"}
  identity:
    reply:
      zh: 我是青鸻航空的智能客服。想找真人的话，回复“人工”就可以。
      en: I'm Plover Air's automated assistant. Ask for a human at any time and a colleague will take over.
  other:
    reply:
      zh: 这个我可说不好。航班和订单的事随时问我。
      en: That one's beyond me, but I'm here for anything about your flights.

synonyms:
  # What customers call the `booking` slot.
  - [booking, reservation, trip, flight, ticket, plane, 订单, 单, 机票, 票, 张票, 张机票, 行程, 航班, 飞机, 班, 趟]
  - [Beijing, Peking, PEK, 北京]
  - [Shanghai, SHA, 上海]
  - [Chengdu, CTU, 成都]
  - [Sanya, SYX, 三亚]
  - [Xi'an, Xian, XIY, 西安]
