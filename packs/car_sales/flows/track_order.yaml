title: {zh: 订单查询, en: order status}
offer: {zh: 查询订单进度, en: Check an order}
description: ask how a car already ordered is coming along, or when it can be collected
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
examples: [
  查订单, 帮我查一下订单, 订单状态, 查下订单 ORD20250311007, 我的车到哪了, 我订的M7什么时候到, 订单进度,
  我的车生产了吗, 啥时候能提我的车, 我的车下线没, 催一下我的订单, 我买的M9发运了吗, ORD20250402013 什么情况,
  我的新车到店了吗, 看看我订的车, 还要等多久才交我的车, 我的订单怎么样了, 交车日期定了吗, 我那辆M5在路上了吗,
  订了一个月了，车呢, 我的车造好了吗, 上个月订的车有消息没, 交了定金一直没动静, 我那台什么时候能提, 车发出来了没有,
  排产排到我了吗, 帮我看下交付进度, 我的订单, 订的车怎么还没来, 我等的车到店没,
  where is my car, where's my order, track my order, order status, check order ORD20250311007,
  when will my car arrive, when can I collect my M7, status of my order, any update on my order, has my M9 shipped,
  is my car at the showroom yet, help me track my car, kindly share my delivery status, how much longer for my car,
  is mine in production, look up my order, when is my new car due, wheres the car i ordered,
  "I paid the deposit weeks ago, what's happening", has my order been scheduled, ETA on my M5, my car is late,
  what stage is my order at, has my car been built yet, I ordered last month and have heard nothing,
  any news on the car I ordered, is my vehicle ready to collect, how is my order coming along,
  my delivery date please, has mine left the factory,
]
