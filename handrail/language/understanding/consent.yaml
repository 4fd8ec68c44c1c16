# Every phrase that a reply to a proposal may be made of, by kind. None can deny, defer, count, choose or set a
# condition. Spaces, commas and apostrophes do not count. Keep it short: a missed yes costs one more question.

# Assent to the action, whatever was said before.
clear: [
  "yes", "y", yeah, yea, yep, yup, confirm, confirmed, i confirm, agree, agreed, i agree, approve, approved,
  i approve, go ahead, go ahead then, go for it, proceed, do it, do that, do so, please do, submit,
  确认, 确定, 同意, 是, 是的, 执行, 提交, 确认吧, 提交吧, 执行吧, 办吧, 办理吧,
  就这样办, 就这么办, 就按这个办,
]
# Assent if it directly answers the proposal, and otherwise only an acknowledgement.
bare: [
  ok, okay, ok then, k, kk, sure, alright, all right, correct, thats correct, that is correct, thats right, that is right,
  exactly, absolutely, definitely, certainly, of course, sounds good, that sounds good, looks good, that works,
  im sure, i am sure, works for me, 👍, 👌, ✅,
  好, 好的, 好滴, 好嘞, 好啊, 好呀, 行, 可以, 可以的, 嗯, 对, 对的, 没错, 没问题, 无误, 正确, 当然,
  好的呢, 要, 要的, 需要,
]
# Thanks, praise and "now". They may follow a clear yes, but turn a bare one into mere politeness.
thanks: [
  now, thanks, thank you, thx, ty, cheers, many thanks, so much, very much, a lot, for your help, appreciate it,
  great, perfect, good, fine, nice, cool, awesome, excellent, wonderful, lovely, brilliant, thats great,
  that is great, thats perfect, that is perfect, thats fine, that is fine, thats good, that is good, sounds great,
  sounds perfect, sounds fine, looks great, looks fine, would be great, 🙏, 😊, 🙂,
  谢谢, 谢谢你, 谢谢您, 谢了, 谢谢了, 多谢, 感谢, 非常感谢, 辛苦了, 麻烦了, 麻烦你了, 麻烦您了, 太好了, 很好, 不错, 真棒,
]
# The trouble has gone, or the customer is leaving. No reply with one of these is a yes.
relief: [
  it works, it works now, works now, its working, its working now, its fine, its fine now, fine now, its ok,
  its okay, ok now, okay now, good now, all good, im good, im all good, im fine, im ok, all set, im all set,
  sorted, fixed, found it, thats all, bye, goodbye, oh,
  可以了, 好了, 行了, 对了, ok了, 那就好, 那就行, 没事了, 没问题了, 能用了, 解决了, 找到了, 收到了, 现在, 已经, 再见,
]
# Assent that scoffs, shrugs or asks, or its words used in another sense.
doubt: [yeah right, yeah yeah, please correct, correct it, correct that, 就是, 请确认, 请确定]
# After a verb this urges the action on. After assent it only supposes.
suppose: [吧]
# A reply that ends in one of these is unfinished.
link: [and, then, the, my, with, lets, 那, 就, 直接, 我, 帮我, 给我]
# These count for nothing.
filler: [please, pls, it, that, them, you can, for me, to me, 请, 麻烦, 信息, 亲, 啊, 呀, 哦, 哈]
# Calling the request off, where cancelling is not itself the action.
abort: [cancel, 取消]
