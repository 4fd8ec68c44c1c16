title: {zh: 换货, en: exchange}
description: swap an item for another size, colour or version
verbs: [换货, 更换, 换, exchange, swap]
steps:
  - ask: order
  - require: order.status in ['pending', 'delivered']
    else:
      zh: 订单 {{ order.order_id }} {{ '正在运输中，签收后才能换货。' if order.status == 'shipped' else '已经取消，不能换货。' }}
      en: Order {{ order.order_id }} {{ 'is on its way, and can be exchanged once it has arrived.' if order.status == 'shipped' else 'was cancelled, so there is nothing to exchange.' }}
  - require: order.items | rejectattr('status') | list
    else:
      zh: 订单 {{ order.order_id }} 的商品都已经办理过退换了。
      en: Everything on order {{ order.order_id }} has already been refunded or exchanged.
  - ask: items
    alike: true
  - lookup: get_product
    args: {product_id: "items[0].product_id"}
    as: product
  - ask: variant
  - let:
      old: items[0].options.values() | join(', ')
      new: variant.options.values() | join(', ')
      extra: ((variant.price - items[0].price) * (items | length)) | round(2)
  - require: variant.available
    retry: variant
    else:
      zh: "{{ items[0].name }}（{{ new }}）目前缺货。"
      en: "{{ items[0].name }} ({{ new }}) is out of stock."
  - write: exchange_items
    args:
      order_id: order.order_id
      item_ids: items | map(attribute='item_id')
      new_item_ids: "[variant.item_id] * (items | length)"
    idempotency: idempotency_key
    agree: customer
    amount: "{{ extra | money }} {{ order.currency }}"
    summary:
      zh: >-
        将订单 {{ order.order_id }} 的 {{ items[0].name }}×{{ items | length }} 由（{{ old }}）换成（{{ new }}），{%
        if extra %}{{ '需补差价' if extra > 0 else '退还差价' }} {{ extra | abs | money }} {{ order.currency }}{% else %}无差价{% endif %}
      en: >-
        Exchange {{ items | length }} × {{ items[0].name }} on order {{ order.order_id }} from ({{ old }}) to ({{ new }}), {%
        if extra %}for {{ extra | abs | money }} {{ order.currency }} {{ 'more' if extra > 0 else 'less' }}{% else %}at the same price{% endif %}.
    done:
      zh: 已将 {{ items[0].name }}×{{ items | length }} 换成（{{ new }}）。
      en: Done. {{ items | length }} × {{ items[0].name }} exchanged for ({{ new }}).
patterns:
  - 换货|换成|换一?[个件台双]|更换
  - \b(?:exchange|swap)\b
unless:
  - 政策|运费|地址|换成?(?:另|别的|其他).{0,3}订单|policy|address
examples: [我想换个颜色, 尺码不合适想换, I need a different size]
