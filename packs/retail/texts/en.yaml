# Every sentence of the pack, as Jinja templates. To translate one, change only its words: those outside {{ }} and {% %},
# and the quoted ones that are shown. Keep variables, filters and each `%s`. In a map such as {'shipped': 'has shipped'}, and after
# `==` or `in`, the quoted word is the shop's code and stays. A flow's title is used inside sentences, and its offer on a button.

# Tracking an order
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

# Refunds and returns
refund_title: refund
refund_offer: Return an item for a refund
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
  Your return is {{ result.return_id }}.{% if result.instructions is not blank %} {{ result.instructions }}{%
  elif result.return_to is not blank %} Write {{ result.return_id }} on the parcel, and post it to {{ result.return_to }}.{% endif +%}
  {% if result.label_url is not blank %}
  Label: {{ result.label_url }}
  {% endif %}
return_status: |-
  We are waiting for your return {{ started.return_id }} of {{ items | units('item_id', order.items) }}. {{
  back | money(order.currency) if sure else 'What is owed' }} is refunded if it arrives by {{ deadline | day }}.
  {% if started.instructions is not blank %}
  If you haven't sent it yet: {{ started.instructions }}
  {% elif started.return_to is not blank %}
  If you haven't sent it yet: Write {{ started.return_id }} on the parcel, and post it to {{ started.return_to }}.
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

# An address that the customer may pick
known_address: >-
  {{ it.address }} ({{ 'your default address' if it.order_id is not defined else
  'as on your order of ' ~ it.items | map(attribute='name') | unique | join(', ') }})

# The widget and the demo storefront
verify: To protect your details, please give me an order number and the phone number or email on that order.
widget_title: Help with your order
suggest_tracking: Where is my order?
suggest_refund: I want a refund
suggest_address: I want to change my delivery address
suggest_postage: Who pays for return shipping?
shop_name: Everyday Goods
shop_tagline: Good things for your desk, and your day.
keyboard_name: Mechanical Keyboard
keyboard_price: $59
lamp_name: Desk Lamp
lamp_price: $29
headphones_name: Headphones
headphones_price: $149
mouse_name: Wireless Mouse
mouse_price: $19.99
bottle_name: Water Bottle
bottle_price: $18.50
tee_name: Cotton T-Shirt
tee_price: $15
try_return: The bottle leaks. I want to return it.
try_refund_status: Where is my refund?
try_tracking: Where is my desk lamp?
try_exchange: Swap one of my keyboards for white switches
try_human: I want to talk to a human
parcel_arrives: The returned parcel arrives
parcel_rejected: The warehouse rejects it

# Slots: their titles for staff, their questions, and the lines of their lists
order_title: Order
order_ask: "{% if customer_id[:6] == 'guest:' %}I can help with this order:{% else %}Which order do you mean?{% endif %}"
order_missing: >-
  {% if customer_id[:6] == 'guest:' and by_letter %}In this thread I can only see the order that you first named. For another, please send us a new email with that order's number.{%
  elif customer_id[:6] == 'guest:' %}In this chat I can only see the order that you verified. For another, sign in, or end this chat
  and give that order's number and its phone number or email in a new one. You can also ask for a human.{%
  else %}I couldn't find that order on your account.{% endif %}
order_empty: I can't see any orders on your account.
order_label: >-
  {% set all_refunded = it.status == 'pending' and it.items | map(attribute='status', default='') | unique | list == ['refunded'] %}{{ '#' if (it.order_id | string).isdigit() }}{{ it.order_id }} | {% for name, units in it.items | groupby('name') %}{{ units | length }} × {{ name }}{{ ', ' if not loop.last }}{% endfor %}
  | {{ 'refunded' if all_refunded else
  {'pending': 'pending', 'shipped': 'shipped', 'fulfilled': 'sent', 'delivered': 'delivered', 'cancelled': 'cancelled'}.get(it.status, it.status) }}
items_title: Items
items_ask: Which items? You can pick several, or say "all".
items_missing: I couldn't find that among the items still open on this order.
items_label: >-
  {{ it.name }}{% if it.options is not blank %} ({{ it.options.values() | join(', ') }}){% endif %}
  {{ it | first_number('paid', 'price') | money(order.currency) }}{{
  ' each' if order.items | selectattr('item_id', 'eq', it.item_id) | list | length > 1 }}
