customer: emma
turns:
  - say: refund one of the keyboards because it rattles
  - say: "yes"
    write: {tool: refund_items}
  - say: cancel order W2378156
  - say: "yes"
    state: {task: {state: AWAITING_APPROVAL}, proposal: {amount: 59 USD}}
  - shop: [{where: {item_id: KB-US-RED}, set: {status: refunded}}]
    staff: approve
    reply: Something changed
    state: {proposal: {amount: 0 USD}}
