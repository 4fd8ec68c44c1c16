# Tracking an order
track_order_title: 訂單查詢
track_order_offer: 查詢訂單與配送進度
order_status: |-
  訂單 {{ order.order_id }}{{ '（' ~ names | join('、') ~ '）' if names else ' ' }}{{
  {'pending': '尚未出貨', 'shipped': '已經出貨', 'fulfilled': '已經出貨', 'delivered': '已經送達', 'cancelled': '已經取消',
  'refunded': '已經全部退款', 'refunding': '正在全額退款'}.get(status, '的狀態是「%s」' % status) }}。
  {% for parcel in parcels %}
  {{ parcel.carrier | default('貨運單號' if parcel.number is not blank else '', true) }} {{ parcel.number | default('', true) }}{{ '：' ~ parcel.status if parcel.status is not blank }}
  {% if parcel.url is not blank %}
  {{ parcel.url }}
  {% endif %}
  {% endfor %}
  {% if totalled %}
  訂單金額：{{ order.total | number | money(order.currency) }}
  {% endif %}
  {% if addressed %}
  收件地址：{{ order.address }}
  {% endif %}

# Refunds and returns
refund_title: 退款
refund_offer: 退貨退款
not_refundable: 訂單 {{ order.order_id }} {{ '正在配送中，收到商品後才能申請退款。' if order.status == 'shipped' else '已經取消，不能再申請退款。' }}
cancel_instead: 訂單 {{ order.order_id }} 尚未出貨。回覆「取消訂單」，款項就會退回原付款方式。
all_handled: 訂單 {{ order.order_id }} 的商品都已經辦理過退換貨了。
nothing_left: 訂單 {{ order.order_id }} 的款項已經全部辦理了退款，無法再退換貨。
refund_summary: >-
  為訂單 {{ order.order_id }} 的 {{ items | units('item_id', order.items) }}
  退款{{ ' ' ~ back | money(order.currency) if sure else '（金額由客服人員核定）' }}{{
  '（這筆訂單先前已退款 %s）' % earlier | money(order.currency) if earlier and sure }}{{ '，商品不需寄回' if keep }}，原因：{{ reason }}
refund_done: |-
  {% set told = [result.amount, result.refund.amount, back if sure else none] | select('defined') | reject('none') | first %}
  訂單 {{ order.order_id }} 已退款{{ ' ' ~ told | number | abs | money(result.currency | default(order.currency, true)) if told is defined }}。
return_summary: >-
  在 {{ parcel_days }} 天內寄回訂單 {{ order.order_id }} 的 {{ items | units('item_id', order.items) }}{{
  '（這筆訂單先前已退款 %s）' % earlier | money(order.currency) if earlier and sure }}，原因：{{ reason }}
refund_on_arrival: 倉庫收到後退款{{ ' ' ~ back | money(order.currency) if sure else '（金額由客服人員核定）' }}。
return_started: |-
  您的退貨單號是 {{ result.return_id }}。{% if result.instructions is not blank %}{{ result.instructions }}{%
  elif result.return_to is not blank %}請在包裹上寫明 {{ result.return_id }}，寄到{{ result.return_to }}。{% endif +%}
  {% if result.label_url is not blank %}
  退貨託運單：{{ result.label_url }}
  {% endif %}
return_status: |-
  正在等您寄回的 {{ items | units('item_id', order.items) }}（退貨單 {{ started.return_id }}）。倉庫在{{
  deadline | day }}前收到即退款{{ ' ' ~ back | money(order.currency) if sure }}。
  {% if started.instructions is not blank %}
  如果還沒寄出：{{ started.instructions }}
  {% elif started.return_to is not blank %}
  如果還沒寄出：請在包裹上寫明 {{ started.return_id }}，寄到{{ started.return_to }}。
  {% endif %}
  {% if started.label_url is not blank %}
  退貨託運單：{{ started.label_url }}
  {% endif %}
return_reminder: >-
  倉庫還沒有收到您的 {{ items | units('item_id', order.items) }}（退貨單 {{ started.return_id }}）。需在{{ deadline | day }}前寄到才能退款。
return_lapsed: >-
  截至{{ deadline | day }}，倉庫沒有收到您的 {{ items | units('item_id', order.items) }}（退貨單 {{
  started.return_id }}），因此沒有退款。
return_refunded: |-
  {% set told = [result.amount, result.refund.amount, back if sure else none] | select('defined') | reject('none') | first %}
  退貨單 {{ started.return_id }} 已處理完成，訂單 {{ order.order_id }} 已退款{{
  ' ' ~ told | number | abs | money(result.currency | default(order.currency, true)) if told is defined }}。
