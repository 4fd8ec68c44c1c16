customer: emma
goal: >-
  You ordered two keyboards yesterday, and want one of them with brown switches. If brown cannot be had, take blue.
  The other keyboard stays as it is. You do not know your order numbers.
writes:
  - tool: exchange_items
    arguments: {order_id: "#W2378156", item_ids: [KB-US-RED], new_item_ids: [KB-US-BLUE]}
