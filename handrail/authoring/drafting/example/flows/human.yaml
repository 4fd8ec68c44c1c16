title: {zh: 转人工, en: talk to a person}
offer: {zh: 转人工客服, en: Talk to a person}
description: talk to a member of staff
steps:
  - handoff: HUMAN_REQUESTED
