# Spanish. en.yaml explains the names.

track_order_title: seguimiento de pedido
track_order_offer: Seguir un pedido
order_status: |-
  El pedido {{ order.order_id }}{{ ' (' ~ names | join(', ') ~ ')' if names }} {{
  {'pending': 'aún no se ha enviado', 'shipped': 'está en camino', 'fulfilled': 'se ha enviado', 'delivered': 'se ha entregado', 'cancelled': 'se canceló',
  'refunded': 'se ha reembolsado por completo', 'refunding': 'se está reembolsando por completo'}.get(status, 'tiene el estado «%s»' % status) }}.
  {% for parcel in parcels %}
  {{ parcel.carrier | default('Número de seguimiento' if parcel.number is not blank else '', true) }} {{ parcel.number | default('', true) }}{{ ': ' ~ parcel.status if parcel.status is not blank }}
  {% if parcel.url is not blank %}
  {{ parcel.url }}
  {% endif %}
  {% endfor %}
  {% if totalled %}
  Total del pedido: {{ order.total | number | money(order.currency) }}
  {% endif %}
  {% if addressed %}
  Dirección de entrega: {{ order.address }}
  {% endif %}
refund_title: reembolso
refund_offer: Devolver un artículo y recibir el reembolso
not_refundable: El pedido {{ order.order_id }} {{ 'está en camino y se podrá reembolsar cuando llegue.' if order.status == 'shipped' else 'se canceló, así que no hay nada que reembolsar.' }}
cancel_instead: El pedido {{ order.order_id }} aún no se ha enviado. Pídame que lo cancele y se le devolverá lo pagado.
all_handled: Todo el pedido {{ order.order_id }} ya se ha reembolsado o cambiado.
nothing_left: El pedido {{ order.order_id }} ya tiene reembolsos por todo lo pagado, así que no queda nada que reembolsar ni cambiar.
refund_summary: "Reembolsar {{ back | money(order.currency) if sure else 'el importe que corresponda' }} por {{ items | units('item_id', order.items) }} del pedido {{ order.order_id }}{{ ', además de lo ya reembolsado (%s)' % earlier | money(order.currency) if earlier and sure }}. {{ 'Un agente confirmará el importe. ' if not sure }}{{ 'No tiene que devolver nada. ' if keep }}Motivo: {{ reason }}"
refund_done: |-
  {% set told = [result.amount, result.refund.amount, back if sure else none] | select('defined') | reject('none') | first %}
  Listo. Hemos reembolsado {{ told | number | abs | money(result.currency | default(order.currency, true)) if told is defined else 'el importe correspondiente' }} del pedido {{ order.order_id }}.
return_summary: "Devolver {{ items | units('item_id', order.items) }} del pedido {{ order.order_id }} en un plazo de {{ parcel_days | plural(one='# día', other='# días') }}{{ ', para un reembolso adicional a lo ya reembolsado (%s)' % earlier | money(order.currency) if earlier and sure }}. Motivo: {{ reason }}"
refund_on_arrival: Reembolsaremos {{ back | money(order.currency) if sure else 'el importe que corresponda' }} cuando llegue el paquete.{{ ' Un agente confirmará el importe.' if not sure }}
return_started: |-
  Su número de devolución es {{ result.return_id }}.{% if result.instructions is not blank %} {{ result.instructions }}{%
  elif result.return_to is not blank %} Escriba {{ result.return_id }} en el paquete y envíelo a {{ result.return_to }}.{% endif +%}
  {% if result.label_url is not blank %}
  Etiqueta: {{ result.label_url }}
  {% endif %}
return_status: |-
  Estamos esperando su devolución {{ started.return_id }} de {{ items | units('item_id', order.items) }}. Reembolsaremos {{
  back | money(order.currency) if sure else 'el importe que corresponda' }} si llega a más tardar el {{ deadline | day }}.
  {% if started.instructions is not blank %}
  Si aún no la ha enviado: {{ started.instructions }}
  {% elif started.return_to is not blank %}
  Si aún no la ha enviado: escriba {{ started.return_id }} en el paquete y envíelo a {{ started.return_to }}.
  {% endif %}
  {% if started.label_url is not blank %}
  Etiqueta: {{ started.label_url }}
  {% endif %}
