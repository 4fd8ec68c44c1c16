"""Which units of a record the customer means.

A wrong answer is a part too many, a part too few or a wrong count, so each has its own doubt: a name said in
passing, a leftover word that might be a name, and a number that belongs to nothing.
"""

from collections import Counter
from difflib import get_close_matches
from itertools import pairwise

from handrail.domain.finding import Match, Search
from handrail.language.matching.finder import ASK, NONE, SILENT, Finder
from handrail.language.matching.keys import id_shaped, is_id, known_ids
from handrail.language.matching.lexicon import Lexicon, fold
from handrail.language.matching.phrases import MODIFIERS, Phrase, listed, names_absent_thing, phrases
from handrail.language.matching.tagging import (
    SEPARATORS,
    UNREAD,
    VERBS,
    Thing,
    Vocabulary,
    Word,
    after,
    before,
    clause_of,
    has,
)

COUNTS = ("number", "one", "both", "all")
LIMITS = ("not", "except", "limit", "other", "aside")


class PartsFinder(Finder):
    def __init__(self, search: Search, lexicon: Lexicon) -> None:
        super().__init__(search)
        self.units = [Thing.of(unit, search.slot) for unit in search.candidates]
        self.vocabulary = Vocabulary(self.units, lexicon)

    def read(self, text: str) -> Match:
        words = self._words(text)
        bare = [word.kind for word in words if word.kind not in ("the", "stop")] == [
            "name"
        ] and not self.current
        if self.asked_another and not (bare or has(words, "sorry", "only", "becomes", *VERBS)):
            return SILENT
        found = phrases(words, self.units)
        meant = [phrase for phrase in found if phrase.role == "meant"]
        if names_absent_thing(
            [word for word in words if all(word not in it.wish for it in found)], self.asked
        ):
            return ASK if meant else NONE
        if any(
            phrase.role == "unclear" or (phrase.role == "excluded" and has(phrase.lead[-2:], "number", "one"))
            for phrase in found
        ):
            return ASK
        excluded = [
            unit for it in found if it.role == "excluded" for unit in it.fitting(self.units) or self.units
        ]
        if len(self.units) == 1 and not excluded:
            return self._picked(self.units) if meant or (self.asked and has(words, "all")) else SILENT
        if meant:
            chosen = None if self._in_doubt(words, found, meant) else self._named(words, meant)
            return (
                ASK if not chosen or any(unit in excluded for unit in chosen) else self._merged(words, chosen)
            )
        return self._unnamed(words, found, excluded)

    def _words(self, text: str) -> list[Word]:
        """A part's id is read as a name that only that part has."""
        own = known_ids(text, [unit.key for unit in self.units if is_id(unit.key)])
        others = [it for it in id_shaped(text) if all(it.end <= w.start or w.end <= it.start for w in own)]
        for word in own:
            word.kind, word.names = "name", {unit.name for unit in self.units if unit.key in word.keys}
        return self.vocabulary.read(text, sorted([*own, *others], key=lambda word: word.start))

    def _picked(self, units: list[Thing]) -> Match:
        left = Counter(unit.key for unit in units)
        keys = [key for key in dict.fromkeys(unit.key for unit in self.units) for _ in range(left[key])]
        return Match(outcome="picked", keys=keys) if keys else ASK

    def _merged(self, words: list[Word], chosen: list[Thing]) -> Match:
        """New parts join or replace those already chosen only if the words say which."""
        if self.asked or not (self.current or self.unsure):
            return self._picked(chosen)
        if has(words, "sorry", "only", "not") and not has(words, "also"):
            return self._picked(chosen)
        keys = {unit.key for unit in chosen}
        held = [self._unit(key) for key in self.current if key not in keys]
        if self.unsure or (held and not has(words, "also") and words[0].kind != "and"):
            return SILENT if keys <= set(self.current) and not has(words, "verb") else ASK
        return self._picked([*filter(None, held), *chosen])

    def _unit(self, key: str) -> Thing | None:
        return next((unit for unit in self.units if unit.key == key), None)

    def _named(self, words: list[Word], meant: list[Phrase]) -> list[Thing] | None:
        chosen: dict[str, list[Thing]] = {}
        for phrase in meant:
            units = self._units_of(words, phrase, alone=len(meant) == 1)
            if not units:
                return None
            for key in {unit.key for unit in units}:
                same = [unit for unit in units if unit.key == key]
                # Said twice, it may be one unit or two.
                if key in chosen and sum(unit.key == key for unit in self.units) > 1:
                    return None
                chosen[key] = same
        return [unit for units in chosen.values() for unit in units]

    def _units_of(self, words: list[Word], phrase: Phrase, alone: bool) -> list[Thing] | None:
        units = [unit for unit in phrase.fitting(self.units) if unit.key in (phrase.name.keys or [unit.key])]
        narrowed = phrase.values and len(units) < len(phrase.among(self.units))
        if narrowed and not phrase.tells_twins_apart(words, self.asked):
            return None
        counts = _counts(phrase.head)
        if not counts:
            held = [unit for unit in units if unit.key in self.current]
            if len(units) > 1 and held and not self.asked and not has(words, "also", "sorry"):
                return [unit for key in self.current if (unit := self._unit(key)) in held and unit]
            return units if len(units) == 1 else None
        # A count apart from the name may be about the whole record: "the lamp broke, return both".
        if any(it.clause != phrase.name.clause or after(words, it).kind == "and" for it in counts):
            return None
        if counts[0].kind == "both" and len(counts) == 1 and not alone:
            plural = phrase.name.end - phrase.name.start > len(phrase.name.text)
            return units if len(units) == 1 or (plural and phrase.name.text.isascii()) else None
        if (has(counts, "all") and len(units) == 1) or (not alone and has(phrase.tail, "number", "one")):
            return None
        if has(clause_of(phrase.lead, phrase.name), "had"):  # how many they have is not how many they mean
            return None
        return _counted(counts, units)

    def _in_doubt(self, words: list[Word], found: list[Phrase], meant: list[Phrase]) -> bool:
        wishes = [word for phrase in meant for word in phrase.wish]
        read = [before(words, phrase.name, *MODIFIERS) for phrase in found if phrase.role == "excluded"]
        rest = [word for word in words if word not in wishes and word not in read]
        named = {name for phrase in meant for name in phrase.name.names}
        unnamed = [stem for unit in self.units if unit.name not in named for stem in fold(unit.name).split()]
        return (
            _in_passing(words, meant)
            or any(_matters(words, word) for word in rest)
            or any(_hides_a_thing(phrase.wish) for phrase in meant)
            or any(get_close_matches(word.text, unnamed, 1, 0.75) for word in words if word.kind == "unknown")
        )

    def _unnamed(self, words: list[Word], found: list[Phrase], excluded: list[Thing]) -> Match:
        """No part is named as wanted: "all of it", "one of them", "the red one", "not the lamp"."""
        taken = [
            word for it in found for word in words[words.index(_opener(words, it)) : words.index(it.name) + 1]
        ]
        pivot = next((at for at, word in enumerate(words) if word.kind in ("becomes", "to")), len(words))
        swaps = [at for at, word in enumerate(words) if word.kind == "swap" and has(words[:at], "number")]
        pivot = min([pivot, *swaps])  # 一台换白轴
        head = [word for word in words[:pivot] if word not in taken]
        counts = _counts(head)
        values = [word for word in head if word.kind == "value"] if self.asked or has(head, "sorry") else []
        if not (counts or values or excluded):
            return ASK if has(head, "other", "limit", "also", "except") and self.current else SILENT
        if any(word.kind in LIMITS or _matters(head, word) for word in head) or _hides_a_thing(words[pivot:]):
            return ASK
        held = [unit for key in self.current if (unit := self._unit(key))]
        if not (counts or values):
            return self._picked([unit for unit in held if unit not in excluded])
        said = clause_of(words, (counts or values)[0])
        if excluded and not has(counts, "all", "both"):
            return ASK
        if has(said, "had", "fault") or (held and has(head, "also")):
            return ASK if self.current else SILENT
        units = [unit for unit in self.units if unit not in excluded and all(it.fits(unit) for it in values)]
        if has(counts, "number", "one") and not values:
            units = [unit for unit in units if unit in held] or units
        if not counts:
            return self._picked(units if len(units) == 1 else [])
        too_many = counts[0].text == "both" and len(units) != 2
        return ASK if too_many else self._picked(_counted(counts, units) or [])


