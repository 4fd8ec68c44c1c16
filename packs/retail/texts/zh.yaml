track_order_title: 订单查询
track_order_offer: 查询订单和物流
order_status: |-
  订单 {{ order.order_id }}{{ '（' ~ names | join('、') ~ '）' if names else ' ' }}{{
  {'pending': '还没有发货', 'shipped': '已经发货', 'delivered': '已经签收', 'cancelled': '已经取消'}.get(order.status, '的状态是“%s”' % order.status) }}。
  {% for parcel in parcels %}
  {{ parcel.carrier | default('', true) }} {{ parcel.number | default('', true) }}{{ '：' ~ parcel.status if parcel.status is not blank }}
  {% endfor %}
