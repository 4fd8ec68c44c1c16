turns:
  - say: ORD-20261009 改寄到张三 13800138000 北京市朝阳区建国路1号302室
  - say: [改成2号, 不是1号，是2号]
    reply: 建国路2号302室
    never: 换货
  - say: 电话错了，是13900139000
    reply: 张三 13900139000
  - say: 地址不对
    reply: 新的完整收货地址
    state: {proposal: null}
  - say: 确认
---
turns:
  - say: Send ORD-20261009 to 500 Main St Apt 4, Austin TX 78701
  - say: sorry, it's apt 5
  - say: "yes"
    write: {tool: change_address, arguments: {address: "500 Main St apt 5, Austin TX 78701"}}
