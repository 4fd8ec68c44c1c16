title: {zh: 车型介绍, en: model overview}
offer: {zh: 了解车型或获取推荐, en: "Hear about a model, or get a recommendation"}
description: hear about a model's size, range, seats or trims, or get a recommendation for a budget or a need
steps:
  - stage: collect_info
  - {ask: stranger, when: stranger}
  - require: not stranger
    else:
      zh: 我们没有 {{ stranger | upper }}，在售的是 M5、M7 和 M9。
      en: We don't make an {{ stranger | upper }}. Our models are the M5, M7 and M9.
  - {ask: named, when: named}
  - {ask: advice, when: advice}
  - {lookup: list_models, as: catalogue}
  - {ask: seats, when: seats}
  - let: {largest: "catalogue.models | max(attribute='seats')"}
  - require: not seats or seats.split()[0] | number <= largest.seats
    else:
      zh: 我们没有 {{ seats.split()[0] }} 座的车型。座位最多的是 {{ largest.model }}，{{ largest.seats }} 座，{{ largest.trims[0].price / 10000 }} 万元起。
      en: None of our cars has {{ seats }}. The {{ largest.model }} has the most, with {{ largest.seats }}, from {{ largest.trims[0].price | money }} CNY.
  - ask: budget
    when: advice and not (named or concern)
  - ask: model
    when: not (budget or concern)
    text:
      zh: |-
        云岫目前有三款车：
        {% for car in catalogue.models %}
        {{ car.model }}：{{ car.body.zh }}，{{ car.seats }} 座，{{ car.trims[0].price / 10000 }} 万元起
        {% endfor %}
        想了解哪一款？也可以告诉我预算和用途，我来推荐。
      en: |-
        Yunxiu makes three cars:
        {% for car in catalogue.models %}
        {{ car.model }}: {{ car.body.en }}, {{ car.seats }} seats, from {{ car.trims[0].price | money }} CNY
        {% endfor %}
        Which would you like to hear about? Or tell me your budget and needs, and I'll recommend one.
  - {stage: recommend, when: model}

  - let:
      advising: not named and (advice or not model)
      # "预算 30" means 30 万.
      limit: budget.max * (10000 if budget.max < 200 else 1) if budget else none
  - {lookup: recommend, when: advising, args: {budget: limit, concerns: concern}, as: picks}
  - when: advising
    remember: {model: "picks.cars[0].model"}
    say:
      zh: |-
        {% set car, other = picks.cars[0], picks.cars[1] | default(none) %}
        {% if not picks.within_budget %}这个预算内暂时没有车型，最接近的是{% elif limit %}按 {{ '%.10g' % (limit / 10000) }} 万元的预算，推荐{% else %}推荐{%
        endif %} {{ car.model }} {{ car.name.zh }}，{{ car.price / 10000 }} 万元：{{ car.pitch.zh }}。{{ car.seats }} 座，续航 {{ car.range_km }} 公里，配置有：{{ car.adds.zh }}。
        {% if '六座' in car.unmet %}
        六座车型只有 M9，超出了这个预算。
        {% elif other %}
        也可以看看 {{ other.model }} {{ other.name.zh }}，{{ other.price / 10000 }} 万元：{{ other.pitch.zh }}。
        {% endif %}
        {{ '需要详细报价或预约试驾，告诉我就行。' if limit else '告诉我预算，可以推荐得更准。' }}
      en: |-
        {% set car, other = picks.cars[0], picks.cars[1] | default(none) %}
        {% if not picks.within_budget %}Nothing comes within {{ limit | money }} CNY. The nearest is{% elif limit %}For {{ limit | money }} CNY I recommend{% else %}I recommend{%
        endif %} the {{ car.model }} {{ car.name.en }} at {{ car.price | money }} CNY: {{ car.pitch.en }}. It has {{ car.seats }} seats, {{ car.range_km }} km of range, and {{ car.adds.en }}.
        {% if '六座' in car.unmet %}
        Only the M9 has six seats, and it is over that budget.
        {% elif other %}
        Also worth a look: the {{ other.model }} {{ other.name.en }} at {{ other.price | money }} CNY, {{ other.pitch.en }}.
        {% endif %}
        {{ 'I can give you a full quote, or book a test drive.' if limit else 'Tell me your budget and I can narrow it down.' }}
  - say:
      zh: |-
        {% for car in catalogue.models if car.model in (named or [model]) %}
        {{ car.model }} 是 {{ car.seats }} 座{{ car.body.zh }}，{{ car.pitch.zh }}。车长 {{ car.length_mm }} 毫米，后备箱 {{ car.boot_litres }} 升。
        {% for it in car.trims %}
        {{ it.name.zh }} {{ it.price / 10000 }} 万元：续航 {{ it.range_km }} 公里，零百 {{ it.seconds_to_100 }} 秒，{{ it.adds.zh }}
        {% endfor %}
        {% endfor %}
        想亲自感受一下，可以回复“预约试驾”。
      en: |-
        {% for car in catalogue.models if car.model in (named or [model]) %}
        The {{ car.model }} is a {{ car.seats }}-seat {{ car.body.en }}: {{ car.pitch.en }}. It is {{ car.length_mm }} mm long, with a {{ car.boot_litres }}-litre boot.
        {% for it in car.trims %}
        {{ it.name.en }}, {{ it.price | money }} CNY: {{ it.range_km }} km range, 0-100 km/h in {{ it.seconds_to_100 }} s, {{ it.adds.en }}
        {% endfor %}
        {% endfor %}
        To try it yourself, say "book a test drive".
