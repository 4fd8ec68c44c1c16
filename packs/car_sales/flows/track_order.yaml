title: {zh: 订单查询, en: order status}
description: progress of a car already ordered
steps:
  - ask: order
  - when: order.status not in ['in_production', 'in_transit', 'ready', 'delivered']
    handoff: ORDER_NEEDS_A_LOOK
  - say:
      zh: >-
        订单 {{ order.order_id }}（{{ order.model }} {{ order.trim.zh }}，{{ order.colour.zh }}）{{
        {'in_production': '正在生产', 'in_transit': '已下线，正在运往门店', 'ready': '已到店', 'delivered': '已交付'}[order.status]
        }}{% if order.status != 'delivered' and order.due is not blank %}，预计 {{ order.due }} 可以提车{% endif %}。
      en: >-
        Order {{ order.order_id }} ({{ order.model }} {{ order.trim.en }}, {{ order.colour.en }}) {{
        {'in_production': 'is being built', 'in_transit': 'is on its way to the showroom', 'ready': 'is at the showroom', 'delivered': 'has been delivered'}[order.status]
        }}.{% if order.status != 'delivered' and order.due is not blank %} You should be able to collect it on {{ order.due }}.{% endif %}
verbs: [查询, 查订单, track]
patterns:
  - (?:查|看|催).{0,6}订单|(?:订单|ord\d+).{0,18}(?:状态|进度|查询|到哪|怎么样|情况)|我(?:[订定买]的|的)(?:那台|那辆)? ?(?:新?车|m ?[579]).{0,8}(?:到哪|到了|到店|什么时候|啥时候|多久|进度|生产|下线|发[运了])
  - \bwhere(?:'s| is) my (?:new )?(?:car|order|m ?[579])|\b(?:track|check|look up|status of|update on)\b.{0,12}\border\b|\border status\b|\bwhen\b.{0,20}\bmy (?:new )?(?:car|order|m ?[579])\b
unless:
  - 取消|退|改|保养|质保
  - \b(?:cancel|refund|chang\w+|servic\w+|warranty)\b
examples: [
  我的车造好了吗, 上个月订的车有消息没, 交了定金一直没动静, 我那台什么时候能提, 车发出来了没有, 排产排到我了吗,
  帮我看下交付进度, 我的订单, 订的车怎么还没来, 我等的车到店没,
  has my car been built yet, I ordered last month and have heard nothing, any news on the car I ordered,
  is my vehicle ready to collect, how is my order coming along, my delivery date please, has mine left the factory,
]