def _opener(words: list[Word], phrase: Phrase) -> Word:
    opener = before(words, phrase.name, *MODIFIERS)
    return opener if opener in words else words[0]


def _counts(words: list[Word]) -> list[Word]:
    """The "one" of "the red one" is no count."""
    return [
        word
        for word in words
        if word.kind in COUNTS
        and not (
            word.kind == "one" and before(words, word, "filler").kind in ("the", "value", "name", *UNREAD)
        )
    ]


def _counted(counts: list[Word], units: list[Thing]) -> list[Thing] | None:
    numbers = [word.number for word in counts if word.kind in ("number", "one")]
    if counts[0].text == "one of" and numbers[1:] in ([], [len(units)]):
        numbers = [1]
    if set(numbers) <= {len(units)}:
        return units
    identical = len({unit.key for unit in units}) == 1
    if identical and len(numbers) == 1 and 0 < numbers[0] < len(units) and not has(counts, "both", "all"):
        return units[: numbers[0]]
    return None


def _in_passing(words: list[Word], meant: list[Phrase]) -> bool:
    """Several things are all wanted if each has a wish, or they make one list, or each list has a verb."""
    if len(meant) == 1:
        return False
    if (has(words, "verb") and has(words, "swap", "becomes")) or not all(
        has(it.lead, *SEPARATORS) for it in meant[1:]
    ):
        return True
    if any(phrase.wish for phrase in meant):
        return not all(phrase.wish for phrase in meant)
    if has(clause_of(meant[0].lead, meant[0].name), "had") or has(
        clause_of(meant[-1].tail, meant[-1].name), "is", "fault"
    ):
        return True
    firsts = [meant[0], *(b for a, b in pairwise(meant) if not listed(words, a.name, b.name))]
    return len(firsts) > 1 and not all(has(clause_of(it.head, it.name), *VERBS) for it in firsts)


