"""Finding personal details in a text, to blank them or to swap them for invented ones.

It errs towards finding too much: any long number counts. A name is found only where it is announced, as in
"my name is", so a person still has to read what is kept.
"""

import random
import re
import string
from collections.abc import Collection, Iterator
from typing import Literal, NamedTuple

from handrail.domain import id_shapes
from handrail.domain.pack import Pack
from handrail.language.understanding import address_fields, identifiers
from handrail.language.understanding.addresses import STREET, find_addresses
from handrail.language.understanding.names import SURNAME, find_name
from handrail.language.understanding.words import HAN, PUNCTUATION, Span, blank, fold

MASK = "***"  # no letters, so that it is no word to match on, in any language
Kind = Literal["email", "phone", "number", "address", "id", "name"]

# Cards, identity numbers, and phones that are not valid. A date has too few digits, and a price a point.
_LONG_NUMBER = re.compile(r"(?<![a-z\d#_-])(?:\+?\d(?:[ -]?\d){8,}x?|\d{3}-\d{4})(?![a-z\d:])")
_STREET = re.compile(
    rf"{STREET}|[{HAN}]{{2,12}}(?:路|街|道|巷|弄) ?\d+ ?号(?: ?\d+ ?(?:号楼|栋|幢|单元|楼|室))*"
)
_ADDRESSED = re.compile(
    rf"(?:\b(?:dear|mrs?\.?|ms\.?|miss) |^(?:hi|hello),? (?=[a-z]+[,!]))(?P<en>[a-z]+)"
    rf"|(?P<zh>{SURNAME})(?:先生|女士|小姐)|收[件货]人(?:[是为:]|改[成为])? ?(?P<to>{SURNAME}[{HAN}]{{1,2}})"
)
_NOBODY = {"there", "team", "all", "customer", "sir", "madam", "support", "again"}


class Detail(NamedTuple):
    kind: Kind
    span: Span
    text: str  # as typed


def shapes_of(pack: Pack) -> list[str]:
    """The shapes of the pack's ids, some of which have too few digits to be noticed otherwise."""
    return [slot.id for slot in pack.records.values() if slot.id]


def details(text: str, region: str, shapes: Collection[str] = ()) -> list[Detail]:
    """In the text's order. None overlaps another."""
    found: list[Detail] = []
    for kind, (start, end) in _candidates(text, region, shapes):
        if all(end <= other.span[0] or start >= other.span[1] for other in found):
            found.append(Detail(kind, (start, end), text[start:end]))
    return sorted(found, key=lambda detail: detail.span)


def _candidates(typed: str, region: str, shapes: Collection[str]) -> Iterator[tuple[Kind, Span]]:
    """The surest kinds come first, and each is hidden from the readers of the next."""
    text = fold(typed)
    emails = [it.span for it in identifiers.emails(text)]
    phones = [it.span for it in identifiers.phones(blank(text, emails), region)]
    numbers = [it.span() for it in _LONG_NUMBER.finditer(blank(text, emails))]
    yield from (("email", span) for span in emails)
    # Some groups of a card's digits can pass for a phone number, which would leave the others showing.
    yield from (("number", (a, b)) for a, b in numbers if sum(map(str.isdigit, text[a:b])) > 14)
    yield from (("phone", span) for span in phones)
    yield from (("number", span) for span in numbers)
    rest = blank(text, emails + phones + numbers)
    for field, span in address_fields.labelled(rest):
        yield "name" if field == "name" else "address", span
    for address in find_addresses(blank(typed, emails + phones + numbers), rest, asked=False):
        start, end = address.span
        # Its span begins with a lead-in, such as "send it to", which is no detail.
        start = max(start, typed.find(address.value.split(",")[0][:8], start, end))
        for piece in re.finditer(r"[^\0]+", _cut(text, emails + phones + numbers)[start:end]):
            if words := piece[0].strip(PUNCTUATION):
                at = start + piece.start() + piece[0].index(words)
                yield "address", (at, at + len(words))
    yield from (("address", it.span()) for it in _STREET.finditer(rest))
    for shape in shapes:
        for match in id_shapes.find(shape, rest):
            if not id_shapes.may_be_word(match[0]) or typed[slice(*match.span())].isupper():
                yield "id", match.span()
    yield from (("id", it.span) for it in identifiers.keys(typed, rest, []))
    yield from (("name", span) for span in _names(typed, rest, beside_phone=bool(phones)))