variant_title: Exchange for
variant_ask: Which version would you like instead?
variant_missing: That product doesn't come in the version you describe.
variant_label: "{{ it.options.values() | join(', ') }} {{ it.price | money(order.currency) }}{{ ' (out of stock)' if not it.available }}"
address_title: New address
address_ask: What is the full new delivery address?
reason_title: Reason
reason_ask: What is the reason for the refund?
reason_not_needed: No longer needed
reason_mistake: Ordered by mistake
reason_faulty: Faulty or damaged
reason_not_as_described: Not as described

# Cancelling an order
cancel_order_title: cancellation
cancel_order_offer: Cancel an order
too_late_to_cancel: >-
  Order {{ order.order_id }} is already {{ {'shipped': 'shipped', 'fulfilled': 'sent', 'delivered': 'delivered', 'cancelled': 'cancelled'}[order.status] }},
  so it can't be cancelled.{{ ' You can ask for a refund instead.' if order.status in ['delivered', 'fulfilled'] }}
cancel_why_staff: Some or all of this order has already been refunded or exchanged
cancel_summary: |-
  Cancel all of order {{ order.order_id }}: {{ left | units('item_id') }}{{ '. Reason: ' ~ reason if reason_given }}
  {{- '\n%s goes back the way you paid.' % back | money(order.currency) if sure and back }}
cancel_done: |-
  {% set told = [result.amount, back if sure else 0] | select('defined') | reject('none') | first | number | abs %}
  Done. Order {{ order.order_id }} is cancelled.{{ ' %s goes back the way you paid.' % told | money(order.currency) if told }}

# Changing an order's address
change_address_title: address change
change_address_offer: Change a delivery address
too_late_to_redirect: >-
  Order {{ order.order_id }} is already {{ {'shipped': 'shipped', 'fulfilled': 'sent', 'delivered': 'delivered', 'cancelled': 'cancelled'}[order.status] }},
  so its address can no longer be changed.
change_address_ask: "{% if old %}Order {{ order.order_id }} is going to {{ old }}. {% endif %}What is the full new address?"
change_address_summary: |-
  Change the address of order {{ order.order_id }} to: {{ address.text }}
  {{- '\n' ~ address.labelled[language] if not address.plain }}
  {{- '\nThis replaces: ' ~ old if old }}
  {{ 'Items: ' ~ as_ordered | units('item_id') if as_ordered }}{{ '. ' if as_ordered and swapped }}{{ 'As exchanged: ' ~ swapped | join(', ') if swapped }}
change_address_done: "Done. Order {{ order.order_id }} will now go to: {{ address.text }}"

# Changing the account's address
default_address_title: default address change
default_address_offer: Change my account's default address
default_address_ask: "{% if old %}Your default address is {{ old }}. {% endif %}What is the full new address?"
default_address_same: Your default address is already {{ old }}.
default_address_summary: |-
  Change your account's default address to: {{ address.text }}
  {{- '\n' ~ address.labelled[language] if not address.plain }}
  Orders already placed keep their addresses.
default_address_done: "Done. Your default address is now: {{ address.text }}"

# Exchange
exchange_title: exchange
exchange_offer: Exchange an item
not_exchangeable: Order {{ order.order_id }} {{ 'is on its way, and can be exchanged once it has arrived.' if order.status == 'shipped' else 'was cancelled, so there is nothing to exchange.' }}
exchange_ask: >-
  {% for it in items if items | length > 1 %}{% if it is sameas item %}Item {{ loop.index }} of {{ loop.length }}: {{
  [item] | units('item_id', order.items) }}. {% endif %}{% endfor %}Which version would you like instead?
out_of_stock: "{{ item.name }} ({{ new }}) is out of stock."
exchange_summary: >-
  Exchange {% for _, same in swaps | groupby('pair') %}{{ same | map(attribute='item') | units('item_id', order.items) }}{{
  ' on order %s' % order.order_id if loop.first }} for ({{ same[0].new }}){{ '; ' if not loop.last }}{% endfor %}, {%
  if not known %}at a difference that a colleague will confirm{% elif extra %}at {{ extra | abs | money(order.currency) }} {{ 'more' if extra > 0 else 'less' }}{% else %}at the same price{% endif %}.
