# German. en.yaml explains the form.

# Tracking an order
track_order_title: Bestellstatus
track_order_offer: Bestellung verfolgen
order_status: |-
  Bestellung {{ order.order_id }}{{ ' (' ~ names | join(', ') ~ ')' if names }} {{
  {'pending': 'wurde noch nicht versandt', 'shipped': 'ist unterwegs', 'fulfilled': 'wurde versandt', 'delivered': 'wurde zugestellt', 'cancelled': 'wurde storniert',
  'refunded': 'wurde vollständig erstattet', 'refunding': 'wird vollständig erstattet'}.get(status, 'hat den Status „%s“' % status) }}.
  {% for parcel in parcels %}
  {{ parcel.carrier | default('Sendungsnummer' if parcel.number is not blank else '', true) }} {{ parcel.number | default('', true) }}{{ ': ' ~ parcel.status if parcel.status is not blank }}
  {% if parcel.url is not blank %}
  {{ parcel.url }}
  {% endif %}
  {% endfor %}
  {% if totalled %}
  Gesamtbetrag: {{ order.total | number | money(order.currency) }}
  {% endif %}
  {% if addressed %}
  Lieferadresse: {{ order.address }}
  {% endif %}

# Refunds and returns
refund_title: Erstattung
refund_offer: Artikel gegen Erstattung zurückgeben
not_refundable: >-
  Bestellung {{ order.order_id }} {{
  'ist unterwegs und kann nach der Zustellung erstattet werden.' if order.status == 'shipped' else 'wurde storniert, daher gibt es nichts zu erstatten.' }}
cancel_instead: Bestellung {{ order.order_id }} wurde noch nicht versandt. Bitten Sie mich, sie zu stornieren, dann erhalten Sie Ihr Geld zurück.
all_handled: Alle Artikel aus Bestellung {{ order.order_id }} wurden bereits erstattet oder umgetauscht.
nothing_left: Für Bestellung {{ order.order_id }} gibt es bereits Erstattungen über den vollen Betrag. Es bleibt nichts zu erstatten oder umzutauschen.
refund_summary: >-
  {{ back | money(order.currency) if sure else 'Den Ihnen zustehenden Betrag' }} für {{ items | units('item_id', order.items) }}
  aus Bestellung {{ order.order_id }} erstatten{{ ', zusätzlich zu den bereits erstatteten %s' % earlier | money(order.currency) if earlier and sure }}.
  {{ 'Unser Team wird den Betrag bestätigen. ' if not sure }}{{ 'Sie müssen nichts zurücksenden. ' if keep }}Grund: {{ reason }}
refund_done: |-
  {% set told = [result.amount, result.refund.amount, back if sure else none] | select('defined') | reject('none') | first %}
  Erledigt. Wir haben {{ told | number | abs | money(result.currency | default(order.currency, true)) if told is defined else 'den Ihnen zustehenden Betrag' }} für Bestellung {{ order.order_id }} erstattet.
return_summary: >-
  {{ items | units('item_id', order.items) }} aus Bestellung {{ order.order_id }} innerhalb von {{ parcel_days | plural(one='# Tag', other='# Tagen') }} zurücksenden{{
  ', für eine Erstattung zusätzlich zu den bereits erstatteten %s' % earlier | money(order.currency) if earlier and sure }}. Grund: {{ reason }}
refund_on_arrival: >-
  Wir erstatten {{ back | money(order.currency) if sure else 'den Ihnen zustehenden Betrag' }}, sobald das Paket eintrifft.{{
  ' Unser Team wird den Betrag bestätigen.' if not sure }}
return_started: |-
  Ihre Rücksendung hat die Nummer {{ result.return_id }}.{% if result.instructions is not blank %} {{ result.instructions }}{%
  elif result.return_to is not blank %} Schreiben Sie {{ result.return_id }} auf das Paket und senden Sie es an {{ result.return_to }}.{% endif +%}
  {% if result.label_url is not blank %}
  Rücksendeetikett: {{ result.label_url }}
  {% endif %}
return_status: |-
  Wir warten auf Ihre Rücksendung {{ started.return_id }} mit {{ items | units('item_id', order.items) }}. Wir erstatten {{
  back | money(order.currency) if sure else 'den Ihnen zustehenden Betrag' }}, wenn sie bis {{ deadline | day }} eintrifft.
  {% if started.instructions is not blank %}
  Falls noch nicht abgeschickt: {{ started.instructions }}
  {% elif started.return_to is not blank %}
  Falls noch nicht abgeschickt: Schreiben Sie {{ started.return_id }} auf das Paket und senden Sie es an {{ started.return_to }}.
  {% endif %}
  {% if started.label_url is not blank %}
  Rücksendeetikett: {{ started.label_url }}
  {% endif %}
