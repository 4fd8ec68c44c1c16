"""Reads consent, by a whitelist.

A message is a yes only if all of it is made of the phrases below, one of which agrees. Any other word, a
digit, a question mark or an unknown symbol makes it something else, so a condition or a correction needs
no rule of its own. Missing a yes costs one more question; inventing one costs a wrong write.
"""

import re
from collections.abc import Sequence
from functools import lru_cache

from activities.text import normalise
from activities.understanding.phrases import HOLD
from activities.understanding.words import HAN, any_of
from domain.understanding import Consent

LONGEST = 200  # no plain yes is longer

_VERY = (
    r"(?:(?:all|just|very|really|quite|so|absolutely|exactly|perfectly|totally|completely|definitely"
    r"|certainly|indeed|pretty|about|entirely|now|much|most|truly|100%) )"
)
_GOOD = (
    r"(?:good|great|fine|perfect|cor+ect|right|alright|ok|okay|excellent|wonderful|awesome|fantastic|lovely"
    r"|nice|cool|super|superb|brilliant|splendid|terrific|delightful|amazing|ideal|accurate|acceptable|true"
    r"|agreeable|suitable|satisfactory|reasonable|exact|convenient|outstanding|grand|fabulous|marvell?ous|confirmed|approved|spot on|in order)"
)
_DETAILS = r"(?:(?:all (?:of )?)?(?:the|those|these|that|this|your) )?(?:details|information|info|summary)"
_IT = rf"(?:(?:all (?:of )?)?(?:that|this|it|those|these)(?: all)?|everything|all|{_DETAILS}(?: you have)?)"
_FOR_ME = r"(?: (?:for|to|with|by) (?:me|us))?"
_WANT = (
    r"(?:want|wanted|need|needed|like|meant|said|asked for|requested|had in mind|(?:was|am) (?:looking for|after))"
    r"(?: to do)?"
)
_ACT = (
    r"(?:(?:do|make|finali[sz]e|complete) (?:it|that|so|this)(?: so| happen)?|go for it|go with (?:it|that)|set it up"
    r"|(?:go ahead|proceed)(?: with (?:it|that|this))?|(?:confirm|submit|process|approve)(?: (?:it|that|this))?"
    r"|get it done|put it through|lock it in)"
)
_AGREES_EN = [
    r"y|ye+s+|yea+h*|ye+p+|yu+p+|ya+h?|aye|ok+|okay|okey|okie|k+|alright|alrighty|all right|sure(?: thing)?",
    r"absolutely|definitely|certainly|exactly|precisely|indeed|of course|affirmative|agreed?|deal|for sure",
    r"by all means|you bet|please do|lgtm|good to go|sounds like a plan|bingo|roger(?: that)?|right on|uh huh|yessir",
    rf"{_VERY}*{_GOOD}{_FOR_ME}",
    rf"(?:{_IT} )?{_VERY}?(?:is|are|(?:would|will|should) be|sounds?|looks?|seems?(?: to be)?) {_VERY}*{_GOOD}{_FOR_ME}",
    rf"(?:{_IT} )?(?:is|sounds|looks) (?:like )?an? (?:{_GOOD} )?(?:idea|plan|choice|deal)|{_GOOD} (?:idea|plan)",
    rf"(?:{_IT} )?(?:(?:sounds|looks|seems) like (?:it|that) )?(?:(?:will|would|should|does) )?{_VERY}?"
    rf"(?:works?|suits?(?: me| us)?|fits)(?: out)?(?: {_VERY}*(?:well|perfectly|better|best|{_GOOD}))?{_FOR_ME}",
    rf"{_IT} (?:(?:will|would|should) do(?: it| {_VERY}*(?:fine|nicely))?|checks out|{_GOOD})",
    rf"{_IT} (?:is|would be) {_VERY}*(?:the one|what (?:i|we) (?:would )?{_WANT})|{_VERY}+what i {_WANT}",
    rf"(?:that|this) is {_VERY}*(?:it|the (?:plan|idea|{_GOOD} (?:one|{_DETAILS}))|(?:how|the way) i {_WANT} it)",
    rf"(?:that|this|it) is (?:(?:sounds?|looks?) {_VERY}*{_GOOD}|works|going to (?:work|be {_GOOD})){_FOR_ME}",
    rf"{_IT} (?:suits|meets|fits|matches) (?:my|our) (?:needs|request|requirements|plans?)",
    rf"i (?:believe|think) {_IT} (?:is|are|looks|sounds|will be) {_VERY}*{_GOOD}",
    r"you (?:have )?(?:heard|understood)(?: me| it| that)? (?:right|correctly|perfectly)|right you are",
    rf"you (?:have )?(?:got|nailed|have) {_IT}(?: {_VERY}*(?:right|correct|perfectly))?(?: again)?",
    rf"you are {_VERY}*(?:right|correct|spot on|good to go)",
    r"(?:i|we) (?:do |hereby |can )?(?:agree|accept|approve|confirm|consent)(?: (?:to |with )?(?:it|that|this))?",
    rf"i am {_VERY}*(?:sure|certain|positive)|i (?:would )?(?:like|love) (?:that|it|the sound of (?:that|it))",
    rf"i am (?:happy|fine|ok|okay|good) with (?:it|that|this)|(?:you can |you may |let us |just )?{_ACT}",
]
_POLITE_EN = [
    r"please|pls|plz|kindly|well|wow|thx|ty|cheers|sir|madam|ma'am|mate|oh|ah|and|then|now|right away|asap|for me",
    r"(?:many )?(?:thanks?(?: you| u)?|thankyou)(?: (?:so|very) much| a lot| a bunch| again)?"
    r"(?: for (?:your|the|all your) (?:help|assistance))?",
    r"(?:i (?:would |really )?|much )?appreciated?(?: (?:it|that|your help))?",
]
# These only echo the question: they count for nothing alone.
_ECHOES_EN = [
    r"i (?:do|am|would(?: (?:like|love) to)?)|(?:it|that) (?:is|does|would|will)|they are|got it|no problem",
    r"i (?:do )?(?:want|need|wish|would like|would love|can)(?: you)?(?: to)?(?: do (?:it|that|so)| it| that| this)",
    rf"i (?:want|wish) to|i (?:think|believe) so|i have (?:checked|verified|confirmed)(?: {_IT})?|why not",
    r"(?:certainly|sure|absolutely|definitely) (?:would|do|is|does)|(?:we are |i am )?all set|no (?:changes|objections?)",
    rf"(?:that|it) (?:would|will) be {_VERY}*(?:helpful|appreciated)|this time|i am (?:ready|satisfied|happy)",
    r"(?:you (?:can|may) )?(?:continue|carry on|go on)|much better|(?:that is )?better",
]
_AGREES_ZH = [
    r"确认|确定|同意|批准|接受|执行|提交|没问题|没有问题|没毛病|没错|没有错|无误|正确|当然|必须的|妥了?|成交",
    r"[好行对是嗯恩]+[的滴哒嘞呀啊哇吧呢了]?|可以[的了]?|阔以|欧克|欧了|好勒|要得|已确认",
    r"就(?:这样|这么|按这个|照这个|按这样|按你说的)(?:办|来|做|定了?|处理)?|就是这样|就是?这个|办理?吧",
]
_POLITE_ZH = [
    r"(?:谢谢|多谢|感谢|麻烦|辛苦|有劳|拜托)(?:你们|你|您)?了?|谢[了啦]|非常|十分",
    r"亲爱的|亲|老板|客服|请|那就|那|就|都|完全|直接|马上|立即|立刻|尽快|赶紧|现在|帮我|帮忙|给我|我",
    r"信息|内容|以上|这样|操作|处理|办理|[吧啊呀哦噢喔哈啦哟呢嘞咯]",
]
_ECHOES_ZH = [r"继续"]

