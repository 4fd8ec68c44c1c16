# The cues that turn, count or join the candidates' own words. Each line lists phrases, parted by commas.
# Any other word describes nothing, unless it stands where a thing or an option would: then the customer is asked.
kinds:
  filler: >-
    i, i'm, im, i'd, i've, i'll, we, we'd, we've, me, us, you, u, your, it, they, they're, them, there, here, 's, am,
    have, do, did, can, could, would, will, may, shall, please, pls, plz, kindly, hi, hello, hey, dear, team, thanks,
    thank, thx, cheers, regards, many thanks, very much, good morning, good afternoon, ok, okay, yes, yeah, sure, well,
    oh, um, now, then, really, quite, very, again, help, possible, if possible, if you can, if you could, by the way,
    btw, another thing, one more thing, as for, about, regarding, re, on, at, from, out, up, set up, over, where, when,
    how, what, which, who, number, phone number, id, item, product, version, model, variant, option, kind, new, request,
    start, process, arrange, go, go ahead, put, let, let's, hope, hoping to, like to, love to, want to, need to, wanna,
    have to, going to need, able to, possible to, wish to, decided to, trying to, asap, right away, today, been, be,
    being, unfortunately, changed my mind, way, take care of, all good, that's all, ", ', “, ”, ‘, ’, #, *, •, ~,
    lol, ty, tho, though, um, uh, yo, ya, gonna, its, 呗, 嘛, 哪, 我, 们, 你, 您, 它, 了, 吧, 啊, 呢, 吗, 呀, 哈, 哦, 嗯, 啦, 亲, 请, 帮, 忙, 给, 麻烦, 一下, 下, 就, 能, 可以, 能不能, 可不可以,
    你好, 您好, 谢谢, 好的, 对了, 顺便, 另外, 里, 里面, 中, 其中, 有, 在, 从, 由, 掉, 申请, 办理, 直接, 款, 版, 版本, 款式, 型号, 商品,
    东西, 货, 新, 手机号, 订单号, 单号, 确认, 问下, 关于, 来, 继续, 再
  the: the, my, our, this, that, these, those, teh, da, 那, 这, 那个, 这个, 那台, 这台, 那件, 这件, 那把, 那双, 那只, 那款, 把, 将, 我的
  link: "a, an, of, with, w, in, has, having, containing, contains, that has, which has, :, (, ), [, ], {, }, 【, 】, 个, 带, 的"
  is: is, are, was, were, =, 是, 为, 就是
  want: can i have, could i have, i have to, want, need, like, prefer, get, make, send, give, take, 想, 要, 想要, 需要, 选
  had: i have, got, received, came, arrived, delivered, sent, 收到, 发来, 发成
  made: bought, ordered, purchased, placed, picked, chose, 买, 拍, 下单
  unwanted: >-
    don't want, do not want, dont want, don't need, do not need, don't like, no longer need, no longer want, any more,
    no longer needed, anymore, not keeping, can't keep, 不想要, 不要了, 不需要, 不喜欢, 不要
  verb: send back, sending back, send it back, send them back, sent back, go back, give back, money back, 寄回, 退回
  swap: change, modify, replace, replacement, switch, trade, upgrade, instead, 改, 修改, 更改
  to: to, for, 到, 寄到, 发到, 送到
  becomes: >-
    into, >, →, should be, should have been, should've been, to be, must be, needs to be, replaced with, replaced by, swapped with, exchanged with,
    换成, 换为, 改成, 改为, 改到, 改寄到, 换个, 换一个, 更换为, 更换成, 调成, 变成
  same: same, one of the same, identical, 同款, 一样, 同样, 相同, 同一, 刚才, 刚刚
  and: and, n, nd, &, +, plus, as well as, along with, together with, 、, 和, 跟, 与, 及, 以及, 还有
  also: also, too, as well, add, don't forget, dont forget, 别忘了, 也, 还要, 加上
  only: only, just, 只, 只要, 仅
  sorry: sorry, oops, wait, actually, i mean, i meant, 不对, 说错了, 搞错了, 等下, 等等, 其实, 还是, wait no, no wait
  "not": >-
    not, no, non, never, without, isn't, isnt, aren't, don't, dont, doesn't, didn't, won't, can't, shouldn't, nor,
    neither, don't want to, do not want to, don't need to, instead of, rather than, in place of, in exchange for,
    to replace, 不, 不是, 不带, 别, 没, 没有, 无, 非, 不用
  except: except, except for, other than, apart from, besides, all but, but not, keep, keeping, leave, drop, remove, 除了, 去掉
  keep: fine, stay, stays, is ok, is okay, are ok, is good, 留, 保留, 留下, 没问题, 挺好, 不退, 不用退, 不换, 不用换, 别退, 不动
  # These limit a choice in a way that only a model can read.
  limit: >-
    before, after, some, fit, tight, go up, go down, right one, correct, duplicate,
    or, either, maybe, unless, anything, any, each, rest, remaining, than, more, less, most, least,
    first, second, third, last, latest, newest, recent, oldest, older, newer, earlier, earliest, previous, former, latter,
    bigger, biggest, larger, largest, smaller, smallest, cheaper, cheapest, expensive, respectively,
    或, 或者, 其余, 剩下, 最, 更, 第, 太, 一点, 便宜, 贵, 分别, 各, 上一
  other: other, another, different, else, 另, 另一, 另一个, 另外一个, 另一台, 其他, 其它, 别的
  all: all, everything, whole, entire, 全部, 所有, 全, 全都, 整个, 整
  both: both, 都
  one: one
  # What follows is a condition or a reason, up to the end of its clause.
  aside: if, otherwise, because, since, cause, cuz, coz, cos, bc, 如果, 要是, 否则, 不行, 没货, 缺货, 换不了, 因为, 原因
  headed: going to, heading to, headed to, headed for, bound for, was sent to, was shipped to, 寄往, 发往, 去, 飞
  address: address, 地址
  comma: /, |, -, —, –, but, so, 但, 但是, 不过, 然后, 所以
  stop: "., !, ?, ;, 。"

numbers: {one of: 1, a single: 1, two: 2, three: 3, four: 4, five: 5, 俩: 2}
numerals: {一: 1, 两: 2, 二: 2, 三: 3, 四: 4, 五: 5}
measures: 个台件把双只条套副张本部支瓶盒

# How many days ago: at least, and at most.
days:
  "today's, from today, this morning, 今天的, 今天下, 今天买, 今天那": [0, 0]
  "yesterday, last night, 昨天, 昨日, 昨晚": [1, 1]
  "day before yesterday, two days ago, 2 days ago, 前天, 两天前": [2, 2]
  "three days ago, 3 days ago, 大前天, 三天前": [3, 3]
  "last week, 上周, 上星期, 上个星期": [1, 14]
  "last month, 上个月, 上月": [1, 62]

colours: {
  white: 白, black: 黑, red: 红, blue: 蓝, green: 绿, yellow: 黄, purple: 紫, pink: 粉, grey: 灰, brown: 棕, orange: 橙,
  gold: 金, silver: 银, cyan: 青, beige: 米, navy: 藏青,
}
synonyms:
  - [color, 颜色, 配色]
  - [size, 尺码, 尺寸, 码, 号]
  - [s, small, 小号, 小码]
  - [m, medium, 中号, 中码]
  - [l, large, 大号, 大码]
  - [xl, extra large, x large, 加大码]
spellings: {
  gray: grey, colour: color, colored: color, litre: l, liter: l, 升: l, feet: ft, foot: ft, pound: lb, lbs: lb,
  寸: inch, percent: "%", mice: mouse, resistant: resistance, wooden: wood,
}
