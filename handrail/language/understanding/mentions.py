"""Which slot, and which unit of an `each`, a message speaks of."""

import re

from handrail.domain.pack import Pack
from handrail.domain.understanding import Scene
from handrail.language.understanding.numbers import MEASURE, NUMERAL
from handrail.language.understanding.words import HAN, Span, any_of, blank, fold, respelt, ruled_out, slips

_HOW_MANY = re.compile(
    rf"how many (?:(?:more|extra|additional|checked) )*([a-z]+)"
    rf"|(?:几|多少){MEASURE}?([{HAN}]{{1,4}}?)[呢啊]?[?,(]"
)
_PLACES = [
    "first|1st|第[一1]",
    "second|2nd|第[二2]",
    "third|3rd|第[三3]",
    "fourth|4th|第[四4]",
    "fifth|5th|第[五5]",
]
# May stand around a value without changing what it means.
_AROUND = re.compile(
    r"\b(?:no|oh|oops|sorry|wait|actually|ok|okay|yes|please|thanks|just|only|make|change|set|use|add|it|it's|its"
    r"|that|that's|them|to|at|on|for|of|the|my|his|her|i|i'd|we|like|want|need|meant?|is|was|should|be|instead|then"
    r"|more|extra|in total|total|altogether"
    r"|born|birthday|date of birth|birth date|dob|date|time|email|address)\b|'s\b"
    r"|不对|不好意思|等等|[说写搞]错了|还是|应该|一共|总共|谢谢|麻烦|出生日期|出生|生日|日期|时间|邮箱"
    r"|[我请帮把改换成为到是要就再加只的吧了啊哦好行]|[^\w?]"
)
_SLIPS = {slip: word for word in re.findall(r"\b[a-z]{4,}", _AROUND.pattern) for slip in slips(word)}
_CLAUSE_END = re.compile(r"[,.;!?。\n]|\b(?:and|but)\b")
_ASKING = {"hi", "hello", "can", "could", "would", "you", "me", "get", "have", "想", "能", "可以", "吗", "给"}
_ADDS = re.compile(r"\b(?:more|extra|add|additional)\b|[加再]")
_TOTAL = re.compile(r"\b(?:total|altogether|in all)\b|[一总]共")
_BECOMES = re.compile(rf"(?:\bto|\bmake (?:it|that)|[到至成为]) ?{NUMERAL.pattern}\D*$")


def nouns(pack: Pack, name: str) -> set[str]:
    """What customers call a slot: its name, its title, what its question counts, and synonyms of those."""
    slot = pack.slots[name]
    words = {fold(name).replace("_", " ")} | {fold(text) for _, text in slot.title or ()}
    if slot.type == "number":
        words |= {en or zh for _, text in slot.ask for en, zh in _HOW_MANY.findall(fold(text))}
        words |= {word[-2:] for word in words if not word.isascii()}  # 托运行李 is also 行李
    words |= {word.removesuffix("s") for word in words if len(word) > 3}
    words |= {fold(it) for group in pack.synonyms if words & set(map(fold, group)) for it in group}
    return words | {f"{word}s" for word in words if word.isascii()}


def only_frames(rest: str, nouns: set[str]) -> bool:
    """Whether a message, with its value struck out, has nothing left but "actually, make it" or the like."""
    return not _AROUND.sub("", re.sub(any_of(nouns), " ", respelt(rest, _SLIPS)))


def counts_for(pack: Pack, name: str, text: str, span: Span, *, asked: bool) -> bool:
    """Whether a count is surely the slot's. "7 nights" may be nights to add, to take off, or to end with.

    Its clause must have a verb of the slot's flow, or say nothing else. A count that something is brought
    "to" is the slot's only when the slot itself is in question.
    """
    start = max((it.end() for it in _CLAUSE_END.finditer(text, 0, span[0])), default=0)
    end = next((it.start() for it in _CLAUSE_END.finditer(text, span[1])), len(text))
    rest = re.sub(r"[a-z#-]*\d[a-z\d-]*|\bnot\b|不是", " ", NUMERAL.sub(" ", blank(text, [span])[start:end]))
    records = {noun for record in pack.records for noun in nouns(pack, record)}
    plain = only_frames(rest, nouns(pack, name) | records | _ASKING)
    adds = any(_ADDS.search(fold(it)) for _, it in pack.slots[name].ask)
    if adds and _TOTAL.search(rest):
        return False
    if (becomes := _BECOMES.search(text, start, span[1])) and becomes.end("count") > span[0]:
        return asked and plain
    verbs = [fold(verb) for flow in pack.flows.values() if name in flow.asks for verb in flow.verbs]
    return plain or bool(re.search(any_of([*verbs, *(("add", "加") if adds else ())]), rest))


def units(scene: Scene, text: str) -> list[tuple[int, Span]]:
    """The units that are named, by their place or by a word of their name that no other has."""
    words = [{word for name in unit for word in re.findall(r"\w{2,}", fold(name))} for unit in scene.units]
    found = []
    for at, own in enumerate(words):
        pattern = any_of(own.difference(*words[:at], *words[at + 1 :]))
        if at < len(_PLACES):  # "first name" and "1st of May" are nobody's place
            pattern += rf"|(?<![a-z\d])(?:{_PLACES[at]})(?:[个位名](?:人|乘客)?| (?:one|person|passenger)\b)"
        found += [(at + 1, match.span()) for match in re.finditer(pattern, text)]
    return found


def unit_meant(scene: Scene, value: str) -> int | None:
    """The unit that a value is said to be for. 0 if that is in doubt, and None if none is named."""
    text = fold(scene.text)
    if value:
        text = blank(text, [it.span() for it in re.finditer(re.escape(fold(value)), text)][-1:])
    named = units(scene, text)
    if not named:
        return 0 if scene.units and re.search(r"\b(?:other|previous)\b|另一|上一|前一", text) else None
    sure = len({unit for unit, _ in named}) == 1 and not any(
        ruled_out(text[:end], (start, end)) for _, (start, end) in named
    )
    return named[0][0] if sure else 0
