track_order_title: order status
track_order_offer: Track an order
order_status: |-
  Order {{ order.order_id }}{{ ' (' ~ names | join(', ') ~ ')' if names }} {{
  {'pending': 'has not shipped yet', 'shipped': 'has shipped', 'delivered': 'has been delivered', 'cancelled': 'was cancelled'}.get(order.status, 'has the status "%s"' % order.status) }}.
  {% for parcel in parcels %}
  {{ parcel.carrier | default('', true) }} {{ parcel.number | default('', true) }}{{ ': ' ~ parcel.status if parcel.status is not blank }}
  {% endfor %}
