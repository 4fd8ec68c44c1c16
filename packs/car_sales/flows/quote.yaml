title: {zh: 报价, en: quote}
description: a model's price, offers or stock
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
patterns:
  # A price word counts when it is about a car, or about nothing else.
  - (?:m ?\d\d?|车|[版配款它的台]|这个|那个|^(?:\W|[那请问你们想我要得下一了解知道看说现在大概最低具体都有没是啥什么还]|告诉|今天|最近|目前|这个?月){0,12})[ 的]{0,3}(?:(?:现在|大概|分别|最低|一共|到底|具体|[要得卖是有都还没啥]) ?){0,6}(?:多少?[钱万米]|多少\W*$|几万|什么价|啥价|价格|价钱|怎么卖|贵不贵|(?:什么)?(?:优惠|折扣))
  - 报个?价|售价|指导价|落地|裸车|起售|现车|库存|(?:能|可以)再?(?:(?:便宜|优惠|少)一?[点些]|给点(?:优惠|折扣)|打折)|^\W*那?(?:标准版|智驾版|旗舰版|[顶高中低]配)的?呢
  - \b(?:how much|pric(?:es?|ing)|costs?|discounts?)\b.{0,30}\b(?:m ?\d\d?|cars?|it|one|they|standard|pilot|flagship)\b|\bm ?\d\b.{0,20}\b(?:pric(?:es?|ing)|costs?|go(?:es|ing)? for\W*$)
  - '\b(?:how much|pric(?:es?|ing)|price list|cost|discounts?)(?: please)?\W*$|\bquot(?:e|ation)\b|\bin stock\b|(?:^\W*and|\b(?:what|how) about) the (?:standard|pilot|flagship)(?: trim| one)?\?'
unless:
  - 保养|保险|充电|充满|电费|电池|维修|首付|月供|利息|贷款|分期|[定订]金|置换|旧车|补贴|购置税|试驾|选装|车漆|流量|订阅|对比|区别|续航|空间|尺寸|轴距|加速|电耗
  - \b(?:servic\w+|maint\w+|insur\w+|charg\w+|battery|repairs?|deposit|down payment|month\w*|interest|trade|subsid\w+|test.?drive|paint|subscription|compar\w+|differen\w+)\b|how much (?:range|space|room|boot|trunk|legroom|time|power)
examples: [
  M7要花多少, 全部办下来得多少, M5最低多少能拿, 还能再便宜点吗, 现在买有什么活动, 给个底价, 顶配得多少, M9贵吗,
  智驾版要加多少, 店里有车能直接提吗, M7现在有货没, 给我算算总价, 入门款几个钱, 这个月有促销吗, 买M9送什么,
  what does the M9 go for, what would I pay for an M5, is the M7 expensive, any deals on at the moment,
  what's your best offer on the M7, can you do it cheaper, give me the figures for the flagship,
  have you got one ready to collect, is the M9 available right now, what does the M5 start at, any promotions,
]
