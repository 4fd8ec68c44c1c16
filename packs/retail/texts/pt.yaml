# Portuguese, as written in Brazil. en.yaml explains the names.

track_order_title: acompanhamento de pedido
track_order_offer: Acompanhar um pedido
order_status: |-
  O pedido {{ order.order_id }}{{ ' (' ~ names | join(', ') ~ ')' if names }} {{
  {'pending': 'ainda não foi enviado', 'shipped': 'está a caminho', 'fulfilled': 'foi enviado', 'delivered': 'foi entregue', 'cancelled': 'foi cancelado',
  'refunded': 'foi totalmente reembolsado', 'refunding': 'tem um reembolso total em andamento'}.get(status, 'está com o status “%s”' % status) }}.
  {% for parcel in parcels %}
  {{ parcel.carrier | default('Código de rastreio' if parcel.number is not blank else '', true) }} {{ parcel.number | default('', true) }}{{ ': ' ~ parcel.status if parcel.status is not blank }}
  {% if parcel.url is not blank %}
  {{ parcel.url }}
  {% endif %}
  {% endfor %}
  {% if totalled %}
  Total do pedido: {{ order.total | number | money(order.currency) }}
  {% endif %}
  {% if addressed %}
  Endereço de entrega: {{ order.address }}
  {% endif %}
refund_title: reembolso
refund_offer: Devolver um item e receber o reembolso
not_refundable: O pedido {{ order.order_id }} {{ 'está a caminho e poderá ser reembolsado depois de chegar.' if order.status == 'shipped' else 'foi cancelado, então não há nada a reembolsar.' }}
cancel_instead: O pedido {{ order.order_id }} ainda não foi enviado. Peça o cancelamento, e o valor pago será devolvido.
all_handled: Todos os itens do pedido {{ order.order_id }} já foram reembolsados ou trocados.
nothing_left: O pedido {{ order.order_id }} já tem reembolsos de tudo o que foi pago, então não resta nada para reembolsar ou trocar.
refund_summary: "Reembolsar {{ back | money(order.currency) if sure else 'o valor devido' }} por {{ items | units('item_id', order.items) }} do pedido {{ order.order_id }}{{ ', além do valor já reembolsado (%s)' % earlier | money(order.currency) if earlier and sure }}. {{ 'Um atendente vai confirmar o valor. ' if not sure }}{{ 'Você não precisa devolver nada. ' if keep }}Motivo: {{ reason }}"
refund_done: |-
  {% set told = [result.amount, result.refund.amount, back if sure else none] | select('defined') | reject('none') | first %}
  Pronto. Fizemos o reembolso de {{ told | number | abs | money(result.currency | default(order.currency, true)) if told is defined else 'tudo o que era devido' }} no pedido {{ order.order_id }}.
return_summary: "Devolver {{ items | units('item_id', order.items) }} do pedido {{ order.order_id }} no prazo de {{ parcel_days | plural(one='# dia', other='# dias') }}{{ ', para um reembolso além do valor já reembolsado (%s)' % earlier | money(order.currency) if earlier and sure }}. Motivo: {{ reason }}"
refund_on_arrival: Vamos reembolsar {{ back | money(order.currency) if sure else 'o valor devido' }} quando o pacote chegar.{{ ' Um atendente vai confirmar o valor.' if not sure }}
return_started: |-
  O número da sua devolução é {{ result.return_id }}.{% if result.instructions is not blank %} {{ result.instructions }}{%
  elif result.return_to is not blank %} Escreva {{ result.return_id }} no pacote e envie-o para {{ result.return_to }}.{% endif +%}
  {% if result.label_url is not blank %}
  Etiqueta: {{ result.label_url }}
  {% endif %}
