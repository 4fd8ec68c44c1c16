title: {text: track_order_title}
offer: {text: track_order_offer}
description: ask where an order already placed is, whether it has shipped or when it will arrive, what it cost or which address it goes to; not shipping times in general
steps:
  - ask: order
  - {when: order.status is blank, handoff: ORDER_NEEDS_A_LOOK}
  - let:
      units: order.items | default([], true)
      dropped: units | rejectattr('status', 'blank') | selectattr('status', 'eq', 'refunded') | list if order.status == 'pending' else []
      coming: units | reject('in', dropped) | list
      names: (coming or units) | rejectattr('name', 'blank') | map(attribute='name') | unique | list
      status: "'refunded' if dropped and not coming else order.status"
      parcels: order.tracking | default([], true)
  - when: order.status == 'pending' and units and order.refunds is not blank
    let: order_money
  - when: repaid is not blank
    let: {status: "'refunding' if under_way else 'refunded'"}
  - let:
      totalled: order.total is not blank and order.currency is not blank and order.total | float(-1) >= 0
      addressed: order.address is not blank and order.address is string
  - say: {text: order_status}
