customer: emma
turns:
  - say: I want to return the bottle because it leaks
  - say: "yes"
    write: {tool: start_return}
  - say: [I want to return the bottle because it leaks, Swap the bottle for a white one]
    never: Reply "yes"
  - say: never mind
  - say: I want to return the white T-shirt because it is too small
    reply: 15 USD is refunded when
  - say: "yes"
    write: {tool: start_return, arguments: {item_ids: [TEE-US-WHITE-M]}}
  - happen: arrive
    write: {tool: refund_items, arguments: {item_ids: [BOTTLE-US-BLUE]}}
  - happen: arrive
    write: {tool: refund_items, arguments: {item_ids: [TEE-US-WHITE-M]}}
    reply: 15 USD has been refunded
    state: {tasks: []}