return_reminder: >-
  Ihre Rücksendung {{ started.return_id }} mit {{ items | units('item_id', order.items) }} ist noch nicht bei uns.
  Für eine Erstattung muss sie bis {{ deadline | day }} eintreffen.
return_lapsed: >-
  Ihre Rücksendung {{ started.return_id }} mit {{ items | units('item_id', order.items) }} ist nicht bis {{ deadline | day }} eingetroffen,
  daher wurde dafür nichts erstattet.
return_refunded: |-
  {% set told = [result.amount, result.refund.amount, back if sure else none] | select('defined') | reject('none') | first %}
  Ihre Rücksendung {{ started.return_id }} ist abgeschlossen. Wir haben {{
  told | number | abs | money(result.currency | default(order.currency, true)) if told is defined else 'den Ihnen zustehenden Betrag' }} für Bestellung {{ order.order_id }} erstattet.
why_staff: |-
  {% if uncollected %}
  Die Ware {{ 'wurde zugestellt' if order.status == 'delivered' else 'wurde versandt und ist vielleicht noch nicht angekommen' }}, und der Shop hat kein Werkzeug, um sie zurückzufordern.
  {% endif %}
  {% if not sure %}
  Der Betrag ergibt sich nicht eindeutig aus den Zahlen. Diese Artikel sind mit {{ amount | money(order.currency) }} ausgewiesen, alle Artikel mit {{
  cost | money(order.currency) }}. Der Gesamtbetrag ist {{ total | money(order.currency) }}, die Erstattungen betragen {{ earlier | money(order.currency) }}.
  {% endif %}
  {% if back and not limit %}
  Für {{ order.currency }} ist keine Obergrenze festgelegt. Das Team genehmigt jede Erstattung in dieser Währung, bis sie in refund_limit eingetragen ist.
  {% elif back and earlier + back > limit %}
  {{ (earlier + back) | money(order.currency) }}{{ ' einschließlich früherer Erstattungen' if earlier }} liegt über der Obergrenze von {{ limit }}.
  {% endif %}
  {% if age is none or age < -1 %}
  Die Bestellung hat kein brauchbares Datum.
  {% elif age > days %}
  Seit {{ age | plural(one='# Tag', other='# Tagen') }} läuft die Frist, und nach {{ days | plural(one='# Tag', other='# Tagen') }} entscheidet das Team.
  {% endif %}

# An address that the customer may pick
known_address: >-
  {{ it.address }} ({{ 'Ihre Standardadresse' if it.order_id is not defined else
  'wie bei Ihrer Bestellung: ' ~ it.items | map(attribute='name') | unique | join(', ') }})

# The widget and the demo storefront
verify: Zum Schutz Ihrer Daten nennen Sie mir bitte eine Bestellnummer und die Telefonnummer oder E-Mail-Adresse dieser Bestellung.
widget_title: Hilfe zu Ihrer Bestellung
suggest_tracking: Wo ist meine Bestellung?
suggest_refund: Ich möchte eine Erstattung
suggest_address: Ich möchte meine Lieferadresse ändern
suggest_postage: Wer zahlt den Rückversand?
shop_name: Everyday Goods
shop_tagline: Gute Dinge für Schreibtisch und Alltag.
keyboard_name: Mechanische Tastatur
keyboard_price: 59 $
lamp_name: Schreibtischlampe
lamp_price: 29 $
headphones_name: Kopfhörer
headphones_price: 149 $
mouse_name: Kabellose Maus
mouse_price: 19,99 $
bottle_name: Trinkflasche
bottle_price: 18,50 $
tee_name: Baumwoll-T-Shirt
tee_price: 15 $
try_return: Die Flasche ist undicht. Ich möchte sie zurückgeben.
try_refund_status: Wo bleibt meine Erstattung?
try_tracking: Wo ist meine Schreibtischlampe?
try_exchange: Ich möchte eine meiner Tastaturen umtauschen
try_human: Ich möchte mit einem Mitarbeiter sprechen
parcel_arrives: Die Rücksendung trifft ein
parcel_rejected: Das Lager lehnt sie ab

