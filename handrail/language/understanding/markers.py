"""The small words that join, negate and ask. They show where a clause stands, not what it means."""

import re

# Opens a clause that may be about something new.
JOINER = re.compile(
    r"\b(?:and|but|also|then|plus|btw|by the way)\b|(?<= )(?:n|nd|&)(?= )"
    r"|顺便|另外(?!一)|还有|对了|然后|并且|同时|但是|不过"
)
LISTS = re.compile(r"\W*(?:and|plus) (?:the|my|an?|one|two|both|some)\b")  # only adds a thing
ADDS = re.compile(
    r"^\W*(?:and|also|plus) (?:the|my)\b(?!.*\b(?:is|was|are|has)\b)|\b(?:too|as well)\W*$"
    r"|^还有.{1,8}$|也[退换要]|也不想?要|也一[起样]"
)
PRONOUN = re.compile(r"\b(?:it|its|them|they|one|ones)\b|它")
NAMES_NOTHING = re.compile(
    r"\b(?:i|i'm|we|a|an|the|my|me|it|them|this|that|to|for|want|need|wanna|get|give|do|just|so|and|now|order|item)\b"
    r"|订单|申请|直接|一下|可以|[我想要把了吧的就掉给请能这那个单]"
)
WISH_FOLLOWS = re.compile(r"(?<=[改换签])[到成为个].*|\b(?:to|for)\b.*")
NOUN_FOLLOWS = re.compile(r"\b(?:an?|the|my|for|to|of|or|not|no|full|than|get|want|need|be|can|you) $")
ABANDONED = re.compile(r"本来|原本|差点|\b(?:was|were) (?:going to|gonna|about to)\b|\b(?:nearly|almost)\b")
REPORTS = re.compile(r"^[^把]*\w了\W*$|\b(?:was|were|got|been) \w+ed\b")
# Opens what is said about a thing, in "refund the lamp it flickers".
COMMENTS = re.compile(
    r"(?<=\w )(?<!if )(?<!that )(?<!when )"
    r"(?:it'?s|they'?re|they|it(?= (?!pls|thanks)(?:\w+(?:s|ed|n'?t)|came|broke)\b)) "
)
LEADS_TO_VERB = re.compile(
    r"(?:\b(?:so|i|i'd|want|wanna|need|like|to|an?|pls|please|can|you|u) |[我想要帮给请]|申请|麻烦|所以)*$"
)
WISHES = re.compile(
    r"\b(?:please|pls|also|btw|(?:can|could) (?:you|u)|i(?:'d| would)? (?:want|need|like))\b"
    r"|[帮给]我|我[要想]|麻烦|请(?!问)|顺便|另外|对了"
)
ASKS = re.compile(
    r"\?|[吗嘛么呢][\W呀啊亲]*$|\w[不没]\W*$|[什怎]么|怎样|如何|多[少久长大]|(?<![好十这那前没了过])几(?!乎)\w|哪|谁|啥|咋|请问|(\w)[不没]\1"
    r"|\b(?:what|how|why|when|where|who)(?:'?s)?\b(?! i\b)"
    r"|^\W*(?:(?:and|but|also|so) )?(?:do|does|did|can|could|is|are|will|would|should|may|any|which) "
)
# Stands just before a verb, and calls its action off.
NEGATOR = re.compile(
    r"(?:(?<![能要可用行是还么啥咋退换])不(?:用|要|想|需要|必|打算|是要|是想)?|(?<![特分区])别|无需|没(?:说|想)?要|取消|撤销|撤回)"
    r"[再去]?(?:帮我|给我|申请)?$|"
    r"\b(?:(?:don'?t|didn'?t|no longer|never|not|won'?t)(?: really)?"
    r"(?: (?:want|need|wish|going|asking|ask|have))?"
    r"(?: you)?(?: to| for)?|no(?: need (?:to|for))?|instead of|rather than"
    r"|cancel|forget|drop|skip|never ?mind)"
    r" (?:(?:an?|the|my|any|this|that) )?$"
)
SUPPOSES = re.compile(r"的话|如果|要是|假如|万一|^\W*(?:what )?if\b")
REFUSES = re.compile(r"\b(?:don'?t|do not|no need)\b|不[用要想需必]")
# "If that can't be done".
FAILING = re.compile(
    r"(?:如果|要是|万一|若|实在).{0,12}[不没无缺]|^\W*(?:实在)?不行|不行(?:的话)?就|\w不了|不能.{1,3}(?:的话|就)|[没缺无]有?货|没有的话|否则|不然"
    r"|\b(?:otherwise|or else|failing that|(?:no|out of) stock)\b"
    r"|\b(?:if|in case|should)\b.{0,50}?(?:\bnot?\b|n'?t\b|\bcannot\b|\bout\b|\bun(?:available|able)\b)"
)
# Speaks of some of a record's parts, and not of all of it.
LIMITS = re.compile(
    r"\b(?:(?:just|only) (?:one|the)|one of (?:the|them|my)(?! orders))\b"
    r"|其中|只|一[件台把双条]|一个(?!订?单)"
)
CORRECTS = re.compile(
    r"^\W*(?:(?:no|sorry|actually|wait|oh|oops)\b(?! longer| need| use| good| sound| power|\. ?\d)"
    r"|不对|不是|等[等下]|[说搞弄]错了|只(?!支持|能|有))"
    r"|\bi meant?\b|\bthe other\b|\bwrong (?:one|order)\b|我说的是|另外?一[个件单笔]|那[单笔]|那个订单"
)
CHANGES = re.compile(r"^\W*(?:make (?:it|that)|change (?:it|that) to)\b|^\W*[改换][成到为]")
# Points at one of a search's results, by a figure, a rank or a part of the day.
SINGLES_OUT = re.compile(
    r"\d|\b(?:cheapest|earliest|latest|noon|(?<!good )(?:morning|afternoon|evening))\b"
    r"|最[早晚贵便]|[一二两三四五六七八九十]点|(?:早上|上午|下午|晚上)(?!好)"
)
REMINDS = re.compile(r"\b(?:(?:don'?t|do not) forget|remember)\b|别忘|记得")
# Rules out what stands at the NUL.
DENIES = re.compile(
    r"(?:n'?t|\b(?:not|except|but|keep|leave|than)\b|[不别]|除了)[^,.;。]{0,12}\0|\0.{0,4}[不别留]"
)
PREFERS = re.compile(r"\b(?:rather|prefer) (?:have|get|it|the|an?)\b|更想要|宁[愿可]")
INSTEAD = re.compile(r"\binstead\b(?! of)|\b(?:i'?d|would) rather\b|还是.{0,8}(?:吧|好了)|干脆")
FIRST = re.compile(r"(?<![原事])先(?![生不别])|\bfirst\W*$|^\W*(?:but )?first\b|\bbefore (?:that|this)\b")
