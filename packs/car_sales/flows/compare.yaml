title: {zh: 车型对比, en: comparison}
description: compare our models with each other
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
        {{ cars[-1].model }} 的起售价比 {{ cars[0].model }} 高 {{ ((cars[-1].trims[0].price - cars[0].trims[0].price) / 10000) | money }} 万元。告诉我预算和用途，我可以帮您选。
      en: |-
        {% for car in cars %}
        {{ car.model }}: {{ car.trims[0].price | money }}–{{ car.trims[-1].price | money }} CNY, {{ car.seats }} seats, {{ car.length_mm }} mm long, {{
        car.boot_litres }}-litre boot, {{ car.trims[0].range_km }}–{{ car.trims[-1].range_km }} km range; {{ car.pitch.en }}.
        {% endfor %}
        The {{ cars[-1].model }} starts {{ (cars[-1].trims[0].price - cars[0].trims[0].price) | money }} CNY above the {{ cars[0].model }}. Tell me your budget and needs, and I can help you choose.
verbs: [对比, 比较, compare]
patterns:
  - 对比|比较一?下|比一[比下]|比比|[和跟与] ?(?:m ?[579]|它|这款).{0,5}(?:比|区别|差|不同|不一样|哪个)|比 ?m ?[579]|^\W*(?:它们|它俩|[这那]?[两几三][款个台]车?)?有?[什啥]?么?(?:区别|差别)
  - m ?[579].{0,6}m ?[579].{0,10}(?:哪|谁|选|区别|差|不同|不一样|比)|m ?[579].{0,3}还是.{0,2}m ?[579]
  - '\bcompar(?:e|ed|ing|ison)\b|\bdiffer\w*\b.*\bm ?[579]\b|\bm ?[579] (?:vs\.?|versus|or(?: the)?) ?m ?[579]|\bthan the m ?[579]\b|\bwhich is better\b'
unless:
  - 特斯拉|比亚迪|理想|蔚来|小鹏|小米|极氪|宝马|奔驰|奥迪|别的品牌|其他品牌|油车|增程|快充|慢充|全款|贷款|试驾|[版配].*[版配]
  - \b(?:tesla|model [3y]|byd|nio|xpeng|bmw|audi|mercedes|other brands?|petrol|hybrid|leas\w+|loan|trims|test.?drive)\b|(?:\b(?:standard|pilot|flagship)\b.*){2}
examples: [
  M5和M7纠结中, 在M7和M9之间拿不定主意, M7还是M9好, 选M5还是M7, 这两款有什么不一样, 三款车放一起看看, M9贵在哪,
  M9多花的钱值不值, 两台车哪个空间更大, 跟刚才那款比怎么样, 这几款差得多吗, 它俩谁续航长,
  M5 or M7, "I'm torn between the M7 and the M9", should I get the M7 or the M9, put the three side by side,
  how do they differ, what's the difference, is the M9 worth the extra over the M7, which of the two is bigger,
  how does it stack up against the M5, "M7 and M9, which has more range",
]
