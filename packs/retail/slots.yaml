slots:
  order:
    type: record
    title: {text: order_title}
    all: {tool: list_orders, args: {customer_id: customer_id}, result: orders}
    one: {tool: get_order, args: {order_id: key}, result: order}
    key: order_id
    owner: customer_id
    date: placed_at
    parts: items
    picture: items[0].picture | default(none)
    described_by: [address, status]
    hidden_from_panel: [address_fields, units_in_order, can_drop_items]
    ask: {text: order_ask}
    missing: {text: order_missing}
    empty: {text: order_empty}
    label: {text: order_label}
  items:
    type: parts
    title: {text: items_title}
    among: order.items | selectattr('status', 'blank')
    key: item_id
    picture: picture | default(none)
    ask: {text: items_ask}
    missing: {text: items_missing}
    label: {text: items_label}
  variant:
    type: variant
    title: {text: variant_title}
    among: product.variants
    like: item.options | default({})
    key: item_id
    picture: picture | default(none)
    ask: {text: variant_ask}
    missing: {text: variant_missing}
    label: {text: variant_label}
  address:
    type: postal_address
    countries: [CN, US]
    title: {text: address_title}
    ask: {text: address_ask}
  reason:
    type: text
    title: {text: reason_title}
    ask: {text: reason_ask}
    suggestions:
      - {text: reason_not_needed}
      - {text: reason_mistake}
      - {text: reason_faulty}
      - {text: reason_not_as_described}
    cues:
      - (?:因为|原因是|原因改成|理由是|原因[:：])\s*([^，。,.!！?？\n]+)
      - \b(?:because(?: of)?|reason is|reason to|reason:)\s*([^.;!?\n]+)
