title: {text: complaint_title}
offer: {text: complaint_offer}
description: make a complaint, claim compensation, threaten legal action, or report an injury, fraud or someone else using the account
steps:
  - handoff: HIGH_RISK
# These go to staff before any model reads the message, so each must be unmistakable.
patterns:
  - 投诉|12315|消协|起诉你们|索赔|要求赔偿
  - \b(?:sue you|legal action|formal complaint|compensation)\b
unless:
  - 不是(?:要|想|来)?投诉|\bexposure compensation\b
examples: [
  我要投诉, 投诉你们, 怎么投诉, 我要打12315, 再不处理我就找消协, 我要起诉你们, 我已经找律师了，法庭见, 我要求赔偿,
  假一赔十，你们看着办, 我要举报你们店, 我要曝光你们, 必须给我补偿, 客服骂人，我要找你们领导, 有人盗用我的账号下单,
  这个订单不是我下的, 我没申请过取消，是谁动了我的订单, 我的地址被别人改了, 我的卡被盗刷了, 你们泄露了我的个人信息,
  吃了你们的东西拉肚子, 电池鼓包差点炸了, 我要维权, 我要去市场监管局告你们, 你们这是欺骗消费者，必须给个说法,
  卖假货，我要找平台介入, 这损失你们得负责, 服务态度这么恶劣，我要向上面反映, 用了你们的东西过敏进医院了,
  不解决我就发到网上去, 耽误我这么多事，总得赔点吧, 充电器起火把桌子烧了, 我要给差评并且找监管部门,
  这事没完，等着收传票, 多少得补我点钱, 给点补贴才说得过去, 你们打算怎么赔, 几天了没人处理，太不负责了,
  有人登了我的号乱操作, 不是我本人申请的退款,
  I want to make a complaint, I'd like to file a complaint, complaint, how do I complain about your service,
  help me lodge a claim against your company, I need assistance to file a customer claim, I'm going to sue,
  you'll be hearing from my lawyer, my attorney will contact you, I demand compensation, I'm filing a chargeback,
  I will report you to trading standards, I'll go to consumer court, you people are scammers,
  your agent was rude and I want it reported, somebody hacked my account and placed orders,
  "I never made this purchase, someone else did", someone changed my order and it was not me,
  "I didn't ask for that cancellation, who did", there's an unauthorised charge from you on my card,
  you leaked my personal data, the cream burned my skin, I am taking legal action, I want to complain,
  I will take you to court, this is fraud and I'm going to the authorities, your product injured my child,
  you owe me damages for this, I want it on record how badly I was treated,
  I wish to register a formal grievance about your shop, how do I escalate my dissatisfaction with your service,
  I'm going to consumer protection, i have a complant about your staff,
  you sold me a counterfeit and I'll make it public, where do I put in a consumer claim, I have a claim to bring,
  your charger caught fire, someone has been using my account, "a stranger tried to return my order, that wasn't me",
  your charger caught fire,
  我的账号被人盗了，订单被动过, 有人冒用我的名义下单, 这个操作不是我本人做的, 这事你们得给补偿, 能补偿我多少,
  说好的补偿呢, 赔我十块钱不过分吧, someone hacked my account and changed my orders,
  that request did not come from me, a stranger has been messing with my order, it wasn't me who asked for that,
  how do I lodge a claim against your company, where can I file a customer complaint,
  坏成这样，补我二十块总行吧, 那你们打算补偿点什么, 补偿款怎么给我, 赔个十块八块的吧, 不退也行，你给点赔偿,
  之前答应赔我的钱呢, 是不是该有点补偿, 有没有赔偿的说法,
]
