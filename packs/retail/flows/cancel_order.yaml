title: {zh: 取消订单, en: cancellation}
description: cancel a whole order
verbs: [取消, 取消订单, cancel, cancellation]
steps:
  - ask: order
  - require: order.status == 'pending'
    else:
      zh: 订单 {{ order.order_id }} 已不是待发货状态，不能取消了。{{ '您可以申请退款。' if order.status == 'delivered' }}
      en: Order {{ order.order_id }} is already {{ order.status }}, so it can't be cancelled.{{ ' You can ask for a refund instead.' if order.status == 'delivered' }}
  - ask: reason
    default: cause or 'not given'
  - write: cancel_order
    args: {order_id: order.order_id, reason: reason}
    idempotency: idempotency_key
    agree: customer
    amount: "{{ order.items | sum(attribute='price') | money }} {{ order.currency }}"
    summary:
      zh: 取消整个订单 {{ order.order_id }}（{{ order.items | map(attribute='name') | unique | join('、') }}）{{ '，原因：' ~ reason if reason != 'not given' }}
      en: "Cancel all of order {{ order.order_id }} ({{ order.items | map(attribute='name') | unique | join(', ') }}){{ '. Reason: ' ~ reason if reason != 'not given' }}"
    done:
      zh: 订单 {{ order.order_id }} 已取消。
      en: Done. Order {{ order.order_id }} is cancelled.
patterns:
  - 取消
  - \bcancel
unless:
  - 费|fee|charge
examples: [这单不要了, I don't want this order any more]
