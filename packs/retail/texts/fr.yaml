# French. en.yaml explains the form.

# Tracking an order
track_order_title: suivi de commande
track_order_offer: Suivre une commande
order_status: |-
  La commande {{ order.order_id }}{{ ' (' ~ names | join(', ') ~ ')' if names }} {{
  {'pending': "n'a pas encore été expédiée", 'shipped': 'a été expédiée', 'fulfilled': 'a été envoyée', 'delivered': 'a été livrée', 'cancelled': 'a été annulée',
  'refunded': 'a été intégralement remboursée', 'refunding': 'est en cours de remboursement intégral'}.get(status, 'a le statut « %s »' % status) }}.
  {% for parcel in parcels %}
  {{ parcel.carrier | default('Numéro de suivi' if parcel.number is not blank else '', true) }} {{ parcel.number | default('', true) }}{{ ' : ' ~ parcel.status if parcel.status is not blank }}
  {% if parcel.url is not blank %}
  {{ parcel.url }}
  {% endif %}
  {% endfor %}
  {% if totalled %}
  Total de la commande : {{ order.total | number | money(order.currency) }}
  {% endif %}
  {% if addressed %}
  Adresse de livraison : {{ order.address }}
  {% endif %}

# Refunds and returns
refund_title: remboursement
refund_offer: Retourner un article contre remboursement
not_refundable: >-
  La commande {{ order.order_id }} {{
  'est en route et pourra être remboursée une fois livrée.' if order.status == 'shipped' else "a été annulée, il n'y a donc rien à rembourser." }}
cancel_instead: La commande {{ order.order_id }} n'a pas encore été expédiée. Demandez-moi de l'annuler, et votre paiement vous sera rendu.
all_handled: Tous les articles de la commande {{ order.order_id }} ont déjà été remboursés ou échangés.
nothing_left: Les remboursements de la commande {{ order.order_id }} couvrent déjà tout le montant payé. Il ne reste rien à rembourser ni à échanger.
refund_summary: >-
  Rembourser {{ back | money(order.currency) if sure else 'le montant dû' }} pour {{ items | units('item_id', order.items) }}
  de la commande {{ order.order_id }}{{ ', en plus des %s déjà remboursés' % earlier | money(order.currency) if earlier and sure }}.
  {{ 'Un conseiller confirmera le montant. ' if not sure }}{{ "Vous n'avez rien à renvoyer. " if keep }}Motif : {{ reason }}
refund_done: |-
  {% set told = [result.amount, result.refund.amount, back if sure else none] | select('defined') | reject('none') | first %}
  C'est fait. Nous avons remboursé {{ told | number | abs | money(result.currency | default(order.currency, true)) if told is defined else 'le montant dû' }} sur la commande {{ order.order_id }}.
return_summary: >-
  Renvoyer {{ items | units('item_id', order.items) }} de la commande {{ order.order_id }} sous {{ parcel_days | plural(one='# jour', other='# jours') }}{{
  ', pour un remboursement en plus des %s déjà remboursés' % earlier | money(order.currency) if earlier and sure }}. Motif : {{ reason }}
refund_on_arrival: >-
  Nous rembourserons {{ back | money(order.currency) if sure else 'le montant dû' }} à la réception du colis.{{
  ' Un conseiller confirmera le montant.' if not sure }}
return_started: |-
  Votre retour porte le numéro {{ result.return_id }}.{% if result.instructions is not blank %} {{ result.instructions }}{%
  elif result.return_to is not blank %} Inscrivez {{ result.return_id }} sur le colis et envoyez-le à {{ result.return_to }}.{% endif +%}
  {% if result.label_url is not blank %}
  Étiquette : {{ result.label_url }}
  {% endif %}
return_status: |-
  Nous attendons votre retour {{ started.return_id }} de {{ items | units('item_id', order.items) }}. Nous rembourserons {{
  back | money(order.currency) if sure else 'le montant dû' }} s'il arrive au plus tard le {{ deadline | day }}.
  {% if started.instructions is not blank %}
  Si vous ne l'avez pas encore envoyé : {{ started.instructions }}
  {% elif started.return_to is not blank %}
  Si vous ne l'avez pas encore envoyé : inscrivez {{ started.return_id }} sur le colis et envoyez-le à {{ started.return_to }}.
  {% endif %}
  {% if started.label_url is not blank %}
  Étiquette : {{ started.label_url }}
  {% endif %}
