title: {zh: 车型对比, en: comparison}
offer: {zh: 对比车型, en: Compare models}
description: compare two or more of our models (M5, M7, M9) with each other; not with other brands
steps:
  - stage: collect_info
  - ask: named
    when: named or not model
  - stage: recommend
  - {lookup: list_models, as: catalogue}
  - let:
      # One model is set against the one under discussion or, failing that, against all the others.
      pair: (named if (named or []) | length > 1 else [model] + (named or [])) | select | unique | list
      cars: catalogue.models | selectattr('model', 'in', pair) | list if pair | length > 1 else catalogue.models
  - say:
      zh: |-
        {% for car in cars %}
        {{ car.model }}：{{ car.trims[0].price / 10000 }}–{{ car.trims[-1].price / 10000 }} 万元，{{ car.seats }} 座，车长 {{ car.length_mm }} 毫米，后备箱 {{
        car.boot_litres }} 升，续航 {{ car.trims[0].range_km }}–{{ car.trims[-1].range_km }} 公里。{{ car.pitch.zh }}。
        {% endfor %}
        {{ cars[-1].model }} 的起售价比 {{ cars[0].model }} 高 {{ '%.10g' % ((cars[-1].trims[0].price - cars[0].trims[0].price) / 10000) }} 万元。告诉我预算和用途，我可以帮您选。
      en: |-
        {% for car in cars %}
        {{ car.model }}: {{ car.trims[0].price | money }}–{{ car.trims[-1].price | money }} CNY, {{ car.seats }} seats, {{ car.length_mm }} mm long, {{
        car.boot_litres }}-litre boot, {{ car.trims[0].range_km }}–{{ car.trims[-1].range_km }} km range; {{ car.pitch.en }}.
        {% endfor %}
        The {{ cars[-1].model }} starts {{ (cars[-1].trims[0].price - cars[0].trims[0].price) | money }} CNY above the {{ cars[0].model }}. Tell me your budget and needs, and I can help you choose.
verbs: [对比, 比较, compare]
examples: [
  对比一下M5和M9, 比较一下这三款, M7和M9有什么区别, M5跟M7哪个好, 和M9比呢, 它跟M5比怎么样, 帮我对比下, 车型对比,
  M9比M7强在哪, 这俩差别大吗, M5 M7 比一比, 三款有啥区别, M7和M5哪个更适合我, 跟M7差多少, 那款和M9有啥不同,
  对比下 M7 和 M5 的配置, M9和M5谁更省电, 比一下这两台, M5和M7纠结中, 在M7和M9之间拿不定主意, M7还是M9好, 选M5还是M7,
  这两款有什么不一样, 三款车放一起看看, M9贵在哪, M9多花的钱值不值, 两台车哪个空间更大, 跟刚才那款比怎么样,
  这几款差得多吗, 它俩谁续航长,
  compare the M5 and the M9, compare them, M7 vs M9, M5 versus M7, difference between the M5 and M7,
  how does that compare with the M9, is it better than the M7, "which is better, M5 or M9", comparison please,
  compare all three models, help me compare your cars, how is the M9 different from it, is the M7 roomier than the M5,
  what do I gain going from the M5 to the M7, "and against the M9?", whats the diff between m7 and m9,
  can u compare those two, how does the one you suggested differ from the M7, M9 compared to M5,
  show me the differences between the models, M5 or M7, I'm torn between the M7 and the M9,
  should I get the M7 or the M9, put the three side by side, how do they differ, what's the difference,
  is the M9 worth the extra over the M7, which of the two is bigger, how does it stack up against the M5,
  "M7 and M9, which has more range",
]
