# What starts each flow. All examples in this pack are model-written and model-labelled.
flows:
  booking_status:
    examples: [
      我的航班准点吗, 查一下我的行程, 我的飞机几点起飞, 帮我看看我的订单, 查订单, 我那班飞机晚点了吗, 我的航班取消了吗,
      我去广州的航班正常吗, 明天我那趟还飞不飞, 我订的机票是哪天的, 我几点落地, 看下 R5T8WQ, 订单 MNBVKD 什么情况,
      我的票出好了没, 我去昆明那班有没有延误, 我的航班有变动吗, 我订了哪些航班, 我的航班号是多少, 我的订单里有几件行李,
      去北京的飞机会不会晚点, 我回程是几点的, 成都那班是不是被取消了, 帮我查下机票, 我的航班动态, 俺的飞机啥时候飞,
      我买的票还有效吗, 三亚那趟几点走, 行程发我看看, 我的航班没事吧, 订单上写的乘机人是谁, 西安的航班能按时飞吗,
      听说下大雨，我的航班受影响吗, 我想确认一下起飞时间, 我的机票状态, 航班状态, 飞机延误了吗,
      is my flight on time, check my booking, what time is my flight, when do I leave, show me my trip, flight status,
      is my flight delayed, has my flight been cancelled, is my plane to Guangzhou running late, when do we land,
      look up booking R5T8WQ, whats the status of MNBVKD, did my booking go through, am I still flying tomorrow,
      any changes to my flight, what flights do I have booked, whats my flight number, how many bags are on my booking,
      is the Beijing flight still going, when is my return flight, was my Chengdu flight cancelled, my itinerary please,
      any delay on my trip to Kunming, pull up my reservation, what time do i take off for Sanya, is my flite ok,
      who is on my booking, "there's a storm, is my flight affected", remind me when I fly, where can I see my booking,
      are we leaving on schedule, status of my Xi'an trip, is my ticket confirmed, any news on my flight,
    ]
  flight_status:
    examples: [
      PV102准点吗, PV213 几点到, 查一下PV431, PV105晚点了吗, 明天的PV321正常吗, 今天PV107起飞了没, PV211取消了吗,
      航班PV104的动态, pv433到了吗, 帮我查下航班号PV323, 后天PV101还飞吗, PV434什么时候落地, 我来接人，PV432几点到,
      按航班号查询, 我想查个航班号, 朋友坐的PV103到哪了, PV105, pv213, PV102 延误多久, 明天 PV104 几点起飞,
      PV431航班状态, 我妈坐的那班飞机到了没, 接机，想看看航班到了没有, PV321现在什么情况, 周五的PV107有没有延误,
      is PV102 on time, when does PV213 land, status of flight PV431, is PV105 delayed, is PV321 running tomorrow,
      has PV107 left yet, was PV211 cancelled, flight PV104 status, has pv433 arrived, look up flight number PV323,
      is PV101 still going the day after tomorrow, what time does PV434 get in, "I'm picking someone up from PV432",
      check a flight number, track a flight, "my friend is on PV103, is it late", PV434, how late is PV102,
      what time does PV104 leave tomorrow, any news on pv431, has my mum's plane landed, whats up with PV321,
      I'm meeting someone off a flight and need the arrival time, PV107 on Friday on schedule,
    ]
  cancel_booking:
    examples: [
      退票, 我要退票, 帮我把机票退了, 取消订单, 取消我的航班, 这趟不去了，退掉吧, 把去广州的票退了, 退掉 R5T8WQ,
      订单MNBVKD取消, 行程有变，机票不要了, 刚订错了，帮我取消, 航班取消了，我要退款, 我想申请退款, 昆明那张票帮我退一下,
      不飞了，把钱退我, 这张票能给我退了吗, 生病去不了了，退票, 取消行程, 麻烦撤销这个预订, 买重了，退一张订单,
      三亚不去了, 北京那趟取消掉, 把PV105那张票退了, 我要推票, 怎么退我的票, 明天的机票不要了, 会议取消了，票也退了吧,
      整个订单都退掉, 不改签了，直接退, 给我全额退款, 成都的票退了吧, 我不想去了, 西安的机票取消, 退机票,
      cancel my booking, cancel my flight, I want a refund, cancel, I need to cancel my trip to Guangzhou,
      please cancel R5T8WQ, cancel booking MNBVKD, "plans changed, I'm not going", "booked by mistake, please undo it",
      you cancelled my flight so I want my money back, refund my ticket, call off the Kunming trip, can you cancel it for me,
      I can't travel any more, "I'm ill and can't fly, cancel please", scrap my reservation, I don't need the ticket now,
      not going to Sanya after all, drop the Beijing booking, cancel my seat on PV105, cancle my flight,
      how do I cancel my booking, get rid of tomorrow's flight, I'd like my money back for this ticket, cancel the whole thing,
      "don't rebook me, just refund it", refund the Chengdu flight, we won't be flying, can I cancel my Xi'an trip,
    ]
  add_bags:
    examples: [
      加行李, 我要加行李, 加一件托运行李, 帮我加两件行李, 买行李额, 再加一个箱子, 我想多托运一件, 行李不够用，加点,
      给 R5T8WQ 加3件行李, 订单MNBVKD加个行李, 去广州的航班加一件托运, 昆明那趟多带两个箱子, 加购行李, 我要买托运,
      东西太多了，要再托运一箱, 能帮我加个行李吗, 补买行李, 我们还有两个行李箱要托运, 增加托运行李, 怎么给我的订单加行李,
      三亚的订单加俩箱子, 北京那班加1件, 忘了买行李了, 添一件行李, 加个托运, 多买一件行李额, 回程要多带一个箱子,
      PV105那班帮我加行李, 我要托运三个箱子, 再来一件行李, 成都的票加行李,
      add a bag, I want to add bags, add two checked bags, I need an extra suitcase, buy baggage, one more bag please,
      add 3 bags to R5T8WQ, put a bag on booking MNBVKD, extra luggage for my Guangzhou flight, two more bags for Kunming,
      I forgot to buy a bag, can you add a suitcase for me, I'd like to check a bag, we have two more cases to check in,
      pay for hold luggage, how do I add luggage to my booking, stick another bag on the Sanya trip, add bagage,
      "I've overpacked, need another bag", I'm bringing an extra case on the way back, more luggage please,
      purchase a checked bag, can I get 2 bags on my Beijing flight, book a suitcase on PV105, gonna need another bag,
      add luggage, I want to take one more suitcase to Chengdu, throw in a bag,
    ]
  correct_passengers:
    examples: [
      名字写错了, 改乘机人信息, 我要更正姓名, 机票上的名字打错了一个字, 出生日期填错了, 生日写错了帮我改下, 修改旅客信息,
      R5T8WQ 的乘机人名字不对, 订单MNBVKD改下生日, 我老公的名字错了, 孩子的出生年月填错, 两个人的信息都填错了,
      姓名和身份证不一致, 拼音拼错了, 姓和名写反了, 帮我改一下名字, 去广州那张票名字有错别字, 乘客资料要改, 改名字,
      票上生日不对, 张伟的名字写成张玮了, 更正出生日期, 订票时把年份选错了，生日要改, 乘机人信息有误, 北京的订单名字要改,
      三亚那单乘机人写错了, 怎么改票上的姓名, 我名字少打了一个字, 改生日, 旅客姓名更正,
      my name is spelled wrong, fix the name on my ticket, correct passenger details, there's a typo in my surname,
      wrong date of birth on the booking, I put in the wrong birthday, update passenger information, change the name,
      the name on R5T8WQ is wrong, fix the birth date on MNBVKD, my husband's name is misspelt, my son's dob is wrong,
      both passengers' details are wrong, the ticket doesn't match my passport, first and last name are swapped,
      name correction please, typo on my Guangzhou booking, edit traveller details, it says Ann but should be Anne,
      I got my wife's birth year wrong, need to correct the names on the Beijing trip, you've misspelled my name,
      how do I change the name on my ticket, my middle name is missing, change date of birth, messed up a name when I booked,
    ]
  change_flight:
    examples: [
      改签, 我要改签, 帮我改到明天, 机票改期, 换个航班, 我想晚一天走, 能改早一点的航班吗, 把去广州的航班改到周五,
      R5T8WQ 改签到下周一, 订单MNBVKD换一班, 赶不上了，换晚一班, 回程改到后天, 改成下午的飞机, 航班取消了，帮我换一班,
      我想提前两天回来, 昆明那趟推迟到3月5号, 改个时间, 换一天飞, 改到早上六点那班, 把PV105改成PV107, 我要改迁,
      北京的票改到大后天, 三亚那班往后挪一挪, 还有别的航班可以换吗, 行程有变，要改日期, 怎么改我的航班, 改成最便宜的那班,
      成都的机票改签, 那天走不了，想换个日子, 给我重新安排一班, 改机票, 西安回来的那班改一下, 能不能改到晚上,
      change my flight, I want to rebook, move my flight to tomorrow, change the date of my trip, I need a different flight,
      can I fly a day later, is there an earlier flight I can take, move my Guangzhou flight to Friday, reschedule,
      change R5T8WQ to next Monday, rebook MNBVKD, "I won't make it, put me on a later one", change my return flight,
      switch to an afternoon flight, "my flight was cancelled, get me on another", I want to come back two days early,
      push the Kunming trip back to March 5, change my flight time, swap PV105 for PV107, chnage my flight,
      put me on the 6am instead, can we go to Beijing on Saturday instead, postpone my Sanya trip, bring my flight forward,
      how do I change my flight, I need to travel on another day, rebook the Chengdu flight, any other flights I could move to,
    ]
  human:
    examples: [
      人工, 转人工, 找人工客服, 我要跟真人说, 不要机器人, 叫你们值班经理来, 帮我接客服, 让人给我回电话, 换个人来,
      有真人吗, 接人工坐席, 跟你说不明白，找人来, 找个能做主的, 请工作人员联系我, 我要找票务专员, 呼叫客服,
      human, agent, talk to a person, I want a real person, get me someone from the airline, no more bots, call me back,
      put me through to customer service, speak to a supervisor, live agent please, can I talk to somebody, operator,
      transfer me to your ticket desk, is anyone there who can actually help, let me speak with your staff, representative,
    ]
  complaint:
    examples: [
      投诉, 我要投诉, 我要投诉你们, 怎么投诉, 我要向民航局投诉, 我要打12326, 我要求赔偿, 延误这么久必须赔钱, 我要索赔,
      给我延误补偿, 我要起诉你们, 律师会联系你们, 空乘态度太差了，我要反映, 地勤骂人, 我的行李丢了, 箱子被你们摔坏了,
      托运的行李没到, 行李里的东西少了, 我在飞机上被烫伤了, 有人盗用我的账号订票, 这张票不是我订的, 我的卡被多扣了钱,
      超售不让我登机，给个说法, 我要曝光你们, 害我误了转机，损失谁负责, 我要找消协, 你们泄露我的信息, 投诉你们的服务,
      complaint, I want to complain, I'd like to make a formal complaint, how do I file a complaint, I demand compensation,
      you owe me compensation for the delay, I will sue you, my lawyer will be in touch, I'm taking legal action,
      the crew were rude and I want it reported, you lost my bag, my suitcase came out broken, my luggage never arrived,
      things are missing from my case, I was hurt on board, someone used my account to book, I never made this booking,
      you charged my card twice, I was denied boarding, I'm reporting you to the regulator, I'm filing a chargeback,
      I missed my connection because of you and want my costs paid, "terrible service, I want this on record",
    ]

