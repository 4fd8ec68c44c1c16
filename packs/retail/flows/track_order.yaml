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
patterns:
  - 到哪|查.{0,4}(?:订单|物流|快递)
  - \bwhere(?:'s| is| are) my|\btrack
examples: [我的快递怎么还没到, when will my parcel arrive]
