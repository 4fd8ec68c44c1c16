"""Corrections to one part of an address, such as 改成2号 or "make it apartment 5"."""

import re

from handrail.domain.postal.splitting import UNIT
from handrail.language.understanding import identifiers
from handrail.language.understanding.addresses import STREET
from handrail.language.understanding.words import HAN, Span, blank, fold

_ZIP = r"(?<![\w#-])\d{5}(?:-\d{4})?\b|(?<=邮编)\d{6}|(?<=邮编是)\d{6}"
_ZH_PARTS = [
    rf"\d{{1,5}}(?:-\d{{1,4}})? ?{unit}" for unit in ("号(?!楼)", "(?:号楼|栋|幢|座)", "单元", "室", "弄")
]
_PIECE = (
    r"门牌号?|房间号?|楼号|电话|手机号?|收[件货]人|邮编|小区|街道|路名|城市"
    r"|\b(?:attn|c/o|recipient|street|city|state|post ?code|zip(?: ?code)?"
    r"|(?:house|flat|apartment|apt|unit|phone) number)\b"
)
# All that may stand beside the new part. Anything else may be about something else.
_AROUND = re.compile(
    rf"{_PIECE}|地址|号码?|应该|等等|不好意思|[不对是写打填说错了改换成为的吧哦啊把下一好但]"
    r"|\b(?:no|not|sorry|oops|actually|wait|it'?s|it|is|should|be|make|that'?s?|change|use|to|the|my|i|meant?"
    r"|phone|number|address|wrong|incorrect|right|please|instead|yes|ok|but|add|forgot|typo|oh)\b"
)
_FAULTED = re.compile(
    rf"{_PIECE}|地址[写打填还是]{{0,2}}(?:错|不对|有误)|wrong address|address is (?:wrong|incorrect"
    rf"|not right)"
    rf"|是[{HAN}]{{2,4}}[市区县路街]|[成是] ?\d{{3,4}}\b|\bnot \d|\d not\b"
)
_FEW = 3  # other words that a correction may have, such as the name of the right city


def only_corrects(text: str, region: str) -> bool:
    """Whether the message finds fault with a part of the address, and says little else."""
    spans = [span for spans in _parts(text, region) for span in spans]
    if re.search(r"[?吗]|没错|\b(?:is|'s) (?:right|correct|fine)", text) or not (
        spans or _FAULTED.search(text)
    ):
        return False
    others = _unexplained(text, spans + [fault.span() for fault in _FAULTED.finditer(text)])
    return len(re.findall(rf"[a-z']+|[{HAN}]{{1,2}}", others)) <= _FEW


def amended(held: str, typed: str, region: str) -> str | None:
    """The held address with the parts that the message corrects, if that is all it says."""
    old, text, changes = fold(held), fold(typed), {}
    if renumbered := _renumbered(held, old, text):
        return renumbered
    olds, said = _parts(old, region), _parts(text, region)
    # In "apt 7, not 5" the old number stands bare.
    if (was := re.search(r"\bnot (\d\w*)(?! \w)", text)) and any(
        old[slice(*span)].endswith(was[1])
        for had, news in zip(olds, said, strict=True)
        if news
        for span in had
    ):
        text = blank(text, [was.span()])
        said = _parts(text, region)
    if re.search(r"\w", _unexplained(text, [span for spans in said for span in spans])):
        return None
    for had, news in zip(olds, said, strict=True):
        if not news:
            continue
        # In 不是1号，是2号 the old one is named too.
        known = {old[slice(*span)].replace(" ", "") for span in had}
        fresh = [span for span in news if text[slice(*span)].replace(" ", "") not in known]
        if len(fresh) != 1 or re.search(r"(?:不是|not) ?$", text[: fresh[0][0]]):
            return None
        new = typed[slice(*fresh[0])]
        if len(had) == 1 and not re.search(r"\badd\b", text):
            changes[had[0]] = new
        elif not had and re.fullmatch(UNIT, fold(new)) and (street := re.search(STREET, old)):
            changes[street.end(), street.end()] = f", {new}"
        else:
            return None
    for (start, end), new in sorted(changes.items(), reverse=True):
        held = held[:start] + new + held[end:]
    return held if changes else None


def _renumbered(held: str, old: str, text: str) -> str | None:
    """One number for another: "1308, not 1803", or "the house number is 1470"."""
    said, had = list(re.finditer(r"\d+", text)), list(re.finditer(r"\d+", old))
    fresh = [it for it in said if it[0] not in {each[0] for each in had}]
    if len(fresh) != 1 or re.search(r"(?:不是|not) ?$", text[: fresh[0].start()]):
        return None
    wrong = [it for it in had if re.search(rf"(?:不是|not) ?{it[0]}(?!\d)", text)]
    if len(said) == 1 and "house number" in text and (street := re.search(STREET, old)):
        wrong = [it for it in had if it.start() == street.start()]
    rest = re.sub(r"[室号]", "", _unexplained(text, [it.span() for it in said]))
    if len(wrong) != 1 or len(said) > 2 or re.search(r"\w", rest):
        return None
    return held[: wrong[0].start()] + fresh[0][0] + held[wrong[0].end() :]


def is_filler(text: str) -> bool:
    """Whether it has only the words that stand around a correction, such as "no, sorry, the"."""
    return not re.search(r"\w", _unexplained(text, []))


def _unexplained(text: str, parts: list[Span]) -> str:
    return _AROUND.sub(" ", blank(text, parts))


def _parts(text: str, region: str) -> list[list[Span]]:
    parts = [[phone.span for phone in identifiers.phones(text, region)]]
    for pattern in (UNIT, STREET, _ZIP, *_ZH_PARTS):
        text = blank(text, parts[-1])  # so that a house number is no ZIP code
        parts.append([part.span() for part in re.finditer(pattern, text)])
    return parts
