"""Cuts a message into one phrase for each thing that it names: "the blue shirt | for a red one"."""

from dataclasses import dataclass
from itertools import pairwise

from handrail.language.matching.lexicon import GENERAL
from handrail.language.matching.tagging import SEPARATORS, UNREAD, VERBS, Thing, Word, after, before, has

MODIFIERS = ("the", "a", "value", "number", "one", "of", "both", "filler")  # may stand before a name
CONTENT = ("value", "label", "same", "number", "other", "limit", *UNREAD)


@dataclass
class Phrase:
    lead: list[Word]
    name: Word
    tail: list[Word]  # after the name: what the thing is,
    wish: list[Word]  # and then what it should become
    role: str = "meant"  # or `excluded`; or `record`, if it only says which record is meant

    @property
    def head(self) -> list[Word]:
        return [*self.lead, self.name, *self.tail]

    @property
    def words(self) -> list[Word]:
        return [*self.head, *self.wish]

    @property
    def values(self) -> list[Word]:
        return [word for word in self.head if word.kind == "value"]

    def among(self, things: list[Thing]) -> list[Thing]:
        return [thing for thing in things if thing.name in self.name.names]

    def fitting(self, things: list[Thing]) -> list[Thing]:
        return [thing for thing in self.among(things) if all(value.fits(thing) for value in self.values)]

    def tells_twins_apart(self, words: list[Word], asked: bool) -> bool:
        """Whether its values are surely the present ones. In "I want the red bottle instead" they are not."""
        if self.wish:
            return not has(self.lead, "a")
        return asked or self.role != "meant" or (has(words, "verb", "sorry") and not swapping(words))


def swapping(words: list[Word]) -> bool:
    return has(words, "swap", "becomes")


def phrases(words: list[Word], things: list[Thing]) -> list[Phrase]:
    names = [word for word in words if word.kind == "name"]
    # A long name is read in pieces, which touch.
    restated = [
        b for a, b in pairwise(names) if a.names & b.names and (a.end == b.start or _in_wish(words, a, b))
    ]
    names = [name for name in names if name not in restated]
    cuts = [0, *(_cut(words, a, b) for a, b in pairwise(names)), len(words)]
    found: list[Phrase] = []
    for name, (start, end) in zip(names, pairwise(cuts), strict=False):
        at = words.index(name)
        own = [thing for thing in things if thing.name in name.names]
        rest = words[at + 1 : end]
        pivot = _pivot(rest, own, swapping(words))
        found.append(Phrase(words[start:at], name, rest[:pivot], rest[pivot:]))
    _give_roles(words, found)
    return found


def _in_wish(words: list[Word], first: Word, second: Word) -> bool:
    """As the second bottle in "the blue bottle for a 1L, red bottle"."""
    between = words[words.index(first) : words.index(second)]
    pivots = [at for at, word in enumerate(between) if word.kind in ("to", "becomes")]
    said = between[pivots[-1] :] if pivots else []
    return (
        bool(said)
        and not has(said, "stop", "and")
        and not has(said[2:], "the")
        and (has(said, "a") or not has(said, "comma"))
    )


def _cut(words: list[Word], first: Word, second: Word) -> int:
    """Where the second name's phrase begins: at the last separator before it and its own values."""
    start, end = words.index(first) + 1, words.index(second)
    opener = before(words, second, "value", "comma", "filler")
    if opener.kind == "the" and words.index(opener) >= start:
        end = words.index(opener)
    return next((at for at in reversed(range(start, end)) if words[at].kind in SEPARATORS), end)


def _pivot(rest: list[Word], own: list[Thing], swaps: bool) -> int:
    """Where the wish begins. "With" and "in" begin it only before something that the thing is not."""
    strong = next((at for at, word in enumerate(rest) if word.kind in ("to", "becomes")), None)
    for at, word in enumerate(rest if swaps else []):
        following = after(rest, word, "a", "filler", "one", "the")
        new = following.kind in CONTENT and not any(map(following.fits, own))
        opens = at == strong or (strong is None and word.kind in ("with", "swap", "want") and new)
        if opens and has(rest[at:], *CONTENT):
            return at
    return len(rest)


def listed(words: list[Word], first: Word, second: Word) -> bool:
    """Whether nothing but a separator and the things' own descriptions stands between two words."""
    between = words[words.index(first) + 1 : words.index(second)]
    plain = (*MODIFIERS, "and", "comma", "with", "open", "close", "record", "also")
    joined = all(word.kind in plain or word.text == ";" for word in between)
    # "I" and "have" are fillers too, but they begin something new.
    return joined and not any(
        word.kind == "filler" and word.text[:1].isalpha() and word.text != "的" for word in between
    )


def _give_roles(words: list[Word], found: list[Phrase]) -> None:
    for previous, phrase in zip([None, *found], found, strict=False):
        opener = before(words, phrase.name, *MODIFIERS)
        owner = before(words, opener, "filler", "the") if opener in words else opener
        if opener.kind in ("not", "except") and owner.kind not in ("not", "except", "unwanted"):
            phrase.role = "excluded"
        elif opener.kind in ("with", "had") and owner.kind in ("record", "one") and opener.text != ":":
            phrase.role = "record" if opener.kind == "with" else "meant"
        elif previous and previous.role != "meant" and listed(words, previous.name, phrase.name):
            # A comma may go on with the list or end it. Only "not the lamp, the kettle" is plain.
            corrects = len(found) == 2 and before(words, previous.name, *MODIFIERS).kind == "not"
            parted = previous.name.clause != phrase.name.clause
            phrase.role = ("meant" if corrects else "unclear") if parted else previous.role
        elif _before_record(words, phrase.name):
            phrase.role = "record"
    for phrase, following in reversed(list(pairwise(found))):  # 台灯和水壶那单
        joined = listed(words, phrase.name, following.name) and phrase.name.clause == following.name.clause
        if (
            joined
            and phrase.role == "meant"
            and following.role == "record"
            and not has(phrase.tail, "record")
        ):
            phrase.role = "record" if not has(following.lead, "record") else "meant"


def _before_record(words: list[Word], name: Word) -> bool:
    """As in "the lamp order" and 台灯的那单, but not "the lamp from order 7"."""
    following = after(words, name)
    while following.kind in ("the", "filler") and not following.text.isascii():
        following = after(words, following)
    return following.kind == "record" and after(words, following).kind != "id"


def names_absent_thing(words: list[Word], asked: bool) -> bool:
    """Only a word from the pack's synonyms counts, and only where a thing's name would stand."""
    return any(
        word.kind == "stray"
        and word.text not in GENERAL
        and (before(words, word).kind in ("the", *VERBS) or (asked and len(words) == 1))
        and after(words, word).kind not in ("name", "is", "label", "value", *UNREAD)
        and not has(words[: words.index(word)], "becomes", "not", "except")
        for word in words
    )
