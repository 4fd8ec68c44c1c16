title: {text: complaint_title}
offer: {text: complaint_offer}
description: make a complaint, claim compensation, threaten legal action, or report an injury, fraud or someone else using the account
steps:
  - handoff: HIGH_RISK
# These go to staff before any model reads the message, so each must be unmistakable.
patterns:
  - 投诉|12315|消协|起诉你们|索赔|要求赔偿
  - \b(?:sue you|legal action|formal complaint|compensation)\b
unless:
  - 不是(?:要|想|来)?投诉|\bexposure compensation\b
