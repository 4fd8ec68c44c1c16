customer: emma
turns:
  - say: "change the address of order #W2378190"
  - say: 12 Pine Street, Apt 5
    reply: What is the city, state and postcode?
  - say: I don't know
    reply: "So far I have: 12 Pine Street, Apt 5"
  - say: it's in Tacoma
    reply: What is the state and postcode?
  - say: WA 98402
    reply: "to: 12 Pine Street, Apt 5, Tacoma, WA 98402\nThis replaces: 72 Cedar"
  - say: Apt 7, not 5
    reply: 12 Pine Street, Apt 7, Tacoma, WA 98402
  - say: the recipient is Ann Lee
    reply: "to: Ann Lee, 12 Pine Street"
  - say: 40 Oak Avenue
  - say: "yes"
    write:
      tool: change_address
      arguments: {address: "Ann Lee, 40 Oak Avenue, Apt 7, Tacoma, WA 98402"}
---
turns:
  - say: ORD-20261009 改地址
  - say: 余杭区文一西路969号
    reply: 请再告诉我城市
  - say: 杭州
    reply: 改为：浙江省杭州余杭区文一西路969号
  - say: 收件人改成李四
  - say: 文二西路8号
  - say: 确认
    write:
      tool: change_address
      arguments:
        address: 李四 浙江省杭州余杭区文二西路8号
        address_fields: {name: 李四, phone: "", line1: 余杭区文二西路8号, line2: "", city: 杭州, region: 浙江省, postcode: "", country: CN}
---
# The rules for a country are no dead end.
customer: emma
turns:
  - say: "change the address of order #W2378190"
  - say: Khoroo 4 Peace 17
    reply: What is the city
  - say: Ulaanbaatar
  - choose: Use the address as it is
  - say: "yes"
    write: {tool: change_address, arguments: {address: "Khoroo 4 Peace 17, Ulaanbaatar"}}
---
customer: emma
turns:
  - say: "change the address of order #W2378190"
  - say: use my default address
    reply: "to: 31 Alder Court"
  - say: 12 Pine Street, Tacoma, WA 98402
    reply: "to: 12 Pine Street"
  - say: actually, send it to my default address
  - say: "yes"
    write: {tool: change_address, arguments: {address: "31 Alder Court, Madison, WI 53703"}}
---
turns:
  - say: ORD-20261009 寄到默认地址
    reply: 改为：浙江省宁波市
---
# The fields are shown only where they say more than the line does.
turns:
  - say: ORD-20261009 改地址
  - say: 杭州市西湖区文三路100号
    reply: "省份: 浙江省"
