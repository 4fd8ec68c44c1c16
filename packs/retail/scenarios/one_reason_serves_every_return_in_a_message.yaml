customer: emma
turns:
  - say: return the mouse and the bottle
    reply: What is the reason
  - say: ordered by mistake
  - say: "yes"
    write: {tool: refund_items, arguments: {item_ids: [MOUSE-US-BLACK], reason: ordered by mistake}}
    never: What is the reason
  - say: "yes"
    write: {tool: start_return, arguments: {item_ids: [BOTTLE-US-BLUE], reason: ordered by mistake}}
