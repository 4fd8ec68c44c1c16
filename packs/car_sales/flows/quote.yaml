title: {zh: 报价, en: quote}
offer: {zh: 查询报价, en: Get a price}
description: ask a model's price, current offers or stock; not the cost of finance, insurance, charging or servicing
steps:
  - stage: collect_info
  - {ask: stranger, when: stranger}
  - require: not stranger
    else:
      zh: 没有 {{ stranger | upper }} 这款车，M5、M7 和 M9 都可以为您报价。
      en: There is no {{ stranger | upper }}, but I can quote for the M5, M7 or M9.
  - {ask: named, when: named}
  - {ask: trim, when: trim}
  - ask: model
  - stage: quote
  - {lookup: list_models, as: catalogue}
  - say:
      zh: |-
        {% for car in catalogue.models if car.model in (named or [model]) %}
        {% for it in car.trims if not trim or it.trim in trim %}
        {{ car.model }} {{ it.name.zh }}：指导价 {{ it.price / 10000 }} 万元，{{ '现车 %d 台' % it.stock if it.stock else '暂无现车，订车约 %d 周交付' % car.lead_weeks }}
        {% endfor %}
        现在订 {{ car.model }}，{{ car.offer.zh }}。
        {% endfor %}
        以上不含购置税、保险和上牌费。想先开一开，可以回复“预约试驾”。
      en: |-
        {% for car in catalogue.models if car.model in (named or [model]) %}
        {% for it in car.trims if not trim or it.trim in trim %}
        {{ car.model }} {{ it.name.en }}: {{ it.price | money }} CNY, {{ '%d in stock' % it.stock if it.stock else 'built to order in about %d weeks' % car.lead_weeks }}
        {% endfor %}
        The {{ car.model }} now comes with {{ car.offer.en }}.
        {% endfor %}
        Prices exclude tax, insurance and registration. To drive it first, say "book a test drive".
verbs: [报价, 询价, quote]
examples: [
  M7多少钱, M5什么价, 报个价, 价格, 多少钱, M9旗舰版多少钱, M5智驾版报价, 落地多少, 有现车吗, 有什么优惠, 那标准版呢,
  裸车价多少, 刚才推荐的那款什么价, 这款怎么卖, 指导价是多少, M9有库存吗, 三款分别多少钱, 能打折吗, M6多少钱,
  它卖几万, M7要花多少, 全部办下来得多少, M5最低多少能拿, 还能再便宜点吗, 现在买有什么活动, 给个底价, 顶配得多少,
  M9贵吗, 智驾版要加多少, 店里有车能直接提吗, M7现在有货没, 给我算算总价, 入门款几个钱, 这个月有促销吗, 买M9送什么,
  那高配呢, 智驾版呢, 旗舰版的呢, 低配呢,
  how much is the M7, M5 price, price, how much, give me a quote, what does it cost, price of the M9 Flagship,
  how much is the M5 Pilot, is it in stock, any discounts, "and the Standard?", price list please,
  how much is the one you recommended, quote for the M9, what's the on-road price, kindly share the pricing,
  how much are they, how much for the M4, cost of the top trim, what does the M9 go for, what would I pay for an M5,
  is the M7 expensive, any deals on at the moment, what's your best offer on the M7, can you do it cheaper,
  give me the figures for the flagship, have you got one ready to collect, is the M9 available right now,
  what does the M5 start at, any promotions, what about the Flagship,
]