return_reminder: Su devolución {{ started.return_id }} de {{ items | units('item_id', order.items) }} aún no nos ha llegado. Debe llegar a más tardar el {{ deadline | day }} para que se reembolse.
return_lapsed: Su devolución {{ started.return_id }} de {{ items | units('item_id', order.items) }} no nos llegó dentro del plazo, que vencía el {{ deadline | day }}, así que no se ha reembolsado nada por ella.
return_refunded: |-
  {% set told = [result.amount, result.refund.amount, back if sure else none] | select('defined') | reject('none') | first %}
  Su devolución {{ started.return_id }} se ha completado. Hemos reembolsado {{
  told | number | abs | money(result.currency | default(order.currency, true)) if told is defined else 'el importe correspondiente' }} del pedido {{ order.order_id }}.
why_staff: |-
  {% if uncollected %}
  Los artículos {{ 'se entregaron' if order.status == 'delivered' else 'se enviaron y puede que no hayan llegado' }}, y la tienda no tiene una herramienta para pedir su devolución.
  {% endif %}
  {% if not sure %}
  Las cifras no determinan el importe. Estos artículos figuran por {{ amount | money(order.currency) }}, y todos los artículos por {{
  cost | money(order.currency) }}. El total del pedido es {{ total | money(order.currency) }}, y sus reembolsos suman {{ earlier | money(order.currency) }}.
  {% endif %}
  {% if back and not limit %}
  No hay un límite fijado para {{ order.currency }}. El equipo aprueba todos los reembolsos en esa moneda hasta que se añada a la condición refund_limit.
  {% elif back and earlier + back > limit %}
  {{ (earlier + back) | money(order.currency) }}{{ ', contando los reembolsos anteriores,' if earlier }} supera el límite de {{ limit }}.
  {% endif %}
  {% if age is none or age < -1 %}
  El pedido no tiene una fecha válida.
  {% elif age > days %}
  Días transcurridos: {{ age }}. Pasados {{ days }}, decide una persona.
  {% endif %}
