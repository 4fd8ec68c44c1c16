track_order_title: order status
track_order_offer: Track an order
order_status: |-
  Order {{ order.order_id }}{{ ' (' ~ names | join(', ') ~ ')' if names }} {{
  {'pending': 'has not shipped yet', 'shipped': 'has shipped', 'fulfilled': 'has been sent', 'delivered': 'has been delivered', 'cancelled': 'was cancelled',
  'refunded': 'has been refunded in full', 'refunding': 'is being refunded in full'}.get(status, 'has the status "%s"' % status) }}.
  {% for parcel in parcels %}
  {{ parcel.carrier | default('Tracking number' if parcel.number is not blank else '', true) }} {{ parcel.number | default('', true) }}{{ ': ' ~ parcel.status if parcel.status is not blank }}
  {% if parcel.url is not blank %}
  {{ parcel.url }}
  {% endif %}
  {% endfor %}
  {% if totalled %}
  Order total: {{ order.total | number | money(order.currency) }}
  {% endif %}
  {% if addressed %}
  Delivery address: {{ order.address }}
  {% endif %}

not_refundable: >-
  Order {{ order.order_id }} {{
  'is on its way, and can be refunded once it has arrived.' if order.status == 'shipped' else 'was cancelled, so there is nothing to refund.' }}
cancel_instead: Order {{ order.order_id }} has not shipped yet. Ask me to cancel it, and what you paid goes back.
all_handled: Everything on order {{ order.order_id }} has already been refunded or exchanged.
nothing_left: Order {{ order.order_id }} already has refunds for all that was paid, so there is nothing left to refund or exchange.
refund_summary: >-
  Refund {{ back | money(order.currency) if sure else 'what is owed' }} for {{ items | units('item_id', order.items) }}
  on order {{ order.order_id }}{{ ', on top of the %s already refunded' % earlier | money(order.currency) if earlier and sure }}.
  {{ 'A colleague will confirm the amount. ' if not sure }}{{ 'You need not send anything back. ' if keep }}Reason: {{ reason }}
refund_done: |-
  {% set told = [result.amount, result.refund.amount, back if sure else none] | select('defined') | reject('none') | first %}
  Done. {{ told | number | abs | money(result.currency | default(order.currency, true)) if told is defined else 'What was owed' }} has been refunded on order {{ order.order_id }}.
return_summary: >-
  Send back {{ items | units('item_id', order.items) }} from order {{ order.order_id }} within {{ parcel_days }} days{{
  ', for a refund on top of the %s already refunded' % earlier | money(order.currency) if earlier and sure }}. Reason: {{ reason }}
refund_on_arrival: >-
  {{ back | money(order.currency) if sure else 'What is owed' }} is refunded when the parcel arrives.{{
  ' A colleague will confirm the amount.' if not sure }}
return_started: |-
  Your return is {{ result.return_id }}.{{ ' ' ~ result.instructions if result.instructions is not blank }}
  {% if result.label_url is not blank %}
  Label: {{ result.label_url }}
  {% endif %}
return_status: |-
  We are waiting for your return {{ started.return_id }} of {{ items | units('item_id', order.items) }}. {{
  back | money(order.currency) if sure else 'What is owed' }} is refunded if it arrives by {{ deadline | day }}.
  {% if started.instructions is not blank %}
  If you haven't sent it yet: {{ started.instructions }}
  {% endif %}
  {% if started.label_url is not blank %}
  Label: {{ started.label_url }}
  {% endif %}
return_reminder: >-
  Your return {{ started.return_id }} of {{ items | units('item_id', order.items) }} has not reached us yet.
  It must arrive by {{ deadline | day }} to be refunded.
return_lapsed: >-
  Your return {{ started.return_id }} of {{ items | units('item_id', order.items) }} did not reach us by {{ deadline | day }},
  so nothing has been refunded for it.
return_refunded: |-
  {% set told = [result.amount, result.refund.amount, back if sure else none] | select('defined') | reject('none') | first %}
  Your return {{ started.return_id }} is complete. {{
  told | number | abs | money(result.currency | default(order.currency, true)) if told is defined else 'What was owed' }} has been refunded on order {{ order.order_id }}.
why_staff: |-
  {% if uncollected %}
  The goods {{ 'were delivered' if order.status == 'delivered' else 'were sent and may not have arrived' }}, and the shop has no tool to ask for them back.
  {% endif %}
  {% if not sure %}
  The figures do not settle the amount. These items are shown at {{ amount | money(order.currency) }}, and all items at {{
  cost | money(order.currency) }}. The order's total is {{ total | money(order.currency) }}, and its refunds come to {{ earlier | money(order.currency) }}.
  {% endif %}
  {% if back and not limit %}
  No limit is set for {{ order.currency }}. Staff approve every refund in it until it is added to the term refund_limit.
  {% elif back and earlier + back > limit %}
  {{ (earlier + back) | money(order.currency) }}{{ ', counting earlier refunds,' if earlier }} is over the limit of {{ limit }}.
  {% endif %}
  {% if age is none or age < -1 %}
  The order has no usable date.
  {% elif age > days %}
  It has been {{ age }} days, and after {{ days }} a person decides.
  {% endif %}

known_address: >-
  {{ it.address }} ({{ 'your default address' if it.order_id is not defined else
  'as on your order of ' ~ it.items | map(attribute='name') | unique | join(', ') }})