_CONTRACTIONS = [
    (re.compile(pattern), full)
    for pattern, full in [
        (r"\b(that|it|everything|all)'?s\b", r"\1 is"),
        (r"\b(that|it)'?ll\b", r"\1 will"),
        (r"\b(that|it|i)'d\b", r"\1 would"),
        (r"\bi'?m\b", "i am"),
        (r"\b(you|we|they)'re\b|\b(you)re\b", r"\1\2 are"),
        (r"\b(you|i)'?ve\b", r"\1 have"),
        (r"\blet'?s\b", "let us"),
        (r"[👍👌✅✔🆗]|\[(?:ok|强|好的)\]", " ok "),
        (r"[🙏😊🙂😀😄❤🌹\ufe0f\U0001f3fb-\U0001f3ff]|:-?\)|\[(?:微笑|玫瑰|抱拳|握手|愉快)\]", " "),
        (r"[\s,.!;~。、-]+", " "),
    ]
]
# Whitelisted words that together hesitate, greet, scoff, change the subject or break off.
_FALSE_FRIENDS = re.compile(
    r"[是对]吧|[好行对]了|就是(?!这)|是的?我|我是|(?:老板|客服|亲)好|(?:[请我]|麻烦)确[认定]下|(?:那|我|那就|就|请|\band)$"
    r"|yeah right$|^right (?:now|then)$|^(?:thank\w*(?: you)? )?(?:it|that) is (?:ok|okay|alright|all right) thank"
)
# After small talk, this goes back to the task. The proposal is then shown again.
_RESUMES = re.compile(
    r"^(?:[好的行嗯那就吧请 ]|我们|ok|okay|alright|please)*(?:继续|continue|carry on|go on)"
)
_ABORTS = re.compile(r"取消|撤销|撤回|终止|停止|放弃|cancel|abort|stop|withdraw")
_REFUSAL = re.compile(
    r"^(?:不(?!错|好意思|过|客气)|别|否|没(?:想好|确认|同意)|错了|算了|n$)|"
    r"^(?:(?:oh|um+|hmm+|actually|sorry|well|please) )*(?:no+(?! problem| worries)|nope|nah|not|never|negative|wrong|incorrect)\b"
)
_LATE_REFUSAL = re.compile(
    r"不确[认定]|不同意|不对|还是不|算了|\b(?:not (?:right|correct)|never ?mind|(?:do not|don'?t) (?:do|go|proceed|confirm)|(?:no|stop)$)"
)


