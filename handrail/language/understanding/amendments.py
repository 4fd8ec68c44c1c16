"""Corrections to one part of an address, such as 改成2号 or "make it apartment 5"."""

import re

from handrail.language.understanding import identifiers
from handrail.language.understanding.words import Span, blank, fold

_PARTS = [
    *(rf"\d+(?:-\d+)? ?{unit}" for unit in ("号(?!楼)", "(?:号楼|栋|幢|座)", "单元", "室", "弄")),
    r"\b(?:flat|apt\.?|apartment|unit|suite|room) ?#?\d+[a-z]?\b",
]
# All that may stand beside the new part. Anything else may be about something else.
_AROUND = re.compile(
    r"(?:\W|地址|门牌|房间|电话|手机|号码?|应该|[不对是写打填说错了改换成为的吧哦啊把下一]"
    r"|\b(?:no|not|sorry|oops|actually|wait|it'?s|it|is|should|be|make|that|change|use|to|the|my|i|meant?"
    r"|phone|number|wrong|please|instead)\b)*+"
)
_PIECE = r"(?:address|street|post ?code|zip(?: code)?|(?:house|flat|apartment|unit|phone) number)"
_FAULTED = re.compile(
    r"(?:地址|门牌号?|房间号?|楼号|电话|手机号|收[件货]人|邮编|小区|街道|路名)[写打填还是]{0,2}(?:错|不对|有误)"
    rf"|\b(?:that'?s )?(?:the )?wrong {_PIECE}|\b{_PIECE} is (?:wrong|incorrect|not right)"
)


def only_faults(text: str) -> bool:
    """Whether the message says that the address is wrong, and no more."""
    return bool(_FAULTED.search(text) and _AROUND.fullmatch(_FAULTED.sub("", text)))


def amended(held: str, typed: str, text: str, region: str) -> str | None:
    """The held address with the parts that the message corrects, if that is all it says."""
    old, changes = _parts(fold(held), region), {}
    said = _parts(text, region)
    for olds, news in zip(old, said, strict=True):
        if not news:
            continue
        # In 不是1号，是2号 the old one is named too.
        fresh = [typed[slice(*span)] for span in news if typed[slice(*span)] not in held]
        if len(olds) != 1 or len(fresh) != 1:
            return None
        changes[olds[0]] = fresh[0]
    if not changes or not _AROUND.fullmatch(blank(text, [span for spans in said for span in spans])):
        return None
    for (start, end), new in sorted(changes.items(), reverse=True):
        held = held[:start] + new + held[end:]
    return held


def _parts(text: str, region: str) -> list[list[Span]]:
    phones = [phone.span for phone in identifiers.phones(text, region)]
    return [phones, *([part.span() for part in re.finditer(pattern, text)] for pattern in _PARTS)]
