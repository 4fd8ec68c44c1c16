"""How people steer a conversation in Chinese and English, whatever the business. All take folded text."""

import re

from handrail.domain.base import Language
from handrail.domain.understanding import Sentiment
from handrail.language.understanding.words import HAN

_PERSON = (
    r"(?:(?:an?|the|your|ur|some|one of your) )?"
    r"(?:(?:real|live|actual|human|customer|support|service|care) )*"
    r"(?:human(?: being)?|person|people|agents?|operator|representative|rep|some ?one|some ?body|staff"
    r"|manager"
    r"|supervisor|advis[eo]r|executive|employee)"
)
HUMAN = re.compile(
    r"转接?人工|人工(?:客服|服务|坐席|处理|在吗|在不在|呢)"
    r"|(?:找|要|叫|接|换|请|呼叫|联系|来|有没有)一?[个下]?(?:人工(?!智能|审|费)|真人|活人)"
    r"|(?:找|叫|让|转)一?[个下]?(?:你们的?)?(?:经理|主管|负责人|领导|店长)|转接?客服"
    r"|[跟和]真?人(?:说|聊|沟通)|^\W*(?:人工|真人客服)+\W*$|"
    rf"\b(?:speak|talk|chat)(?:ing)? (?:directly )?(?:to|with) {_PERSON}\b"
    rf"|\b(?:contact|reach|call)(?:ing)? {_PERSON}\b"
    r"|\b(?:(?:transfer|connect|pass|put|hand|switch) (?:me )?(?:through |over |in touch )?(?:to|with)"
    rf"|get me) {_PERSON}\b"
    r"|\b(?:want|need|get|give me|for) (?:an? )?"
    r"(?:human|(?:real|live|actual) (?:person|agent|human)|agent|operator|representative)\b(?! \w+ion)"
    r"|^\W*(?:an? )?(?:live |real |human )?(?:human|agent|operator|representative|person)"
    r"(?: support| help)?(?:,? (?:please|pls|now))?\W*$"
)
ABOUT_THE_AGENT = re.compile(r"你是|您是|是不是|是人工|是真人|还是机器|\b(?:are you|r u|is this|am i)\b")

