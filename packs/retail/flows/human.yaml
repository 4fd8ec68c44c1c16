title: {zh: 转人工, en: talk to a person}
description: wants a human
steps:
  - handoff: HUMAN_REQUESTED
