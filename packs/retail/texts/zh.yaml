# Tracking an order
track_order_title: 订单查询
track_order_offer: 查询订单和物流
order_status: |-
  订单 {{ order.order_id }}{{ '（' ~ names | join('、') ~ '）' if names else ' ' }}{{
  {'pending': '还没有发货', 'shipped': '已经发货', 'fulfilled': '已经发货', 'delivered': '已经签收', 'cancelled': '已经取消',
  'refunded': '已经全部退款', 'refunding': '正在全额退款'}.get(status, '的状态是“%s”' % status) }}。
  {% for parcel in parcels %}
  {{ parcel.carrier | default('运单号' if parcel.number is not blank else '', true) }} {{ parcel.number | default('', true) }}{{ '：' ~ parcel.status if parcel.status is not blank }}
  {% if parcel.url is not blank %}
  {{ parcel.url }}
  {% endif %}
  {% endfor %}
  {% if totalled %}
  订单金额：{{ order.total | number | money(order.currency) }}
  {% endif %}
  {% if addressed %}
  收货地址：{{ order.address }}
  {% endif %}

# Refunds and returns
refund_title: 退款
refund_offer: 退货退款
not_refundable: 订单 {{ order.order_id }} {{ '正在运输中，签收后才能申请退款。' if order.status == 'shipped' else '已经取消，不能再申请退款。' }}
cancel_instead: 订单 {{ order.order_id }} 还没有发货。回复“取消订单”，货款就会原路退回。
all_handled: 订单 {{ order.order_id }} 的商品都已经办理过退换了。
nothing_left: 订单 {{ order.order_id }} 的货款已经全部办理了退款，不能再退换了。
refund_summary: >-
  为订单 {{ order.order_id }} 的 {{ items | units('item_id', order.items) }}
  退款{{ ' ' ~ back | money(order.currency) if sure else '（金额由客服同事核定）' }}{{
  '（该订单此前已退款 %s）' % earlier | money(order.currency) if earlier and sure }}{{ '，商品无需寄回' if keep }}，原因：{{ reason }}
refund_done: |-
  {% set told = [result.amount, result.refund.amount, back if sure else none] | select('defined') | reject('none') | first %}
  订单 {{ order.order_id }} 已退款{{ ' ' ~ told | number | abs | money(result.currency | default(order.currency, true)) if told is defined }}。
return_summary: >-
  在 {{ parcel_days }} 天内寄回订单 {{ order.order_id }} 的 {{ items | units('item_id', order.items) }}{{
  '（该订单此前已退款 %s）' % earlier | money(order.currency) if earlier and sure }}，原因：{{ reason }}
refund_on_arrival: 仓库收到后退款{{ ' ' ~ back | money(order.currency) if sure else '（金额由客服同事核定）' }}。
return_started: |-
  您的退货单号是 {{ result.return_id }}。{% if result.instructions is not blank %}{{ result.instructions }}{%
  elif result.return_to is not blank %}请在包裹上写明 {{ result.return_id }}，寄到{{ result.return_to }}。{% endif +%}
  {% if result.label_url is not blank %}
  退货面单：{{ result.label_url }}
  {% endif %}
return_status: |-
  正在等您寄回的 {{ items | units('item_id', order.items) }}（退货单 {{ started.return_id }}）。仓库在{{
  deadline | day }}前收到即退款{{ ' ' ~ back | money(order.currency) if sure }}。
  {% if started.instructions is not blank %}
  如果还没寄出：{{ started.instructions }}
  {% elif started.return_to is not blank %}
  如果还没寄出：请在包裹上写明 {{ started.return_id }}，寄到{{ started.return_to }}。
  {% endif %}
  {% if started.label_url is not blank %}
  退货面单：{{ started.label_url }}
  {% endif %}
return_reminder: >-
  仓库还没有收到您的 {{ items | units('item_id', order.items) }}（退货单 {{ started.return_id }}）。需在{{ deadline | day }}前寄到才能退款。
return_lapsed: >-
  截至{{ deadline | day }}，仓库没有收到您的 {{ items | units('item_id', order.items) }}（退货单 {{
  started.return_id }}），因此没有退款。
return_refunded: |-
  {% set told = [result.amount, result.refund.amount, back if sure else none] | select('defined') | reject('none') | first %}
  退货单 {{ started.return_id }} 已办结，订单 {{ order.order_id }} 已退款{{
  ' ' ~ told | number | abs | money(result.currency | default(order.currency, true)) if told is defined }}。
