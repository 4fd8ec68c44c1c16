"""Every phrase that a yes may be made of. None can deny, defer, count, choose or set a condition."""

_VERY = (
    r"(?:all|just|very|really|quite|so|absolutely|exactly|perfectly|totally|completely|definitely"
    r"|certainly|indeed"
    r"|pretty|about|entirely|now|much|most|truly|simply|precisely|surely|fully|extremely|100%"
    r"|more than|actually|awfully|incredibly|wholly|finally)"
)
_GOOD = (
    r"(?:go+d|great+|fine|p(?:er|re)fect|cor+e?ct|right|alright|ok|okay|excellent|wonderful|awesome"
    r"|fantastic|lovely|nice"
    r"|cool|super|superb|brilliant|splendid|terrific|delightful|amazing|ideal|accurate|acceptable|true"
    r"|agreeable"
    r"|suitable|satisfactory|reasonable|exact|convenient|outstanding|grand|fabulous|marvell?ous"
    r"|beautiful|sweet"
    r"|neat|swell|dandy|precise|valid|proper|appropriate|flawless|impeccable|incredible|exceptional"
    r"|phenomenal"
    r"|confirmed|approved|accepted|agreed|granted|verified|spot on|right on|on point|in order"
    r"|(?:right )?on (?:the (?:money|mark|nose)|target)|dead on|fair|pleasant|adequate|sufficient"
    r"|stellar|tremendous|magnificent|spectacular|workable|doable)"
)
_WORKS = (
    r"(?:work(?:s|ed|ing)?|do(?:es)? the (?:job|trick)|suit(?:s|ed)?|fits?|checks? out|match(?:es)?"
    r"|meets? my needs|covers it|sums it up)"
)
_DETAILS = (
    r"(?:details|information|info|summary|request|plans?|idea|choice|arrangements?|proposal|suggestion|offer)"
)
_THE = r"(?:the|those|these|that|this|your|my)"
_IT = (
    rf"(?:(?:all (?:of )?)?(?:(?:that|this|it|those|these|they)(?: all)?|(?:{_THE} )?{_DETAILS}"
    r"(?: you (?:have|gave|said|provided))?)|everything|all"
    r"|(?:what|everything|all) you (?:have|said|have said))"
)
# People join these loosely ("that's sounds good"), so their order is free.
_LINKS = (
    r"(?:(?:is|are|be|will|would|should|does|(?:going|seems?) to"
    rf"|(?:sound|look|seem)s?(?: like(?: it| that)?)?|{_VERY}) )*"
)
_FOR_ME = r"(?: (?:for|to|with|by) (?:me|us|my (?:needs|plans?|schedule))| on all counts)?"
_WANT = (
    r"(?:want|wanted|need|needed|like|meant|said|asked(?: for)?|requested|desire|prefer|expected|had in mind"
    r"|wish(?:ed for)?|planned|intended|hoped for|require"
    r"|(?:was|am|are|were) (?:(?:look|hop|ask)ing for|after|thinking|wanting))(?:(?: you)? to do| it)?"
)
_ACT = (
    r"(?:(?:do|make|finali[sz]e|complete|arrange|handle|take care of) (?:it|that|so|this)(?: so| happen)?"
    r"|go (?:for|with) (?:it|that|this)"
    r"|(?:(?:go (?:right )?ahead|proceed(?: further)?|(?:move|go) forward|go through)(?: with)?|finali[sz]e"
    r"|confirm|submit|process|approve)"
    rf"(?: {_IT})?|get (?:it|that) done|put it through|lock it in|set (?:it|that) up)"
)
# Committing to the thing that was offered. "Book an appointment" would be a new request.
_OFFER = (
    r"(?:it|that(?: one)?|this(?: one)?|(?:the|that|this|my) (?:booking|reservation|appointment|transaction))"
)
_COMMIT = (
    r"(?:(?:i (?:do )?(?:want|need|wish|would like|would love)(?: you)? to|you can|let us) )?"
    rf"(?:(?:book|reserve|schedule)(?: {_OFFER})?"
    rf"|(?:make|place|confirm|complete|finali[sz]e|set up|(?:go ahead|proceed) with) {_OFFER})"
)