known_address: "{{ it.address }} ({{ 'su dirección predeterminada' if it.order_id is not defined else 'la de su pedido de ' ~ it.items | map(attribute='name') | unique | join(', ') }})"
verify: Para proteger sus datos, indíqueme un número de pedido y el teléfono o correo de ese pedido.
widget_title: Ayuda con su pedido
suggest_tracking: ¿Dónde está mi pedido?
suggest_refund: Quiero un reembolso
suggest_address: Quiero cambiar la dirección de entrega
suggest_postage: ¿Quién paga el envío de la devolución?
shop_name: Everyday Goods
shop_tagline: Cosas buenas para su escritorio y su día a día.
keyboard_name: Teclado mecánico
keyboard_price: $59
lamp_name: Lámpara de escritorio
lamp_price: $29
headphones_name: Auriculares
headphones_price: $149
mouse_name: Ratón inalámbrico
mouse_price: $19.99
bottle_name: Botella de agua
bottle_price: $18.50
tee_name: Camiseta de algodón
tee_price: $15
try_return: La botella gotea. Quiero devolverla.
try_refund_status: ¿Dónde está mi reembolso?
try_tracking: ¿Dónde está mi lámpara de escritorio?
try_exchange: Quiero cambiar uno de mis teclados por uno con switches blancos
try_human: Quiero hablar con una persona
parcel_arrives: Llega el paquete devuelto
parcel_rejected: El almacén lo rechaza
order_title: Pedido
order_ask: "{% if customer_id[:6] == 'guest:' %}Puedo ayudarle con este pedido:{% else %}¿A qué pedido se refiere?{% endif %}"
order_missing: "{% if customer_id[:6] == 'guest:' and by_letter %}En este hilo solo puedo ver el pedido que indicó primero. Para otro, envíenos un correo nuevo con su número.{% elif customer_id[:6] == 'guest:' %}En este chat solo puedo ver el pedido que ha verificado. Para otro, inicie sesión, o finalice este chat e indique en uno nuevo el número de ese pedido y su teléfono o correo. También puede pedir hablar con una persona.{% else %}No encuentro ese pedido en su cuenta.{% endif %}"
order_empty: No veo ningún pedido en su cuenta.
order_label: "{% set all_refunded = it.status == 'pending' and it.items | map(attribute='status', default='') | unique | list == ['refunded'] %}{{ '#' if (it.order_id | string).isdigit() }}{{ it.order_id }} | {% for name, units in it.items | groupby('name') %}{{ units | length }} × {{ name }}{{ ', ' if not loop.last }}{% endfor %} | {{ 'reembolsado' if all_refunded else {'pending': 'pendiente', 'shipped': 'en camino', 'fulfilled': 'enviado', 'delivered': 'entregado', 'cancelled': 'cancelado'}.get(it.status, it.status) }}"
items_title: Artículos
items_ask: ¿Qué artículos? Puede elegir varios o escribir «todos».
items_missing: No lo encuentro entre los artículos de este pedido que aún se pueden elegir.
items_label: "{{ it.name }}{% if it.options is not blank %} ({{ it.options.values() | join(', ') }}){% endif %} {{ it | first_number('paid', 'price') | money(order.currency) }}{{ ' por unidad' if order.items | selectattr('item_id', 'eq', it.item_id) | list | length > 1 }}"
variant_title: Cambiar por
variant_ask: ¿Qué versión prefiere en su lugar?
variant_missing: Ese producto no existe en la versión que describe.
variant_label: "{{ it.options.values() | join(', ') }} {{ it.price | money(order.currency) }}{{ ' (agotado)' if not it.available }}"
address_title: Nueva dirección
address_ask: ¿Cuál es la nueva dirección de entrega completa?
reason_title: Motivo
reason_ask: ¿Cuál es el motivo del reembolso?
reason_not_needed: Ya no lo necesito
reason_mistake: Lo pedí por error
reason_faulty: Defectuoso o dañado
reason_not_as_described: No coincide con la descripción
cancel_order_title: cancelación
cancel_order_offer: Cancelar un pedido
too_late_to_cancel: "El pedido {{ order.order_id }} ya está {{ {'shipped': 'en camino', 'fulfilled': 'enviado', 'delivered': 'entregado', 'cancelled': 'cancelado'}[order.status] }}, así que no se puede cancelar.{{ ' En su lugar, puede pedir un reembolso.' if order.status in ['delivered', 'fulfilled'] }}"
cancel_why_staff: Este pedido ya se ha reembolsado o cambiado, en todo o en parte
cancel_summary: |-
  Cancelar todo el pedido {{ order.order_id }}: {{ left | units('item_id') }}{{ '. Motivo: ' ~ reason if reason_given }}
  {{- '\nDevolveremos %s al mismo medio de pago.' % back | money(order.currency) if sure and back }}
cancel_done: |-
  {% set told = [result.amount, back if sure else 0] | select('defined') | reject('none') | first | number | abs %}
  Listo. El pedido {{ order.order_id }} está cancelado.{{ ' Devolveremos %s al mismo medio de pago.' % told | money(order.currency) if told }}