why_staff: |-
  {% if uncollected %}
  商品{{ '已签收' if order.status == 'delivered' else '已发出，是否签收未知' }}，而商店没有发起退货的工具。
  {% endif %}
  {% if not sure %}
  金额无法从订单确定：所选商品 {{ amount | money(order.currency) }}，全部商品 {{ cost | money(order.currency) }}，订单实付 {{
  total | money(order.currency) }}，已有退款 {{ earlier | money(order.currency) }}。
  {% endif %}
  {% if back and not limit %}
  {{ order.currency }} 没有设置限额。在条款 refund_limit 中加入该币种之前，每笔退款都需要人工审核。
  {% elif back and earlier + back > limit %}
  {{ '连同此前的退款，' if earlier }}{{ (earlier + back) | money(order.currency) }} 超过了 {{ limit }} 的限额。
  {% endif %}
  {% if age is none or age < -1 %}
  订单上没有可用的日期。
  {% elif age > days %}
  已过去 {{ age }} 天，超过 {{ days }} 天的退换需要人工审核。
  {% endif %}

# An address that the customer may pick
known_address: >-
  {{ it.address }}（{{ '默认地址' if it.order_id is not defined else '同%s那单' % it.items | map(attribute='name') | unique | join('、') }}）

# The widget and the demo storefront
verify: 为了保护您的信息，请先提供订单号，以及下单时留的手机号或邮箱。
widget_title: 售后客服
suggest_tracking: 我的订单到哪了？
suggest_refund: 我要退款
suggest_address: 我要改收货地址
suggest_postage: 退货运费谁承担？
shop_name: 日常商店
shop_tagline: 好用的东西，天天都用得上。
keyboard_name: 机械键盘
keyboard_price: ¥399
lamp_name: 台灯
lamp_price: ¥189
headphones_name: 降噪耳机
headphones_price: ¥899
mouse_name: 无线鼠标
mouse_price: ¥129
bottle_name: 保温杯
bottle_price: ¥99
tee_name: 纯棉T恤
tee_price: ¥79
try_return: 水杯漏水，我要退货。
try_refund_status: 我的退款到哪了？
try_tracking: 我的台灯到哪了？
try_exchange: 把其中一台键盘换成白色轴体
try_human: 转人工
parcel_arrives: 仓库收到退货
parcel_rejected: 仓库拒收退货

# Slots: their titles for staff, their questions, and the lines of their lists
order_title: 订单
order_ask: "{% if customer_id[:6] == 'guest:' %}我可以为您处理这个订单：{% else %}请问是哪个订单？{% endif %}"
order_missing: >-
  {% if customer_id[:6] == 'guest:' and by_letter %}这组往来邮件只能查看您最先提供的那个订单。其他订单请另写一封新邮件，并注明订单号。{%
  elif customer_id[:6] == 'guest:' %}本次对话只能查看您验证过的那个订单。其他订单请登录后再问，或结束本次对话，在新对话里提供它的订单号和手机号或邮箱，也可以转人工。{%
  else %}没有在您的账户里找到这个订单。{% endif %}
order_empty: 您的账户里还没有订单。
order_label: >-
  {% set all_refunded = it.status == 'pending' and it.items | map(attribute='status', default='') | unique | list == ['refunded'] %}{{ '#' if (it.order_id | string).isdigit() }}{{ it.order_id }}｜{% for name, units in it.items | groupby('name') %}{{ name }}×{{ units | length }}{{ '、' if not loop.last }}{% endfor %}｜{{
  '已全部退款' if all_refunded else
  {'pending': '待发货', 'shipped': '已发货', 'fulfilled': '已发货', 'delivered': '已签收', 'cancelled': '已取消'}.get(it.status, it.status) }}
items_title: 商品
items_ask: 请问是哪件商品？可以多选，或回复“全部”。
items_missing: 这个订单里没有可以办理的这件商品。
items_label: >-
  {{ it.name }}{% if it.options is not blank %} ({{ it.options.values() | join(', ') }}){% endif %}
  {{ it | first_number('paid', 'price') | money(order.currency) }}{{
  '/件' if order.items | selectattr('item_id', 'eq', it.item_id) | list | length > 1 }}
