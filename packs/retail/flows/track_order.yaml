title: {zh: 订单查询, en: order status}
description: where an order is
steps:
  - ask: order
  - say:
      zh: |-
        订单 {{ order.order_id }}（{{ order.items | map(attribute='name') | unique | join('、') }}）{{
        {'pending': '还没有发货', 'shipped': '已经发货', 'delivered': '已经签收', 'cancelled': '已经取消'}[order.status] or order.status }}。
        {% for parcel in order.tracking or [] %}
        {{ parcel.carrier }} {{ parcel.number }}：{{ parcel.status }}
        {% endfor %}
      en: |-
        Order {{ order.order_id }} ({{ order.items | map(attribute='name') | unique | join(', ') }}) {{
        {'pending': 'has not shipped yet', 'shipped': 'has shipped', 'delivered': 'has been delivered', 'cancelled': 'was cancelled'}[order.status] or order.status }}.
        {% for parcel in order.tracking or [] %}
        {{ parcel.carrier }} {{ parcel.number }}: {{ parcel.status }}
        {% endfor %}
