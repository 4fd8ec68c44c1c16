customer: emma
turns:
  - say: refund the bottle
  - say: and the black t-shirt too
    reply: What is the reason
  - say: ordered by mistake
  - say: also the white t-shirt
  - say: "yes"
    write: {tool: start_return, arguments: {item_ids: [BOTTLE-US-BLUE, TEE-US-BLACK-M, TEE-US-WHITE-M]}}
---
# An item of another order is a request of its own, with the same reason.
customer: emma
turns:
  - say: refund the bottle because it leaks
  - say: and the headphones too
    reply: Water Bottle
    never: didn't follow
  - say: "yes"
    write: {tool: start_return, arguments: {item_ids: [BOTTLE-US-BLUE]}}
    reply: 149 USD is refunded when