return_status: |-
  Aguardamos sua devolução {{ started.return_id }} de {{ items | units('item_id', order.items) }}. Vamos reembolsar {{
  back | money(order.currency) if sure else 'o valor devido' }} se ela chegar até {{ deadline | day }}.
  {% if started.instructions is not blank %}
  Se você ainda não enviou: {{ started.instructions }}
  {% elif started.return_to is not blank %}
  Se você ainda não enviou: escreva {{ started.return_id }} no pacote e envie-o para {{ started.return_to }}.
  {% endif %}
  {% if started.label_url is not blank %}
  Etiqueta: {{ started.label_url }}
  {% endif %}
return_reminder: Sua devolução {{ started.return_id }} de {{ items | units('item_id', order.items) }} ainda não chegou. Ela precisa chegar até {{ deadline | day }} para ser reembolsada.
return_lapsed: Sua devolução {{ started.return_id }} de {{ items | units('item_id', order.items) }} não chegou até {{ deadline | day }}, então não foi reembolsada.
return_refunded: |-
  {% set told = [result.amount, result.refund.amount, back if sure else none] | select('defined') | reject('none') | first %}
  Sua devolução {{ started.return_id }} foi concluída. Fizemos o reembolso de {{
  told | number | abs | money(result.currency | default(order.currency, true)) if told is defined else 'tudo o que era devido' }} no pedido {{ order.order_id }}.
why_staff: |-
  {% if uncollected %}
  Os itens {{ 'foram entregues' if order.status == 'delivered' else 'foram enviados e podem não ter chegado' }}, e a loja não tem uma ferramenta para pedir a devolução.
  {% endif %}
  {% if not sure %}
  Os números não determinam o valor. Estes itens constam por {{ amount | money(order.currency) }}, e todos os itens por {{
  cost | money(order.currency) }}. O total do pedido é {{ total | money(order.currency) }}, e os reembolsos somam {{ earlier | money(order.currency) }}.
  {% endif %}
  {% if back and not limit %}
  Não há limite definido para {{ order.currency }}. Os atendentes aprovam todos os reembolsos nessa moeda até ela ser adicionada à condição refund_limit.
  {% elif back and earlier + back > limit %}
  {{ (earlier + back) | money(order.currency) }}{{ ', incluindo os reembolsos anteriores,' if earlier }} ultrapassa o limite de {{ limit }}.
  {% endif %}
  {% if age is none or age < -1 %}
  O pedido não tem uma data válida.
  {% elif age > days %}
  Dias decorridos: {{ age }}. Depois de {{ days }}, a decisão é de uma pessoa.
  {% endif %}