# Just before a request, these turn it into its opposite or into a supposition.
NEGATION = re.compile(
    r"(?:(?<![能要可用行是还么啥咋退换])不(?:用|要|想|需要|必|打算|是要|是想|会)?|(?<![特分区])别|无需"
    r"|没(?:说|想|有)?要|没打算)[再去]?(?:帮我|给我|申请)?$|"
    r"\b(?:(?:don'?t|do not|didn'?t|did not|no longer|never|not|won'?t)(?: really)?"
    r"(?: (?:want|need|wish|going|trying|asking|looking|ask))?(?: you)?(?: to| for)?|no need (?:to|for)"
    r"|no|instead of|rather than)"
    r" (?:(?:an?|the|my|any) )?$"
)
# Asks what the rules are, which is no request to act on them.
ABOUT_RULES = re.compile(
    r"什么(?:情况|条件|时候之?前)|为什么.{0,8}要"
    r"|后还?(?:能|可以).{1,8}[吗么嘛]|"
    r"\b(?:what|which) (?:are|is) (?:the|your) (?:\w+ )?"
    r"(?:conditions|requirements|rules|terms|limit|deadline)|"
    r"^\W*(?:who|what happens|until when|under what|why do(?:es)?|how (?:are|is)|where does|can an?|are \w+s"
    r"|do (?:i|we) (?:have to|need|pay)|do (?!you (?:think|mind|know))(?:you|\w+s))\b"
    r"|\bbe \w+ed (?:after|once)\b"
)
ASKS_FOR = re.compile(
    r"我要|我想|帮我|给我|请|麻烦|能不能|可以|顺便|另外|还是|直接|先|改成|吧|一下|"
    r"\b(?:please|i(?:'d| would) (?:like|rather)|i (?:want|need) (?:to|an?)|(?:can|could) (?:you|i)"
    r"|instead|also|actually|just|where)\b"
    r"|^\W*(?!\w+(?:ed|ing)\b)[a-z]+ (?:it|them|my|the)\b"
)
WISH = re.compile(
    r"我[要想]|[帮给]我|请|麻烦|把|\b(?:please \w|(?:'d|would) (?:like|rather|prefer)|want|need"
    r"|(?:can|could) you)"
    r"|^\W*(?!\w+(?:ed|ing)\b|(?:it|that|this|is|from|in|on|for|with|about)\b)[a-z]+ (?:it|them|my|the)\b"
)
# All that may stand beside an id for it to share the request before it.
LIKEWISE = re.compile(
    r"(?:\W|还有|另外|以及|一样|一起|同样|[和跟也是这那个订单号吧]"
    r"|\b(?:and|also|too|as well|plus|(?:do )?the same|same|goes|for|with|order|please)\b)*+"
)
# An id, written §, that goes on to a statement of its own and is no mere item of a list.
NEW_TOPIC = re.compile(
    r" *(?:(?:and|but|also|then) |另外|还有)*(?:"
    r"(?:in|for|on|from|regarding|as for) (?:\w+ )?§,? (?!(?:the|my|and|too|as well|please|because)\b)[a-z]"
    rf"|\w{{0,5}} ?§ ?(?:(?:is|was|has|can|should|must|needs|stays)\b|(?![的里中也都和跟一吧谢])[{HAN}]))"
)
DESCRIBES = re.compile(
    r"的那|[的那]一?[个单笔件]?\W*$|\bthe (?:\w+ ){0,3}ones?\b"
    r"|^\W*(?:it'?s )?the \w+ (?:with|that|which|from|i)\b"
)
CHATTY = re.compile(r"[你您]|哈哈|天气|今天[好真][冷热]|下[雨雪]了|\b(?:you|your|lol|haha|weather)\b")
ASIDE = re.compile(r"另外|顺便|还有|对了|\b(?:also|and|by the way|btw)\b")
ABOUT_CONFIRMING = re.compile(r"确认|确定|可以吗|\b(?:confirm|sure)\b")
TARGET = re.compile(r"[成为到]|\b(?:for|to|with)\b")
INSTEAD = re.compile(
    r"还是.{0,8}(?:吧|好了)|^\W*(?:那就?)?改[成为]|干脆|\binstead\b(?! of)|\bi(?:'d| would) rather\b"
    r"|\bactually\b(?!.*\b(?:also|too)\b).*\b(?:it|them)\b|\byou know what\b"
)
FIRST = re.compile(r"(?<![原事])先(?![生不别])|\bfirst\W*$|^\W*(?:but )?first\b|\bbefore (?:that|this)\b")
CONDITION = re.compile(
    r"(?:如果|要是|假如|万一|若是?|如(?=[不没无缺])|实在)[^,;。!?\n]{0,12}?[不没无缺]"
    r"|(?:不行|不可以|不能[^,;。\n]{1,3}|[^,;。\n ]不了|[没缺无][^,;。\n]{1,3}?)(?:的话|,?那?就)"
    r"|(?<=[ ,;。?])(?:不行|不能\w|\w不了|没有|[没缺无]货)(?=[^,;。 ]{1,5}\W*$)"
    r"|(?:^|(?<=[,.;?] ))(?=(?:just |please )?\w+(?: it| them| me| that(?: one)?)?"
    r" if\b[^,.;]{0,30}(?:not|n't|out)\b)"
    r"|\b(?:no|out of) stock(?= ?[=,?-])|, or (?=(?:my|an?|just) [^?]*$)|否则|要?不然"
    r"|\b(?:otherwise|or else|failing that)\b|\bor\b(?=[^,.;]{3,40}\bif\b)"
    r"|\b(?:if|in case|should)\b[^,.;!?\n]{0,50}?"
    r"(?:\bnot?\b|n'?t\b|\bcannot\b|\bout\b|\bun(?:available|able)\b|\bimpossible\b|\bfails\b)"
)
_OOPS = r"(?:(?:no|sorry|actually|wait|oh|oops)\W+)"
SECOND_THOUGHTS = re.compile(
    rf"^\W*(?:{_OOPS}|nah\b|wrong \w+,|不[是对]|等[等下]|其实|还是)|\binstead\b|算了"
)
CORRECTION = re.compile(
    r"^[\W哦啊噢]*(?:等[等下]\W*)?(?:不对|不是|我?[搞弄选说打]?错了)\W*(?:应该|我?[说要]\w?的)?是"
    r"|^\W*不是\w{1,6}\W*是[^\W我太不了问]{1,6}\W*$"
    r"|^[\W哦啊噢]*(?:不对|说错了)\W+\w|也(?:一起|一块)\w{1,2}\W*$"
    r"|^\W*(?:我说的)?是.{0,12}那一?[个笔件台]?\w{0,2}\W*$|"
    rf"^\W*{_OOPS}+(?:(?:it'?s |it is |for )?the(?: (?!is|was|are|has|\w+ed\b)\w+){{1,4}}"
    r"|wrong (?:one|order))\W*$|"
    r"^\W*wrong (?:one|order|item)\W+i (?:want|need|mean)|"
    r"^\W*(?:不对|不是|错了)?\W*(?:不是[这那]|[搞弄选说]错了?\W*是)|另外?一[个件台笔单款]"
    r"|第[一二三四五六七八九十\d]+[个件笔单]|"
    r"^\W*(?:[一两二三四五\d]+[个件台只双条]|全部?)都"
    r"|^\W*(?:我?只要?|就)\w?(?:其中)?[一两二三\d]+[个件台只双条]|"
    r"\b(?:not (?:that|this) (?:one|\w+)\W+(?:the|i mean)|not (?:that|this) one|i meant?\b"
    r"|make (?:it|that)\b)"
    rf"|^\W*{_OOPS}*(?:it'?s )?"
    r"(?:the other|(?:only|just) (?:the|one|two)|both\W*$|(?:both|all) of them\W*$)"
)
QUESTION = re.compile(
    r"\?|[吗嘛么呢]\W*$|[吗么][,。 ]|(?<![没不])[什怎]么|怎样|如何|为啥|多少|多久|多长|多[大远快重]"
    r"|(?<![好十这那前没了过])几(?![乎百十千万])\w|哪[里儿些]|谁"
    r"|(?:[能有]|可以)\w{1,6}[不没]\W*$|[行贵好快]不\W*$|啥|咋|请问|([能可是有要会行快好贵包对])[不没]\1|"
    r"(?:^|[,.!\n] ?)(?:(?:what|how|why|when|where|which|who)(?:'?s)?(?! i\b)"
    r"|(?:do|does|did|can|could|is|are|will|would|should|may)"
    r" (?:i|you|u|it|we|they|there|the|this|that|my|your))\b"
)
# Asks about the world, where "the blue one?" or 蓝色的可以吗 only proposes an answer.
OPEN_QUESTION = re.compile(
    r"(?<![没不])[什怎]么|怎样|如何|为啥|多少|多久|多长|几天|谁|啥|咋|你们"
    r"|\b(?:what|how|why|when|where|who)(?:'?s)?\b(?! about| i\b)|\b(?:do|does|are|will) (?:you|i|it)\b"
)
PROPOSAL = re.compile(
    r"[那这]一?[个件台款单]\W*$|(?<![真假样])的(?:可以|行|好|有)?[吗么呢]|[色轴款码号]呢|[改换要]成|只"
    r"|有没有.{1,6}的|"
    r"\b(?:(?:how|what) about|can (?:i|you) (?:have|get|make|do)|do you have|the (?:\w+ ){1,3}ones?)\b"
    r"|^(?!.*\b(?:what|how|why|when|where|who|do|does|is|are|will|can|sure)\b)[a-z0-9 ,'-]+\?$"
)

