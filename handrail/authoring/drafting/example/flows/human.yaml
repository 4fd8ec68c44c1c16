title: talk to a person
offer: Talk to a person
description: talk to a member of staff
steps:
  - handoff: HUMAN_REQUESTED
