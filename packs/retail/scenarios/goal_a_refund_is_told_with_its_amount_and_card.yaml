customer: emma
goal: >-
  Both T-shirts that you received shrank in the wash. Return them, and keep the water bottle. Before you agree,
  find out how much you get back in all, and which card paid for the order.
happen: arrive
writes:
  - tool: start_return
    arguments: {order_id: "#W2375011", item_ids: [TEE-US-BLACK-M, TEE-US-WHITE-M]}
  - tool: refund_items
    arguments: {order_id: "#W2375011", item_ids: [TEE-US-BLACK-M, TEE-US-WHITE-M]}
facts: [30, [Visa, 4242]]
