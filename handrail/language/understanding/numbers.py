"""A count of things. Most digits count nothing, so a number needs its noun or must stand alone."""

import re
from collections.abc import Collection

import cn2an

from handrail.language.understanding.words import Span, Unclear, any_of, ruled_out

_SMALL = (  # noqa: SIM905
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
).split()
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_WORDS = {word: at for at, word in enumerate(_SMALL)} | {word: 20 + 10 * at for at, word in enumerate(_TENS)}
_WORDS |= {"a": 1, "an": 1, "another": 1, "no": 0, "none": 0, "俩": 2, "仨": 3}
SPELT = rf"\b(?:(?:{'|'.join(_TENS)})(?:[ -](?:{'|'.join(_SMALL[1:10])}))?|{'|'.join(_SMALL)})\b"
MEASURE = "[个件位名张份台把双只条套本部支瓶盒箱包间晚天次人辆]"
_NUMBER = (
    r"(?:(?<![a-z\d#$¥€£.:/第-])(?<!\d,)(?:\d{1,3}(?:,\d{3})+|\d{1,9})(?![a-z\d]|[.,:/-]\d)"
    rf"|{SPELT}|(?<![第周期这那每哪上下同])[零一二两三四五六七八九十百千]++|[俩仨])"
)
NUMERAL = re.compile(rf"(?P<count>{_NUMBER}|\bnone\b) ?{MEASURE}?")
_MORE = r"(?:(?:more|extra|additional|further|checked|new) ){0,2}"
_LABELLED = re.compile(r"(?:\b(?:flight|seat|row|gate|room|number|no\.|id|the)|航班|号) ?$")
# What makes the number a bound, a share or one end of a range. It stands here as a NUL, with its noun.
_MODIFIER = re.compile(
    rf"(?:{_NUMBER} ?(?:or|to|或者?|[到至~、-])|\d\.|\d-|at least|at most|up to|than|minus"
    r"|hundred(?: and)?|half|thousand|remove|drop|至少|最[多少]|每个?人.{0,2}|[各少减负]\w?) ?\0"
    rf"|\0 ?(?:each|per\b|apiece|less|fewer|or (?:more|so|{_NUMBER})"
    r"|and a half|hundred|thousand|以[上下内]|[半万或])"
)


def whole(written: str) -> int:
    """Raises ValueError unless it is one number: 两三 is two or three."""
    if written[0].isdigit():
        return int(written.replace(",", ""))
    if written.isascii() or written in _WORDS:
        return sum(_WORDS[word] for word in re.split("[ -]", written))
    if re.search("[一二两三四五六七八九]{2}", written):
        raise ValueError("a rough number")
    return int(cn2an.cn2an(written, "smart"))


def find_number(text: str, nouns: Collection[str], *, bare: bool) -> tuple[int, Span] | None:
    """A number of `nouns`. With `bare`, any number: the caller must then account for the other words."""
    noun = any_of(nouns)
    counted = (
        rf"(?P<count>{_NUMBER}|\b(?:an?|another|no)\b(?= )) ?"
        rf"(?:{MEASURE}?(?:额外的?)?|{_MORE}(?:pieces? of )?){noun}"
        rf"|{noun}(?:数量?)?(?:[再多加要改成为到是]{{1,3}}|:| (?:to|should be)) ?"
        rf"(?P<after>{_NUMBER})(?:{MEASURE}|(?= *(?:$|[,.!。])))"
    )
    found = [
        it for it in re.finditer(counted, text) if not _LABELLED.search(text, 0, it.start()) or it["after"]
    ]
    found = found or (list(NUMERAL.finditer(text)) if bare else [])
    if not found:
        return None
    try:
        meant = {
            whole(it["count"] or it["after"]): it.span() for it in found if not ruled_out(text, it.span())
        }
    except ValueError:
        raise Unclear("unclear_number") from None
    if len(meant) != 1:
        raise Unclear("unclear_number")
    [(number, (start, end))] = meant.items()
    if _MODIFIER.search(f"{text[max(0, start - 40) : start]}\0{text[end : end + 40]}"):
        raise Unclear("unclear_number")
    return number, (start, end)