def read_consent(text: str, verbs: Sequence[str] = ()) -> Consent | None:
    """`verbs` name the action that awaits consent, which a yes may repeat."""
    plain = normalise(text).replace("’", "'")
    for pattern, full in _CONTRACTIONS:
        plain = pattern.sub(full, plain)
    plain = plain.strip()
    kinds = _parse(plain, tuple(verbs)) if len(plain) <= LONGEST else None
    if kinds is None:
        return "no" if any(rule.search(plain) for rule in (_REFUSAL, _LATE_REFUSAL, HOLD)) else None
    if _RESUMES.search(plain):
        return None
    if "abort" in kinds:  # "confirm cancel", where cancelling is not the action
        return "ambiguous" if "agrees" in kinds else "no"
    if _FALSE_FRIENDS.search(plain):
        return "ambiguous"
    if "agrees" in kinds:
        return "yes"
    if "verb" in kinds:
        # 退吧 urges the action on; 取消吧 may just as well call it off.
        return "yes" if "吧" in plain and not _ABORTS.search(plain) else "ambiguous"
    return None


@lru_cache(maxsize=256)
def _grammar(verbs: tuple[str, ...]) -> list[tuple[str, re.Pattern[str]]]:
    verb = any_of(verbs)
    phrases = {
        "verb": [
            rf"{verb}[掉了]?",
            rf"(?:(?:i (?:do )?(?:want|would like) to|you can|you may|just|with) )?(?:the |my |this )?{verb}"
            r"(?: (?:it|that|this|them))?",
        ],
        "agrees": _AGREES_EN + _AGREES_ZH,
        "polite": _POLITE_EN + _POLITE_ZH + _ECHOES_EN + _ECHOES_ZH,
        "abort": [r"取消|cancel(?: (?:it|that|this))?"],
    }
    return [(kind, re.compile(pattern)) for kind, patterns in phrases.items() for pattern in patterns]


def _parse(plain: str, verbs: tuple[str, ...]) -> frozenset[str] | None:
    """The kinds of phrase that make up the whole text, or None if they cannot.

    It works from the end, a word at a time, as one big regular expression could backtrack for ever.
    """
    words = [match.span() for match in re.finditer(rf"[{HAN}]|[^ {HAN}]+", plain)]
    rest: dict[int, frozenset[str]] = {len(words): frozenset()}
    for first in reversed(range(len(words))):
        for after in [after for after in rest if after - first <= 10]:  # the longest phrase first
            phrase = plain[words[first][0] : words[after - 1][1]]
            if kind := next((kind for kind, rule in _grammar(verbs) if rule.fullmatch(phrase)), None):
                rest[first] = rest[after] | {kind}
                break
    return rest.get(0)