# Slots
order_title: Bestellung
order_ask: "{% if customer_id[:6] == 'guest:' %}Bei dieser Bestellung kann ich Ihnen helfen:{% else %}Welche Bestellung meinen Sie?{% endif %}"
order_missing: >-
  {% if customer_id[:6] == 'guest:' and by_letter %}In diesem Verlauf sehe ich nur die zuerst genannte Bestellung. Für eine andere senden Sie uns bitte eine neue E-Mail mit deren Nummer.{%
  elif customer_id[:6] == 'guest:' %}In diesem Chat sehe ich nur die Bestellung, die Sie nachgewiesen haben. Für eine andere melden Sie sich an oder beenden Sie diesen Chat
  und nennen Sie in einem neuen deren Nummer samt Telefonnummer oder E-Mail-Adresse. Sie können auch nach einem Mitarbeiter fragen.{%
  else %}Diese Bestellung finde ich in Ihrem Konto nicht.{% endif %}
order_empty: In Ihrem Konto sehe ich keine Bestellungen.
order_label: >-
  {% set all_refunded = it.status == 'pending' and it.items | map(attribute='status', default='') | unique | list == ['refunded'] %}{{ '#' if (it.order_id | string).isdigit() }}{{ it.order_id }} | {% for name, units in it.items | groupby('name') %}{{ units | length }} × {{ name }}{{ ', ' if not loop.last }}{% endfor %}
  | {{ 'erstattet' if all_refunded else
  {'pending': 'noch nicht versandt', 'shipped': 'unterwegs', 'fulfilled': 'versandt', 'delivered': 'zugestellt', 'cancelled': 'storniert'}.get(it.status, it.status) }}
items_title: Artikel
items_ask: Um welche Artikel geht es? Sie können mehrere wählen oder „alle“ schreiben.
items_missing: Das finde ich unter den noch offenen Artikeln dieser Bestellung nicht.
items_label: >-
  {{ it.name }}{% if it.options is not blank %} ({{ it.options.values() | join(', ') }}){% endif %}
  {{ it | first_number('paid', 'price') | money(order.currency) }}{{
  ' pro Stück' if order.items | selectattr('item_id', 'eq', it.item_id) | list | length > 1 }}
variant_title: Umtausch gegen
variant_ask: Welche Ausführung möchten Sie stattdessen?
variant_missing: In der beschriebenen Ausführung gibt es dieses Produkt nicht.
variant_label: "{{ it.options.values() | join(', ') }} {{ it.price | money(order.currency) }}{{ ' (nicht auf Lager)' if not it.available }}"
address_title: Neue Adresse
address_ask: Wie lautet die vollständige neue Lieferadresse?
reason_title: Grund
reason_ask: Was ist der Grund für die Erstattung?
reason_not_needed: Nicht mehr benötigt
reason_mistake: Versehentlich bestellt
reason_faulty: Defekt oder beschädigt
reason_not_as_described: Nicht wie beschrieben

# Cancelling an order
cancel_order_title: Stornierung
cancel_order_offer: Bestellung stornieren
too_late_to_cancel: >-
  Bestellung {{ order.order_id }} ist bereits {{ {'shipped': 'unterwegs', 'fulfilled': 'versandt', 'delivered': 'zugestellt', 'cancelled': 'storniert'}[order.status] }}
  und kann daher nicht storniert werden.{{ ' Sie können stattdessen eine Erstattung anfordern.' if order.status in ['delivered', 'fulfilled'] }}
cancel_why_staff: Diese Bestellung wurde bereits ganz oder teilweise erstattet oder umgetauscht
cancel_summary: |-
  Die gesamte Bestellung {{ order.order_id }} stornieren: {{ left | units('item_id') }}{{ '. Grund: ' ~ reason if reason_given }}
  {{- '\nSie erhalten %s über Ihre ursprüngliche Zahlungsart zurück.' % back | money(order.currency) if sure and back }}
cancel_done: |-
  {% set told = [result.amount, back if sure else 0] | select('defined') | reject('none') | first | number | abs %}
  Erledigt. Bestellung {{ order.order_id }} ist storniert.{{ ' Sie erhalten %s über Ihre ursprüngliche Zahlungsart zurück.' % told | money(order.currency) if told }}

# Changing an order's address
change_address_title: Adressänderung
change_address_offer: Lieferadresse ändern
too_late_to_redirect: >-
  Bestellung {{ order.order_id }} ist bereits {{ {'shipped': 'unterwegs', 'fulfilled': 'versandt', 'delivered': 'zugestellt', 'cancelled': 'storniert'}[order.status] }},
  daher lässt sich die Adresse nicht mehr ändern.
