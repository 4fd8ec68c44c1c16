"""Which units of a record the customer means. A doubt about which or how many is put to them as a list."""

from collections import Counter
from itertools import pairwise

from handrail.domain.finding import Match, Search
from handrail.language.matching.finder import ASK, NONE, SILENT, Finder
from handrail.language.matching.keys import id_shaped, is_id, known_ids
from handrail.language.matching.lexicon import Lexicon
from handrail.language.matching.mentions import Mention, listed, mentions_in, names_absent_thing, swapping
from handrail.language.matching.vocabulary import (
    PIVOTS,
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
from handrail.language.text import normalise

COUNTS = ("number", "one", "both", "all")


class PartsFinder(Finder):
    def __init__(self, search: Search, lexicon: Lexicon) -> None:
        super().__init__(search)
        self.units = [Thing.of(unit, search.slot) for unit in search.candidates]
        self.vocabulary = Vocabulary(self.units, lexicon)

    @property
    def held(self) -> list[Thing]:
        by_key = {unit.key: unit for unit in self.units}
        return [by_key[key] for key in self.current if key in by_key]

    def read(self, text: str) -> Match:
        words = self._without_reason(text, self._words(text))
        found = mentions_in(words)
        if self.hint.drops:  # what remains
            dropped = [unit for it in found for unit in it.fitting(self.units) or it.among(self.units)]
            return self._match("picked", [it for it in self.held if it not in dropped]) if dropped else SILENT
        meant = [it for it in found if it.role == "meant"]
        if self.asked and len({it.name.text for it in meant}) == 1 and not has(words, "value", *COUNTS):
            meant = meant[-1:]  # one name, said again
        kept = [
            unit for it in found if it.role == "excluded" for unit in it.fitting(self.units) or self.units
        ]
        speaks_up = has(words, "sorry", "only", "becomes", *VERBS) or (found and has(words, "also", "except"))
        if self.asked_another and not speaks_up and (self.current or not meant):
            return SILENT
        if names_absent_thing([it for it in words if all(it not in each.wish for each in found)], self.asked):
            return ASK if meant else NONE
        if len(self.units) == 1 and not kept:
            return (
                self._match("picked", self.units) if meant or (self.asked and has(words, "all")) else SILENT
            )
        if any(it.role == "excluded" and has(_counts(it.head), "number", "one") for it in found):
            return ASK
        return self._named(text, words, meant, kept) if meant else self._unnamed(words, found, kept)

    def named(self, text: str) -> list[set[str]]:
        found = mentions_in(self._words(text))
        return [{unit.key for unit in it.fitting(self.units) or it.among(self.units)} for it in found]

    def _words(self, text: str) -> list[Word]:
        """A part's id is read as a name that only that part has."""
        own = known_ids(text, [unit.key for unit in self.units if is_id(unit.key)])
        others = [it for it in id_shaped(text) if all(it.end <= w.start or w.end <= it.start for w in own)]
        for word in own:
            word.kind, word.names = "name", {unit.name for unit in self.units if unit.key in word.keys}
        words = self.vocabulary.read(text, sorted([*own, *others], key=lambda word: word.start))
        for previous, word, following in zip(words, words[1:], words[2:], strict=False):
            after_a_thing = previous.kind in ("name", "id", "value", *COUNTS)
            if word.text == "too" and following.kind in (*UNREAD, "value") and not after_a_thing:
                word.kind = "unknown"  # "it is too small" adds no thing, as "the lamp too" does
        return words

    def _without_reason(self, text: str, words: list[Word]) -> list[Word]:
        """Once each thing is singled out, "both sleeves are torn" or "it has black marks" is no more choice.

        A reason stays in if it may speak of another thing: "the black one is torn as well".
        """
        for reason in map(normalise, self.search.texts.values()):
            start = text.rfind(reason)
            said = [it for it in words if 0 < start <= it.start < start + len(reason)]
            if not said or has(said, "name", "id", "one", "also", "other", "except", *VERBS):
                continue
            rest = [it for it in words if it not in said]
            found = mentions_in(rest)
            coloured = any(it.kind == "value" and before(words, it).kind == "the" for it in said)
            if found and not coloured and all(len(it.fitting(self.units)) == 1 for it in found):
                words = rest
        return words

    def _match(self, outcome: str, units: list[Thing]) -> Match:
        wanted, held = Counter(unit.key for unit in units), Counter(unit.key for unit in self.units)
        return Match(outcome=outcome, keys=list((held & wanted).elements())) if units else ASK

    def _named(self, text: str, words: list[Word], meant: list[Mention], kept: list[Thing]) -> Match:
        if _in_passing(words, meant) or _leaves_a_thing(words, meant):
            return ASK
        swaps = swapping(words) and not self.asked
        pools = [[u for u in it.fitting(self.units, swapping=swaps) if u not in kept] for it in meant]
        shares = [self._share(text, words, it, pool) for it, pool in zip(meant, pools, strict=True)]
        chosen = [unit for share in shares for unit in share]
        keys = {unit.key for pool in pools for unit in pool}
        others = [unit for unit in self.held if unit.key not in keys]
        adds = has(words, "also") or words[0].kind == "and"
        replaces = not adds and (self.asked or has(words, "sorry", "only", "not"))
        if not all(pools) or (self.unsure and not (self.asked or replaces)):
            return ASK
        if others and not (adds or replaces):
            return SILENT if keys <= set(self.current) and not has(words, "verb") else ASK
        others = [] if replaces else others
        if all(shares) and len({unit.key for unit in chosen}) == sum(
            len({u.key for u in it}) for it in shares
        ):
            return self._match("picked", others + chosen)
        return self._match("several", others + [unit for unit in self.units if unit.key in keys])

    def _share(self, text: str, words: list[Word], mention: Mention, pool: list[Thing]) -> list[Thing]:
        """The units that a mention asks for. Empty if it does not say which, or how many."""
        clause = clause_of(mention.head, mention.name)
        if counts := _counts(clause):
            # How many they have is not how many they mean.
            return [] if has(clause, "had", "made") and len(pool) > 1 else _counted(counts, pool)
        held = [unit for unit in self.held if unit in pool]
        if held and not (self.asked or has(words, "also", "sorry")):
            return held
        plural = text[mention.name.end - 1] == "s" and not any(unit.name.endswith("s") for unit in pool)
        return pool if len(pool) == 1 or (plural and not has(mention.head, "number", "one")) else []

    def _unnamed(self, words: list[Word], found: list[Mention], kept: list[Thing]) -> Match:
        """No part is named as wanted: "all of it", "one of them", "the red one", "not the lamp"."""
        pivots = (
            at
            for at, it in enumerate(words)
            if it.kind in PIVOTS or (it.kind == "swap" and _counts(words[:at]))
        )
        head = words[: next(pivots, None)]
        counts = [it for it in _counts(head) if after(words, it, "link", "value").kind != "name"]
        points = (self.asked or has(head, "sorry", "also", "only")) and not found
        values = [word for word in head if word.kind == "value" and points]
        values = [it for it in values if not has(clause_of(head, it), "keep")] or values
        if not (counts or values):
            if kept:
                return self._match("picked", [unit for unit in self.held if unit not in kept])
            return ASK if self.current and has(head, "other", "limit", "also", "except") else SILENT
        said = clause_of(head, (counts or values)[0])
        if has(said, "had", "is") and not (self.asked or (has(head, "sorry") and has(said, *VERBS))):
            return ASK if self.current else SILENT
        if has(head, "other", "limit") or has(said, *UNREAD, *(() if kept else ("not", "except"))):
            return ASK
        pool = [unit for unit in self.units if unit not in kept and all(it.fits(unit) for it in values)]
        others = [unit for unit in self.held if unit not in pool] if has(head, "also") else []
        if has(counts, "number", "one") and not values:
            pool = [unit for unit in pool if unit in self.held] or pool
        chosen = _counted(counts, pool) if counts else pool if len(pool) == 1 else []
        return (
            self._match("picked", others + chosen)
            if chosen
            else self._match("several", others + pool if values else [])
        )


def _counts(words: list[Word]) -> list[Word]:
    """The "one" of "the red one" is no count."""
    return [
        word
        for word in words
        if word.kind in COUNTS
        and not (word.kind == "one" and before(words, word, "link").kind in ("the", "value", "name", *UNREAD))
    ]


def _counted(counts: list[Word], units: list[Thing]) -> list[Thing]:
    numbers = [word.number for word in counts if word.kind in ("number", "one")]
    if counts[0].text == "one of" and numbers[1:] in ([], [len(units)]):
        numbers = [1]
    if set(numbers) <= {len(units)}:
        return [] if counts[0].text == "both" and len(units) > 2 else units
    identical = len({unit.key for unit in units}) == 1
    some = len(numbers) == 1 and 0 < numbers[0] < len(units) and not has(counts, "both", "all")
    return units[: numbers[0]] if identical and some else []


def _in_passing(words: list[Word], meant: list[Mention]) -> bool:
    """Several things are all wanted if each has a wish, or they make one list, or each list has a verb."""
    if len(meant) == 1:
        return False
    if swapping(words):
        wishes = {has(it.wish, "value", "same", *UNREAD) for it in meant}
        if has(words, "verb") or True in wishes:
            return has(words, "verb") or False in wishes
    last = clause_of(words[words.index(meant[-1].name) :], meant[-1].name)
    if has(last, "is") or (has(last, "number", "one") and last[-1].kind == "number"):
        return True
    firsts = [meant[0], *(b for a, b in pairwise(meant) if not listed(words, a.name, b.name))]
    return len(firsts) > 1 and not all(has(clause_of(it.head, it.name), "also", *VERBS) for it in firsts)


def _leaves_a_thing(words: list[Word], meant: list[Mention]) -> bool:
    """Whether words that fit no part may name one more, or limit those that are named."""
    wishes = [word for it in meant for word in it.wish]
    for word in words:
        clause, previous = clause_of(words, word), before(words, word, "value")
        if (
            word.kind in (*UNREAD, "one", "id", "filler") and previous.kind == "the"
        ):  # "the lamp and the cans"
            joined = before(words, previous).kind in ("and", "comma", *VERBS)
            if joined and after(words, word, *UNREAD).kind not in ("name", "is", "record"):
                return True
        if word in wishes:
            continue
        if word.kind in (*UNREAD, "id") and previous.kind == "and" and before(words, previous).kind == "name":
            return True
        if word.kind == "number" and after(words, word).kind == "and":
            return True
        if word.kind in ("also", "all", "both", "same") and not has(clause, "name", "id"):
            return True
        if word.kind in ("limit", "other") and has(clause, "name", *VERBS):
            return True
        if (
            word.kind in ("unwanted", "not")
            and has(clause, "name")
            and has(clause[clause.index(word) :], *VERBS)
        ):
            return True
    return False