verbs: [介绍, 推荐, recommend, recommendation]
examples: [
  介绍一下M7, 介绍下你们的车, 推荐一款, 有什么推荐, 预算25万，家用，推荐哪个, M9怎么样, M5的配置, M7续航多少,
  M9后备箱多大, 了解一下M5, 你们有哪些车型, 买哪款合适, 那M9呢, 标准版和旗舰版有什么区别, 我想买辆车, 要七座的,
  有没有7座车, M7的参数发我看看, M5加速几秒, 介绍下M8, m7吧, 就M9, 我看中M7了, 我对M5挺感兴趣, 比较喜欢M9,
  最近在关注M7, 想买M5, 朋友开的M7，我也想看看, M9是个什么定位, M7能坐几个人, M5一次能跑多少公里, 这车后排挤不挤,
  它有激光雷达吗, M7是四驱的吗, 有哪几个版本, 智驾版多了什么, 顶配有啥不一样, M9适合家用吗, M5值得入手吗,
  你们都卖什么车, 想看看车, 有SUV吗, 有没有六座的, 预算30万, 预算二十万左右, 三十万左右, 25到30万, 我的预算是40万以内,
  手里有二十来万, 最多出35万, 大概20万吧, 30万能买到什么, 二十万出头有合适的吗, 主要是家用, 平时上下班代步,
  家里两个孩子，想要空间大的, 我比较看重续航, 经常跑长途, 公司接待客户用, 想要性价比高的, 第一次买电车，不知道怎么选,
  帮我挑一台, 哪个卖得最好, 最便宜的是哪款, M7呀, M9啊, 那就M5, 先看M7, 相中了M5, M9不错, 想要M7, 我要M9, 冲着M7来的,
  我更关心辅助驾驶, 空间要大, 续航得长一点, 就是买来代步, 一家四口用, 有没有小一点的, 有更便宜的吗, 有大点的车吗,
  新手开哪个好, 给爸妈买，要舒服的, 年轻人开选什么, M9坐着舒服吗, M5开起来怎样, M7有空气悬架吗, 后面放得下行李吗,
  每款都讲一讲, 三个都看看, 全部说说, 我们两口子更喜欢M7, 家里人都挺中意M9,
  tell me about the M7, recommend a car, what do you recommend, which model should I get, M9 specs,
  what's the range of the M5, how big is the M7's boot, give me an overview, what about the M9, what cars do you have,
  difference between the Standard and the Flagship, I need seven seats, "got a 7 seater?", "budget is $40,000",
  "my budget is 280k, family use, which one", how fast is the M5, tell me more about it, tell me about the M3,
  suggest something for commuting, M5, M7, M9, the M7, M9 please, I'm interested in the M5, I like the look of the M9,
  I've been eyeing the M7, I want to buy an M5, what is the M9 like, is the M7 any good, does the M7 have lidar,
  how many people fit in it, what's the range, how roomy is the back, what trims are there,
  what does the Pilot trim add, show me your line-up, what do you sell, I'm shopping for a new car,
  do you have a six-seater, my budget is 300k, I can spend about 250000 yuan, around 200k,
  "between 250,000 and 300,000", what can I get for 400k, it's mainly for the family, I need something for commuting,
  looking for a roomy car for three kids, long range matters most to me, help me choose, which one is right for me,
  what's your best seller, more details on the M5, which is the cheapest, M5。, M5 please, just the M9, M7 then,
  is there anything smaller, got anything cheaper, anything bigger, something easy for a new driver,
  is the M9 comfortable, does the M5 have all-wheel drive, will a pushchair fit in the back, space is my priority,
  tell me about all of them,
]
