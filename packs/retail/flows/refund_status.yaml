title: {text: refund_status_title}
offer: {text: refund_status_offer}
description: ask after a refund or return that the customer has already requested; starts no new one
verified: true
steps:
  # If only one order has had money back, the customer need not say which they mean.
  - {lookup: list_orders, args: {customer_id: customer_id}, as: mine}
  - let:
      orders: mine.orders | selectattr('items', 'sequence') | list
      # How many items of each order have been refunded.
      counts: >-
        orders | map(attribute='items') | map('rejectattr', 'status', 'blank')
        | map('selectattr', 'status', 'eq', 'refunded') | map('list') | map('length') | list
      # The shop knows nothing yet of a refund or a cancellation that waits for staff.
      awaited: open_writes | selectattr('flow', 'in', ['refund', 'cancel_order']) | map(attribute='record') | list
      repaid: >-
        (orders | selectattr('order_id', 'in', awaited) | list
        + orders | rejectattr('refunds', 'blank') | list
        + orders | rejectattr('status', 'blank') | selectattr('status', 'eq', 'cancelled') | list
        + ([orders[counts.index(counts | max)]] if counts | sum else []))
        | map(attribute='order_id') | unique | list
  - ask: order
    default: repaid[0] if repaid | length == 1 and counts | select | list | length < 2 else none
  - when: order.refunds is not blank
    say: {text: refunds_listed}
  - let:
      handled: order.items | default([], true) | rejectattr('status', 'blank') | list
      refunded: handled | selectattr('status', 'eq', 'refunded') | list
      cancelled: order.status | default('') == 'cancelled'
  - when: (refunded or cancelled) and order.items is not blank and order.currency is not blank and not order.items | selectattr('price', 'blank') | list
    let: order_money
  # With a discount that no item shows, it is not known what went back for one.
  - let:
      told: false if cost is not defined else total if cancelled else cost <= total and marked
      none_seen: order.order_id | string not in awaited and not handled | rejectattr('status', 'eq', 'exchanged') | list
  - say: {text: refund_status}
verbs: [查退款, 查询退款]
examples: [
  东西早就寄还给你们了，钱呢, 退款怎么一直没动静, 我的钱啥时候退给我, 退的货你们签收了，该把款给我了,
  我那笔退款处理了没, 上周退的那件还没给我钱, 货我寄回去了，你们收到没, 退回的包裹签收了，麻烦处理, 款还没有退回来,
  退款申请提交好了，你们通过一下, 售后单我填了，帮忙审核通过, 退款那边你点一下通过, 退换申请已经发过去了请查收,
  售后申请麻烦审核下, 查退款, 退款进度, 查一下我的退款, 我的退款到哪了, 退款到账了吗, 退款还没到账,
  我的退款啥时候能到, 亲 退款怎么还没到, 钱退了吗, 钱怎么还没退, 退款成功了没, 帮我看看退款状态,
  订单 ORD-99510784 的退款到哪一步了, 电饭煲的退款退了没, 雨伞那单的钱退回来了吗, 我退的跑鞋什么时候给退钱,
  申请退款三天了还没消息, 显示退款成功但是没收到钱, 银行卡里没看到退款, 支付宝没收到你们退的钱, 催一下退款,
  退款一直在处理中, 退款审核过了吗, 我之前申请的退款怎么样了, 昨天退的款今天能到吗, 我那单退了多少钱,
  退款金额是多少，帮我查查, 取消的那单钱退了没有, 订单取消了钱还没回来, 退货寄出一周了，退款呢,
  我已经申请退款了，麻烦看下, 退款咋还没下来, 等退款等了十天了, 退的钱没到, 行李箱退回去了，钱什么时候给我,
  仓库收到我的退货了吗, 我的退货处理到哪了, 退款有结果了吗, 说好退我的钱呢, 看下猫粮退款成功没,
  上个月那笔退款一直没见着, 退宽还没到, 我想问下退款的进展, 之前退的裙子款打了吗, 退款被拒了还是通过了,
  我有几笔退款在处理, 请问我的退款还要等多久, 退款记录帮我查一下, 钱还没退到我微信, 我申请的退货同意了吗,
  你们到底退没退钱, 退款只到了一部分, 键盘的钱退到了没, 已经退货了，怎么还不退款, 那笔钱退回来没有啊, 我的退款呢,
  still waiting on my refund, where has my refund got to, any news on the money you owe me,
  I posted it back last week and have had no money, has my refund been issued, my refund hasn't shown up,
  where is my refund, refund status, check my refund, track my refund, wheres my refund, status of my refund please,
  has my refund gone through, did you refund me yet, when will my refund arrive, refund not received,
  I haven't got my money back yet, sir refund amount not credited, amount is still not refunded to my account,
  kindly update on my refund, "refund status for order #W9951078", any update on the refund for 6641029,
  was the toaster refunded, "I returned the trainers two weeks ago, where's the money", did you get my return,
  has my return been processed, help me check the status of my refund,
  I need assistance to see where my reimbursement is, how do I check on my refund,
  "problem with my refund, it never came", is there any news of my reimbursement,
  I'm expecting a refund of 40 dollars, it says refunded but my bank shows nothing, my refund is still pending,
  why is my refund taking so long, how much was I refunded, was my refund approved,
  I cancelled last week and still have no money back, refund for the cancelled order hasn't come, chasing a refund,
  following up on my return, "I already asked for a refund, what's happening with it",
  you promised a refund ten days ago, nothing back on my card yet, has the money for the suitcase been sent back,
  refnd still not here, can u see if my refund went out, I only got part of my refund,
  when do I get the money for the dress I sent back, is my refund on its way,
  I want to know if my refund was processed, show me my refunds, what happened to my refund,
  refund pending since 15 days, the courier collected my return but no refund yet, am I getting that refund or not,
  look up the refund on my last order,
  "hi, I sent back a jacket at the start of the month and I can't see anything on my statement",
  how much longer for my refund, no sign of my refund, did the umbrella refund come through, refund update,
  my money has not come back, has the warehouse received the boots I returned,
  I'd like to see the progress of my refund request, are there any updates to my refund, still no refund,
  "I was told I'd be repaid, has that happened", check whether the headphones were refunded,
  waiting for my money back,
  I've mislaid my return label, please resend the label, I need another copy of the label for my return,
  the label you gave me is gone, "the label won't open, could I have the link once more", where is my shipping label,
  "the label is lost, could you send it once more", "I deleted my label, can you give it to me again",
  退货面单找不到了, 面单再给我发一遍, 之前给的退货面单弄丢了,
]
