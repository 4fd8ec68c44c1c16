slots:
  order:
    type: record
    title: {text: order_title}
    all: {tool: list_orders, args: {customer_id: customer_id}, result: orders}
    one: {tool: get_order, args: {order_id: key}, result: order}
    key: order_id
    owner: customer_id
    date: placed_at
    parts: items
    picture: items[0].picture | default(none)
    described_by: [address, status]
    hidden_from_panel: [address_fields, units_in_order, can_drop_items]
    ask: {text: order_ask}
    missing: {text: order_missing}
    empty: {text: order_empty}
    label: {text: order_label}
  items:
    type: parts
    title: {text: items_title}
    among: order.items | selectattr('status', 'blank')
    key: item_id
    picture: picture | default(none)
    ask: {text: items_ask}
    missing: {text: items_missing}
    label: {text: items_label}
  variant:
    type: variant
    title: {text: variant_title}
    among: product.variants
    like: item.options | default({})
    key: item_id
    picture: picture | default(none)
    ask: {text: variant_ask}
    missing: {text: variant_missing}
    label: {text: variant_label}
  address:
    type: postal_address
    countries: [CN, US]
    title: {text: address_title}
    ask: {text: address_ask}
  reason:
    type: text
    title: {text: reason_title}
    ask: {text: reason_ask}
    suggestions:
      - {text: reason_not_needed}
      - {text: reason_mistake}
      - {text: reason_faulty}
      - {text: reason_not_as_described}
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