known_address: "{{ it.address }} ({{ 'seu endereço principal' if it.order_id is not defined else 'o do seu pedido de ' ~ it.items | map(attribute='name') | unique | join(', ') }})"
verify: Para proteger seus dados, informe o número de um pedido e o telefone ou e-mail desse pedido.
widget_title: Ajuda com seu pedido
suggest_tracking: Onde está meu pedido?
suggest_refund: Quero um reembolso
suggest_address: Quero alterar o endereço de entrega
suggest_postage: Quem paga o frete da devolução?
shop_name: Everyday Goods
shop_tagline: Coisas boas para sua mesa e para seu dia.
keyboard_name: Teclado mecânico
keyboard_price: $59
lamp_name: Luminária de mesa
lamp_price: $29
headphones_name: Fones de ouvido
headphones_price: $149
mouse_name: Mouse sem fio
mouse_price: $19.99
bottle_name: Garrafa de água
bottle_price: $18.50
tee_name: Camiseta de algodão
tee_price: $15
try_return: A garrafa está vazando. Quero devolver.
try_refund_status: Onde está meu reembolso?
try_tracking: Onde está minha luminária?
try_exchange: Quero trocar um dos meus teclados por um com switches brancos
try_human: Quero falar com uma pessoa
parcel_arrives: O pacote devolvido chega
parcel_rejected: O centro de distribuição recusa o pacote
order_title: Pedido
order_ask: "{% if customer_id[:6] == 'guest:' %}Posso ajudar com este pedido:{% else %}Qual é o pedido?{% endif %}"
order_missing: "{% if customer_id[:6] == 'guest:' and by_letter %}Nesta conversa, só vejo o primeiro pedido informado. Para outro, envie um novo e-mail com o número dele.{% elif customer_id[:6] == 'guest:' %}Neste chat, só vejo o pedido que foi verificado. Para outro, entre na sua conta, ou encerre este chat e informe em um novo o número desse pedido e o telefone ou e-mail dele. Você também pode pedir para falar com uma pessoa.{% else %}Não encontrei esse pedido na sua conta.{% endif %}"
order_empty: Não vejo nenhum pedido na sua conta.
order_label: "{% set all_refunded = it.status == 'pending' and it.items | map(attribute='status', default='') | unique | list == ['refunded'] %}{{ '#' if (it.order_id | string).isdigit() }}{{ it.order_id }} | {% for name, units in it.items | groupby('name') %}{{ units | length }} × {{ name }}{{ ', ' if not loop.last }}{% endfor %} | {{ 'reembolsado' if all_refunded else {'pending': 'pendente', 'shipped': 'a caminho', 'fulfilled': 'enviado', 'delivered': 'entregue', 'cancelled': 'cancelado'}.get(it.status, it.status) }}"
items_title: Itens
items_ask: Quais itens? Você pode escolher vários ou escrever “todos”.
items_missing: Não encontrei isso entre os itens ainda em aberto neste pedido.
items_label: "{{ it.name }}{% if it.options is not blank %} ({{ it.options.values() | join(', ') }}){% endif %} {{ it | first_number('paid', 'price') | money(order.currency) }}{{ ' cada' if order.items | selectattr('item_id', 'eq', it.item_id) | list | length > 1 }}"
variant_title: Trocar por
variant_ask: Qual versão você prefere receber?
variant_missing: Esse produto não existe na versão que você descreveu.
variant_label: "{{ it.options.values() | join(', ') }} {{ it.price | money(order.currency) }}{{ ' (esgotado)' if not it.available }}"
address_title: Novo endereço
address_ask: Qual é o novo endereço de entrega completo?
reason_title: Motivo
reason_ask: Qual é o motivo do reembolso?
reason_not_needed: Não preciso mais
reason_mistake: Comprei por engano
reason_faulty: Com defeito ou danificado
reason_not_as_described: Diferente da descrição
cancel_order_title: cancelamento
cancel_order_offer: Cancelar um pedido
too_late_to_cancel: "O pedido {{ order.order_id }} já foi {{ {'shipped': 'despachado', 'fulfilled': 'enviado', 'delivered': 'entregue', 'cancelled': 'cancelado'}[order.status] }}, então não é possível cancelá-lo.{{ ' Em vez disso, você pode pedir um reembolso.' if order.status in ['delivered', 'fulfilled'] }}"
cancel_why_staff: Este pedido já foi reembolsado ou trocado, no todo ou em parte
cancel_summary: |-
  Cancelar todo o pedido {{ order.order_id }}: {{ left | units('item_id') }}{{ '. Motivo: ' ~ reason if reason_given }}
  {{- '\nVamos devolver %s pelo mesmo meio de pagamento.' % back | money(order.currency) if sure and back }}
cancel_done: |-
  {% set told = [result.amount, back if sure else 0] | select('defined') | reject('none') | first | number | abs %}
  Pronto. O pedido {{ order.order_id }} foi cancelado.{{ ' Vamos devolver %s pelo mesmo meio de pagamento.' % told | money(order.currency) if told }}