return_reminder: >-
  Votre retour {{ started.return_id }} de {{ items | units('item_id', order.items) }} ne nous est pas encore parvenu.
  Il doit arriver au plus tard le {{ deadline | day }} pour être remboursé.
return_lapsed: >-
  Votre retour {{ started.return_id }} de {{ items | units('item_id', order.items) }} ne nous était pas parvenu le {{ deadline | day }},
  il n'a donc donné lieu à aucun remboursement.
return_refunded: |-
  {% set told = [result.amount, result.refund.amount, back if sure else none] | select('defined') | reject('none') | first %}
  Votre retour {{ started.return_id }} est terminé. Nous avons remboursé {{
  told | number | abs | money(result.currency | default(order.currency, true)) if told is defined else 'le montant dû' }} sur la commande {{ order.order_id }}.
why_staff: |-
  {% if uncollected %}
  Les articles {{ 'ont été livrés' if order.status == 'delivered' else 'ont été envoyés et ne sont peut-être pas arrivés' }}, et la boutique n'a pas d'outil pour en demander le retour.
  {% endif %}
  {% if not sure %}
  Les chiffres ne suffisent pas à fixer le montant. Ces articles figurent pour {{ amount | money(order.currency) }}, et l'ensemble pour {{
  cost | money(order.currency) }}. Le total de la commande est de {{ total | money(order.currency) }}, et ses remboursements de {{ earlier | money(order.currency) }}.
  {% endif %}
  {% if back and not limit %}
  Aucun plafond n'est fixé en {{ order.currency }}. L'équipe approuve chaque remboursement dans cette devise tant qu'elle ne figure pas dans refund_limit.
  {% elif back and earlier + back > limit %}
  Le montant de {{ (earlier + back) | money(order.currency) }}{{ ', remboursements précédents compris,' if earlier }} dépasse le plafond de {{ limit }}.
  {% endif %}
  {% if age is none or age < -1 %}
  La commande n'a pas de date exploitable.
  {% elif age > days %}
  Cela fait {{ age | plural(one='# jour', other='# jours') }}, et au-delà de {{ days }}, un conseiller décide.
  {% endif %}

# An address that the customer may pick
known_address: >-
  {{ it.address }} ({{ 'votre adresse par défaut' if it.order_id is not defined else
  'comme pour votre commande : ' ~ it.items | map(attribute='name') | unique | join(', ') }})

# The widget and the demo storefront
verify: Pour protéger vos données, indiquez-moi un numéro de commande et le téléphone ou l'e-mail de cette commande.
widget_title: Aide pour votre commande
suggest_tracking: Où est ma commande ?
suggest_refund: Je veux un remboursement
suggest_address: Je veux changer mon adresse de livraison
suggest_postage: Qui paie les frais de retour ?
shop_name: Everyday Goods
shop_tagline: De beaux objets pour le bureau et le quotidien.
keyboard_name: Clavier mécanique
keyboard_price: 59 $
lamp_name: Lampe de bureau
lamp_price: 29 $
headphones_name: Casque audio
headphones_price: 149 $
mouse_name: Souris sans fil
mouse_price: 19,99 $
bottle_name: Gourde
bottle_price: 18,50 $
tee_name: T-shirt en coton
tee_price: 15 $
try_return: La gourde fuit. Je veux la retourner.
try_refund_status: Où en est mon remboursement ?
try_tracking: Où est ma lampe de bureau ?
try_exchange: Je veux échanger un de mes claviers
try_human: Je veux parler à un conseiller
parcel_arrives: Le colis retourné arrive
parcel_rejected: L'entrepôt le refuse

