"""The words about each thing that a description names: "the blue shirt | for a red one"."""

from dataclasses import dataclass
from itertools import pairwise

from handrail.language.matching.lexicon import GENERAL
from handrail.language.matching.vocabulary import (
    PIVOTS,
    SEPARATORS,
    UNREAD,
    VERBS,
    Thing,
    Word,
    after,
    before,
    has,
)

MODIFIERS = ("the", "link", "value", "number", "one", "both")  # may stand before a name


@dataclass
class Mention:
    name: Word
    head: list[Word]  # what the thing is,
    wish: list[Word]  # and what it should become
    role: str = "meant"  # or `excluded`; or `record`, if it only says which record is meant

    def among(self, things: list[Thing]) -> list[Thing]:
        return [it for it in things if it.name in self.name.names and it.key in (self.name.keys or [it.key])]

    def fitting(self, things: list[Thing], *, swapping: bool = False) -> list[Thing]:
        """In "I want the red bottle instead", red may be what they have or what they want."""
        values = (
            [] if swapping and len(self.wish) < 2 else [word for word in self.head if word.kind == "value"]
        )
        return [thing for thing in self.among(things) if all(value.fits(thing) for value in values)]


def swapping(words: list[Word]) -> bool:
    return has(words, "swap", "becomes")


def between(words: list[Word], first: Word, second: Word) -> list[Word]:
    return words[words.index(first) + 1 : words.index(second)]


def listed(words: list[Word], first: Word, second: Word) -> bool:
    """Whether nothing but a separator and the things' own descriptions stands between two words."""
    plain = (*MODIFIERS, "and", "record", "also")
    return all(
        word.kind in plain or word.text in (",", ";", "/", "-") for word in between(words, first, second)
    )


def mentions_in(words: list[Word]) -> list[Mention]:
    names = [word for word in words if word.kind == "name"]
    restated = [b for a, b in pairwise(names) if a.names & b.names and _restates(between(words, a, b))]
    names = [name for name in names if name not in restated]
    cuts = [0, *(_cut(words, a, b) for a, b in pairwise(names)), len(words)]
    found: list[Mention] = []
    for name, (start, end) in zip(names, pairwise(cuts), strict=False):
        later = range(words.index(name), end) if swapping(words) else ()
        pivot = next((at for at in later if words[at].kind in (*PIVOTS, "swap", "want")), end)
        mention = Mention(name, words[start:pivot], words[pivot:end], _role(words, name))
        goes_on = found and found[-1].name.clause == name.clause and listed(words, found[-1].name, name)
        if goes_on and mention.role == "meant":  # "except the lamp and the kettle"
            mention.role = found[-1].role
        found.append(mention)
    return found


def _restates(gap: list[Word]) -> bool:
    """A long name is read in pieces, and "the blue bottle for a red bottle" is one bottle."""
    return not gap or (has(gap, *PIVOTS) and not has(gap, "stop", "and") and not has(gap[-2:], "the"))


def _cut(words: list[Word], first: Word, second: Word) -> int:
    """Where the second name's words begin: at the last separator before it and its own values."""
    start, end = words.index(first) + 1, words.index(second)
    opener = before(words, second, "value", "comma", "link")
    if opener.kind == "the" and words.index(opener) >= start:
        end = words.index(opener)
    return next((at for at in reversed(range(start, end)) if words[at].kind in SEPARATORS), end)


def _role(words: list[Word], name: Word) -> str:
    opener, following = before(words, name, *MODIFIERS), after(words, name, "the", "link", "is", "filler")
    if opener.kind in ("not", "except"):
        doubled = before(words, opener, "filler").kind in ("not", "unwanted")  # "I don't want to keep"
        return "meant" if doubled else "excluded"
    if following.kind == "keep" or after(words, name, "record", "the").kind == "keep":
        return "excluded"
    # "The order with the lamp" and "the lamp order", but not "the lamp from order 7".
    noun = after(words, name, *(() if name.text.isascii() else ("the", "link")))
    holds = opener.kind == "record" and has(between(words, opener, name)[:1], "link")
    owned = noun.kind == "record" and after(words, noun).kind != "id"
    return "record" if owned or (holds and after(words, opener).text not in (":", "的")) else "meant"


def names_absent_thing(words: list[Word], asked: bool) -> bool:
    """Only a word from the pack's synonyms counts, and only where a thing's name would stand."""
    return any(
        word.kind == "stray"
        and word.text not in GENERAL
        and (
            before(words, word).kind in ("the", *VERBS)
            or after(words, word).kind in VERBS
            or (asked and len(words) == 1)
        )
        and after(words, word).kind not in ("name", "is", "label", "value", *UNREAD)
        and not has(words[: words.index(word)], "becomes", "not", "except")
        for word in words
    )
