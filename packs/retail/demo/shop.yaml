# The demo shop. Every customer, address, number and parcel here is made up.
contacts:
  demo: ["13800138000", demo@example.com]
  emma: ["+1 202 555 0142", emma@example.com]
  other: ["13900139000", other@example.com]
customers:  # `address` is the default one
  demo: {name: 林晓, address: 浙江省宁波市鄞州区天童南路 12 号 603 室}
  emma: {name: Emma Carter, address: "31 Alder Court, Madison, WI 53703"}
  other: {name: 周宁, address: 四川省成都市武侯区人民南路 40 号}

# `items` has one variant id per unit. `days_ago` and `at` are in Asia/Shanghai.
orders:
  - order_id: ORD-20261009
    customer_id: demo
    status: pending
    days_ago: 1
    at: "10:24"
    address: 浙江省杭州市余杭区文一西路 88 号 3 幢 502 室
    currency: CNY
    payment: 支付宝
    items: [KB-RED, KB-RED]
  - order_id: ORD-20261010
    customer_id: demo
    status: pending
    days_ago: 1
    at: "20:41"
    address: 上海市浦东新区张江路 66 号 1201 室
    currency: CNY
    payment: 支付宝
    items: [MOUSE-BLACK]
  - order_id: ORD-20261003
    customer_id: demo
    status: shipped
    days_ago: 3
    at: "14:05"
    address: 江苏省南京市玄武区中山路 18 号
    currency: CNY
    payment: 支付宝
    items: [LAMP-CN-WHITE]
    tracking: [{carrier: 顺丰速运, number: SF0000123456789, status: 已到达南京转运中心}]
  - order_id: ORD20240515001
    customer_id: demo
    status: delivered
    days_ago: 6
    at: "09:12"
    address: 北京市朝阳区建国路 27 号 806 室
    currency: CNY
    payment: 支付宝
    items: [TEE-BLACK-M, TEE-WHITE-M, FLASK-BLUE]
    tracking: [{carrier: 中通快递, number: ZT0000987654321, status: 已签收}]
  - order_id: "880012345678"
    customer_id: demo
    status: delivered
    days_ago: 12
    at: "21:30"
    address: 广东省深圳市南山区科苑路 15 号
    currency: CNY
    payment: 支付宝
    items: [PHONES-BLACK]
    tracking: [{carrier: 京东物流, number: JD0000555566667, status: 已签收}]

  - order_id: "#W2378156"
    customer_id: emma
    status: pending
    days_ago: 1
    at: "10:24"
    address: 418 Maple Street, Apt 5, Seattle, WA 98101
    currency: USD
    payment: Visa ending 4242
    items: [KB-US-RED, KB-US-RED]
  - order_id: "#W2378190"
    customer_id: emma
    status: pending
    days_ago: 1
    at: "20:41"
    address: 72 Cedar Avenue, Austin, TX 78701
    currency: USD
    payment: Visa ending 4242
    items: [MOUSE-US-BLACK]
  - order_id: "#W2377402"
    customer_id: emma
    status: shipped
    days_ago: 3
    at: "14:05"
    address: 9 Birch Lane, Portland, OR 97205
    currency: USD
    payment: Visa ending 4242
    items: [LAMP-US-WHITE]
    tracking: [{carrier: UPS, number: 1Z0000000123456784, status: in transit}]
  - order_id: "#W2375011"
    customer_id: emma
    status: delivered
    days_ago: 6
    at: "09:12"
    address: 230 Willow Road, Denver, CO 80202
    currency: USD
    payment: Visa ending 4242
    items: [TEE-US-BLACK-M, TEE-US-WHITE-M, BOTTLE-US-BLUE]
    tracking: [{carrier: USPS, number: "9400000000000012345678", status: delivered}]
  - order_id: "#W2371868"
    customer_id: emma
    status: delivered
    days_ago: 12
    at: "21:30"
    address: 55 Harbor Drive, Boston, MA 02110
    currency: USD
    payment: Visa ending 4242
    items: [PHONES-US-BLACK]
    tracking: [{carrier: FedEx, number: "770000001234", status: delivered}]

  - order_id: ORD-20261011
    customer_id: other
    status: pending
    days_ago: 2
    at: "16:48"
    address: 四川省成都市武侯区人民南路 40 号
    currency: CNY
    payment: 支付宝
    items: [FLASK-WHITE]