change_address_title: alteração de endereço
change_address_offer: Alterar um endereço de entrega
too_late_to_redirect: "O pedido {{ order.order_id }} já foi {{ {'shipped': 'despachado', 'fulfilled': 'enviado', 'delivered': 'entregue', 'cancelled': 'cancelado'}[order.status] }}, então o endereço não pode mais ser alterado."
change_address_ask: '{% if old %}O pedido {{ order.order_id }} vai para {{ old }}. {% endif %}Qual é o novo endereço completo?'
change_address_summary: |-
  Alterar o endereço do pedido {{ order.order_id }} para: {{ address.text }}
  {{- '\n' ~ address.labelled[language] if not address.plain }}
  {{- '\nEndereço anterior: ' ~ old if old }}
  {{ 'Itens: ' ~ as_ordered | units('item_id') if as_ordered }}{{ '. ' if as_ordered and swapped }}{{ 'Após a troca: ' ~ swapped | join(', ') if swapped }}
change_address_done: 'Pronto. O pedido {{ order.order_id }} agora vai para: {{ address.text }}'
default_address_title: alteração do endereço principal
default_address_offer: Alterar o endereço principal da minha conta
default_address_ask: '{% if old %}Seu endereço principal é {{ old }}. {% endif %}Qual é o novo endereço completo?'
default_address_same: Seu endereço principal já é {{ old }}.
default_address_summary: |-
  Alterar o endereço principal da sua conta para: {{ address.text }}
  {{- '\n' ~ address.labelled[language] if not address.plain }}
  Os pedidos já feitos mantêm seus endereços.
default_address_done: 'Pronto. Seu endereço principal agora é: {{ address.text }}'
exchange_title: troca
exchange_offer: Trocar um item
not_exchangeable: O pedido {{ order.order_id }} {{ 'está a caminho e poderá ser trocado depois de chegar.' if order.status == 'shipped' else 'foi cancelado, então não há nada a trocar.' }}
exchange_ask: "{% for it in items if items | length > 1 %}{% if it is sameas item %}Item {{ loop.index }} de {{ loop.length }}: {{ [item] | units('item_id', order.items) }}. {% endif %}{% endfor %}Qual versão você prefere receber?"
out_of_stock: O produto {{ item.name }} ({{ new }}) está esgotado.
exchange_summary: Trocar {% for _, same in swaps | groupby('pair') %}{{ same | map(attribute='item') | units('item_id', order.items) }}{{ ' do pedido %s' % order.order_id if loop.first }} por ({{ same[0].new }}){{ '; ' if not loop.last }}{% endfor %}, {% if not known %}com uma diferença de preço que um atendente vai confirmar{% elif extra %}com uma diferença de {{ extra | abs | money(order.currency) }} {{ 'a pagar' if extra > 0 else 'a seu favor' }}{% else %}pelo mesmo preço{% endif %}.
exchange_done: Pronto. Fizemos a troca de {% for _, same in swaps | groupby('pair') %}{{ same | length }} × {{ same[0].item.name }} por ({{ same[0].new }}){{ '.' if loop.last else '; ' }}{% endfor %}{{ ' A diferença foi de %s.' % result.amount | number | abs | money(result.currency | default(order.currency, true)) if result.amount | default(none) is not none }}
refund_status_title: consulta de reembolso
refund_status_offer: Consultar um reembolso anterior
refunds_listed: |-
  Reembolsos do pedido {{ order.order_id }}:
  {% for refund in order.refunds %}
  {{ refund.amount | number | abs | money(order.currency) }}, {{
  {'pending': 'pendente', 'processing': 'em processamento', 'approved': 'aprovado', 'completed': 'concluído', 'paid': 'pago', 'refunded': 'reembolsado',
  'rejected': 'recusado', 'failed': 'falhou'}.get(refund.status, refund.status)
  }}{{ ' (%s)' % (refund.at | local)[:10] if refund.at is not blank }}
  {% endfor %}