exchange_done: >-
  Done. {% for _, same in swaps | groupby('pair') %}{{
  same | length }} × {{ same[0].item.name }} exchanged for ({{ same[0].new }}){{ '.' if loop.last else '; ' }}{% endfor %}{{
  ' The difference came to %s.' % result.amount | number | abs | money(result.currency | default(order.currency, true)) if result.amount | default(none) is not none }}

# Asking after a refund
refund_status_title: refund status
refund_status_offer: Check on an earlier refund
refunds_listed: |-
  Refunds on order {{ order.order_id }}:
  {% for refund in order.refunds %}
  {{ refund.amount | number | abs | money(order.currency) }}, {{
  {'pending': 'pending', 'processing': 'processing', 'approved': 'approved', 'completed': 'completed', 'paid': 'paid', 'refunded': 'refunded',
  'rejected': 'rejected', 'failed': 'failed'}.get(refund.status, refund.status)
  }}{{ ' (%s)' % (refund.at | local)[:10] if refund.at is not blank }}
  {% endfor %}
refund_status: |-
  {% for status, parts in handled | groupby('status') %}
  Order {{ order.order_id }} shows {{ parts | units('item_id', order.items) }} as {{ {'refunded': 'refunded', 'exchanged': 'exchanged'}.get(status, status) }}.
  {% endfor %}
  {% if cancelled %}
  Order {{ order.order_id }} was cancelled, so its payment{{ ' of %s' % told | money(order.currency) if told > 0 and not refunded }} goes back the way it came.
  {% elif told > 0 %}
  The refund comes to {{ told | money(order.currency) }}.
  {% endif %}
  {% if refunded or cancelled %}
  A refund usually takes 1 to 7 working days to arrive. If it has been longer, ask for a human.
  {% elif none_seen %}
  I can't see a refund on order {{ order.order_id }}. If you have already asked for one, ask for a human and a colleague will check.
  {% endif %}

# Complaints
complaint_title: complaint
complaint_offer: Make a complaint

# Asking for a person
human_title: talk to a person
human_offer: Talk to a person

# Small talk
chat_greeting: Hello! I can track an order, change its address, or arrange a return or a refund.
chat_thanks: You're welcome.
chat_bye: Goodbye, and have a good day!
chat_identity: I'm the shop's automated assistant. Ask for a human at any time and a colleague will take over.
chat_busy: The warehouse ships orders in the order they come in. Tell me which one is yours and I'll look it up.
chat_other: That one's beyond me, but I'm here for anything about your orders.

# The terms' titles, for staff
return_days_title: Days after delivery for a return
exchange_days_title: Days after delivery for an exchange
refund_limit_title: Most refunded without staff, on one order and to one customer in 30 days
keep_item_limit_title: Most refunded to one customer without the goods coming back

# Why the shop refused. Each follows "Reason:"
refused_no_order: there is no such order
refused_no_customer: there is no such customer
refused_no_product: there is no such product
refused_sign_in_first: only an account has a default address, so please sign in first
refused_wrong_status: the order's status does not allow it
refused_not_pending: the order is not waiting to be shipped
refused_not_cancellable: only a paid order that has not shipped can be cancelled
refused_items_not_open: those items are not open on the order
refused_not_returnable: those items are being returned already, or cannot be returned
refused_out_of_stock: that version of the product is not in stock
refused_replacement_count: each item needs exactly one replacement
refused_amount_changed: the amount is not the one that was agreed
refused_payment_short: the order's payment does not cover this refund
refused_paid_offline: the order was not paid online, so staff must send the money back
refused_refund_unconfirmed: the order has a refund that its payment provider has not confirmed
refused_refund_declined: the shop did not accept the refund
refused_return_settled: the return has been processed already
refused_nothing_owed: nothing is owed for this return
refused_in_a_return: those items are part of a return, which staff must settle
refused_items_removed: staff have already taken those items off the order, and must refund them
refused_staff_remove_items: only a colleague can take an item off an order before it ships, so ask for a human
refused_being_changed: our staff are in the middle of changing this order
refused_address_incomplete: the address needs at least a street and a city
refused_country_needed: the address needs a country
refused_unknown_country: the shop does not know that country
refused_unknown_region: the shop does not know the state or province {{ result.region }}
refused_other_country: an order cannot be sent to another country
refused_shipping_differs: shipping abroad costs differently, so a colleague must make this change
refused_tax_differs: the tax would be different at that address, so a colleague must make this change
refused_change_unfinished: an earlier change of this address is not finished, so a colleague must look at it
