title: {text: human_title}
offer: {text: human_offer}
description: talk to a member of staff
steps:
  - handoff: HUMAN_REQUESTED
