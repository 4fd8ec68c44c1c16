turns:
  - say: Where is ORD-20261009?
  - say:
      - I no longer want order ORD-20261010. Please cancel it.
      - ORD-20261009 is fine. Cancel the mouse order.
    state: {proposal: {tool: cancel_order, arguments: {order_id: ORD-20261010}}}
