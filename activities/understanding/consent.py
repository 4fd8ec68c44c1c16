"""Reads consent, by a whitelist.

A message is a yes only if all of it is made of the phrases below, one of which agrees. Any other word, a
digit, a question mark or an unknown symbol makes it something else, so a condition or a correction needs
no rule of its own. Missing a yes costs one more question; inventing one costs a wrong write.
"""

import re
from collections.abc import Sequence
from functools import lru_cache

from activities.text import normalise
from activities.understanding.words import HAN, any_of
from domain.understanding import Consent

LONGEST = 200  # no plain yes is longer

_VERY = (
    r"(?:(?:all|just|very|really|quite|so|absolutely|exactly|perfectly|totally|completely|definitely"
    r"|certainly|indeed|pretty|about|entirely|now|much) )"
)
_GOOD = (
    r"(?:good|great|fine|perfect|correct|right|alright|ok|okay|excellent|wonderful|awesome|fantastic|lovely"
    r"|nice|cool|super|superb|brilliant|splendid|terrific|delightful|amazing|ideal|accurate|acceptable"
    r"|agreeable|suitable|satisfactory|confirmed|approved|spot on|in order)"
)
_IT = (
    r"(?:that|this|it|everything|all|all of (?:that|it|this)|(?:the|those|these|all the) details|those|these)"
)
_FOR_ME = r"(?: (?:for|to|with|by) (?:me|us))?"
_WANT = r"(?:want|wanted|need|needed|like|meant|said|asked for|requested|had in mind|(?:was|am) looking for)"
_ACT = (
    r"(?:do (?:it|that|so|this)|go ahead(?: with (?:it|that|this))?|go for it|go with (?:it|that)|make it so"
    r"|proceed(?: with (?:it|that|this))?|(?:confirm|submit|process|approve)(?: (?:it|that|this))?)"
)
_AGREES_EN = [
    r"y|ye+s+|yea+h*|ye+p+|yu+p+|ya+h?|aye|ok+|okay|okey|okie|k+|alright|alrighty|all right|sure(?: thing)?",
    r"absolutely|definitely|certainly|exactly|precisely|indeed|of course|affirmative|agreed?|deal|for sure",
    r"by all means|you bet|please do|lgtm|good to go|sounds like a plan",
    rf"{_VERY}*{_GOOD}{_FOR_ME}",
    rf"(?:{_IT} )?{_VERY}?(?:is|are|(?:would|will|should) be|sounds?|looks?|seems?) {_VERY}*{_GOOD}{_FOR_ME}",
    rf"{_IT} (?:is|sounds|looks) (?:like )?an? (?:{_GOOD} )?(?:idea|plan|choice|deal)",
    rf"(?:{_IT} )?(?:(?:sounds|looks|seems) like (?:it|that) )?(?:(?:will|would|should) )?{_VERY}?"
    rf"(?:works?|suits? (?:me|us))(?: out)?(?: {_VERY}*(?:well|perfectly|{_GOOD}))?{_FOR_ME}",
    rf"{_IT} (?:will|would|should) do(?: {_VERY}*(?:fine|nicely))?",
    rf"{_IT} is {_VERY}*(?:it|the one|what (?:i|we) (?:would )?{_WANT})|{_VERY}+what i {_WANT}",
    rf"you (?:have )?(?:got|nailed|have) (?:it|that|everything)(?: {_VERY}*(?:right|correct))?",
    rf"you are {_VERY}*(?:right|correct)",
    r"(?:i|we) (?:do |hereby )?(?:agree|accept|approve|confirm|consent)(?: (?:to |with )?(?:it|that|this))?",
    r"i am (?:sure|certain|positive)|i would (?:like|love) that",
    rf"i am (?:happy|fine|ok|okay|good) with (?:it|that|this)|(?:you can |you may |let us |just )?{_ACT}",
]
_POLITE_EN = [
    r"please|pls|plz|kindly|thx|ty|cheers|sir|madam|mate|oh|ah|and|then|now|right away|asap|for me",
    r"(?:many )?(?:thanks?(?: you| u)?|thankyou)(?: (?:so|very) much| a lot| a bunch| again)?"
    r"(?: for (?:your|the|all your) (?:help|assistance))?",
    r"(?:i |much )?appreciated?(?: (?:it|that|your help))?",
]
# These only echo the question: they count for nothing alone.
_ECHOES_EN = [r"i (?:do|am|would)|it (?:is|does)|that is|continue|carry on|got it|no problem"]
_AGREES_ZH = [
    r"确认|确定|同意|批准|接受|执行|提交|没问题|没有问题|没毛病|没错|没有错|无误|正确|当然|必须的|妥了?|成交",
    r"[好行对是嗯恩]+[的滴哒嘞呀啊哇吧呢了]?|可以[的了]?|阔以|欧克|欧了|好勒|要得|中|成|可",
    r"就(?:这样|这么|按这个|照这个|按这样|按你说的)(?:办|来|做|定了?|处理)?|就是这样|就是?这个|办理?吧",
]
_POLITE_ZH = [
    r"(?:谢谢|多谢|感谢|麻烦|辛苦|有劳|拜托)(?:你们|你|您)?了?|谢[了啦]|非常|十分",
    r"亲爱的|亲|老板|客服|请|那就|那|就|都|完全|直接|马上|立即|立刻|尽快|赶紧|现在|帮我|帮忙|给我|我|已经?|一下",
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
        (r"\byou'?re\b", "you are"),
        (r"\byou'?ve\b", "you have"),
        (r"\blet'?s\b", "let us"),
        (r"[👍👌✅✔🆗]|\[(?:ok|强|好的)\]", " ok "),
        (r"[🙏😊🙂😀😄❤🌹\ufe0f\U0001f3fb-\U0001f3ff]|:-?\)|\[(?:微笑|玫瑰|抱拳|握手|愉快)\]", " "),
        (r"[\s,.!;~。、-]+", " "),
    ]
]
# Whitelisted words that mean something else together: "好好的", "是吧", "就好", "yeah right", "I'm good".
_FALSE_FRIENDS = re.compile(
    r"[是对]吧|(?:确认|确定) ?一下|^那?我(?:确认|确定)下|好了好了|行了行了|[那就都]好了|可以呢吧|可是|是[是的]?我|我是"
    r"|yeah right$|^(?:now|right now|right then)$|^(?:thank\w*(?: you)? )?(?:it is|that is) (?:ok|okay|alright|all right) thank"
)
_ABORTS = re.compile(r"取消|撤销|撤回|终止|停止|放弃|cancel|abort|stop|withdraw")
_REFUSAL = re.compile(
    r"^(?:不(?!错|好意思|过|客气)|别|否|没(?:想好|确认|同意)|错了|算了|n$)|"
    r"^(?:(?:oh|um+|hmm+|actually|sorry|well|please) )*(?:no+(?! problem| worries)|nope|nah|not|never|negative|wrong|incorrect)\b"
)
_HOLD = re.compile(
    r"等等|等一?下|等一?会|稍等|慢着|且慢|先不|先别|暂时不|暂不|再想想|想一想|想一下|考虑一?下|考虑考虑|再看看|再说吧|不确[认定]|不同意|不对|还是不|算了|"
    r"\b(?:wait|hold (?:on|off|it|up)|hang on|not (?:yet|now|sure|right|correct)|(?:one|a) (?:moment|second|sec|minute)"
    r"|let me (?:think|check)|maybe later|never ?mind|(?:do not|don'?t) (?:do|go|proceed|confirm)|(?:no|stop)$)\b"
)


def read_consent(text: str, verbs: Sequence[str] = ()) -> Consent | None:
    """`verbs` name the action that awaits consent, which a yes may repeat."""
    plain = normalise(text).replace("’", "'")
    for pattern, full in _CONTRACTIONS:
        plain = pattern.sub(full, plain)
    plain = plain.strip()
    kinds = _parse(plain, tuple(verbs)) if len(plain) <= LONGEST else None
    if kinds is None:
        return "no" if _REFUSAL.search(plain) or _HOLD.search(plain) else None
    if "abort" in kinds:  # "confirm cancel", where cancelling is not the action
        return "ambiguous" if "agrees" in kinds else "no"
    if _FALSE_FRIENDS.search(plain):
        return "ambiguous"
    if "agrees" in kinds:
        return "yes"
    if "verb" in kinds:
        # 退吧 and "please refund it" urge the action on; 取消吧 may just as well call it off.
        urged = re.search(r"吧|请|帮我|麻烦|please", plain) and not _ABORTS.search(plain)
        return "yes" if urged else "ambiguous"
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
