# Small talk, added to the engine's own. All examples in this pack are model-written and model-labelled.
chat:
  greeting:
    reply:
      zh: 您好！查订单、改地址、退换货都可以找我。
      en: Hello! I can track an order, change its address, or arrange a refund or an exchange.
    examples: [
      店家你好, 掌柜的在不, hi shop,
    ]
  thanks:
    reply:
      zh: 不客气，有需要随时找我。
      en: You're welcome.
    examples: [
      东西收到了，很满意, 宝贝不错，下次还来, 已经拿到了，谢谢店家, the parcel came and I love it,
      "got my order, all good",
    ]
  bye:
    reply:
      zh: 再见，祝您生活愉快！
      en: Goodbye, and have a good day!
    examples: [
      我再逛逛, 我先看看别的, I will keep browsing,
    ]
  identity:
    reply:
      zh: 我是店里的智能客服。想找真人的话，回复“人工”就可以。
      en: I'm the shop's automated assistant. Ask for a human at any time and a colleague will take over.
  busy:
    reply:
      zh: 仓库一直在按下单顺序发货。想知道某个订单的进度，告诉我是哪一单就行。
      en: The warehouse ships orders in the order they come in. Tell me which one is yours and I'll look it up.
    patterns:
      - ^\W*(?:你们|你家|仓库)?(?:今天|最近|这几天)(?:你们)?(?:发货|生意|单子?)(?:快不快|忙不忙|多不多|[快忙多好][吗么不]|怎么样)\W*$
    examples: [
      你们家发货速度还行吧, 最近仓库是不是特别忙, 你们发货挺快的嘛, 这阵子单子多吗, 你们发货快吗, 今天发货利索不,
      店里生意怎么样, 过节你们忙坏了吧, 你们出货麻利不麻利, is the warehouse busy today,
      are you guys shipping fast today, "lots of orders this week?", you lot must be swamped, how is business,
      are you quick with shipping these days,
    ]
  other:
    reply:
      zh: 哈哈，这个我可说不好。购物和售后的事随时问我。
      en: That one's beyond me, but I'm here for anything about your orders.
    examples: [
      你们店的吉祥物好萌, 店名是谁起的, 头像上那只猫是你们养的吗, 地址是对的, 地址没问题，就这样,
      收货信息我核对过了，没错, is the cat in your picture real, cute shop logo, the address is fine as it is,
      my address is correct,
    ]