change_address_title: cambio de dirección
change_address_offer: Cambiar una dirección de entrega
too_late_to_redirect: "El pedido {{ order.order_id }} ya está {{ {'shipped': 'en camino', 'fulfilled': 'enviado', 'delivered': 'entregado', 'cancelled': 'cancelado'}[order.status] }}, así que no se puede cambiar su dirección."
change_address_ask: '{% if old %}El pedido {{ order.order_id }} se enviará a {{ old }}. {% endif %}¿Cuál es la nueva dirección completa?'
change_address_summary: |-
  Cambiar la dirección del pedido {{ order.order_id }} a: {{ address.text }}
  {{- '\n' ~ address.labelled[language] if not address.plain }}
  {{- '\nSustituye a: ' ~ old if old }}
  {{ 'Artículos: ' ~ as_ordered | units('item_id') if as_ordered }}{{ '. ' if as_ordered and swapped }}{{ 'Tras el cambio: ' ~ swapped | join(', ') if swapped }}
change_address_done: 'Listo. El pedido {{ order.order_id }} se enviará ahora a: {{ address.text }}'
default_address_title: cambio de dirección predeterminada
default_address_offer: Cambiar la dirección predeterminada de mi cuenta
default_address_ask: '{% if old %}Su dirección predeterminada es {{ old }}. {% endif %}¿Cuál es la nueva dirección completa?'
default_address_same: Su dirección predeterminada ya es {{ old }}.
default_address_summary: |-
  Cambiar la dirección predeterminada de su cuenta a: {{ address.text }}
  {{- '\n' ~ address.labelled[language] if not address.plain }}
  Los pedidos ya realizados conservan su dirección.
default_address_done: 'Listo. Su dirección predeterminada es ahora: {{ address.text }}'
exchange_title: cambio de artículo
exchange_offer: Cambiar un artículo
not_exchangeable: El pedido {{ order.order_id }} {{ 'está en camino y se podrá cambiar cuando llegue.' if order.status == 'shipped' else 'se canceló, así que no hay nada que cambiar.' }}
exchange_ask: "{% for it in items if items | length > 1 %}{% if it is sameas item %}Artículo {{ loop.index }} de {{ loop.length }}: {{ [item] | units('item_id', order.items) }}. {% endif %}{% endfor %}¿Qué versión prefiere en su lugar?"
out_of_stock: No quedan existencias de {{ item.name }} ({{ new }}).
exchange_summary: Cambiar {% for _, same in swaps | groupby('pair') %}{{ same | map(attribute='item') | units('item_id', order.items) }}{{ ' del pedido %s' % order.order_id if loop.first }} por ({{ same[0].new }}){{ '; ' if not loop.last }}{% endfor %}, {% if not known %}con una diferencia de precio que confirmará un agente{% elif extra %}con una diferencia de {{ extra | abs | money(order.currency) }} {{ 'a pagar' if extra > 0 else 'a su favor' }}{% else %}al mismo precio{% endif %}.
exchange_done: Listo. Hemos cambiado {% for _, same in swaps | groupby('pair') %}{{ same | length }} × {{ same[0].item.name }} por ({{ same[0].new }}){{ '.' if loop.last else '; ' }}{% endfor %}{{ ' La diferencia fue de %s.' % result.amount | number | abs | money(result.currency | default(order.currency, true)) if result.amount | default(none) is not none }}
refund_status_title: consulta de reembolso
refund_status_offer: Consultar un reembolso anterior
refunds_listed: |-
  Reembolsos del pedido {{ order.order_id }}:
  {% for refund in order.refunds %}
  {{ refund.amount | number | abs | money(order.currency) }}, {{
  {'pending': 'pendiente', 'processing': 'en proceso', 'approved': 'aprobado', 'completed': 'completado', 'paid': 'pagado', 'refunded': 'reembolsado',
  'rejected': 'rechazado', 'failed': 'fallido'}.get(refund.status, refund.status)
  }}{{ ' (%s)' % (refund.at | local)[:10] if refund.at is not blank }}
  {% endfor %}
