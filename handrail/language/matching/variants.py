"""Which version of a part the customer wants. The values that they name narrow the list."""

from itertools import islice, product

from handrail.domain.finding import Match, Search
from handrail.language.matching.finder import ASK, NONE, SILENT, Finder, one_of
from handrail.language.matching.keys import id_shaped, is_id, known_ids
from handrail.language.matching.lexicon import GENERAL, Lexicon
from handrail.language.matching.mentions import mentions_in, swapping
from handrail.language.matching.vocabulary import (
    PIVOTS,
    SEPARATORS,
    UNREAD,
    VERBS,
    Thing,
    Vocabulary,
    Word,
    after,
    before,
    has,
)

DENIALS = ("not", "except", "unwanted")
MOST_READINGS = 256


class VariantFinder(Finder):
    def __init__(self, search: Search, lexicon: Lexicon) -> None:
        super().__init__(search)
        self.variants = [Thing.of(variant, search.slot) for variant in search.candidates]
        subject = search.subject
        part = Thing.of(subject.part, subject.slot) if subject else Thing("", "", {})
        self.part = Thing(part.key, part.name, search.like or part.options)
        self.peers = [Thing.of(peer, subject.slot) for peer in subject.peers] if subject else []
        self.several_units = bool(subject and subject.of > 1)
        nameless = [Thing(it.key, "", it.options) for it in self.variants]
        self.vocabulary = Vocabulary([self.part, *self.peers, *nameless], lexicon)
        self.pairs = {pair for variant in self.variants for pair in variant.options.items()}

    def read(self, text: str) -> Match:
        typed = known_ids(text, [it.key for it in self.variants if it.key != self.part.key and is_id(it.key)])
        words = self.vocabulary.read(text, typed or id_shaped(text))
        if typed:
            plain = len(typed) == 1 and not has(words, "limit", "value", *DENIALS, *UNREAD)
            return one_of(list(typed[0].keys)) if plain and (self.asked or not self.peers) else ASK
        if self.asked_another and not (swapping(words) or has(words, "sorry")):
            return SILENT
        for word in (it for it in words if it.values & self.pairs and it.kind in ("number", "name")):
            # A small number or a peer's name is a value only where one would stand: "for a 10".
            opens = before(words, word, "link").kind in PIVOTS and after(words, word).kind in SEPARATORS
            word.kind = "value" if self.asked or (opens and word.kind == "number") else word.kind
        if not any(it.values or it.kind in ("same", "stray", "label", "limit", "other") for it in words):
            return ASK if swapping(words) and has(words, *PIVOTS) and has(words, *UNREAD) else SILENT
        said = self._own(words)
        if said is None or (self.unsure and not self.asked):
            return ASK
        return self._scored(said) if said else SILENT

    def _own(self, words: list[Word]) -> list[Word] | None:
        """The words about this part, less those that say what it is now. None if they may be another's."""
        found = [it for it in mentions_in(words) if it.role == "meant"]
        own = [it for it in found if self.part.name in it.name.names]
        if found and not own:
            return None if self.asked else []
        if len(found) > 1:  # each thing must be named, and then given its own wish
            own = [it for it in own if it.fitting([self.part])]
            if len(own) != 1 or not all(it.fitting([self.part, *self.peers]) for it in found if it.wish):
                return None
            if not all(
                has((it.head + it.wish)[it.head.index(it.name) :], "value", "same", *UNREAD) for it in found
            ):
                return None
        options = {option for word in words for option, _ in word.values}
        shared = not found and any(options & peer.options.keys() for peer in self.peers)
        said = own[0].head + own[0].wish if own else words
        singly = self.several_units and any(
            it.number == 1 and it.kind in ("one", "number") and before(said, it).kind != "value"
            for it in said
        )
        if not self.asked and ((shared and not self.current) or singly):
            return None
        pivot = next((at for at, word in enumerate(said) if word.kind in PIVOTS), 0)
        head = [it for it in said[:pivot] if not it.fits(self.part) or before(said, it).kind in DENIALS]
        if has(head, "value") and has(said[pivot:], "value") and not self.asked:
            return None
        return head + said[pivot:]

    def _scored(self, words: list[Word]) -> Match:
        values = [word for word in words if word.kind == "value"]
        denied = [
            it for it in values if before(words, it, "the", "link", "filler", "one", "is").kind in DENIALS
        ]
        wanted = [it for it in values if it not in denied]
        absent = [it for it in wanted if not it.values & self.pairs]
        absent += [it for it in words if it.kind == "stray" and it.text in GENERAL]
        if absent:
            wished = all(before(words, it, "link").kind in (*PIVOTS, "swap") for it in absent)
            return NONE if (wished or self.asked) and not has(words, "limit", *DENIALS) else ASK
        if any(_is_told(words, it) and not it.fits(self.part) for it in wanted):
            return ASK
        if not (values or has(words, "same")):
            return ASK if self.asked or swapping(words) or has(words, "want", "sorry") else SILENT
        choices = [sorted(word.values & self.pairs) for word in wanted]
        readings = [_reading(pairs, self.part) for pairs in islice(product(*choices), MOST_READINGS + 1)]
        wishes = [wish for wish in readings if wish is not None]
        if not wishes or len(readings) > MOST_READINGS:
            return ASK
        pool = [it for it in self.variants if not any(word.fits(it) for word in denied)]
        fitting = [it for it in pool if any(wish.items() <= it.options.items() for wish in wishes)]
        if self.asked:
            fitting = [it for it in fitting if it.key in self.offered] or fitting
        unchanged = all(wish.items() <= self.part.options.items() for wish in wishes)
        if unchanged and not (denied or self.asked or self.current or has(words, "same")):
            return ASK
        best = self._nearest(fitting, wishes)
        # Where the values leave an option open, a word that was not read may be about it.
        if wanted and len(fitting) == 1 and not has(words, "limit", "other"):
            return one_of([fitting[0].key])
        if len(best) == 1 and (wanted or not denied) and not _unread(words, denied):
            return one_of(best)
        return Match(outcome="several", keys=[it.key for it in fitting]) if fitting else NONE

    def _nearest(self, fitting: list[Thing], wishes: list[dict[str, str]]) -> list[str]:
        """The variant whose other options stay as they are, if all readings of the values agree on it."""
        base = next((it.options for it in self.variants if it.key in self.current), self.part.options)
        if lines := [
            set(it.options.items()) for it in self.variants if self.asked and it.key in self.offered
        ]:
            base = base | dict(set.intersection(*lines))  # what all the lines share was wished for earlier
        targets = [base | wish for wish in wishes]
        return [it.key for it in fitting if all(it.options == target for target in targets)]


def _is_told(words: list[Word], value: Word) -> bool:
    """In "you sent blue", blue is no wish."""
    cues = [it.kind for it in words[: words.index(value)] if it.kind in ("had", "want", *PIVOTS, *VERBS)]
    return cues[-1:] == ["had"]


def _unread(words: list[Word], denied: list[Word]) -> bool:
    valued = {option for word in words if word.kind == "value" for option, _ in word.values}
    first = next((at for at, it in enumerate(words) if it.kind in ("name", "value", "number", *PIVOTS)), 0)
    return has(words, "limit", "other") or any(
        word.kind in (*UNREAD, *(() if denied else DENIALS))
        or (word.kind == "label" and not word.options & valued and before(words, word).kind != "same")
        or (word.kind == "number" and bool(word.values))
        for word in words[first:]
    )


def _reading(pairs: tuple[tuple[str, str], ...], part: Thing) -> dict[str, str] | None:
    """One value for each option. A second may only follow the present one, as in "from red to blue"."""
    wish: dict[str, str] = {}
    for option, value in pairs:
        if wish.get(option, value) not in (value, part.options.get(option)):
            return None
        wish[option] = value
    return wish
