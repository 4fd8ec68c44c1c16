"""The answer to a yes-or-no question. It fills a slot, and is never consent."""

import re
from collections.abc import Collection

from handrail.language.understanding import markers
from handrail.language.understanding.vocabulary import Vocabulary
from handrail.language.understanding.words import Span, Unclear, any_of

_ANSWERS = Vocabulary(
    {
        kind: phrases.split(", ")
        for kind, phrases in {
            "yes": "yes, y, yeah, yep, yup, sure, ok, okay, of course, correct, true, i do, i am, "
            "i would, we do, 是, 对, 要, 好, 需要, 有, 可以, 行, 嗯, 当然, 确认",
            "no": "no, n, nope, nah, false, no need, not needed, not this time, i dont, i do not, "
            "im not, we dont, 不, 否, 不是, 不要, 不用, 不需要, 不必, 没, 没有, 无, 不可以, 不行",
            "": "please, thanks, thank you, 的, 了, 啊, 呀, 吧, 我, 谢谢",
        }.items()
    }
)
_PAUSES = re.compile(r"[\s,.!~。、]+")
_WITH = r"\b(?:with|add|include|want|need|like|take)(?: the| an?)? |[要加带含买]上?"
_WITHOUT = (
    r"\b(?:no|without|remove|drop|skip|(?:don'?t|do not) (?:want|need|add|include))(?: the| an?| any)? "
    r"|不(?:需要|想要|[要用加带含买])[加买]?|去掉"
)


def answer(text: str) -> bool | None:
    """What the whole text says, if it only says yes or no."""
    kinds = set(_ANSWERS.kinds(_PAUSES.sub(" ", text)) or []) - {""} if len(text) <= 100 else set()
    return kinds == {"yes"} if len(kinds) == 1 else None


def find_yes_no(text: str, nouns: Collection[str], *, asked: bool) -> tuple[bool, Span] | None:
    """Unasked, the thing must be named, as in "without insurance"."""
    if asked and (said := answer(text)) is not None:
        return said, (0, len(text))
    found = list(re.finditer(rf"(?:(?P<no>{_WITHOUT})|{_WITH}){any_of(nouns)}", text))
    if not found or markers.ASKS.search(text) or markers.SUPPOSES.search(text):
        return None
    doubted = re.search(
        r"(?:n't|\b(?:not|dont|never|no need|maybe|whether)|[不别没])[^,.。]*$", text[: found[0].start()]
    )
    if doubted or len({bool(it["no"]) for it in found}) > 1:
        raise Unclear("unclear_yes_no")
    return not found[0]["no"], found[0].span()