why_staff: |-
  {% if uncollected %}
  商品{{ '已送達' if order.status == 'delivered' else '已寄出，不確定是否已送達' }}，而商店沒有建立退貨單的工具。
  {% endif %}
  {% if not sure %}
  金額無法從訂單確定：所選商品 {{ amount | money(order.currency) }}，全部商品 {{ cost | money(order.currency) }}，訂單實付 {{
  total | money(order.currency) }}，已有退款 {{ earlier | money(order.currency) }}。
  {% endif %}
  {% if back and not limit %}
  {{ order.currency }} 沒有設定限額。在條款 refund_limit 中加入該幣別之前，每筆退款都需要人工審核。
  {% elif back and earlier + back > limit %}
  {{ '連同先前的退款，' if earlier }}{{ (earlier + back) | money(order.currency) }} 超過了 {{ limit }} 的限額。
  {% endif %}
  {% if age is none or age < -1 %}
  訂單上沒有可用的日期。
  {% elif age > days %}
  已過去 {{ age }} 天，超過 {{ days }} 天的退換需要人工審核。
  {% endif %}

# An address that the customer may pick
known_address: >-
  {{ it.address }}（{{ '預設地址' if it.order_id is not defined else '與%s的訂單相同' % it.items | map(attribute='name') | unique | join('、') }}）

# The widget and the demo storefront
verify: 為了保護您的個人資料，請先提供訂單編號，以及訂購時填寫的手機號碼或電子郵件。
widget_title: 訂單客服
suggest_tracking: 我的訂單到哪裡了？
suggest_refund: 我要退款
suggest_address: 我要修改收件地址
suggest_postage: 退貨運費由誰負擔？
shop_name: 日常商店
shop_tagline: 好用的東西，天天都用得上。
keyboard_name: 機械式鍵盤
keyboard_price: ¥399
lamp_name: 檯燈
lamp_price: ¥189
headphones_name: 降噪耳機
headphones_price: ¥899
mouse_name: 無線滑鼠
mouse_price: ¥129
bottle_name: 保溫瓶
bottle_price: ¥99
tee_name: 純棉T恤
tee_price: ¥79
try_return: 保溫瓶會漏水，我要退貨。
try_refund_status: 我的退款進度如何？
try_tracking: 我的檯燈到哪裡了？
try_exchange: 把其中一把鍵盤換成白軸
try_human: 轉真人客服
parcel_arrives: 倉庫收到退貨
parcel_rejected: 倉庫拒收退貨

# Slots: their titles for staff, their questions, and the lines of their lists
order_title: 訂單
order_ask: "{% if customer_id[:6] == 'guest:' %}我可以為您處理這筆訂單：{% else %}請問是哪一筆訂單？{% endif %}"
order_missing: >-
  {% if customer_id[:6] == 'guest:' and by_letter %}這串郵件只能查看您最先提供的那筆訂單。其他訂單請另寫一封新郵件，並註明訂單編號。{%
  elif customer_id[:6] == 'guest:' %}本次對話只能查看您驗證過的那筆訂單。其他訂單請登入後再問，或結束本次對話，在新對話裡提供它的訂單編號和手機號碼或電子郵件，也可以轉接真人客服。{%
  else %}沒有在您的帳號裡找到這筆訂單。{% endif %}
order_empty: 您的帳號裡還沒有訂單。
order_label: >-
  {% set all_refunded = it.status == 'pending' and it.items | map(attribute='status', default='') | unique | list == ['refunded'] %}{{ '#' if (it.order_id | string).isdigit() }}{{ it.order_id }}｜{% for name, units in it.items | groupby('name') %}{{ name }}×{{ units | length }}{{ '、' if not loop.last }}{% endfor %}｜{{
  '已全部退款' if all_refunded else
  {'pending': '待出貨', 'shipped': '已出貨', 'fulfilled': '已出貨', 'delivered': '已送達', 'cancelled': '已取消'}.get(it.status, it.status) }}
items_title: 商品
items_ask: 請問是哪件商品？可以複選，或回覆「全部」。
items_missing: 這筆訂單裡找不到這件商品，或它已無法辦理。
items_label: >-
  {{ it.name }}{% if it.options is not blank %} ({{ it.options.values() | join(', ') }}){% endif %}
  {{ it | first_number('paid', 'price') | money(order.currency) }}{{
  '/件' if order.items | selectattr('item_id', 'eq', it.item_id) | list | length > 1 }}