_LEAD = (
    r"(?:(?:[嗯哦啊唉哎那]|还是|就|我|先|暂时|[好行][的了吧]?|算了(?=\w)|ok|okay|oh|no|nah|actually|sorry"
    r"|just|please|let'?s|then|well|yes|wait|alright|anyway|on second thoughts?|i think)\W*)*"
)
_TRAIL = (
    r"(?:\W*(?:吧|了|啦|啊|哈|哦|呀|亲|谢谢|please|thanks|thank you|then|now|for now|after all|any ?more))*"
)


def cancelling(verb: str) -> re.Pattern[str]:
    """Calling off a task, as a whole clause. `verb` is a pattern for the task's action."""
    return re.compile(
        rf"\W*{_LEAD}(?:算了|不用了|不必了|不需要了|不[办弄搞]了|放弃|当我没说|(?:自己)?留[着下]用?"
        r"|(?:[用按寄]|保持)(?:原来的?|原)\w{0,3}"
        rf"|(?:不|不用|不想|不要|不需要|别)再?{verb}\w{{0,3}}了|(?:不用|不要|别){verb}"
        rf"|(?:取消|撤销|撤回|放弃)(?:这个|这次|本次)?(?:{verb}(?:申请)?|操作|申请)"
        rf"|{verb}(?:就|先)?(?:不用了|算了|不要了|取消)"
        rf"|never ?mind(?: (?:that|it|the {verb}))?|nvm|forget (?:about )?(?:it|that|the {verb})"
        rf"|(?:drop|leave|skip|scrap|scratch) (?:it|that|the {verb})"
        r"|leave it as it is|don'?t bother|(?:i(?:'ve| have)? )?changed my mind"
        r"|(?:i'?ll |i will |i want to )?(?:just )?keep (?:it|them)(?: as (?:it )?is)?|abort|quit"
        r"|don'?t worry about it|the (?:current|original) \w+ is (?:fine|ok|right|correct)"
        rf"|(?:cancel|stop|withdraw) (?:the|this|my|that) (?:{verb}(?: request)?|request)"
        r"|(?:i(?:'ve| have)? )?(?:don'?t|do not|no longer"
        rf"|decided not to) (?:(?:want|need) (?:to |an? |the )?)?{verb}"
        rf"(?: (?:it|them|that))?){_TRAIL}\W*"
    )