# Questions, and requests that no flow serves. They go to the knowledge. Near misses of a flow matter most.
questions: [
  退票规则是什么, 退票要手续费吗, 退款多久到账, 什么票可以退, 特惠票能退吗, 钱退到哪里, 改签要收费吗, 改签有什么规定,
  最晚什么时候能改签, 可以改目的地吗, 托运行李多少钱一件, 行李限重多少, 随身行李能带多少, 最多能托运几件, 登机箱尺寸,
  超重怎么收费, 充电宝能带吗, 液体能带上飞机吗, 能带猫吗, 宠物怎么托运, 什么时候开始值机, 要提前多久到机场, 怎么选座,
  我想要靠窗的座位, 坐飞机要带什么证件, 身份证忘带了怎么办, 婴儿要买票吗, 小孩能自己坐飞机吗, 孕妇能坐吗, 我需要轮椅,
  飞机上有吃的吗, 有没有wifi, 怎么开发票, 行程单在哪里打印, 航班延误了一般怎么处理, 机票能转给别人吗, 改名字收费吗,
  灵活票和特惠票有什么区别, 我想订一张机票, 去广州的票多少钱, 能升舱吗, 有会员积分吗, 你们客服几点上班, 在哪个航站楼,
  能加一个乘客吗, 误机了怎么办, 可以用支付宝吗, 自行车能托运吗, 有贵宾室吗, 你们飞哪些城市,
  what is your cancellation policy, is there a fee to cancel, how long do refunds take, which fares are refundable,
  where does the refund go, is there a change fee, what are the rules for changes, how late can flights be changed,
  can the destination be changed, how much is a checked bag, what is the weight limit, how much hand luggage can I take,
  how many bags are allowed, what size can a cabin bag be, what if my bag is overweight, can I bring a power bank,
  are liquids allowed, can I bring my dog, when does check-in open, how early should I get to the airport,
  how do I pick a seat, I want a window seat, what ID do I need, do babies need a ticket, can a child fly alone,
  can I fly pregnant, I need a wheelchair, is there food on board, do you have wifi, how do I get a receipt,
  what happens when a flight is delayed, are tickets transferable, does a name correction cost anything,
  difference between Saver and Flex, I want to book a new flight, how much is a ticket to Guangzhou, can I upgrade,
  do you have a loyalty scheme, what are your opening hours, which terminal do you use, can I add another passenger,
  what if I miss my flight, do you take PayPal, can I take a bike, is there a lounge, where do you fly to,
]