refund_status: |-
  {% for status, parts in handled | groupby('status') %}
  El pedido {{ order.order_id }} muestra {{ parts | units('item_id', order.items) }} con el estado «{{ {'refunded': 'reembolsado', 'exchanged': 'cambiado'}.get(status, status) }}».
  {% endfor %}
  {% if cancelled %}
  El pedido {{ order.order_id }} se canceló, así que su pago{{ ' de %s' % told | money(order.currency) if told > 0 and not refunded }} se devuelve al mismo medio de pago.
  {% elif told > 0 %}
  El reembolso asciende a {{ told | money(order.currency) }}.
  {% endif %}
  {% if refunded or cancelled %}
  Un reembolso suele tardar de 1 a 7 días hábiles en llegar. Si ha pasado más tiempo, pida hablar con una persona.
  {% elif none_seen %}
  No veo ningún reembolso en el pedido {{ order.order_id }}. Si ya lo solicitó, pida hablar con una persona para que lo compruebe.
  {% endif %}
complaint_title: atención de queja
complaint_offer: Presentar una queja
human_title: atención por una persona
human_offer: Hablar con una persona
chat_greeting: ¡Hola! Puedo localizar un pedido, cambiar su dirección o tramitar una devolución o un reembolso.
chat_thanks: Con mucho gusto.
chat_bye: ¡Hasta pronto, que tenga un buen día!
chat_identity: Soy el asistente automático de la tienda. Pida hablar con una persona cuando quiera y le atenderá un agente.
chat_busy: El almacén envía los pedidos por orden de llegada. Dígame cuál es el suyo y lo consulto.
chat_other: Con eso no puedo ayudarle, pero sí con cualquier tema de sus pedidos.
return_days_title: Días tras la entrega para una devolución
exchange_days_title: Días tras la entrega para un cambio
refund_limit_title: Reembolso máximo sin revisión, por pedido y por cliente en 30 días
keep_item_limit_title: Reembolso máximo a un cliente sin devolver los artículos
refused_no_order: ese pedido no existe
refused_no_customer: ese cliente no existe
refused_no_product: ese producto no existe
refused_sign_in_first: solo las cuentas tienen dirección predeterminada, así que primero debe iniciar sesión
refused_wrong_status: el estado del pedido no lo permite
refused_not_pending: el pedido no está pendiente de envío
refused_not_cancellable: solo se puede cancelar un pedido pagado que no se haya enviado
refused_items_not_open: esos artículos ya no se pueden gestionar en el pedido
refused_not_returnable: esos artículos ya están en devolución o no se pueden devolver
refused_out_of_stock: esa versión del producto está agotada
refused_replacement_count: cada artículo necesita exactamente un reemplazo
refused_amount_changed: el importe no es el acordado
refused_payment_short: el pago del pedido no cubre este reembolso
refused_paid_offline: el pedido no se pagó en línea, así que nuestro equipo debe devolver el dinero
refused_refund_unconfirmed: el pedido tiene un reembolso que el proveedor de pagos no ha confirmado
refused_refund_declined: la tienda no aceptó el reembolso
refused_return_settled: la devolución ya se ha procesado
refused_nothing_owed: no hay nada que reembolsar por esta devolución
refused_in_a_return: esos artículos forman parte de una devolución que debe resolver nuestro equipo
refused_items_removed: nuestro equipo ya quitó esos artículos del pedido y debe reembolsarlos
refused_staff_remove_items: solo un agente puede quitar un artículo antes del envío, así que pida hablar con una persona
refused_being_changed: nuestro equipo está modificando este pedido
refused_address_incomplete: la dirección debe tener al menos calle y ciudad
refused_country_needed: falta el país en la dirección
refused_unknown_country: la tienda no reconoce ese país
refused_unknown_region: la tienda no reconoce el estado o la provincia {{ result.region }}
refused_other_country: un pedido no se puede enviar a otro país
refused_shipping_differs: el envío al extranjero tiene otro precio, así que este cambio debe hacerlo un agente
refused_tax_differs: los impuestos serían distintos en esa dirección, así que este cambio debe hacerlo un agente
refused_change_unfinished: hay un cambio anterior de esta dirección sin terminar, así que debe revisarlo un agente