variant_title: 換成
variant_ask: 想換成哪一款？
variant_missing: 這件商品沒有您說的款式。
variant_label: "{{ it.options.values() | join(', ') }} {{ it.price | money(order.currency) }}{{ '（缺貨）' if not it.available }}"
address_title: 新地址
address_ask: 請告訴我新的完整收件地址。
reason_title: 原因
reason_ask: 請問退款的原因是什麼？
reason_not_needed: 不需要了
reason_mistake: 買錯了
reason_faulty: 商品瑕疵或損壞
reason_not_as_described: 與商品描述不符

# Cancelling an order
cancel_order_title: 取消訂單
cancel_order_offer: 取消訂單
too_late_to_cancel: >-
  訂單 {{ order.order_id }} {{ {'shipped': '已出貨', 'fulfilled': '已寄出', 'delivered': '已送達', 'cancelled': '已取消'}[order.status] }}，無法取消。{{ '您可以申請退款。' if order.status in ['delivered', 'fulfilled'] }}
cancel_why_staff: 訂單已有退款，或有商品退換過
cancel_summary: |-
  取消整筆訂單 {{ order.order_id }}：{{ left | units('item_id') }}{{ '，原因：' ~ reason if reason_given }}
  {{- '\n%s 會退回原付款方式。' % back | money(order.currency) if sure and back }}
cancel_done: |-
  {% set told = [result.amount, back if sure else 0] | select('defined') | reject('none') | first | number | abs %}
  訂單 {{ order.order_id }} 已取消。{{ '%s 會退回原付款方式。' % told | money(order.currency) if told }}

# Changing an order's address
change_address_title: 修改地址
change_address_offer: 修改收件地址
too_late_to_redirect: >-
  訂單 {{ order.order_id }} {{ {'shipped': '已出貨', 'fulfilled': '已寄出', 'delivered': '已送達', 'cancelled': '已取消'}[order.status] }}，無法再修改地址。
change_address_ask: "{% if old %}訂單 {{ order.order_id }} 目前寄往：{{ old }}。{% endif %}請告訴我新的完整收件地址。"
change_address_summary: |-
  將訂單 {{ order.order_id }} 的收件地址改為：{{ address.text }}
  {{- '\n' ~ address.labelled[language] if not address.plain }}
  {{ '商品：' ~ as_ordered | units('item_id') if as_ordered }}{{ '；' if as_ordered and swapped }}{{ '已換貨：' ~ swapped | join('、') if swapped }}
  {{ '原地址：' ~ old if old }}
change_address_done: 訂單 {{ order.order_id }} 的收件地址已改為：{{ address.text }}

# Changing the account's address
default_address_title: 修改預設地址
default_address_offer: 修改帳號的預設地址
default_address_ask: "{% if old %}您的預設地址是：{{ old }}。{% endif %}請告訴我新的完整地址。"
default_address_same: 您的預設地址已經是：{{ old }}
default_address_summary: |-
  將您帳號的預設地址改為：{{ address.text }}
  {{- '\n' ~ address.labelled[language] if not address.plain }}
  已成立的訂單不受影響。
default_address_done: 您的預設地址已改為：{{ address.text }}

# Exchange
exchange_title: 換貨
exchange_offer: 換貨
not_exchangeable: 訂單 {{ order.order_id }} {{ '正在配送中，收到商品後才能換貨。' if order.status == 'shipped' else '已經取消，不能換貨。' }}
exchange_ask: >-
  {% for it in items if items | length > 1 %}{% if it is sameas item %}第 {{ loop.index }} 件（共 {{ loop.length }} 件）：{{
  [item] | units('item_id', order.items) }}{% endif %}{% endfor %}想換成哪一款？
out_of_stock: "{{ item.name }}（{{ new }}）目前缺貨。"
exchange_summary: >-
  將訂單 {{ order.order_id }} 的 {% for _, same in swaps | groupby('pair') %}{{
  same | map(attribute='item') | units('item_id', order.items) }}換成（{{ same[0].new }}）{{ '；' if not loop.last }}{% endfor %}，{%
  if not known %}差額由客服人員核定{% elif extra %}{{ '需補差額' if extra > 0 else '退還差額' }} {{ extra | abs | money(order.currency) }}{% else %}無差額{% endif %}
exchange_done: >-
  已將 {% for _, same in swaps | groupby('pair') %}{{
  same[0].item.name }}×{{ same | length }} 換成（{{ same[0].new }}）{{ '。' if loop.last else '；' }}{% endfor %}{{
  '實際差額為 %s。' % result.amount | number | abs | money(result.currency | default(order.currency, true)) if result.amount | default(none) is not none }}