variant_title: 换成
variant_ask: 想换成哪一款？
variant_missing: 这件商品没有您说的款式。
variant_label: "{{ it.options.values() | join(', ') }} {{ it.price | money(order.currency) }}{{ '（缺货）' if not it.available }}"
address_title: 新地址
address_ask: 请告诉我新的完整收货地址。
reason_title: 原因
reason_ask: 请问退款的原因是什么？
reason_not_needed: 不想要了
reason_mistake: 买错了
reason_faulty: 质量问题
reason_not_as_described: 和描述不符

# Cancelling an order
cancel_order_title: 取消订单
cancel_order_offer: 取消订单
too_late_to_cancel: >-
  订单 {{ order.order_id }} {{ {'shipped': '已发货', 'fulfilled': '已发出', 'delivered': '已签收', 'cancelled': '已取消'}[order.status] }}，不能取消了。{{ '您可以申请退款。' if order.status in ['delivered', 'fulfilled'] }}
cancel_why_staff: 订单已有退款，或有商品退换过
cancel_summary: |-
  取消整个订单 {{ order.order_id }}：{{ left | units('item_id') }}{{ '，原因：' ~ reason if reason_given }}
  {{- '\n%s 会原路退回。' % back | money(order.currency) if sure and back }}
cancel_done: |-
  {% set told = [result.amount, back if sure else 0] | select('defined') | reject('none') | first | number | abs %}
  订单 {{ order.order_id }} 已取消。{{ '%s 会原路退回。' % told | money(order.currency) if told }}

# Changing an order's address
change_address_title: 修改地址
change_address_offer: 修改收货地址
too_late_to_redirect: >-
  订单 {{ order.order_id }} {{ {'shipped': '已发货', 'fulfilled': '已发出', 'delivered': '已签收', 'cancelled': '已取消'}[order.status] }}，不能再修改地址了。
change_address_ask: "{% if old %}订单 {{ order.order_id }} 目前寄往：{{ old }}。{% endif %}请告诉我新的完整收货地址。"
change_address_summary: |-
  将订单 {{ order.order_id }} 的收货地址改为：{{ address.text }}
  {{- '\n' ~ address.labelled[language] if not address.plain }}
  {{ '商品：' ~ as_ordered | units('item_id') if as_ordered }}{{ '；' if as_ordered and swapped }}{{ '已换货：' ~ swapped | join('、') if swapped }}
  {{ '原地址：' ~ old if old }}
change_address_done: 订单 {{ order.order_id }} 的收货地址已改为：{{ address.text }}

# Changing the account's address
default_address_title: 修改默认地址
default_address_offer: 修改账户的默认地址
default_address_ask: "{% if old %}您的默认地址是：{{ old }}。{% endif %}请告诉我新的完整地址。"
default_address_same: 您的默认地址已经是：{{ old }}
default_address_summary: |-
  将您账户的默认地址改为：{{ address.text }}
  {{- '\n' ~ address.labelled[language] if not address.plain }}
  已下的订单不受影响。
default_address_done: 您的默认地址已改为：{{ address.text }}

# Exchange
exchange_title: 换货
exchange_offer: 换货
not_exchangeable: 订单 {{ order.order_id }} {{ '正在运输中，签收后才能换货。' if order.status == 'shipped' else '已经取消，不能换货。' }}
exchange_ask: >-
  {% for it in items if items | length > 1 %}{% if it is sameas item %}第 {{ loop.index }} 件（共 {{ loop.length }} 件）：{{
  [item] | units('item_id', order.items) }}{% endif %}{% endfor %}想换成哪一款？
out_of_stock: "{{ item.name }}（{{ new }}）目前缺货。"
exchange_summary: >-
  将订单 {{ order.order_id }} 的 {% for _, same in swaps | groupby('pair') %}{{
  same | map(attribute='item') | units('item_id', order.items) }}换成（{{ same[0].new }}）{{ '；' if not loop.last }}{% endfor %}，{%
  if not known %}差价由客服同事核定{% elif extra %}{{ '需补差价' if extra > 0 else '退还差价' }} {{ extra | abs | money(order.currency) }}{% else %}无差价{% endif %}
exchange_done: >-
  已将 {% for _, same in swaps | groupby('pair') %}{{
  same[0].item.name }}×{{ same | length }} 换成（{{ same[0].new }}）{{ '。' if loop.last else '；' }}{% endfor %}{{
  '实际差价为 %s。' % result.amount | number | abs | money(result.currency | default(order.currency, true)) if result.amount | default(none) is not none }}