change_address_ask: "{% if old %}Bestellung {{ order.order_id }} geht an {{ old }}. {% endif %}Wie lautet die vollständige neue Adresse?"
change_address_summary: |-
  Die Adresse der Bestellung {{ order.order_id }} ändern in: {{ address.text }}
  {{- '\n' ~ address.labelled[language] if not address.plain }}
  {{- '\nBisherige Adresse: ' ~ old if old }}
  {{ 'Artikel: ' ~ as_ordered | units('item_id') if as_ordered }}{{ '. ' if as_ordered and swapped }}{{ 'Nach Umtausch: ' ~ swapped | join(', ') if swapped }}
change_address_done: "Erledigt. Bestellung {{ order.order_id }} geht jetzt an: {{ address.text }}"

# Changing the account's address
default_address_title: Änderung der Standardadresse
default_address_offer: Standardadresse meines Kontos ändern
default_address_ask: "{% if old %}Ihre Standardadresse ist {{ old }}. {% endif %}Wie lautet die vollständige neue Adresse?"
default_address_same: Ihre Standardadresse ist bereits {{ old }}.
default_address_summary: |-
  Die Standardadresse Ihres Kontos ändern in: {{ address.text }}
  {{- '\n' ~ address.labelled[language] if not address.plain }}
  Bereits aufgegebene Bestellungen behalten ihre Adressen.
default_address_done: "Erledigt. Ihre Standardadresse ist jetzt: {{ address.text }}"

# Exchange
exchange_title: Umtausch
exchange_offer: Artikel umtauschen
not_exchangeable: Bestellung {{ order.order_id }} {{ 'ist unterwegs und kann nach der Zustellung umgetauscht werden.' if order.status == 'shipped' else 'wurde storniert, daher gibt es nichts umzutauschen.' }}
exchange_ask: >-
  {% for it in items if items | length > 1 %}{% if it is sameas item %}Artikel {{ loop.index }} von {{ loop.length }}: {{
  [item] | units('item_id', order.items) }}. {% endif %}{% endfor %}Welche Ausführung möchten Sie stattdessen?
out_of_stock: "{{ item.name }} ({{ new }}) ist nicht auf Lager."
exchange_summary: >-
  {% for _, same in swaps | groupby('pair') %}{{ same | map(attribute='item') | units('item_id', order.items) }}{{
  ' aus Bestellung %s' % order.order_id if loop.first }} gegen ({{ same[0].new }}){{ '; ' if not loop.last }}{% endfor %} umtauschen, {%
  if not known %}mit einer Preisdifferenz, die unser Team bestätigen wird{% elif extra %}für {{ extra | abs | money(order.currency) }} {{ 'mehr' if extra > 0 else 'weniger' }}{% else %}zum gleichen Preis{% endif %}.
exchange_done: >-
  Erledigt. {% for _, same in swaps | groupby('pair') %}{{
  same | length }} × {{ same[0].item.name }} gegen ({{ same[0].new }}) umgetauscht{{ '.' if loop.last else '; ' }}{% endfor %}{{
  ' Die Differenz betrug %s.' % result.amount | number | abs | money(result.currency | default(order.currency, true)) if result.amount | default(none) is not none }}

# Asking after a refund
refund_status_title: Erstattungsstatus
refund_status_offer: Stand einer Erstattung abfragen
refunds_listed: |-
  Erstattungen zu Bestellung {{ order.order_id }}:
  {% for refund in order.refunds %}
  {{ refund.amount | number | abs | money(order.currency) }}, {{
  {'pending': 'ausstehend', 'processing': 'in Bearbeitung', 'approved': 'genehmigt', 'completed': 'abgeschlossen', 'paid': 'ausgezahlt', 'refunded': 'erstattet',
  'rejected': 'abgelehnt', 'failed': 'fehlgeschlagen'}.get(refund.status, refund.status)
  }}{{ ' (%s)' % (refund.at | local)[:10] if refund.at is not blank }}
  {% endfor %}
refund_status: |-
  {% for status, parts in handled | groupby('status') %}
  Bestellung {{ order.order_id }} führt {{ parts | units('item_id', order.items) }} als {{ {'refunded': 'erstattet', 'exchanged': 'umgetauscht'}.get(status, status) }}.
  {% endfor %}
  {% if cancelled %}
  Bestellung {{ order.order_id }} wurde storniert, daher geht die Zahlung{{ ' von %s' % told | money(order.currency) if told > 0 and not refunded }} auf demselben Weg zurück.
  {% elif told > 0 %}
  Die Erstattung beträgt {{ told | money(order.currency) }}.
  {% endif %}
  {% if refunded or cancelled %}
  Eine Erstattung dauert meist 1 bis 7 Werktage. Dauert es länger, fragen Sie nach einem Mitarbeiter.
  {% elif none_seen %}
  Zu Bestellung {{ order.order_id }} sehe ich keine Erstattung. Falls Sie schon eine angefordert haben, fragen Sie nach einem Mitarbeiter, dann prüft unser Team das.
  {% endif %}

