# Demo data: the brand, its cars and its customers are invented. Prices are in CNY.
# `suits` holds values of the pack's `concern` slot, and `stock` the cars ready to collect.
models:
  - model: M5
    body: {zh: 中型纯电 SUV, en: mid-size electric SUV}
    pitch: {zh: 好开好停，用车成本低, en: easy to park and cheap to run}
    seats: 5
    length_mm: 4720
    boot_litres: 480
    suits: [通勤, 性价比]
    offer: {zh: 赠家用充电桩及安装, en: "a free home charger, installed"}
    lead_weeks: 3
    drives_per_day: 6
    trims:
      - {trim: standard, name: &standard {zh: 标准版, en: Standard}, price: 179800, range_km: 520, seconds_to_100: 7.4, stock: 9,
         adds: &highway {zh: 高速辅助驾驶, en: highway driver assistance}, suits: [性价比]}
      - {trim: pilot, name: &pilot {zh: 智驾版, en: Pilot}, price: 199800, range_km: 520, seconds_to_100: 7.4, stock: 4,
         adds: &urban {zh: 激光雷达、城区辅助驾驶、自动泊车, en: "lidar, urban driver assistance, self-parking"}, suits: [辅助驾驶]}
      - {trim: flagship, name: &flagship {zh: 旗舰版, en: Flagship}, price: 229800, range_km: 610, seconds_to_100: 4.9, stock: 2,
         adds: {zh: 智驾版的全部，另加四驱、大电池, en: "the Pilot's equipment plus all-wheel drive and a larger battery"}, suits: [辅助驾驶, 续航]}
  - model: M7
    body: {zh: 中大型纯电 SUV, en: large electric SUV}
    pitch: {zh: 后排宽敞，适合全家出行, en: "a roomy second row, made for families"}
    seats: 5
    length_mm: 5010
    boot_litres: 690
    suits: [家用, 空间, 续航]
    offer: {zh: 赠家用充电桩及安装，可选 2 年免息, en: "a free home charger, installed, and two years' interest-free credit"}
    lead_weeks: 4
    drives_per_day: 6
    trims:
      - {trim: standard, name: *standard, price: 249800, range_km: 630, seconds_to_100: 6.9, stock: 6, adds: *highway, suits: [性价比]}
      - {trim: pilot, name: *pilot, price: 279800, range_km: 630, seconds_to_100: 6.9, stock: 3, adds: *urban, suits: [辅助驾驶]}
      - {trim: flagship, name: *flagship, price: 319800, range_km: 720, seconds_to_100: 4.6, stock: 0,
         adds: {zh: 智驾版的全部，另加四驱、空气悬架, en: the Pilot's equipment plus all-wheel drive and air suspension}, suits: [辅助驾驶, 续航]}
  - model: M9
    body: {zh: 全尺寸纯电 SUV, en: full-size electric SUV}
    pitch: {zh: 三排独立座椅，大家庭和商务接待都合适, en: "three rows of single seats, for large families and business"}
    seats: 6
    length_mm: 5230
    boot_litres: 760
    suits: [家用, 空间, 续航, 商务, 六座]
    offer: {zh: 赠家用充电桩及安装、4 年免费保养, en: "a free home charger, installed, and four years' servicing"}
    lead_weeks: 6
    drives_per_day: 4
    trims:
      - {trim: standard, name: *standard, price: 399800, range_km: 680, seconds_to_100: 5.2, stock: 2,
         adds: {zh: 四驱、空气悬架、高速辅助驾驶, en: "all-wheel drive, air suspension, highway driver assistance"}, suits: [性价比]}
      - {trim: pilot, name: *pilot, price: 439800, range_km: 680, seconds_to_100: 5.2, stock: 1, adds: *urban, suits: [辅助驾驶]}
      - {trim: flagship, name: *flagship, price: 489800, range_km: 780, seconds_to_100: 4.3, stock: 0,
         adds: {zh: 智驾版的全部，另加后轮转向、二排按摩座椅, en: the Pilot's equipment plus rear-wheel steering and massage seats}, suits: [辅助驾驶, 续航]}
orders:
  - order_id: ORD20240515001
    customer_id: demo
    model: M7
    picture: /chat/pictures/m7.svg
    trim: *pilot
    colour: {zh: 云白, en: Cloud White}
    status: in_transit
    days_ago: 24
    due_in_days: 5
  - order_id: ORD20240520002
    customer_id: demo-2
    model: M9
    picture: /chat/pictures/m9.svg
    trim: *flagship
    colour: {zh: 墨黑, en: Ink Black}
    status: in_production
    days_ago: 9
    due_in_days: 33
contacts:
  demo: ["13800138000", demo@example.com]
  demo-2: ["13900139000"]
bookings: []
leads: []