def _cut(text: str, spans: list[Span]) -> str:
    for start, end in spans:
        text = text[:start] + "\0" * (end - start) + text[end:]
    return text


def _names(typed: str, text: str, beside_phone: bool) -> Iterator[Span]:
    rest = typed
    while name := find_name(rest, text, asked=False, beside_phone=beside_phone):
        spans = [match.span() for match in re.finditer(re.escape(name), rest)]
        if not spans:
            break
        # Beside a phone number, the "Call" that begins a sentence looks like a name too.
        if not (name.isascii() and name.isalpha() and spans[0][0] == 0):
            yield from spans
        rest, text = _cut(rest, spans), _cut(text, spans)
    for match in _ADDRESSED.finditer(text):
        start, end = match.span(match.lastgroup or 0)
        if not match["en"] or (typed[start].isupper() and match["en"] not in _NOBODY):
            yield start, end


def _replace(text: str, replacements: list[tuple[Span, str]]) -> str:
    for (start, end), new in reversed(replacements):
        text = text[:start] + new + text[end:]
    return text


def mask(text: str, region: str, shapes: Collection[str] = (), keep: Collection[str] = ()) -> str:
    """The text with `***` for each detail, except those that are written exactly as one in `keep`."""
    return _replace(text, [(it.span, MASK) for it in details(text, region, shapes) if it.text not in keep])


class Disguise:
    """Swaps each detail for an invented one of the same shape: the same one, in every text that it is given.

    The inventions are numbered or drawn in order, so nothing of the real detail can be worked out from them.
    """

    def __init__(self, region: str, shapes: Collection[str] = ()) -> None:
        self._region, self._shapes = region, shapes
        self._random = random.Random(0)
        self._invented: dict[str, str] = {}

    def __call__(self, text: str) -> str:
        found = details(text, self._region, self._shapes)
        return _replace(text, [(it.span, self.invent(it.kind, it.text)) for it in found])

    def invent(self, kind: Kind, real: str) -> str:
        """The stand-in for one detail. Call it for a value whose kind is known, such as a record's field."""
        text = fold(real)
        if kind in ("phone", "number", "id"):
            return self._scramble(kind, real, text)
        number, chinese = len(self._invented) + 1, bool(re.search(f"[{HAN}]", text))
        if kind == "email":
            new = f"customer{number}@example.com"
        elif kind == "address":
            new = f"北京市朝阳区示例路{number}号" if chinese else f"{number} Example Street, Springfield"
        elif chinese:
            new = "张" if len(real) == 1 else "张" + "甲乙丙丁戊己庚辛壬癸"[number % 10]
        else:
            new = f"{string.ascii_uppercase[number % 26]}. Doe"
        return self._invented.setdefault(text, new)

    def _scramble(self, kind: Kind, real: str, text: str) -> str:
        """A phone keeps its area and an id its prefix, so that each is still read as what it is."""
        places = [at for at, character in enumerate(text) if character.isdigit()]
        if kind == "phone":
            places = places[-7:]
        elif kind == "id" and not re.fullmatch(r"#?[a-z]*[-_]?[\d_-]{4,}", text):
            places = [at for at, character in enumerate(text) if character.isalnum()]
        old = "".join(text[at] for at in places)
        drawn = "".join(self._random.choice("23456789" if it.isdigit() else "bcdfghjkqxz") for it in old)
        characters = list(real)
        for at, new in zip(places, self._invented.setdefault(f"\0{old}", drawn), strict=True):
            characters[at] = new.upper() if real[at].isupper() else new
        return "".join(characters)


class Labels(Disguise):
    """Swaps each detail for a label such as `[phone 1]`, so that a reader can still tell two apart."""

    def invent(self, kind: Kind, real: str) -> str:
        number = sum(each.startswith(f"[{kind} ") for each in self._invented.values()) + 1
        return self._invented.setdefault(fold(real), f"[{kind} {number}]")