# Complaints
complaint_title: Beschwerde
complaint_offer: Beschwerde einreichen

# Asking for a person
human_title: Gespräch mit einem Mitarbeiter
human_offer: Mit einem Mitarbeiter sprechen

# Small talk
chat_greeting: Guten Tag! Ich kann eine Bestellung verfolgen, ihre Adresse ändern oder eine Rückgabe oder Erstattung veranlassen.
chat_thanks: Gern geschehen.
chat_bye: Auf Wiedersehen und einen schönen Tag!
chat_identity: Ich bin der automatische Assistent des Shops. Fragen Sie jederzeit nach einem Mitarbeiter, dann übernimmt unser Team.
chat_busy: Das Lager versendet in der Reihenfolge des Eingangs. Nennen Sie mir Ihre Bestellung, und ich sehe nach.
chat_other: Da muss ich passen, aber bei allem rund um Ihre Bestellungen helfe ich gern.

# The terms' titles, for staff
return_days_title: Rückgabefrist in Tagen ab Zustellung
exchange_days_title: Umtauschfrist in Tagen ab Zustellung
refund_limit_title: Höchste Erstattung ohne Prüfung, je Bestellung und je Kunde in 30 Tagen
keep_item_limit_title: Höchste Erstattung je Kunde ohne Rücksendung der Ware

# Why the shop refused. Each follows "Grund:"
refused_no_order: Diese Bestellung gibt es nicht
refused_no_customer: Dieses Kundenkonto gibt es nicht
refused_no_product: Dieses Produkt gibt es nicht
refused_sign_in_first: Nur ein Konto hat eine Standardadresse, bitte melden Sie sich zuerst an
refused_wrong_status: Der Status der Bestellung lässt das nicht zu
refused_not_pending: Die Bestellung wartet nicht auf den Versand
refused_not_cancellable: Nur eine bezahlte, noch nicht versandte Bestellung kann storniert werden
refused_items_not_open: Diese Artikel sind in der Bestellung nicht offen
refused_not_returnable: Diese Artikel werden bereits zurückgegeben oder sind von der Rückgabe ausgeschlossen
refused_out_of_stock: Diese Ausführung ist nicht auf Lager
refused_replacement_count: Für jeden Artikel ist genau ein Ersatz nötig
refused_amount_changed: Der Betrag ist nicht der vereinbarte
refused_payment_short: Die Zahlung der Bestellung deckt diese Erstattung nicht
refused_paid_offline: Die Bestellung wurde nicht online bezahlt, daher muss unser Team das Geld zurückzahlen
refused_refund_unconfirmed: Zur Bestellung gibt es eine Erstattung, die der Zahlungsanbieter nicht bestätigt hat
refused_refund_declined: Der Shop hat die Erstattung nicht angenommen
refused_return_settled: Die Rücksendung wurde bereits bearbeitet
refused_nothing_owed: Für diese Rücksendung ist nichts zu erstatten
refused_in_a_return: Diese Artikel gehören zu einer Rücksendung, die unser Team abwickeln muss
refused_items_removed: Unser Team hat diese Artikel bereits aus der Bestellung entfernt und muss sie erstatten
refused_staff_remove_items: Vor dem Versand kann nur unser Team einen Artikel entfernen, bitte fragen Sie nach einem Mitarbeiter
refused_being_changed: Unser Team ändert diese Bestellung gerade
refused_address_incomplete: Die Adresse braucht mindestens Straße und Ort
refused_country_needed: In der Adresse fehlt das Land
refused_unknown_country: Der Shop kennt dieses Land nicht
refused_unknown_region: Der Shop kennt das Bundesland oder die Region {{ result.region }} nicht
refused_other_country: Eine Bestellung kann nicht in ein anderes Land umgeleitet werden
refused_shipping_differs: Der Auslandsversand hat andere Kosten, daher muss unser Team diese Änderung vornehmen
refused_tax_differs: Für diese Adresse gilt eine andere Steuer, daher muss unser Team diese Änderung vornehmen
refused_change_unfinished: Eine frühere Änderung dieser Adresse ist nicht abgeschlossen, daher muss unser Team das prüfen