# Slots
order_title: Commande
order_ask: "{% if customer_id[:6] == 'guest:' %}Je peux vous aider pour cette commande :{% else %}De quelle commande s'agit-il ?{% endif %}"
order_missing: >-
  {% if customer_id[:6] == 'guest:' and by_letter %}Dans cet échange, je ne vois que la première commande indiquée. Pour une autre, envoyez-nous un nouvel e-mail avec son numéro.{%
  elif customer_id[:6] == 'guest:' %}Dans ce chat, je ne vois que la commande que vous avez justifiée. Pour une autre, connectez-vous, ou terminez ce chat
  et donnez son numéro et son téléphone ou e-mail dans un nouveau. Vous pouvez aussi demander un conseiller.{%
  else %}Je ne trouve pas cette commande sur votre compte.{% endif %}
order_empty: Je ne vois aucune commande sur votre compte.
order_label: >-
  {% set all_refunded = it.status == 'pending' and it.items | map(attribute='status', default='') | unique | list == ['refunded'] %}{{ '#' if (it.order_id | string).isdigit() }}{{ it.order_id }} | {% for name, units in it.items | groupby('name') %}{{ units | length }} × {{ name }}{{ ', ' if not loop.last }}{% endfor %}
  | {{ 'remboursée' if all_refunded else
  {'pending': 'en attente', 'shipped': 'expédiée', 'fulfilled': 'envoyée', 'delivered': 'livrée', 'cancelled': 'annulée'}.get(it.status, it.status) }}
items_title: Articles
items_ask: Quels articles ? Vous pouvez en choisir plusieurs, ou écrire « tout ».
items_missing: Je ne trouve pas cela parmi les articles restants de cette commande.
items_label: >-
  {{ it.name }}{% if it.options is not blank %} ({{ it.options.values() | join(', ') }}){% endif %}
  {{ it | first_number('paid', 'price') | money(order.currency) }}{{
  ' pièce' if order.items | selectattr('item_id', 'eq', it.item_id) | list | length > 1 }}
variant_title: Échanger contre
variant_ask: Quelle version souhaitez-vous à la place ?
variant_missing: Ce produit n'existe pas dans la version décrite.
variant_label: "{{ it.options.values() | join(', ') }} {{ it.price | money(order.currency) }}{{ ' (en rupture de stock)' if not it.available }}"
address_title: Nouvelle adresse
address_ask: Quelle est la nouvelle adresse de livraison complète ?
reason_title: Motif
reason_ask: Quel est le motif du remboursement ?
reason_not_needed: Plus besoin
reason_mistake: Commandé par erreur
reason_faulty: Défectueux ou endommagé
reason_not_as_described: Non conforme à la description

# Cancelling an order
cancel_order_title: annulation
cancel_order_offer: Annuler une commande
too_late_to_cancel: >-
  La commande {{ order.order_id }} est déjà {{ {'shipped': 'expédiée', 'fulfilled': 'envoyée', 'delivered': 'livrée', 'cancelled': 'annulée'}[order.status] }}
  et ne peut donc pas être annulée.{{ ' Vous pouvez demander un remboursement à la place.' if order.status in ['delivered', 'fulfilled'] }}
cancel_why_staff: Tout ou partie de cette commande a déjà été remboursé ou échangé
cancel_summary: |-
  Annuler toute la commande {{ order.order_id }} : {{ left | units('item_id') }}{{ '. Motif : ' ~ reason if reason_given }}
  {{- '\nLa somme de %s vous sera rendue sur le moyen de paiement utilisé.' % back | money(order.currency) if sure and back }}
cancel_done: |-
  {% set told = [result.amount, back if sure else 0] | select('defined') | reject('none') | first | number | abs %}
  C'est fait. La commande {{ order.order_id }} est annulée.{{ ' La somme de %s vous sera rendue sur le moyen de paiement utilisé.' % told | money(order.currency) if told }}

# Changing an order's address
change_address_title: changement d'adresse
change_address_offer: Modifier une adresse de livraison
too_late_to_redirect: >-
  La commande {{ order.order_id }} est déjà {{ {'shipped': 'expédiée', 'fulfilled': 'envoyée', 'delivered': 'livrée', 'cancelled': 'annulée'}[order.status] }},
  son adresse ne peut donc plus être modifiée.