# These start no flow and go to the knowledge. Near misses matter most.
questions: [
  你们的退货规定是怎样的, 退款一般几天到账, 钱会退到哪个账户, 七天无理由有什么条件, 拆了包装还支持退吗,
  哪些商品不能退, 退货的快递费算谁的, 寄回去的邮费能报销吗, 有没有运费险, 换货来回的运费怎么分担, 换货周期大概多长,
  如果不合适以后好退吗, 万一尺码不对包换不, 退货要寄到什么地方, 退了之后优惠券还返还吗, 赠品需要一起寄回吗,
  运费要我先出吗, 寄回用到付行不行, 退回来的邮费你们还没补给我, 质量问题退换的邮费谁负担, 取消订单要扣手续费吗,
  订单多久不付款会自动关闭, 改地址有什么限制, 保修期多长, 坏了去哪里维修, 售后政策给我介绍下,
  吊牌剪了是不是就不给退了, 没有原包装影响退货吗, 退款审核是怎么回事, 退的钱通常多久能收到, 付款之后隔多久发货,
  当天下单当天发吗, 寄出以后路上要走几天, 快递员上门时我不在家咋办, 要是路上丢件你们管吗, 出故障了保修怎么走,
  你们晚上有人上班吗, 价保怎么算, 降价了能补差价吗, 默认走哪家快递, 快递能不能我来选, 给我安排德邦行吗,
  我的这单是哪个仓出, 有我要的这种规格吗, 这个尺寸能做不, 活动商品的赠品怎么算, 能走顺丰吗, 我这边只有邮政能到,
  别给我用韵达, 麻烦备注走京东物流, 换一家快递发行不行, 极兔的话我不方便取, 下好单了，请用圆通寄, 申通或者中通都行,
  村里能送到吗, 西藏包邮不, 港澳台能寄吗, 可以寄到国外吗, 你们仓库在哪个城市, 货是从广东出的吗, 一般下单后几天发,
  现在拍什么时候能寄出, 到北京通常要几天, 周末也发货吗, 满多少免运费, 能送上楼吗, 可以自提吗, 支持货到付款吗,
  能加钱走加急吗, 你们实体店地址在哪, 增值税专用发票怎么申请, 发票抬头写公司名, 电子发票发我邮箱, 我的发票开了没有,
  发票一直没收到, 发票寄出来了吗, 税号填错了能重开吗, 包裹里放张收据, 需要一份盖章的购物清单, 开票金额能写高点吗,
  现在有啥折扣, 优惠券在哪里领, 券怎么用不了, 满减可以叠加吗, 618会不会更划算, 年货节价格一样吗, 活动什么时候结束,
  回头客能便宜些吗, 多买几件给个批发价, 第二件半价怎么拍, 买二赠一是自动发三件吗, 赠一的那件要自己加购吗, 有赠品没,
  下单送不送电池, 给我搭个小礼物呗, 说好的赠品是什么, 会员有什么权益, 积分怎么兑换, 红包能一起抵扣吗,
  价格怎么比昨天贵了, 最低多少钱能卖, 预售定金怎么算, 拍下是几件, 我要两份该怎么下单, 可以分期吗, 能用花呗吗,
  付款一直失败, 这件是纯棉的不, 外壳是金属还是塑胶, 面料会不会起球, 里面填充的是啥, 净含量多少, 一包大概几斤,
  整箱有几瓶, 长宽高分别是多少, 一米七穿什么码, 尺码偏大还是偏小, 标准版跟升级版差在哪, 这俩哪个更好,
  两个链接的东西相同吗, 厚款薄款有何区别, 能按我的尺寸做吗, 可以印公司标志吗, 接受来图订做吗, 还有别的颜色吗,
  白色的有现货吗, 断码了什么时候补, 保质期到什么时候, 是正品吗, 产地是哪, 孕妇能用吗, 怎么安装, 可以机洗吗,
  键盘支持蓝牙吗, 红轴和茶轴手感有什么不同, 电池能用多久, 带不带充电线, 实物有色差吗, 给我推荐一款, 有说明书吗,
  怎么注销账号, 密码忘了怎么办, 客服几点下班, 我已经付好款了, 我刚拍了一件, 等会儿我就下单, 好用的话我还会来买,
  上次买过觉得挺好, 我是买来送朋友的, 我再考虑下颜色, 喜欢浅一点的色, 帮我挑个品相好的, 发货前检查仔细点,
  包装结实一些, 我们这儿取件点离得远, 有些快递不进我们小区, 那家快递服务不行，别选它, 我这里就顺丰方便,
  今天拍今天能出库吗, 四十八小时内能发吧, 一份里面有几个, 每个规格分别多沉, 两种的做工一样不, 两个尺码各要一件怎么下,
  价格帮我改一下再付款, 运费能不能改少点, 收据麻烦重新写一张, 以前都是给纸质票的, 记得之前有活动来着,
  页面上写着有赠品的, 你们的寄回地址发我一下, 穿着不合适的话给退换吧, 大小不对能包退换的吧, 我把它放购物车了,
  那我直接付款了, 已经重新下好单了, 东西我都拿到了, 这是散装还是盒装, 能不能另外做个加长的, 退款政策, 保修, 运费标准,
  连包装称下来有两公斤吗, 杯盖和杯身是同一种材料吗, 窗帘能不能按我家窗户裁, 儿童款最大到几码, 春节期间快递停不停,
  山区的话哪家物流靠谱, 大件是走物流还是快递, 能放丰巢柜吗, 凑单的东西会分开打包吗, 直播间的价格现在还算数吗,
  小样是随机给的吗, 用礼品卡付的部分怎么返, 贴身衣物在不在包换范围, 这牌子是国产的吗,
  发票问题, 尺码表, 会员积分, what's your returns policy, how many days do I have to send something back,
  how long does a refund take to reach my card, under what conditions do you give refunds,
  explain your money-back guarantee, which situations qualify for reimbursement, are sale items returnable,
  who pays the postage on returns, do you offer exchanges, can opened products be returned,
  I'd like to read the refund terms, typical processing time for refunds,
  do refunds go to the original payment method, is there a fee for cancelling,
  what penalty applies if I terminate early, show me the charges for withdrawing, cancellation terms and costs,
  up to what point can orders be cancelled, what are the rules on address changes, how long is the warranty,
  does the guarantee cover water damage, do you price match, would a change of heart count for a return,
  is the original box required for returns, what if nobody is home for the courier, how quickly are orders dispatched,
  notify me when it is available again, how do I get something repaired, are you open on holidays,
  which couriers do you use, do you cover my region, does your service reach Leeds, can it be shipped to a village,
  is this sold in my city, I can't select a delivery method, something wrong with the shipping choices at checkout,
  I need it in 180 by 200 cm, do you have a 42 inch one, is a bespoke size possible, what size should I get,
  what shipping methods can I pick from, list the delivery choices, do you ship to Canada,
  is delivery possible in my area, can you deliver to postcode 560034, my town isn't accepted at checkout,
  how much is shipping, is there free delivery, how long does standard shipping normally take,
  if I order today when would it ship, do you do next-day delivery, can I collect in person, where do you ship from,
  do you deliver at weekends, is pay on delivery offered, can I pay in instalments, which cards do you accept,
  my payment was declined, trouble paying at checkout, I was wondering about ways to pay,
  send me the invoice for my purchase, where can I download last month's bill, I need a VAT receipt,
  help me look at an invoice, can the invoice show my company name, any promo codes going, my voucher doesn't apply,
  is there a student discount, give me a better price, when is the next sale, what's the final price after the offer,
  how do loyalty points work, do you sell gift cards, bulk pricing, I'd like to buy two pillows,
  help me make a purchase, I can't add things to my cart, looking for running shoes, do you stock vitamins,
  I want a strawberry flavoured one, need a good product for hair fall, which one suits a beginner,
  recommend something for back pain, what's the difference between the two models, is the white one in stock,
  when will it be restocked, what sizes does it come in, can you make it to custom measurements, what is it made of,
  how heavy is it, is this genuine, what's the expiry date, how do I use it, how many should I take a day,
  does it have side effects, is the keyboard wireless, price of the queen size, is there a trial period, size chart,
  warranty, shipping cost, protein powder, face cream, gym gloves, store locations, do you have a showroom near me,
  I'd like to become a distributor, product details please, where can I leave a review,
  I have some feedback on the website, "I'm shopping for a 24 inch monitor with speakers",
  I need a rucksack of about 30 litres, "I'd like to order a cordless drill, 18V", I want a 2m rug in wool,
  looking for a chair with armrests, do you sell keyboards with brown switches, show me some four person tents,
  I'm after a steel pan with a lid, is there a 512GB phone in titanium, none of the listed sizes fits my sofa,
  I want to buy a laser printer, need a set of knives and a block, 这件外套有多沉, 这款风衣参加买赠吗,
]