refund_status: |-
  {% for status, parts in handled | groupby('status') %}
  O pedido {{ order.order_id }} mostra {{ parts | units('item_id', order.items) }} com o status “{{ {'refunded': 'reembolsado', 'exchanged': 'trocado'}.get(status, status) }}”.
  {% endfor %}
  {% if cancelled %}
  O pedido {{ order.order_id }} foi cancelado, então o pagamento{{ ' de %s' % told | money(order.currency) if told > 0 and not refunded }} é devolvido pelo mesmo meio.
  {% elif told > 0 %}
  O reembolso é de {{ told | money(order.currency) }}.
  {% endif %}
  {% if refunded or cancelled %}
  Um reembolso costuma levar de 1 a 7 dias úteis. Se já passou mais tempo, peça para falar com uma pessoa.
  {% elif none_seen %}
  Não vejo nenhum reembolso no pedido {{ order.order_id }}. Se você já solicitou, peça para falar com uma pessoa, e um atendente vai verificar.
  {% endif %}
complaint_title: reclamação
complaint_offer: Fazer uma reclamação
human_title: atendimento humano
human_offer: Falar com uma pessoa
chat_greeting: Olá! Posso localizar um pedido, alterar o endereço dele ou cuidar de uma devolução ou de um reembolso.
chat_thanks: De nada.
chat_bye: Até logo, e tenha um bom dia!
chat_identity: Sou o assistente automático da loja. Peça para falar com uma pessoa a qualquer momento, e um atendente assume o atendimento.
chat_busy: O centro de distribuição envia os pedidos por ordem de chegada. Diga qual é o seu e eu verifico.
chat_other: Com isso não consigo ajudar, mas estou aqui para tudo sobre seus pedidos.
return_days_title: Dias após a entrega para devolução
exchange_days_title: Dias após a entrega para troca
refund_limit_title: Reembolso máximo sem análise, por pedido e por cliente em 30 dias
keep_item_limit_title: Reembolso máximo a um cliente sem devolução dos itens
refused_no_order: esse pedido não existe
refused_no_customer: esse cliente não existe
refused_no_product: esse produto não existe
refused_sign_in_first: só uma conta tem endereço principal, então entre primeiro na sua conta
refused_wrong_status: o status do pedido não permite
refused_not_pending: o pedido não está aguardando envio
refused_not_cancellable: só é possível cancelar um pedido pago que ainda não foi enviado
refused_items_not_open: esses itens não estão em aberto no pedido
refused_not_returnable: esses itens já estão em devolução ou não podem ser devolvidos
refused_out_of_stock: essa versão do produto está esgotada
refused_replacement_count: cada item precisa de exatamente um substituto
refused_amount_changed: o valor não é o que foi combinado
refused_payment_short: o pagamento do pedido não cobre este reembolso
refused_paid_offline: o pedido não foi pago online, então um atendente precisa devolver o dinheiro
refused_refund_unconfirmed: o pedido tem um reembolso que o serviço de pagamento não confirmou
refused_refund_declined: a loja não aceitou o reembolso
refused_return_settled: a devolução já foi processada
refused_nothing_owed: não há valor devido por esta devolução
refused_in_a_return: esses itens fazem parte de uma devolução que um atendente precisa resolver
refused_items_removed: nossos atendentes já retiraram esses itens do pedido e precisam reembolsá-los
refused_staff_remove_items: só um atendente pode retirar um item antes do envio, então peça para falar com uma pessoa
refused_being_changed: há uma alteração deste pedido em andamento pelos nossos atendentes
refused_address_incomplete: o endereço precisa ter pelo menos rua e cidade
refused_country_needed: falta o país no endereço
refused_unknown_country: a loja não reconhece esse país
refused_unknown_region: a loja não reconhece o estado ou a região {{ result.region }}
refused_other_country: um pedido não pode ser enviado para outro país
refused_shipping_differs: o envio internacional tem outro custo, então esta alteração precisa ser feita por um atendente
refused_tax_differs: o imposto seria diferente nesse endereço, então esta alteração precisa ser feita por um atendente
refused_change_unfinished: uma alteração anterior deste endereço não foi concluída, então um atendente precisa analisá-la
