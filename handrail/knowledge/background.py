"""Things people type that no FAQ answers.

They are indexed beside the entries, for two reasons. They show which words are too common to mark a topic,
which a small FAQ cannot show by itself. And small talk matches one of them, instead of the nearest entry.
"""

_ENGLISH = """
hi | hello there | hey, anyone here? | good morning | good evening | how are you today? | nice to meet you
ok | okay then | yes | yes please | no | no thanks | not now | never mind | hmm | fine | sure, go ahead
thanks | thank you very much | that is great | got it | bye for now | sorry about that | wait a moment
what? | why? | how? | when? | where? | which one? | who is this? | what is that? | what does that mean?
how does it work? | how do I do that? | what should I do? | what can I do now? | where do I find it?
how long is it? | how many are there? | is it any good? | is that true? | are you sure? | is it possible?
can I ask you something? | I have a question | I want to know something | please tell me more about it
do you have it? | do you know? | can you do that for me? | could you check? | is there anything else?
I need this | I want that one | I would like the other one | I do not want it | I don't understand
I already did that | it is not working | that is not what I asked | this is wrong | please reply
I will let you know later | I am just looking | it is for my friend | my name is Sam | I am from the city
what is your name? | are you a robot? | how old are you? | tell me a joke | what day is it today?
will it rain this week? | what is the score of the game? | play some music | write me a poem
what is the meaning of life? | how far away is the moon? | who is the president? | what's for dinner?
how much is it?
"""

_CHINESE = """
你好 | 您好，在吗 | 有人吗 | 早上好 | 晚上好 | 最近怎么样 | 很高兴认识你 | 好的 | 嗯嗯 | 是的 | 不是
不用了 | 算了 | 可以 | 行吧 | 哈哈 | 谢谢 | 非常感谢 | 太好了 | 知道了 | 再见 | 不好意思 | 等一下
什么 | 为什么 | 怎么办 | 什么时候 | 在哪里 | 哪一个 | 这是什么 | 是什么意思 | 这个怎么弄 | 我该怎么做
要多久 | 多少钱 | 有多少 | 有哪些 | 这个好不好 | 是真的吗 | 你确定吗 | 可以吗 | 能不能 | 有没有 | 支持吗
请问一下 | 我想问个问题 | 我想了解一下 | 麻烦详细说说 | 你们有吗 | 你知道吗 | 能帮我看一下吗 | 还有别的吗
我要这个 | 我想要另一个 | 我不需要 | 我没看懂 | 我已经弄过了 | 还是不行 | 我问的不是这个 | 不对 | 请回复
我晚点再说 | 我随便看看 | 是给朋友的 | 我叫小王 | 你叫什么名字 | 你是机器人吗 | 你多大了 | 讲个笑话
今天星期几 | 这周会下雨吗 | 比赛结果怎么样 | 放首歌 | 写一首诗 | 人生的意义是什么 | 月亮有多远 | 晚上吃什么
"""

BACKGROUND = [text.strip() for line in (_ENGLISH + _CHINESE).splitlines() if line for text in line.split("|")]
