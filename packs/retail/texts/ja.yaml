# Japanese. en.yaml explains how to translate these.

# Tracking an order
track_order_title: 注文状況の確認
track_order_offer: 配送状況を確認する
order_status: |-
  ご注文{{ order.order_id }}{{ '（' ~ names | join('、') ~ '）' if names }}は{{
  {'pending': 'まだ発送されていません', 'shipped': '発送済みです', 'fulfilled': '出荷済みです', 'delivered': '配達済みです', 'cancelled': 'キャンセル済みです',
  'refunded': '全額返金済みです', 'refunding': '全額返金の手続き中です'}.get(status, '現在「%s」です' % status) }}。
  {% for parcel in parcels %}
  {{ parcel.carrier | default('追跡番号' if parcel.number is not blank else '', true) }} {{ parcel.number | default('', true) }}{{ '：' ~ parcel.status if parcel.status is not blank }}
  {% if parcel.url is not blank %}
  {{ parcel.url }}
  {% endif %}
  {% endfor %}
  {% if totalled %}
  合計金額：{{ order.total | number | money(order.currency) }}
  {% endif %}
  {% if addressed %}
  お届け先：{{ order.address }}
  {% endif %}

# Refunds and returns
refund_title: 返金
refund_offer: 返品・返金を申し込む
not_refundable: >-
  ご注文{{ order.order_id }}は{{
  '配送中です。到着後に返金を承ります。' if order.status == 'shipped' else 'キャンセル済みのため、返金の対象がありません。' }}
cancel_instead: ご注文{{ order.order_id }}はまだ発送されていません。キャンセルをお申し付けいただければ、お支払い額をお返しします。
all_handled: ご注文{{ order.order_id }}の商品は、すべて返金または交換済みです。
nothing_left: ご注文{{ order.order_id }}はお支払い額の全額が返金処理されているため、返金・交換できるものはありません。
refund_summary: >-
  ご注文{{ order.order_id }}の{{ items | units('item_id', order.items) }}について、{{
  '返金済みの%sに加えて' % earlier | money(order.currency) if earlier and sure }}{{ back | money(order.currency) if sure else '該当する金額' }}を返金します。{{
  '金額は担当者が確認します。' if not sure }}{{ 'ご返送は不要です。' if keep }}理由：{{ reason }}
refund_done: |-
  {% set told = [result.amount, result.refund.amount, back if sure else none] | select('defined') | reject('none') | first %}
  ご注文{{ order.order_id }}について、{{ told | number | abs | money(result.currency | default(order.currency, true)) if told is defined else '該当する金額' }}を返金しました。
return_summary: >-
  ご注文{{ order.order_id }}の{{ items | units('item_id', order.items) }}を{{ parcel_days }}日以内にご返送いただきます。{{
  '返金済みの%sに加えての返金となります。' % earlier | money(order.currency) if earlier and sure }}理由：{{ reason }}
refund_on_arrival: >-
  お荷物が届いた時点で{{ back | money(order.currency) if sure else '該当する金額' }}を返金します。{{
  '金額は担当者が確認します。' if not sure }}
return_started: |-
  返品番号は{{ result.return_id }}です。{% if result.instructions is not blank %}{{ result.instructions }}{%
  elif result.return_to is not blank %}お荷物に{{ result.return_id }}と記入し、{{ result.return_to }}へお送りください。{% endif +%}
  {% if result.label_url is not blank %}
  返送ラベル：{{ result.label_url }}
  {% endif %}
return_status: |-
  返品{{ started.return_id }}（{{ items | units('item_id', order.items) }}）の到着をお待ちしています。{{
  deadline | day }}までに届きましたら、{{ back | money(order.currency) if sure else '該当する金額' }}を返金します。
  {% if started.instructions is not blank %}
  ご返送がまだの場合：{{ started.instructions }}
  {% elif started.return_to is not blank %}
  ご返送がまだの場合：お荷物に{{ started.return_id }}と記入し、{{ started.return_to }}へお送りください。
  {% endif %}
  {% if started.label_url is not blank %}
  返送ラベル：{{ started.label_url }}
  {% endif %}
return_reminder: 返品{{ started.return_id }}（{{ items | units('item_id', order.items) }}）がまだ届いていません。返金には{{ deadline | day }}までの到着が必要です。
return_lapsed: 返品{{ started.return_id }}（{{ items | units('item_id', order.items) }}）は{{ deadline | day }}までに届かなかったため、返金しておりません。
return_refunded: |-
  {% set told = [result.amount, result.refund.amount, back if sure else none] | select('defined') | reject('none') | first %}
  返品{{ started.return_id }}が完了しました。ご注文{{ order.order_id }}について、{{
  told | number | abs | money(result.currency | default(order.currency, true)) if told is defined else '該当する金額' }}を返金しました。