products:
  keyboard:
    name: 机械键盘
    variants:
      - {item_id: KB-RED, options: {轴体: 红轴}, price: 399, available: true, picture: keyboard-red.svg}
      - {item_id: KB-WHITE, options: {轴体: 白轴}, price: 399, available: true, picture: keyboard-white.svg}
      - {item_id: KB-BLUE, options: {轴体: 青轴}, price: 399, available: true, picture: keyboard-blue.svg}
      - {item_id: KB-BROWN, options: {轴体: 茶轴}, price: 399, available: false, picture: keyboard-brown.svg}
  mouse:
    name: 无线鼠标
    variants:
      - {item_id: MOUSE-BLACK, options: {颜色: 黑色}, price: 129, available: true, picture: mouse-black.svg}
      - {item_id: MOUSE-PINK, options: {颜色: 粉色}, price: 139, available: true, picture: mouse-pink.svg}
  lamp:
    name: Desk Lamp
    variants:
      - {item_id: LAMP-CN-WHITE, options: {颜色: 白色}, price: 189, available: true, picture: lamp-white.svg}
      - {item_id: LAMP-CN-BLACK, options: {颜色: 黑色}, price: 189, available: true, picture: lamp-black.svg}
  tee:
    name: 纯棉T恤
    variants:
      - {item_id: TEE-BLACK-M, options: {颜色: 黑色, 尺码: M}, price: 79, available: true, picture: tee-black.svg}
      - {item_id: TEE-BLACK-L, options: {颜色: 黑色, 尺码: L}, price: 79, available: true, picture: tee-black.svg}
      - {item_id: TEE-WHITE-M, options: {颜色: 白色, 尺码: M}, price: 79, available: true, picture: tee-white.svg}
      - {item_id: TEE-WHITE-L, options: {颜色: 白色, 尺码: L}, price: 79, available: false, picture: tee-white.svg}
  flask:
    name: 保温杯
    variants:
      - {item_id: FLASK-BLUE, options: {颜色: 蓝色}, price: 99, available: true, picture: flask-blue.svg}
      - {item_id: FLASK-WHITE, options: {颜色: 白色}, price: 99, available: true, picture: flask-white.svg}
  headphones:
    name: 降噪耳机
    variants:
      - {item_id: PHONES-BLACK, options: {颜色: 黑色}, price: 899, available: true, picture: headphones-black.svg}
      - {item_id: PHONES-SILVER, options: {颜色: 银色}, price: 949, available: true, picture: headphones-silver.svg}

  keyboard-us:
    name: Mechanical Keyboard
    variants:
      - {item_id: KB-US-RED, options: {switch: red}, price: 59, available: true, picture: keyboard-red.svg}
      - {item_id: KB-US-WHITE, options: {switch: white}, price: 59, available: true, picture: keyboard-white.svg}
      - {item_id: KB-US-BLUE, options: {switch: blue}, price: 59, available: true, picture: keyboard-blue.svg}
      - {item_id: KB-US-BROWN, options: {switch: brown}, price: 59, available: false, picture: keyboard-brown.svg}
  mouse-us:
    name: Wireless Mouse
    variants:
      - {item_id: MOUSE-US-BLACK, options: {color: black}, price: 19.99, available: true, picture: mouse-black.svg}
      - {item_id: MOUSE-US-PINK, options: {color: pink}, price: 21.99, available: true, picture: mouse-pink.svg}
  lamp-us:
    name: Desk Lamp
    variants:
      - {item_id: LAMP-US-WHITE, options: {color: white}, price: 29, available: true, picture: lamp-white.svg}
      - {item_id: LAMP-US-BLACK, options: {color: black}, price: 29, available: true, picture: lamp-black.svg}
  tee-us:
    name: Cotton T-Shirt
    variants:
      - {item_id: TEE-US-BLACK-M, options: {color: black, size: M}, price: 15, available: true, picture: tee-black.svg}
      - {item_id: TEE-US-BLACK-L, options: {color: black, size: L}, price: 15, available: true, picture: tee-black.svg}
      - {item_id: TEE-US-WHITE-M, options: {color: white, size: M}, price: 15, available: true, picture: tee-white.svg}
      - {item_id: TEE-US-WHITE-L, options: {color: white, size: L}, price: 15, available: false, picture: tee-white.svg}
  bottle-us:
    name: Water Bottle
    variants:
      - {item_id: BOTTLE-US-BLUE, options: {color: blue}, price: 18.5, available: true, picture: flask-blue.svg}
      - {item_id: BOTTLE-US-WHITE, options: {color: white}, price: 18.5, available: true, picture: flask-white.svg}
  headphones-us:
    name: Noise-Cancelling Headphones
    variants:
      - {item_id: PHONES-US-BLACK, options: {color: black}, price: 149, available: true, picture: headphones-black.svg}
      - {item_id: PHONES-US-SILVER, options: {color: silver}, price: 159, available: true, picture: headphones-silver.svg}
