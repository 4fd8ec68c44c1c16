title: {zh: 取消试驾, en: test drive cancellation}
offer: {zh: 取消已约的试驾, en: Cancel a test drive}
description: call off a test drive that is already booked
steps:
  # The dealer's tools can make and move a booking, but not remove one.
  - handoff: CANCEL_TEST_DRIVE
verbs: [取消, cancel, call off]
examples: [
  取消试驾, 我要取消试驾, 帮我取消试驾预约, 取消预约, 试驾取消吧, 约好的试驾怎么取消, 明天的试驾我去不了了，取消,
  周六不去试驾了, 把我的预约撤了, 不想试驾了，帮我退掉预约, 临时有事，试驾不来了, M7的试驾不用留了,
  之前约的那个取消掉, 试驾不用安排了, 预约作废吧, 麻烦撤销我的试驾, 我不过去了，名额让给别人,
  已经买了别的车，试驾取消, 刚约的试驾不要了, 到店的预约帮我删了, 两个试驾都取消, 能取消我的预约吗,
  试驾那天来不了，不约了, 取消下周的试驾, 不去店里了，取消一下, M9试驾不去了, 约错了，帮我取消, 预约不要了,
  跟顾问说一声我不来了, 把试驾退了,
  cancel my test drive, cancel my booking, how do I cancel my test drive, I want to cancel the test drive,
  call off my appointment, "I can't make it tomorrow, cancel the drive", I won't be coming on Saturday,
  please cancel the M7 test drive, drop my booking, I don't need the test drive any more,
  "something came up, cancel it", scrap the appointment I made, take me off the test drive list,
  kindly cancel my appointment, help me cancel a booking, I bought another car so cancel my drive,
  cancel both test drives, not coming to the showroom after all, delete my reservation,
  "booked by mistake, please cancel", give my slot to someone else, cancel next week's drive,
  can u cancel my testdrive, tell the adviser I'm not coming, I'd like to withdraw my booking, the test drive is off,
  no longer want to test drive, undo the booking I just made, I have to cancel my visit, remove my test drive,
]
