"""Which slot, and which unit of an `each`, a message speaks of."""

import re

from handrail.domain.pack import Pack
from handrail.domain.understanding import Scene
from handrail.language.understanding.numbers import MEASURE
from handrail.language.understanding.words import HAN, Span, any_of, blank, fold, ruled_out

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
    return not _AROUND.sub("", re.sub(any_of(nouns), " ", rest))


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