# Clauses that ask for nothing: mentions, negated requests, descriptions and background.
remarks: [
  别退票, 不用取消, 我不是要退票, 不用改签了, 别改我的航班, 行李不用加, 名字没错, 不是要投诉, 上次退票挺快的,
  我以前改签过一次, 就是去广州的那个, 北京那单, 去三亚的, 成都那趟, 明天那班, 回程那一段, 早上那班, 最便宜的那班,
  下午两点的, 订座编号是 R5T8WQ, 我们两个人, 我带着孩子, 我是去出差的, 会议改时间了, 家里有点事, 行程有变, 我刚订的,
  不好意思, 有个事想问下, 比较着急, 差价我可以补, 用原来的卡就行, 其他不用动, 东西有点多, 我第一次坐你们的飞机,
  don't cancel it, I don't want a refund, no need to change the flight, I don't need more bags, the names are fine,
  I'm not complaining, my last refund was quick, I changed a flight once before, the one to Guangzhou, the Beijing one,
  the Sanya trip, tomorrow's one, the return leg, the morning one, the cheapest one, the 2pm, my reference is R5T8WQ,
  there are two of us, I'm travelling with kids, it's a work trip, my meeting moved, something came up, plans changed,
  I only just booked, sorry to bother you, quick question, it's urgent, happy to pay the difference, use the same card,
  leave the rest as it is, I bought too much stuff, first time flying with you,
]
