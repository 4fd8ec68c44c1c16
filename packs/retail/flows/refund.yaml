title: {zh: 退款, en: refund}
description: return items for money back
verbs: [退款, 退货, 退, refund, return]
steps:
  - ask: order
  - require: order.status in ['pending', 'delivered']
    else:
      zh: 订单 {{ order.order_id }} {{ '正在运输中，签收后才能申请退款。' if order.status == 'shipped' else '已经取消，不能再申请退款。' }}
      en: Order {{ order.order_id }} {{ 'is on its way, and can be refunded once it has arrived.' if order.status == 'shipped' else 'was cancelled, so there is nothing to refund.' }}
  - require: order.items | rejectattr('status') | list
    else:
      zh: 订单 {{ order.order_id }} 的商品都已经办理过退换了。
      en: Everything on order {{ order.order_id }} has already been refunded or exchanged.
  - ask: items
  - ask: reason
    default: cause
  - let:
      amount: items | sum(attribute='price') | round(2)
      earlier: order.items | selectattr('status', 'eq', 'refunded') | sum(attribute='price')
      limit: "{'CNY': 500, 'USD': 100}[order.currency]"
  - write: refund_items
    args: {order_id: order.order_id, item_ids: items | map(attribute='item_id'), reason: reason}
    idempotency: idempotency_key
    agree: customer
    provided: limit and (earlier + amount) | round(2) <= limit
    amount: "{{ amount | money }} {{ order.currency }}"
    summary:
      zh: >-
        为订单 {{ order.order_id }} 的 {% for _, units in items | groupby('item_id') %}{{ units[0].name }}×{{ units | length }}{{ '、' if not loop.last }}{% endfor %}
        退款 {{ amount | money }} {{ order.currency }}，原因：{{ reason }}
      en: >-
        Refund {{ amount | money }} {{ order.currency }} for {% for _, units in items | groupby('item_id') %}{{ units | length }} × {{ units[0].name }}{{ ', ' if not loop.last }}{% endfor %}
        on order {{ order.order_id }}. Reason: {{ reason }}
    done:
      zh: 订单 {{ order.order_id }} 已退款 {{ amount | money }} {{ order.currency }}。
      en: Done. {{ amount | money }} {{ order.currency }} has been refunded on order {{ order.order_id }}.
patterns:
  - 退款|退货|退钱|退掉|[想要请我都就接]退|退了吧|退一[个件台下]
  - \brefund|\breturn\b|money back
unless:
  - 政策|运费|多久|规则|policy|how long
examples: [我要退款, 东西坏了不想要了, I want my money back, I'd like to send this back]
