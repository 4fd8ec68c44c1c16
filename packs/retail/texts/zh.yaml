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
  您的退货单号是 {{ result.return_id }}。{{ result.instructions | default('', true) }}
  {% if result.label_url is not blank %}
  退货面单：{{ result.label_url }}
  {% endif %}
return_status: |-
  正在等您寄回的 {{ items | units('item_id', order.items) }}（退货单 {{ started.return_id }}）。仓库在{{
  deadline | day }}前收到即退款{{ ' ' ~ back | money(order.currency) if sure }}。
  {% if started.instructions is not blank %}
  如果还没寄出：{{ started.instructions }}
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

known_address: >-
  {{ it.address }}（{{ '默认地址' if it.order_id is not defined else '同%s那单' % it.items | map(attribute='name') | unique | join('、') }}）