# Asking after a refund
refund_status_title: 退款進度
refund_status_offer: 查詢退款進度
refunds_listed: |-
  訂單 {{ order.order_id }} 的退款：
  {% for refund in order.refunds %}
  {{ refund.amount | number | abs | money(order.currency) }}，{{
  {'pending': '處理中', 'processing': '處理中', 'approved': '已通過', 'completed': '已完成', 'paid': '已撥款', 'refunded': '已退款', 'rejected': '未通過', 'failed': '退款失敗'}.get(refund.status, '狀態是「%s」' % refund.status)
  }}{{ '（%s）' % (refund.at | local)[:10] if refund.at is not blank }}
  {% endfor %}
refund_status: |-
  {% for status, parts in handled | groupby('status') %}
  訂單 {{ order.order_id }} 的 {{ parts | units('item_id', order.items) }}{{ {'refunded': '已退款', 'exchanged': '已換貨'}.get(status, '的狀態是「%s」' % status) }}。
  {% endfor %}
  {% if cancelled %}
  訂單 {{ order.order_id }} 已取消，款項{{ ' %s ' % told | money(order.currency) if told > 0 and not refunded }}會退回原付款方式。
  {% elif told > 0 %}
  退款金額共 {{ told | money(order.currency) }}。
  {% endif %}
  {% if refunded or cancelled %}
  退款通常會在 1 至 7 個工作天內入帳。若逾期仍未收到，請回覆「真人客服」。
  {% elif none_seen %}
  訂單 {{ order.order_id }} 沒有查到退款紀錄。如果您已經申請過，請回覆「真人客服」，客服人員會為您查證。
  {% endif %}

# Complaints
complaint_title: 客訴
complaint_offer: 我要客訴

# Asking for a person
human_title: 轉接真人客服
human_offer: 轉真人客服

# Small talk
chat_greeting: 您好！查詢訂單、修改地址或退貨退款，我都可以協助您。
chat_thanks: 不客氣，有需要歡迎隨時找我。
chat_bye: 謝謝您，祝您有美好的一天！
chat_identity: 我是本店的 AI 客服。想找真人的話，回覆「真人客服」就可以。
chat_busy: 我們會依訂單成立的順序出貨。想知道某筆訂單的進度，告訴我是哪一筆就可以了。
chat_other: 不好意思，這個我沒辦法回答。訂單或售後服務的問題都歡迎問我。

# The terms' titles, for staff
return_days_title: 退貨期限（到貨後天數）
exchange_days_title: 換貨期限（到貨後天數）
refund_limit_title: 免審核的退款上限（每筆訂單及每位顧客 30 天內）
keep_item_limit_title: 不需寄回商品的退款上限（每位顧客）

# Why the shop refused. Each follows "Reason:"
refused_no_order: 沒有這筆訂單
refused_no_customer: 沒有這個帳號
refused_no_product: 沒有這件商品
refused_sign_in_first: 只有帳號才有預設地址，請先登入
refused_wrong_status: 訂單目前的狀態無法進行這項操作
refused_not_pending: 訂單已不是待出貨狀態
refused_not_cancellable: 只有已付款且未出貨的訂單才能取消
refused_items_not_open: 商品不在訂單裡，或已經辦理過退換
refused_not_returnable: 這些商品已在退貨中，或不能退貨
refused_out_of_stock: 這件商品的該款式沒有現貨
refused_replacement_count: 換出和換入的件數不一致
refused_amount_changed: 金額與確認的不一致
refused_payment_short: 訂單的已付款項不夠退這筆錢
refused_paid_offline: 這筆訂單不是線上付款的，需要由客服人員退款
refused_refund_unconfirmed: 這筆訂單有一筆退款還沒有得到金流業者的確認
refused_refund_declined: 商店沒有接受這筆退款
refused_return_settled: 這筆退貨已經處理過了
refused_nothing_owed: 這筆退貨沒有應退的款項
refused_in_a_return: 這些商品正在退貨，需要由客服人員處理
refused_items_removed: 客服人員已把這些商品從訂單中移除，需要由他們退款
refused_staff_remove_items: 出貨前只有客服人員才能從訂單中移除商品，請回覆「真人客服」
refused_being_changed: 客服人員正在修改這筆訂單
refused_address_incomplete: 地址至少要有縣市和路名
refused_country_needed: 地址需要寫明國家
refused_unknown_country: 商店無法辨識這個國家
refused_unknown_region: 商店無法辨識「{{ result.region }}」這個省或州
refused_other_country: 訂單不能改寄到其他國家
refused_shipping_differs: 寄往國外的運費不同，需要由客服人員修改
refused_tax_differs: 新地址的稅金不同，需要由客服人員修改
refused_change_unfinished: 上一次修改地址還沒有完成，需要由客服人員查看
