"""Reads consent, by a whitelist.

A message is a yes only if all of it is made of known phrases, one of which agrees. Any other word, a
digit, a question mark or an unknown symbol makes it something else, so a condition or a correction needs
no rule of its own. Missing a yes costs one more question; inventing one costs a wrong write.
"""

import re
from collections.abc import Sequence
from functools import lru_cache

from activities.text import normalise
from activities.understanding.affirmations import AGREES, POLITE
from activities.understanding.phrases import HOLD
from activities.understanding.words import HAN, any_of, respelt, slips
from domain.understanding import Consent

LONGEST = 200  # no plain yes is longer

_CONTRACTIONS = [
    (re.compile(pattern), full)
    for pattern, full in [
        (r"\b(that|it|everything|all)'?s\b", r"\1 is"),
        (r"\b(that|it)'?ll\b", r"\1 will"),
        (r"\b(that|it|i)'d\b", r"\1 would"),
        (r"\bi'?m\b", "i am"),
        (r"\bi'll\b", "i will"),
        (r"\b(you|we|they)'re\b|\b(you)re\b", r"\1\2 are"),
        (r"\b(you|i)'?ve\b", r"\1 have"),
        (r"\blet'?s\b", "let us"),
        (r"[👍👌✅✔🆗]|\[(?:ok|强|好的)\]", " ok "),
        (r"[🙏😊🙂😀😄❤🌹\ufe0f\U0001f3fb-\U0001f3ff]|:-?\)|\[(?:微笑|玫瑰|抱拳|握手|愉快)\]", " "),
        (r"[\s,.!;~。、-]+", " "),
    ]
]
_MISTYPED = (
    "absolutely confirm confirmed correct exactly great perfect please right sounds thanks that's works"
)
_SLIPS = {slip: word for word in _MISTYPED.split() for slip in slips(word)}
# Whitelisted words that together hesitate, greet, scoff, change the subject or break off.
_FALSE_FRIENDS = re.compile(
    r"(?:[是对错]|问题|可以)的?吧|^请确[认定]$|[好行对]了|就是(?!这)|是的?我|我是|(?:老板|客服|亲)好"
    r"|(?:[请我]|麻烦)确[认定]下|(?:那|我|那就|就|请|\band)$|you are sure$"
    r"|^(?:ok |okay )?i am (?:good|fine|ok|okay|alright)(?: thank|$)|to confirm (?:the|my) (?:details|info)"
    r"|(?<!\bit )(?<!\bthat )(?<!\bi )(?<!\bthey )\b(?:is|are|does|will|would|should) "
    r"(?:that|it|this|everything|all of|the (?:details|info)|they|you)\b"
    r"|\bto be (?:correct|right)$|\b(?:please|to) correct|\bcorrect "
    r"(?:it|that|this|the)(?! is| will| works| would| sounds)|^(?:ok |okay )?(?:so|about|just)\b"
    r"|yeah right$|^right (?:now|then)$"
    r"|^(?:thank\w*(?: you)? )?(?:it|that) is (?:ok|okay|alright|all right) thank"
)
# After small talk, this goes back to the task. The proposal is then shown again.
_RESUMES = re.compile(
    r"^(?:[好的行嗯那就吧请 ]|我们|ok|okay|alright|please)*(?:继续|continue|carry on|go on)"
)
_ABORTS = re.compile(r"取消|撤销|撤回|终止|停止|放弃|cancel|abort|stop|withdraw")
_REFUSAL = re.compile(
    r"^(?:不(?!错|好意思|过|客气)|别|否|没(?:想好|确认|同意)|错了|算了|n$)|"
    r"^(?:(?:oh|um+|hmm+|actually|sorry|well|please) )*"
    r"(?:no+(?! problem| worries)|nope|nah|not|never|negative|wrong|incorrect)\b"
)
_LATE_REFUSAL = re.compile(
    r"不确[认定]|不同意|不对|还是不|算了"
    r"|\b(?:not (?:right|correct)|never ?mind|(?:do not|don'?t) (?:do|go|proceed|confirm)|(?:no|stop)$)"
)


def read_consent(text: str, verbs: Sequence[str] = ()) -> Consent | None:
    """`verbs` name the action that awaits consent, which a yes may repeat."""
    plain = respelt(normalise(text).replace("’", "'"), _SLIPS)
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
        "agrees": AGREES,
        "polite": POLITE,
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
