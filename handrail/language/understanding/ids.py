"""The ids in a message, where a pack declares their shape.

No customer's records are known here. A reference that reads like a word is mostly left to matching, which
knows the customer's own.
"""

import re
import unicodedata

from handrail.domain import id_shapes
from handrail.domain.pack import Pack
from handrail.language.understanding import identifiers
from handrail.language.understanding.identifiers import Found
from handrail.language.understanding.words import PUNCTUATION, Span, any_of, blank

_CALLED = ("reference", "ref", "code", "number", "id", "编号", "单号", "号码", "号", "码")
_UP_TO_ID = r"\s*(?:是|为|is)?[ :#]*$"  # what may stand between an id and the word for it
_QUANTITY = re.compile(
    r"\d+-?(?:bags?|days?|hours?|hrs|mins?|kgs?|lbs|[ap]m|usd|rmb|yuan|inch|seats?|people)"
)
_SHORT_NUMBER = re.compile(r"(?<![a-z0-9#_-])#?([1-9]\d{0,3})(?![a-z0-9_]|[-.:/]\d)")
# Words that stand beside an id and a contact, and that a pack's examples may lack.
_COMMON = (
    "please thanks cancel hello sorry phone mobile email gmail number called change refund really should "
    "forgot person agent human before anyway wanted needed looked listed mine here address contact"
)


def in_message(
    pack: Pack, typed: str, text: str, taken: list[Span], *, proving: bool, idle: bool = False
) -> list[Found]:
    """`proving` says that the customer was asked for an id. The likeliest then comes first.

    `idle` says that nothing was asked, so a number that comes alone is no answer.
    """
    declared = [slot.id for slot in pack.records.values() if slot.id]
    if not declared:
        short = proving or (idle and pack.records and re.fullmatch(r"\d{3,4}", text.strip(PUNCTUATION)))
        return identifiers.keys(typed, text, taken) or (_short_number(pack, text, taken) if short else [])
    sure, wordlike, free = list[Found](), list[Found](), blank(text, taken)
    for shape in dict.fromkeys(declared):
        for match in id_shapes.find(shape, free):
            written = unicodedata.normalize("NFKC", typed[slice(*match.span())])
            found = Found(id_shapes.as_issued(shape, written), match.span())
            if _QUANTITY.fullmatch(match[0]) or (
                match[0].isdigit() and identifiers.is_money(text, found.span)
            ):
                continue
            if not id_shapes.may_be_word(match[0]):
                sure.append(found)
            elif (proving or _stands_out(written, typed)) and not _is_word(pack, match[0]):
                wordlike.append(found)
        free = blank(free, [it.span for it in sure + wordlike])
    others = identifiers.keys(typed, text, taken + [it.span for it in sure + wordlike])
    if not proving:
        return sorted(sure + wordlike + others, key=lambda it: it.span)
    # A wrong guess costs one of the customer's few attempts. So "I'm unsure" gives no id.
    alone = not re.search(r"[a-z]", free)
    wordlike = [
        it
        for it in wordlike
        if alone or is_called(pack, text, it) or _stands_out(typed[slice(*it.span)], typed)
    ]
    return sorted(sure + wordlike, key=lambda it: not is_called(pack, text, it)) + others


def _short_number(pack: Pack, text: str, taken: list[Span]) -> list[Found]:
    """A young shop's ids are as short as 7 or 1001. One is read only where it can hardly be a count."""
    free = blank(text, taken)
    numbers = [it for it in _SHORT_NUMBER.finditer(free) if not identifiers.is_money(text, it.span())]
    found = [(it, Found(it[0], it.span())) for it in numbers]
    called = [key for it, key in found if it[0] != it[1] or is_called(pack, text, key)]
    if called or len(found) != 1:
        return called
    number, key = found[0]
    alone = not any(map(str.isalnum, blank(free, [key.span])))
    return [key] if alone or (taken and len(number[1]) > 2) else []


def beside_a_contact(pack: Pack, text: str, taken: list[Span]) -> list[Found]:
    """The short id of a proof that comes unasked.

    A wrong one costs an attempt, so it must follow its record's name. "Door code 12" and "flat #4" do not.
    """
    if any(slot.id for slot in pack.records.values()):  # then its shape has found it
        return []
    named = rf"{any_of(_nouns(pack))}\s*{any_of(_CALLED)}?{_UP_TO_ID}"
    return [it for it in _short_number(pack, text, taken) if re.search(named, text[: it.span[0]])]


def _stands_out(written: str, typed: str) -> bool:
    """Capitals say nothing in a message that is all capitals."""
    rest = unicodedata.normalize("NFKC", typed).replace(unicodedata.normalize("NFKC", written), "")
    return written.isupper() and (bool(re.search("[a-z]", rest)) or not re.search("[A-Z]", rest))


def _is_word(pack: Pack, token: str) -> bool:
    lists = [*(flow.examples + flow.verbs for flow in pack.flows.values()), *pack.synonyms]
    known = " ".join(it for each in [*lists, pack.questions, pack.remarks, list(pack.slots)] for it in each)
    # An example may hold an id, in capitals.
    return bool(re.search(rf"\b(?:{token}|{token.capitalize()})\b", f"{known} {_COMMON}", re.ASCII))


def _nouns(pack: Pack) -> list[str]:
    groups = [group for group in pack.synonyms if pack.records.keys() & set(group)]
    return [*pack.records, *(word for group in groups for word in group)]


def is_called(pack: Pack, text: str, found: Found) -> bool:
    before = text[max(0, found.span[0] - 30) : found.span[0]]
    called = re.search(rf"{any_of([*_CALLED, *_nouns(pack)])}{_UP_TO_ID}", before)
    return called is not None
