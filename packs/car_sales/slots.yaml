slots:
  # Kept for the whole conversation.
  model:
    type: enum
    title: {zh: 车型, en: Model}
    remember: true
    values: &models {M5: [m五], M7: [m七], M9: [m九]}
    ask: {zh: 请问是哪款车：M5、M7 还是 M9？, en: "Which model: the M5, M7 or M9?"}
    cues:
      # In 和 M9 比呢 the model under discussion stays. These groups hold no model, so they set none.
      - ^(?!(?:.*m ?[579]){2})(?=.*(?:比(?!较)|比较一?下|比较\W*$|区别|差别|差在|哪个)).*([和跟与它]|对比|比起|这款)
      - ^(?!(?:.*m ?[579]){2}).*\b(compared?|versus|vs|against|than|stacks?|next to|differ\w*)\b
  name:
    type: name
    title: {zh: 姓名, en: Name}
    remember: true
    ask: {zh: 请问您怎么称呼？, en: What name should I put on the booking?}
  phone:
    type: phone
    title: {zh: 电话, en: Phone}
    remember: true
    ask: {zh: 请留一个 11 位手机号，方便顾问联系您。, en: What phone number can our adviser reach you on?}
  date:
    type: date
    title: {zh: 日期, en: Date}
    remember: true
    ask: {zh: 您想哪天来试驾？, en: Which day would you like to come?}
  budget:
    type: amount
    currency: CNY
    title: {zh: 预算, en: Budget}
    remember: true
    ask:
      zh: 您的预算大概是多少？主要是家用、通勤还是商务？
      en: Roughly what is your budget in CNY, and is the car for family, commuting or business?
  concern:
    type: enum
    title: {zh: 关注点, en: Concern}
    many: true
    remember: true
    ask: {zh: 您最看重哪一点？, en: What matters most to you?}
    values:
      家用: [家庭, 家里用, 一家, 全家, 带娃, 孩子, 小孩, 二胎, 宝宝, 老人, family, kids, children, baby]
      通勤: [上下班, 上班, 代步, 市区, 好停车, commute, commuting, commuter, city, around town, to work]
      商务: [接待, 客户, 公司用, business, clients, executive]
      续航: [长途, 跑得远, 自驾游, 跑高速, range, long trips, road trips, long distance]
      空间: [宽敞, 后备箱, 后排, 大一点, 大点, space, spacious, roomy, legroom, boot, trunk]
      六座: [6座, 三排, 六口, 六个人, 6个人, six seats, 6 seats, six people, six of us, six-seater, third row]
      辅助驾驶: [智能驾驶, 自动驾驶, 自动泊车, 看重智驾, 智驾好, 智驾强, self-driving, self driving, driver assistance, autopilot]
      性价比: [省钱, 实惠, 划算, 最便宜, 便宜点的, 便宜一点的, 更便宜, 经济, cheaper, good value, value for money, affordable, cheapest, economical]

  # Read from one request, and never asked for: a flow takes them with `{ask: trim, when: trim}`.
  named:
    type: enum
    many: true
    values: *models
    ask: {zh: 想对比哪几款？我们有 M5、M7 和 M9。, en: "Which would you like to compare? We have the M5, M7 and M9."}
  trim:
    type: enum
    title: {zh: 版本, en: Trim}
    many: true
    ask: {zh: 请问是哪个版本？, en: Which trim?}
    values:
      standard: [标准版, 标配版, 低配, 入门版, 入门款, 基础版, 丐版, base, entry-level, entry level, basic]
      pilot: [智驾版, 智驾款, 中配, smart drive, smart driving, mid-range]
      flagship: [旗舰, 顶配, 高配, 满配, top trim, top spec, top-spec, top of the range, fully loaded]
  seats:
    type: enum
    ask: {zh: 您需要几座？, en: How many seats do you need?}
    values:
      7 seats: [七座, 7座, 七个座, 7个座, 七个人, 7个人, 七口, seven seats, seven-seater, seven seater, 7-seater, 7 seater, seven people, 7 people, seven of us]
      8 seats: [八座, 8座, 八个座, 8个座, 八个人, 8个人, 八口, eight seats, eight-seater, eight seater, 8-seater, 8 seater, eight people, 8 people, eight of us]
  advice:
    type: text
    ask: {zh: 需要我推荐吗？, en: Shall I recommend one?}
    # Words that ask for advice, and not for more on the model under discussion.
    cues:
      - (推荐|建议|哪一?[款个台辆]|[什啥]么?车|选|预算|价位|[\d十百]多?[万w]|便宜|有没有|想[要买找]|主要|看重|通勤|代步)
      - \b(recommend|suggest|cheap|which|what car|should i|budget|spend|afford|looking for|need a|want a|mainly|matters|commut|\d+k\b|\d{3},?000)
  stranger:
    type: text
    ask: {zh: 请问是哪款车？, en: Which model?}
    cues: ['(?<![a-z0-9''])(m(?:[0-468]|\d\d))(?![a-z0-9])']

  order:
    type: record
    title: {zh: 订单, en: Order}
    all: {tool: list_orders, args: {customer_id: customer_id}, result: orders}
    one: {tool: get_order, args: {order_id: key}, result: order}
    key: order_id
    owner: customer_id
    date: placed_at
    picture: picture | default(none)
    described_by: [model, status]
    ask: {zh: 请问是哪个订单？, en: Which order do you mean?}
    missing: {zh: 没有在您的账户里找到这个订单。, en: I couldn't find that order on your account.}
    empty: {zh: 您的账户里还没有购车订单。, en: I can't see any orders on your account.}
    label: "{{ it.order_id }} | {{ it.model }} {{ it.trim[language] }} | {{ it.colour[language] }}"