# Asking after a refund
refund_status_title: 退款进度
refund_status_offer: 查询退款进度
refunds_listed: |-
  订单 {{ order.order_id }} 的退款：
  {% for refund in order.refunds %}
  {{ refund.amount | number | abs | money(order.currency) }}，{{
  {'pending': '处理中', 'processing': '处理中', 'approved': '已通过', 'completed': '已完成', 'paid': '已打款', 'refunded': '已退款', 'rejected': '未通过', 'failed': '退款失败'}.get(refund.status, '状态是“%s”' % refund.status)
  }}{{ '（%s）' % (refund.at | local)[:10] if refund.at is not blank }}
  {% endfor %}
refund_status: |-
  {% for status, parts in handled | groupby('status') %}
  订单 {{ order.order_id }} 的 {{ parts | units('item_id', order.items) }}{{ {'refunded': '已退款', 'exchanged': '已换货'}.get(status, '的状态是“%s”' % status) }}。
  {% endfor %}
  {% if cancelled %}
  订单 {{ order.order_id }} 已取消，货款{{ ' %s ' % told | money(order.currency) if told > 0 and not refunded }}会原路退回。
  {% elif told > 0 %}
  退款金额共 {{ told | money(order.currency) }}。
  {% endif %}
  {% if refunded or cancelled %}
  退款一般 1 至 7 个工作日到账。如果超过了还没收到，请回复“人工”。
  {% elif none_seen %}
  订单 {{ order.order_id }} 没有查到退款记录。如果您已经申请过，请回复“人工”，同事会为您核实。
  {% endif %}

# Complaints
complaint_title: 投诉
complaint_offer: 投诉

# Asking for a person
human_title: 转人工
human_offer: 转人工客服

# Small talk
chat_greeting: 您好！查订单、改地址、退货退款都可以找我。
chat_thanks: 不客气，有需要随时找我。
chat_bye: 再见，祝您生活愉快！
chat_identity: 我是店里的智能客服。想找真人的话，回复“人工”就可以。
chat_busy: 仓库一直在按下单顺序发货。想知道某个订单的进度，告诉我是哪一单就行。
chat_other: 哈哈，这个我可说不好。购物和售后的事随时问我。

# The terms' titles, for staff
return_days_title: 退货期限（签收后天数）
exchange_days_title: 换货期限（签收后天数）
refund_limit_title: 免审核的退款上限（每单及每位顾客 30 天内）
keep_item_limit_title: 无需寄回商品的退款上限（每位顾客）

# Why the shop refused. Each follows "Reason:"
refused_no_order: 没有这个订单
refused_no_customer: 没有这个账户
refused_no_product: 没有这件商品
refused_sign_in_first: 只有账户才有默认地址，请先登录
refused_wrong_status: 订单当前的状态不支持这项操作
refused_not_pending: 订单已不是待发货状态
refused_not_cancellable: 只有已付款且未发货的订单才能取消
refused_items_not_open: 商品不在订单里，或已经办理过退换
refused_not_returnable: 这些商品已在退货中，或不能退货
refused_out_of_stock: 这件商品的该款式没有现货
refused_replacement_count: 换出和换入的件数不一致
refused_amount_changed: 金额与确认的不一致
refused_payment_short: 订单的已付款项不够退这笔钱
refused_paid_offline: 这个订单不是在线支付的，需要由客服同事退款
refused_refund_unconfirmed: 这个订单有一笔退款还没有得到支付机构的确认
refused_refund_declined: 商店没有接受这笔退款
refused_return_settled: 这笔退货已经处理过了
refused_nothing_owed: 这笔退货没有应退的款项
refused_in_a_return: 这些商品正在退货，需要由客服同事处理
refused_items_removed: 客服同事已把这些商品从订单中移除，需要由他们退款
refused_staff_remove_items: 发货前只有客服同事才能从订单中去掉商品，请回复“人工”
refused_being_changed: 客服同事正在修改这个订单
refused_address_incomplete: 地址至少要有街道和城市
refused_country_needed: 地址需要写明国家
refused_unknown_country: 商店无法识别这个国家
refused_unknown_region: 商店无法识别“{{ result.region }}”这个省或州
refused_other_country: 订单不能改寄到其他国家
refused_shipping_differs: 寄往国外的运费不同，需要由客服同事修改
refused_tax_differs: 新地址的税费不同，需要由客服同事修改
refused_change_unfinished: 上一次修改地址还没有完成，需要由客服同事查看
