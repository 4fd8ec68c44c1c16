customer: emma
turns:
  - say: [is my flight to Beijing on time?, any update on g72nsf]
    reply: [G72NSF, PV103, delayed until 10:15, "Checked bags: 1"]
---
# A reference may be all letters, and a booking may be on the list's second page.
customer: emma
turns:
  - say: check booking QZPLMW
    reply: [Sanya, on time]
  - say: when is my Xi'an flight
    reply: [W3F8KA, has landed, PV432]
---
turns:
  - say: 我的航班准点吗
    choices: [K7M2QP, HXWBTR, C4D9LZ, T8R3VN]
  - say: 去成都的那个
    reply: [PV211, 航班已取消]
  - say: ｋ７ｍ２ｑｐ
    reply: [PV103, 延误]
