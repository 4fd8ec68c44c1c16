# The sums that several flows need. A step `let: NAME` takes one of these sets.
lets:
  # What the order cost, and how much of that has gone back.
  order_money:
    cost: order.items | map('first_number', 'paid', 'price') | sum
    total: cost if order.total | default(none) in [none, ''] else order.total | number
    entries: order.refunds | default([], true)
    stated: entries | rejectattr('status', 'blank') | list
    void: "['rejected', 'declined', 'denied', 'failed', 'cancelled', 'canceled', 'voided']"
    refunds: entries | reject('in', stated | selectattr('status', 'in', void + void | map('upper') | list) | list) | list
    under_way: stated | selectattr('status', 'in', ['pending', 'processing', 'approved']) | list
    arrived: stated | selectattr('status', 'in', ['completed', 'paid', 'refunded', 'succeeded']) | list
    # A refund of any other status may have been paid. It counts, but the customer is not told that it was.
    unclear: refunds | length > (under_way + arrived) | length
    listed: refunds | map(attribute='amount') | map('number') | map('abs') | sum
    repaid: listed > 0 and listed >= total and not unclear
    # A shop may list a refund, mark its items, or both.
    refunded: order.items | rejectattr('status', 'blank') | selectattr('status', 'eq', 'refunded') | list
    marked: refunded | map('first_number', 'paid', 'price') | sum
    earlier: "[listed, marked] | max"

  # What the chosen items cost, and whether that can be trusted.
  items_money:
    ids: items | map(attribute='item_id') | list
    costs: items | map('first_number', 'paid', 'price') | list
    amount: costs | sum
    # The shop is sent only ids, so of like units that cost different amounts it may take any, unless it says which.
    alike: order.items | selectattr('status', 'blank') | selectattr('item_id', 'in', ids) | list
    uneven: >-
      not order.units_in_order | default(false) and alike | length > items | length and alike | groupby('item_id') | map(attribute='list')
      | map('map', 'first_number', 'paid', 'price') | map('unique') | map('list') | map('length') | max > 1
    # A discount that no item shows leaves it open what each one cost.
    priced: cost <= total and order.items | map('first_number', 'paid', 'price') | min >= 0 and not uneven
    # A refund that no item accounts for may have been for one of these.
    maybe_repaid: >-
      unclear or (earlier > 0 and earlier + amount > total) or (listed > marked and listed - marked >= costs | min)

  # What may go back without staff, on one order and to one customer in 30 days, and how old the order is.
  limit_and_age:
    limit: terms.refund_limit.get(order.currency | upper)
    uncollected: "false"  # whether goods that should come back will not, as the shop has no returns
    # The policy counts from delivery. Without that date, the order's own is the safe guess.
    since: order.delivered_at | default(order.placed_at | default(none), true)
    age: 0 if order.status == 'pending' else (since | days_since if since else none)

  # Which of the order's items have been refunded or exchanged, or have some other status.
  handled_items:
    handled: order.items | rejectattr('status', 'blank') | list
    all_handled: handled | length == order.items | length
    oddly_handled: handled | rejectattr('status', 'in', ['refunded', 'exchanged']) | list

  # The fields of a new address that a shop stores as they were given. It writes the whole line in its own way.
  address_given:
    given_fields: address.fields | dictsort | selectattr('1') | rejectattr('0', 'in', ['region', 'country']) | list

  # Whether a refund needs staff, and whether the goods must come back first.
  refund_rules:
    back: amount
    sure: priced and not maybe_repaid
    days: terms.return_days
    routine: sure and age is number and -1 <= age <= days and limit and earlier + back <= limit
    # What this customer has had refunded in 30 days for goods that they kept.
    kept: tag_totals.get('kept', {}).get(order.currency | upper, 0)
    keep_limit: terms.keep_item_limit.get(order.currency | upper, 0)
    sent: order.status in ['fulfilled', 'delivered']
    keep: sent and sure and keep_limit > 0 and kept + back <= keep_limit
    tag: "'kept' if keep else none"
    comes_back: sent and not keep
    parcel_days: "14"  # for the parcel to reach the warehouse
    refunded_after: refunded | selectattr('item_id', 'in', ids) | list | length + ids | length