why_staff: |-
  {% if uncollected %}
  商品は{{ '配達済みです' if order.status == 'delivered' else '発送済みで、未着の可能性があります' }}。ショップには返送を依頼するツールがありません。
  {% endif %}
  {% if not sure %}
  金額を確定できません。対象商品は{{ amount | money(order.currency) }}、全商品は{{
  cost | money(order.currency) }}です。注文合計は{{ total | money(order.currency) }}、返金合計は{{ earlier | money(order.currency) }}です。
  {% endif %}
  {% if back and not limit %}
  {{ order.currency }}の上限が未設定です。refund_limitに追加されるまで、この通貨の返金はすべてスタッフが承認します。
  {% elif back and earlier + back > limit %}
  {{ '過去の返金を含めた' if earlier }}{{ (earlier + back) | money(order.currency) }}は、上限の{{ limit }}を超えています。
  {% endif %}
  {% if age is none or age < -1 %}
  注文に有効な日付がありません。
  {% elif age > days %}
  {{ age }}日が経過しています。{{ days }}日を過ぎた場合はスタッフが判断します。
  {% endif %}

# An address that the customer may pick
known_address: >-
  {{ it.address }}（{{ '既定の住所' if it.order_id is not defined else
  it.items | map(attribute='name') | unique | join('、') ~ 'のご注文と同じ' }}）

# The widget and the demo storefront
verify: 個人情報保護のため、注文番号と、ご注文時の電話番号またはメールアドレスをお知らせください。
widget_title: ご注文のサポート
suggest_tracking: 注文した商品は今どこですか？
suggest_refund: 返金してほしいです
suggest_address: 配送先を変更したいです
suggest_postage: 返品の送料は誰が負担しますか？
shop_name: くらしの道具店
shop_tagline: デスクと毎日に、いいものを。
keyboard_name: メカニカルキーボード
keyboard_price: $59
lamp_name: デスクライト
lamp_price: $29
headphones_name: ヘッドホン
headphones_price: $149
mouse_name: ワイヤレスマウス
mouse_price: $19.99
bottle_name: ウォーターボトル
bottle_price: $18.50
tee_name: コットンTシャツ
tee_price: $15
try_return: ボトルが漏れます。返品したいです。
try_refund_status: 返金はどうなっていますか？
try_tracking: デスクライトは今どこですか？
try_exchange: キーボードを1台、白軸に交換したいです
try_human: 担当者と話したいです
parcel_arrives: 返品の荷物が届く
parcel_rejected: 倉庫が受け取りを拒否する

# Slots
order_title: 注文
order_ask: "{% if customer_id[:6] == 'guest:' %}こちらのご注文について承れます。{% else %}どのご注文でしょうか。{% endif %}"
order_missing: >-
  {% if customer_id[:6] == 'guest:' and by_letter %}このメールのやり取りでは、最初にお知らせいただいたご注文のみ参照できます。別のご注文は、注文番号を添えて新しいメールでご連絡ください。{%
  elif customer_id[:6] == 'guest:' %}このチャットでは、ご本人確認済みのご注文のみ参照できます。別のご注文は、ログインするか、チャットを終了して新しいチャットで注文番号と電話番号またはメールアドレスをお知らせください。担当者にもおつなぎできます。{%
  else %}お客様のアカウントにそのご注文は見つかりませんでした。{% endif %}
order_empty: お客様のアカウントにご注文が見つかりません。
order_label: >-
  {% set all_refunded = it.status == 'pending' and it.items | map(attribute='status', default='') | unique | list == ['refunded'] %}{{ '#' if (it.order_id | string).isdigit() }}{{ it.order_id }} | {% for name, units in it.items | groupby('name') %}{{ name }} × {{ units | length }}{{ '、' if not loop.last }}{% endfor %}
  | {{ '返金済み' if all_refunded else
  {'pending': '発送前', 'shipped': '発送済み', 'fulfilled': '出荷済み', 'delivered': '配達済み', 'cancelled': 'キャンセル済み'}.get(it.status, it.status) }}
items_title: 商品
items_ask: どの商品でしょうか。複数選ぶことも、「すべて」とご返信いただくこともできます。
items_missing: このご注文でお手続きできる商品の中には見つかりませんでした。
items_label: >-
  {{ it.name }}{% if it.options is not blank %}（{{ it.options.values() | join('、') }}）{% endif %}
  {{ '各' if order.items | selectattr('item_id', 'eq', it.item_id) | list | length > 1 }}{{
  it | first_number('paid', 'price') | money(order.currency) }}