# One of these must be there.
AGREES = [
    r"y|ye+s+|yea+h*|ye+p+|yu+p+|ya+h?|aye|ok+|okey|okie|k+|alrighty|all right|sure(?: thing| enough)?"
    r"|very well|uh huh|yessir",
    r"(?:most )?(?:absolutely|definitely|certainly)|(?:exactly|precisely)(?: so)?|quite so|totally|surely",
    r"indeed|of course|affirmative|agree|deal|for sure|without a doubt|oke?y doke?y|count me in",
    r"(?:it|that) (?:sure|certainly|definitely) (?:is|does|would|will)|(?:it|that) is a (?:yes|go)",
    r"(?:you have my|i give (?:you )?my) (?:approval|permission|consent|ok|go ahead)",
    r"(?:approval|permission|consent) (?:is )?(?:granted|given)",
    rf"(?:i am )?confirming {_IT}|i am confirming|i have no (?:problem|issue|objection)s? (?:with|to) {_IT}",
    rf"i (?:believe|think) {_IT} {_LINKS}(?:{_GOOD}|{_WORKS}){_FOR_ME}|you hit the nail on the head",
    r"by all means|you bet|please do|lgtm|bingo|roger(?: that)?|right you are|(?:nailed|love) it",
    rf"(?:{_IT} )?{_LINKS}{_GOOD}(?: enough)?{_FOR_ME}",
    rf"(?!(?:work|suit|fit)$)(?:{_IT} )?{_LINKS}{_WORKS}(?: out| me| us| my needs)?"
    rf"(?: (?:{_VERY} )*(?:well|nicely|perfectly|better|best))?{_FOR_ME}",
    rf"(?:{_IT} )?{_LINKS}(?:an? |the )?(?:{_VERY} )*{_GOOD} (?:{_DETAILS}|deal|job|work)",
    rf"(?:{_IT} )?{_LINKS}(?:a|the) (?:plan|deal){_FOR_ME}|(?:{_IT} is |(?:you|we) are )?good to go",
    rf"{_IT} (?:will|would|should) do(?: it| nicely)?",
    rf"(?:{_IT} )?{_LINKS}(?:what|how|the way|as) (?:i|we) (?:would |had |have )?{_WANT}",
    rf"(?:that|this) is (?:{_VERY} )*(?:it|the (?:{_GOOD} )?one(?: i {_WANT})?"
    r"|my (?:request|wish|plan|choice))",
    rf"you (?:have )?(?:got|gotten|nailed|have|heard|understood|understand|noted) (?:{_IT}|me)"
    r"(?: correctly| perfectly| down)?(?: again)?",
    rf"you (?:have )?(?:are|got|gotten|heard|understood|understand|noted) (?:{_VERY} )*"
    r"(?:right|correct|correctly|spot on)(?: (?:about|on) (?:that|it|everything))?",
    rf"(?:i|we) (?:do |hereby |can )?(?:agree|accept|approve|confirm|consent)(?: (?:to |with |of )?{_IT})?",
    rf"i am (?:{_VERY} )*(?:sure|certain|positive)"
    r"|i (?:would )?(?:like|love) (?:that|it|this|the sound of (?:that|it)|how (?:that|it) sounds)",
    rf"(?:i am|we are|i would be) (?:{_VERY} )*(?:happy|fine|ok|okay|good|satisfied|pleased|cool) "
    rf"(?:with|about) {_IT}",
    rf"(?:i am|we are|i would be) (?:happy|glad|ready) to (?:{_ACT})"
    r"|i (?:have )?(?:agreed|approved|accepted)",
    rf"you (?:have )?(?:got|have) (?:all )?{_THE} {_GOOD} {_DETAILS}|you (?:did|got) (?:it )?(?:well|great)",
    r"(?:you can |you may |let us |just |i will (?=go (?:for|with))"
    rf"|i (?:want|would like) (?:you )?to (?!confirm))?{_ACT}",
    r"确认|确定|同意|批准|接受|执行|提交|没问题|没有问题|没毛病|没错|没有错|无误|正确|当然|必须的|妥了?|成交",
    r"[好行对是嗯恩]+[的滴哒嘞呀啊哇吧呢了]?|可以[的了]?|阔以|欧克|欧了|好勒|要得|已确认|ok[的啦]"
    r"|是这样的?|没(?:啥|什么)问题",
    r"就(?:这样|这么|按这个|照这个|按这样|按你说的)(?:办|来|做|定了?|处理)?|就是这样|就是?这个|办理?吧",
]
# These may stand beside it, and count for nothing alone.
POLITE = [
    r"please|pls|plz|kindly|well|wow|thx|ty|cheers|sir|madam|ma'am|mate|oh|ah|and|then|now|right away"
    r"|asap|as soon as possible|immediately|for (?:me|us)|my friend|no doubt|as usual|to (?:that|all)",
    r"(?:many )?(?:thanks?(?: you| u)?|thankyou)(?: (?:so|very) much| a lot| a bunch| a ton| again)?"
    r"(?: for (?:your|the|all your) (?:help|assistance)"
    r"| for (?:that|helping(?: me)?(?: out)?|confirming|asking))?",
    r"(?:i (?:would |really )?|much )?appreciated?(?: (?:it|that|your help|the help))?|well done",
    r"(?:i|we) (?:do|am|are|would(?: (?:like|love) to)?)|(?:it|that) (?:is|does|would|will)|they are|got it",
    r"i (?:do )?(?:want|need|wish|would like|would love|can)(?: you)?(?: to)?"
    r"(?: do (?:it|that|so)| it| that| this)",
    rf"i (?:want|wish) to|i (?:think|believe) so|i (?:have )?(?:checked|verified|confirmed)(?: {_IT})?",
    r"you (?:sure |certainly )?(?:do|did|have|are|can|may)"
    rf"|{_IT} (?:was {_GOOD}|(?:can|could) work)",
    rf"{_IT} (?:makes sense|is more like it|is (?:good|great) news|would be a (?:big|great) help"
    r"|is all i (?:need|want))|i guess(?: so)?",
    r"let us (?:go|try (?:it|that))|i (?:can't|cannot) wait|i am in|i will take it|nothing to change",
    r"(?:that is |much )*better"
    r"|(?:very|so) much(?: so)?|this time|why not",
    r"(?:certainly|sure|absolutely|definitely) (?:would|do|is|does)|(?:we are |i am )?all set",
    _COMMIT,
    rf"{_IT} (?:is|are)|(?:that|it) is (?:so|the case)|(?:that|it) sounds like it"
    r"|(?:good|well) (?:enough|said)",
    r"(?:this|that) one|(?:you are|that is) the best|you are (?:great|amazing|awesome)|sounds like it"
    r"|as (?:stated|planned|requested|you said)",
    r"no (?:problem|changes(?: needed)?|objections?)|i am (?:ready|satisfied|happy)",
    rf"(?:that|it) {_LINKS}(?:helpful|appreciated)"
    r"|(?:you (?:can|may) )?(?:continue|carry on|go on)(?: with it)?",
    r"(?:谢谢|多谢|感谢|麻烦|辛苦|有劳|拜托)(?:你们|你|您)?了?|谢[了啦]|非常|十分",
    r"亲爱的|亲|老板|客服|请|那|就|都|完全|直接|马上|立即|立刻|尽快|赶紧|现在|帮我|帮忙|给我|我",
    r"信息|内容|以上|这样|操作|处理|办理|[吧啊呀哦噢喔哈啦哟呢嘞咯]",
    r"继续",
]
