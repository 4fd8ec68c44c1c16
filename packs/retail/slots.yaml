slots:
  order:
    type: record
    title: {zh: 订单, en: Order}
    all: {tool: list_orders, args: {customer_id: customer_id}, result: orders}
    one: {tool: get_order, args: {order_id: key}, result: order}
    key: order_id
    owner: customer_id
    date: placed_at
    parts: items
    picture: items[0].picture | default(none)
    described_by: [address, status]
    hidden_from_panel: [address_fields, units_in_order, can_drop_items]
    ask: {zh: 请问是哪个订单？, en: Which order do you mean?}
    missing:
      zh: >-
        {% if customer_id[:6] == 'guest:' %}本次对话只能查看您验证过的那个订单。其他订单请登录后再问，或结束本次对话，在新对话里提供它的订单号和手机号或邮箱，也可以转人工。{%
        else %}没有在您的账户里找到这个订单。{% endif %}
      en: >-
        {% if customer_id[:6] == 'guest:' %}In this chat I can only see the order that you verified. For another, sign in, or end this chat
        and give that order's number and its phone number or email in a new one. You can also ask for a human.{%
        else %}I couldn't find that order on your account.{% endif %}
    empty: {zh: 您的账户里还没有订单。, en: I can't see any orders on your account.}
    label:
      zh: >-
        {{ '#' if (it.order_id | string).isdigit() }}{{ it.order_id }}｜{% for name, units in it.items | groupby('name') %}{{ name }}×{{ units | length }}{{ '、' if not loop.last }}{% endfor %}｜{{
        '已全部退款' if it.status == 'pending' and it.items | map(attribute='status', default='') | unique | list == ['refunded'] else
        {'pending': '待发货', 'shipped': '已发货', 'fulfilled': '已发货', 'delivered': '已签收', 'cancelled': '已取消'}.get(it.status, it.status) }}
      en: >-
        {{ '#' if (it.order_id | string).isdigit() }}{{ it.order_id }} | {% for name, units in it.items | groupby('name') %}{{ units | length }} × {{ name }}{{ ', ' if not loop.last }}{% endfor %}
        | {{ 'refunded' if it.status == 'pending' and it.items | map(attribute='status', default='') | unique | list == ['refunded'] else 'sent' if it.status == 'fulfilled' else it.status }}
  items:
    type: parts
    title: {zh: 商品, en: Items}
    among: order.items | selectattr('status', 'blank')
    key: item_id
    picture: picture | default(none)
    ask: {zh: 请问是哪件商品？可以多选，或回复“全部”。, en: 'Which items? You can pick several, or say "all".'}
    missing: {zh: 这个订单里没有可以办理的这件商品。, en: I couldn't find that among the items still open on this order.}
    label: >-
      {{ it.name }}{% if it.options is not blank %} ({{ it.options.values() | join(', ') }}){% endif %}
      {{ it | first_number('paid', 'price') | money(order.currency) }}{{
      {'zh': '/件', 'en': ' each'}[language] if order.items | selectattr('item_id', 'eq', it.item_id) | list | length > 1 }}
  variant:
    type: variant
    title: {zh: 换成, en: Exchange for}
    among: product.variants
    like: item.options | default({})
    key: item_id
    picture: picture | default(none)
    ask: {zh: 想换成哪一款？, en: Which version would you like instead?}
    missing: {zh: 这件商品没有您说的款式。, en: That product doesn't come in the version you describe.}
    label:
      zh: "{{ it.options.values() | join(', ') }} {{ it.price | money(order.currency) }}{{ '（缺货）' if not it.available }}"
      en: "{{ it.options.values() | join(', ') }} {{ it.price | money(order.currency) }}{{ ' (out of stock)' if not it.available }}"
  address:
    type: postal_address
    countries: [CN, US]
    title: {zh: 新地址, en: New address}
    ask: {zh: 请告诉我新的完整收货地址。, en: What is the full new delivery address?}
  reason:
    type: text
    title: {zh: 原因, en: Reason}
    ask: {zh: 请问退款的原因是什么？, en: What is the reason for the refund?}
    suggestions:
      - {zh: 不想要了, en: No longer needed}
      - {zh: 买错了, en: Ordered by mistake}
      - {zh: 质量问题, en: Faulty or damaged}
      - {zh: 和描述不符, en: Not as described}
    cues:
      - (?:因为|原因是|原因改成|理由是|原因[:：])\s*([^，。,.!！?？\n]+)
      - \b(?:because(?: of)?|reason is|reason to|reason:)\s*([^.;!?\n]+)
    examples: [
      别家更便宜, 买重了, 不需要了, 用不上了, 买错了, 质量问题, 质量不太好, 杯子漏水, 屏幕有划痕, 尺码不合适, 有点小,
      颜色不喜欢, 和描述不符, 孩子不喜欢, 味道太大, found it cheaper elsewhere, I bought two by accident,
      no longer needed, ordered by mistake, I changed my mind, poor quality, it leaks, the screen is scratched,
      it arrived broken, it doesn't fit, a bit too small, I don't like the colour, not as described,
      my son doesn't like it, 不想要了, 收到就是坏的, 用了两天就坏了, 开不了机, 有杂音, 按键失灵, 做工太差, 发错货了,
      少了配件, 手感不好, 太大了穿不了, 不好用, 掉色严重, 包装破损, 发货太慢等不及, 充不上电, 鞋底开胶了, 电池不耐用,
      it stopped working, the handle came off, it's defective, they're too big, won't turn on, wrong item was sent,
      a part is missing, it's taking too long, it was damaged in transit, the zip is stuck, makes a strange noise,
      don't need it any more, battery dies in an hour, it feels cheap,
      风扇坏了, 鞋子开线了, 锅掉漆, 外套起球, 水杯有裂缝, 音箱没声音, 椅子晃得厉害, 灯不亮了, the fan is broken,
      the mug is chipped, the jacket is torn, the blender leaks, the chair wobbles,
      they pinch, they are too loud, it flickers, it rattles, it's junk, it came dented, they hurt, it smells,
      the kettle leaks, my flask is leaking, my earbuds are broken, 水壶漏水, 买多了, 多买了一个, 用着不舒服, 老是断连,
    ]