change_address_ask: "{% if old %}La commande {{ order.order_id }} doit être livrée à {{ old }}. {% endif %}Quelle est la nouvelle adresse complète ?"
change_address_summary: |-
  Remplacer l'adresse de la commande {{ order.order_id }} par : {{ address.text }}
  {{- '\n' ~ address.labelled[language] if not address.plain }}
  {{- '\nAdresse remplacée : ' ~ old if old }}
  {{ 'Articles : ' ~ as_ordered | units('item_id') if as_ordered }}{{ '. ' if as_ordered and swapped }}{{ 'Après échange : ' ~ swapped | join(', ') if swapped }}
change_address_done: "C'est fait. La commande {{ order.order_id }} sera livrée à : {{ address.text }}"

# Changing the account's address
default_address_title: changement d'adresse par défaut
default_address_offer: Modifier l'adresse par défaut de mon compte
default_address_ask: "{% if old %}Votre adresse par défaut est {{ old }}. {% endif %}Quelle est la nouvelle adresse complète ?"
default_address_same: Votre adresse par défaut est déjà {{ old }}.
default_address_summary: |-
  Remplacer l'adresse par défaut de votre compte par : {{ address.text }}
  {{- '\n' ~ address.labelled[language] if not address.plain }}
  Les commandes déjà passées gardent leur adresse.
default_address_done: "C'est fait. Votre adresse par défaut est désormais : {{ address.text }}"

# Exchange
exchange_title: échange
exchange_offer: Échanger un article
not_exchangeable: La commande {{ order.order_id }} {{ 'est en route et pourra être échangée une fois livrée.' if order.status == 'shipped' else "a été annulée, il n'y a donc rien à échanger." }}
exchange_ask: >-
  {% for it in items if items | length > 1 %}{% if it is sameas item %}Article {{ loop.index }} sur {{ loop.length }} : {{
  [item] | units('item_id', order.items) }}. {% endif %}{% endfor %}Quelle version souhaitez-vous à la place ?
out_of_stock: "{{ item.name }} ({{ new }}) est en rupture de stock."
exchange_summary: >-
  Échanger {% for _, same in swaps | groupby('pair') %}{{ same | map(attribute='item') | units('item_id', order.items) }}{{
  ' de la commande %s' % order.order_id if loop.first }} contre ({{ same[0].new }}){{ ' ; ' if not loop.last }}{% endfor %}, {%
  if not known %}avec une différence de prix qu'un conseiller confirmera{% elif extra %}pour {{ extra | abs | money(order.currency) }} {{ 'de plus' if extra > 0 else 'de moins' }}{% else %}au même prix{% endif %}.
exchange_done: >-
  C'est fait. Nous avons échangé {% for _, same in swaps | groupby('pair') %}{{
  same | length }} × {{ same[0].item.name }} contre ({{ same[0].new }}){{ '.' if loop.last else ' ; ' }}{% endfor %}{{
  ' La différence est de %s.' % result.amount | number | abs | money(result.currency | default(order.currency, true)) if result.amount | default(none) is not none }}

# Asking after a refund
refund_status_title: suivi de remboursement
refund_status_offer: Suivre un remboursement
refunds_listed: |-
  Remboursements de la commande {{ order.order_id }} :
  {% for refund in order.refunds %}
  {{ refund.amount | number | abs | money(order.currency) }}, {{
  {'pending': 'en attente', 'processing': 'en cours', 'approved': 'approuvé', 'completed': 'effectué', 'paid': 'versé', 'refunded': 'remboursé',
  'rejected': 'refusé', 'failed': 'en échec'}.get(refund.status, refund.status)
  }}{{ ' (%s)' % (refund.at | local)[:10] if refund.at is not blank }}
  {% endfor %}