def _matters(words: list[Word], word: Word) -> bool:
    """Whether a word that was not read might name a part or limit the request, and is not just a remark."""
    clause = clause_of(words, word)
    acts = has(clause, "name", "also", "only", "both", "all", *VERBS)
    if word.kind in UNREAD:
        return acts or before(words, word).kind in ("the", "a", "number", "unwanted", *SEPARATORS)
    if word.kind == "id":  # it may be a part's, mistyped
        return "and" in (before(words, word).kind, after(words, word).kind) and any(it.keys for it in clause)
    if word.kind == "unwanted":
        return has(clause, "name") and has(clause, *VERBS)
    if word.kind in ("one", "value", "same"):  # "the lamp and the blue one"
        return (
            before(words, word, "value").kind == "the"
            and after(words, word, "value", "comma", "filler").kind != "name"
            and has(words, "name")
        )
    return word.kind in LIMITS and (acts or word.kind != "not" or not has(clause, *UNREAD))


def _hides_a_thing(wish: list[Word]) -> bool:
    """A wish holds values that no part has, so unknown words are expected. A second request is not."""
    for word in wish[1:]:
        later = has(wish[: wish.index(word)], *SEPARATORS)
        if later and word.kind in UNREAD and before(wish, word).kind == "the":
            return True
        if later and word.kind in ("to", "becomes") and before(wish, word).kind in (*UNREAD, "one", "other"):
            return True
        if word.kind in ("also", "except", "other", "both", "all", "verb") and later:
            return True
        if word.kind in UNREAD and before(wish, word).text in ("my", "our"):
            return True
    return False