variant_title: 交換後の商品
variant_ask: どのタイプへの交換をご希望ですか。
variant_missing: その商品には、ご希望のタイプがありません。
variant_label: "{{ it.options.values() | join('、') }} {{ it.price | money(order.currency) }}{{ '（在庫切れ）' if not it.available }}"
address_title: 新しい住所
address_ask: 新しいお届け先を省略せずにお知らせください。
reason_title: 理由
reason_ask: 返金の理由をお聞かせください。
reason_not_needed: 不要になった
reason_mistake: 間違えて注文した
reason_faulty: 不良・破損
reason_not_as_described: 説明と異なる

# Cancelling an order
cancel_order_title: キャンセル
cancel_order_offer: 注文をキャンセルする
too_late_to_cancel: >-
  ご注文{{ order.order_id }}はすでに{{ {'shipped': '発送済み', 'fulfilled': '出荷済み', 'delivered': '配達済み', 'cancelled': 'キャンセル済み'}[order.status]
  }}のため、キャンセルできません。{{ '代わりに返金をお申し込みいただけます。' if order.status in ['delivered', 'fulfilled'] }}
cancel_why_staff: この注文の一部または全部が、すでに返金または交換されています
cancel_summary: |-
  ご注文{{ order.order_id }}をすべてキャンセルします：{{ left | units('item_id') }}{{ '。理由：' ~ reason if reason_given }}
  {{- '\n%sを元のお支払い方法に返金します。' % back | money(order.currency) if sure and back }}
cancel_done: |-
  {% set told = [result.amount, back if sure else 0] | select('defined') | reject('none') | first | number | abs %}
  ご注文{{ order.order_id }}をキャンセルしました。{{ '%sを元のお支払い方法に返金します。' % told | money(order.currency) if told }}

# Changing an order's address
change_address_title: お届け先の変更
change_address_offer: お届け先を変更する
too_late_to_redirect: >-
  ご注文{{ order.order_id }}はすでに{{ {'shipped': '発送済み', 'fulfilled': '出荷済み', 'delivered': '配達済み', 'cancelled': 'キャンセル済み'}[order.status]
  }}のため、お届け先を変更できません。
change_address_ask: "{% if old %}ご注文{{ order.order_id }}の現在のお届け先は{{ old }}です。{% endif %}新しいご住所を省略せずにお知らせください。"
change_address_summary: |-
  ご注文{{ order.order_id }}のお届け先を次に変更します：{{ address.text }}
  {{- '\n' ~ address.labelled[language] if not address.plain }}
  {{- '\n変更前：' ~ old if old }}
  {{ '商品：' ~ as_ordered | units('item_id') if as_ordered }}{{ '。' if as_ordered and swapped }}{{ '交換後：' ~ swapped | join('、') if swapped }}
change_address_done: ご注文{{ order.order_id }}のお届け先を変更しました：{{ address.text }}

# Changing the account's address
default_address_title: 既定の住所の変更
default_address_offer: アカウントの既定の住所を変更する
default_address_ask: "{% if old %}現在の既定の住所は{{ old }}です。{% endif %}新しいご住所を省略せずにお知らせください。"
default_address_same: 既定の住所はすでに{{ old }}です。
default_address_summary: |-
  アカウントの既定の住所を次に変更します：{{ address.text }}
  {{- '\n' ~ address.labelled[language] if not address.plain }}
  ご注文済みの商品のお届け先は変わりません。
default_address_done: 既定の住所を変更しました：{{ address.text }}

# Exchange
exchange_title: 交換
exchange_offer: 商品を交換する
not_exchangeable: ご注文{{ order.order_id }}は{{ '配送中です。到着後に交換を承ります。' if order.status == 'shipped' else 'キャンセル済みのため、交換の対象がありません。' }}
exchange_ask: >-
  {% for it in items if items | length > 1 %}{% if it is sameas item %}{{ loop.length }}点中{{ loop.index }}点目：{{
  [item] | units('item_id', order.items) }}。{% endif %}{% endfor %}どのタイプへの交換をご希望ですか。
out_of_stock: "{{ item.name }}（{{ new }}）は在庫切れです。"
exchange_summary: >-
  ご注文{{ order.order_id }}の{% for _, same in swaps | groupby('pair') %}{{ same | map(attribute='item') | units('item_id', order.items)
  }}を「{{ same[0].new }}」に{{ '、' if not loop.last }}{% endfor %}交換します。{%
  if not known %}差額は担当者が確認します{% elif extra %}価格は{{ extra | abs | money(order.currency) }}{{ '高く' if extra > 0 else '安く' }}なります{% else %}差額はありません{% endif %}。
exchange_done: >-
  {% for _, same in swaps | groupby('pair') %}{{ same[0].item.name }} × {{
  same | length }}を「{{ same[0].new }}」に{{ '交換しました。' if loop.last else '、' }}{% endfor %}{{
  '差額は%sです。' % result.amount | number | abs | money(result.currency | default(order.currency, true)) if result.amount | default(none) is not none }}