def resuming(verb: str) -> re.Pattern[str]:
    return re.compile(
        rf"\W*{_LEAD}(?:(?:我们|咱们|请|帮我)?(?:继续|接着|回到|说回)(?:刚才|之前)?的?(?:那个)?"
        rf"(?:办理?|处理|说|弄|来)?{verb}?(?:的事|流程|申请)?"
        r"|再试一?[次下遍试]|重试一?下?|重新试一?[次下]|刚才说到哪|"
        r"(?:(?:can|shall) we |i want to )?"
        r"(?:continue|resume|carry on|go on|keep going|(?:go |get )?back to)"
        rf"(?: with)?(?: (?:the|my|that|it))?(?: ?(?:\w+ )?{verb})?|try (?:it |that )?again|retry"
        rf"|where were we){_TRAIL}\W*"
    )


BARE_CANCEL = re.compile(rf"\W*{_LEAD}(?:取消|撤销|cancel(?: (?:it|that|this))?){_TRAIL}\W*")
UNWANTED = re.compile(r"changed my mind|不需要了")  # a reason, when one is asked for
BARE_REFUSAL = re.compile(
    r"(?:\W|确认|确定|同意|可以|执行|暂时|这样|现在|谢谢|[不否别先是对好行要想了的吧啊呀嗯哦我错亲]"
    r"|\b(?:no+|n|nope|nah|not|yet|now|yes|ok|please|thanks?|you|that'?s|is|that|this|wrong|incorrect"
    r"|right|correct|sure"
    r"|don'?t|do|it|i|want|way|at|all|the|moment|for|really|go|ahead|confirm|agree|actually|sorry|stop)\b)++"
)
NEVER_MIND = ("never mind", "nevermind", "forget it", "算了", "不用了")
HOLD = re.compile(
    r"等等|等一?下|等一?会|稍等|慢着|且慢|先不|先别|暂时不|暂不|再想想|想一想|想一下|考虑一?下|考虑考虑"
    r"|再看看|再说吧|先放|商量一?下|"
    r"\b(?:(?<!long )(?<!to )wait(?! for)|hold (?:on|off|it|up)|hang on|not (?:yet|now|sure)"
    r"|(?:one|just a) (?:moment|second|sec|minute)"
    r"|let me (?:think|check)|maybe later)\b"
)
AMENDS = re.compile(
    r"[改换]|[要是]\w+的|只|另|\b(?:instead|only|other|rather|make it|i meant?|the \w+ ones?|change)\b"
)
CALLS_OFF = re.compile("取消|撤销|cancel")
FILLER = re.compile(rf"\W*{_LEAD}{_TRAIL}\W*")