refund_status: |-
  {% for status, parts in handled | groupby('status') %}
  La commande {{ order.order_id }} indique le statut « {{ {'refunded': 'remboursé', 'exchanged': 'échangé'}.get(status, status) }} » pour {{ parts | units('item_id', order.items) }}.
  {% endfor %}
  {% if cancelled %}
  La commande {{ order.order_id }} a été annulée, son paiement{{ ' de %s' % told | money(order.currency) if told > 0 and not refunded }} est donc rendu par le même moyen.
  {% elif told > 0 %}
  Le remboursement s'élève à {{ told | money(order.currency) }}.
  {% endif %}
  {% if refunded or cancelled %}
  Un remboursement prend en général 1 à 7 jours ouvrés. Au-delà, demandez un conseiller.
  {% elif none_seen %}
  Je ne vois aucun remboursement sur la commande {{ order.order_id }}. Si vous en avez déjà sollicité un, demandez un conseiller, qui vérifiera.
  {% endif %}

# Complaints
complaint_title: réclamation
complaint_offer: Faire une réclamation

# Asking for a person
human_title: parler à un conseiller
human_offer: Parler à un conseiller

# Small talk
chat_greeting: Bonjour ! Je peux suivre une commande, modifier son adresse, ou organiser un retour ou un remboursement.
chat_thanks: Je vous en prie.
chat_bye: Au revoir et bonne journée !
chat_identity: Je suis l'assistant automatique de la boutique. Demandez un conseiller à tout moment, et il prendra le relais.
chat_busy: L'entrepôt expédie les commandes par ordre d'arrivée. Indiquez-moi la vôtre et je regarde.
chat_other: Là, je ne peux pas vous aider, mais je suis là pour tout ce qui concerne vos commandes.

# The terms' titles, for staff
return_days_title: Délai de retour, en jours après la livraison
exchange_days_title: Délai d'échange, en jours après la livraison
refund_limit_title: Maximum remboursé sans examen, par commande et par client sur 30 jours
keep_item_limit_title: Maximum remboursé à un client sans retour des articles

# Why the shop refused. Each follows "Motif"
refused_no_order: cette commande n'existe pas
refused_no_customer: ce client n'existe pas
refused_no_product: ce produit n'existe pas
refused_sign_in_first: seul un compte a une adresse par défaut, veuillez donc d'abord vous connecter
refused_wrong_status: le statut de la commande ne le permet pas
refused_not_pending: la commande n'est pas en attente d'expédition
refused_not_cancellable: seule une commande payée et non expédiée peut être annulée
refused_items_not_open: ces articles ne sont plus en cours sur la commande
refused_not_returnable: ces articles sont déjà en cours de retour ou ne peuvent pas être retournés
refused_out_of_stock: cette version du produit n'est pas en stock
refused_replacement_count: il faut exactement un remplacement par article
refused_amount_changed: le montant n'est pas celui qui a été convenu
refused_payment_short: le paiement de la commande ne couvre pas ce remboursement
refused_paid_offline: la commande n'a pas été payée en ligne, notre équipe doit donc rendre la somme
refused_refund_unconfirmed: un remboursement de la commande n'a pas été confirmé par le prestataire de paiement
refused_refund_declined: la boutique n'a pas accepté le remboursement
refused_return_settled: le retour a déjà été traité
refused_nothing_owed: rien n'est dû pour ce retour
refused_in_a_return: ces articles font partie d'un retour que notre équipe doit régler
refused_items_removed: notre équipe a déjà retiré ces articles de la commande et doit les rembourser
refused_staff_remove_items: seule notre équipe peut retirer un article avant l'expédition, demandez donc un conseiller
refused_being_changed: notre équipe est en train de modifier cette commande
refused_address_incomplete: l'adresse doit comporter au moins une rue et une ville
refused_country_needed: l'adresse doit comporter un pays
refused_unknown_country: la boutique ne connaît pas ce pays
refused_unknown_region: la boutique ne connaît pas la région ou province {{ result.region }}
refused_other_country: une commande ne peut pas être redirigée vers un autre pays
refused_shipping_differs: les frais de port diffèrent pour l'étranger, un conseiller doit donc faire cette modification
refused_tax_differs: la taxe serait différente à cette adresse, un conseiller doit donc faire cette modification
refused_change_unfinished: une modification précédente de cette adresse n'est pas terminée, un conseiller doit donc l'examiner