# Asking after a refund
refund_status_title: 返金状況の確認
refund_status_offer: 返金状況を確認する
refunds_listed: |-
  ご注文{{ order.order_id }}の返金：
  {% for refund in order.refunds %}
  {{ refund.amount | number | abs | money(order.currency) }}、{{
  {'pending': '処理待ち', 'processing': '処理中', 'approved': '承認済み', 'completed': '完了', 'paid': '支払い済み', 'refunded': '返金済み',
  'rejected': '却下', 'failed': '失敗'}.get(refund.status, refund.status)
  }}{{ '（%s）' % (refund.at | local)[:10] if refund.at is not blank }}
  {% endfor %}
refund_status: |-
  {% for status, parts in handled | groupby('status') %}
  ご注文{{ order.order_id }}の{{ parts | units('item_id', order.items) }}は{{ {'refunded': '返金済み', 'exchanged': '交換済み'}.get(status, status) }}です。
  {% endfor %}
  {% if cancelled %}
  ご注文{{ order.order_id }}はキャンセル済みのため、代金{{ '%s' % told | money(order.currency) if told > 0 and not refunded }}は元のお支払い方法に返金されます。
  {% elif told > 0 %}
  返金額は{{ told | money(order.currency) }}です。
  {% endif %}
  {% if refunded or cancelled %}
  返金の反映には通常1〜7営業日かかります。それ以上かかる場合は「担当者」とご返信ください。
  {% elif none_seen %}
  ご注文{{ order.order_id }}の返金は見つかりません。お申し込み済みの場合は、「担当者」とご返信いただければ確認いたします。
  {% endif %}

# Complaints
complaint_title: 苦情の受付
complaint_offer: 苦情を伝える

# Asking for a person
human_title: 担当者への相談
human_offer: 担当者と話したい

# Small talk
chat_greeting: こんにちは。配送状況の確認、お届け先の変更、返品・返金を承ります。
chat_thanks: どういたしまして。
chat_bye: ご利用ありがとうございました。
chat_identity: 当店の自動応答アシスタントです。「担当者」とご返信いただければ、いつでもおつなぎします。
chat_busy: 倉庫ではご注文順に発送しています。ご注文をお知らせいただければお調べします。
chat_other: そちらはお答えできませんが、ご注文のことでしたらお気軽にご相談ください。

# The terms' titles, for staff
return_days_title: 配達後の返品受付日数
exchange_days_title: 配達後の交換受付日数
refund_limit_title: スタッフの承認なしで返金できる上限（1注文あたり、および1人あたり30日間）
keep_item_limit_title: 返送なしで返金できる1人あたりの上限

# Why the shop refused. Each follows "理由："
refused_no_order: 該当するご注文がありません
refused_no_customer: 該当するお客様が見つかりません
refused_no_product: 該当する商品がありません
refused_sign_in_first: 既定の住所にはアカウントが必要です。先にログインしてください
refused_wrong_status: 現在の注文状況ではお受けできません
refused_not_pending: 発送待ちのご注文ではありません
refused_not_cancellable: キャンセルできるのは、お支払い済みで発送前のご注文のみです
refused_items_not_open: その商品はこのご注文でお手続きできる状態ではありません
refused_not_returnable: その商品はすでに返品手続き中か、返品対象外です
refused_out_of_stock: そのタイプは在庫がありません
refused_replacement_count: 商品1点につき交換品を1点ご指定いただく必要があります
refused_amount_changed: ご同意いただいた金額と異なります
refused_payment_short: 返金額がご注文のお支払い額を超えています
refused_paid_offline: オンライン決済ではないため、担当者による返金が必要です
refused_refund_unconfirmed: このご注文には、決済会社の確認が済んでいない返金があります
refused_refund_declined: ショップで返金が受理されませんでした
refused_return_settled: この返品はすでに処理済みです
refused_nothing_owed: この返品でお返しする金額はありません
refused_in_a_return: その商品は返品に含まれており、担当者による処理が必要です
refused_items_removed: その商品はすでに担当者がご注文から外しており、担当者による返金が必要です
refused_staff_remove_items: 発送前のご注文から商品を外せるのは担当者のみです。「担当者」とご返信ください
refused_being_changed: 担当者がこのご注文を変更中です
refused_address_incomplete: ご住所には少なくとも市区町村と番地が必要です
refused_country_needed: ご住所に国名が必要です
refused_unknown_country: その国名を確認できません
refused_unknown_region: 都道府県・州「{{ result.region }}」を確認できません
refused_other_country: お届け先を別の国には変更できません
refused_shipping_differs: 海外配送は送料が異なるため、担当者による変更が必要です
refused_tax_differs: そのご住所では税額が変わるため、担当者による変更が必要です
refused_change_unfinished: 先の住所変更が完了していないため、担当者の確認が必要です