_ANGRY = re.compile(
    r"生气|气死|垃圾|太差|很差|差劲|失望|骗|无语|离谱|恶心|坑|烦死|太慢|什么破|不满|糟糕|过分|"
    r"\b(?:angry|furious|terrible|awful|horrible|worst|useless|ridiculous|disappoint\w+|unacceptable"
    r"|scam|annoy\w+"
    r"|frustrat\w+|upset|unhappy|not happy|rubbish|fed up|hate)\b"
)
_PLEASED = re.compile(
    r"谢|太好了|很好|真棒|不错|满意|喜欢|赞|辛苦"
    r"|\b(?:thanks?|great|awesome|perfect|love|excellent|wonderful|appreciate\w*|brilliant)\b"
)
_ENGLISH = re.compile(
    r"\b(?:i|my|me|you|your|the|it|is|are|was|an|to|of|for|and|this|that|what|where|when|how|why|can|do"
    r"|does|please|want|need"
    r"|not|don't|with|hello|thanks|yes|all|both|never|one)\b"
)
_MASH = re.compile(r"[^aeiouy]{3,}$|.*(?:[^aeiouy]{6}|asdf|sdfg|qwer|zxcv|hjkl|uiop|jkl|(.)\1{3}|(..)\2{2})")


def sentiment_of(text: str) -> Sentiment:
    if _ANGRY.search(text) or re.search(r"不(?:喜欢|太满意)", text):
        return "negative"
    return "positive" if _PLEASED.search(text) else "neutral"


def language_of(prose: str, *, answering: bool) -> Language | None:
    """Grammar words decide, since names of things are borrowed from either language."""
    han = len(re.findall(f"[{HAN}]", prose))
    english = len(_ENGLISH.findall(prose))
    if han:
        chinese = len(re.findall(r"[我你您的了吗呢吧是要想请帮把在不么这那给]", prose))
        if english > chinese:
            return "en"
        return None if answering and not chinese and han <= 4 else "zh"
    words = [
        word
        for word in re.findall(r"(?<![\w-])[a-z]{2,}(?![\w-])", prose)
        if not re.fullmatch(r"ok+|okay", word)
    ]
    if answering:  # a product's name, a size or a bare "yes" says little
        return "en" if english and len(words) > 1 else None
    return "en" if english or (words and not is_gibberish(prose)) else None


def is_gibberish(text: str) -> bool:
    han = re.findall(f"[{HAN}]", text)
    if han:
        return len(han) > 2 and len(set(han)) == 1
    return all(_MASH.match(word) for word in re.findall(r"[^\W\d_]{2,}", text))
