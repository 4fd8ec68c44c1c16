"""Which version of a part the customer wants. A word that is not read may be an option."""

from itertools import islice, pairwise, product

from handrail.domain.finding import Match, Search
from handrail.language.matching.finder import ASK, NONE, SILENT, Finder, one_of
from handrail.language.matching.keys import id_shaped, is_id, known_ids
from handrail.language.matching.lexicon import GENERAL, Lexicon
from handrail.language.matching.phrases import CONTENT, Phrase, phrases, swapping
from handrail.language.matching.tagging import UNREAD, VERBS, YES, Thing, Vocabulary, Word, after, before, has

DENIALS = ("not", "except", "unwanted")
AROUND_AN_ID = {"id", "filler", "the", "one", "want", "sorry", "swap", "to", "becomes", "comma", "stop"}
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
        if len(typed) == 1 and (self.asked or (self.search.current and not self.search.subject)):
            kinds = {word.kind for word in self.vocabulary.read(text, typed)}
            if kinds <= AROUND_AN_ID:
                return one_of(list(typed[0].keys))
        words = self.vocabulary.read(text, id_shaped(text))
        if self.asked_another and not (swapping(words) or has(words, "sorry")):
            return SILENT
        for word in words:
            self._prefer_value(words, word)
        found = [it for it in phrases(words, [self.part, *self.peers]) if it.role != "record"]
        if found and not any(self.part.name in it.name.names for it in found):
            return ASK if self.asked else SILENT
        if not has(words, *CONTENT):
            return SILENT
        said = self._share(found) if found else self._all_of(words)
        if said is None or typed or (self.unsure and not self.asked):
            return ASK
        return self._choose(said)

    def _prefer_value(self, words: list[Word], word: Word) -> None:
        """Among a backpack's options, "camera" is a compartment, even if the record holds a camera."""
        listed = before(words, word, "comma", "and").kind in ("value", "to", "becomes", "with")
        if word.kind == "name" and word.values & self.pairs and (self.asked or listed):
            word.kind = "value" if self.asked else "unknown"

    def _all_of(self, words: list[Word]) -> list[Word] | None:
        """Words that name no part are about this one, unless they would suit another as well."""
        options = {option for word in words for option, _ in word.values}
        shared = any(options & peer.options.keys() for peer in self.peers) or (
            self.peers and has(words, "same")
        )
        if not self.asked and (shared or (self.several_units and not _one_wish_for_all(words))):
            return None
        pivot = next((at for at, word in enumerate(words) if word.kind in ("to", "becomes")), 0)
        head = self._without_present(words[:pivot])
        wish = [
            word
            for word in words[pivot:]
            if word.kind != "number" or word.text[0].isdigit() or not has(words[words.index(word) :], "swap")
        ]
        return None if has(head, "value") else head + wish

    def _share(self, found: list[Phrase]) -> list[Word] | None:
        """The words about this part. Among several things, each must be named and then given its own wish."""
        things = [self.part, *self.peers]
        own = [it for it in found if self.part.name in it.name.names]
        for phrase in found:
            early = [word for word in phrase.lead if word.kind == "value"]
            if phrase not in own and not all(any(map(word.fits, phrase.among(things))) for word in early):
                return None
            if len(own) < len(found) and (
                has(phrase.lead, *UNREAD) or not has(phrase.tail + phrase.wish, *CONTENT)
            ):
                return None
        if any(self._runs_on(a, b) for a, b in pairwise(found)):
            return None
        if (
            self.several_units
            or len({it.name for it in own[0].among(things)}) > 1
            or sum(bool(it.wish) for it in own) > 1
        ):
            own = [it for it in own if it.wish and it.fitting([self.part])]
            if len(own) != 1 or (self.several_units and not _one_wish_for_all(own[0].words)):
                return None
            if len({it.name for it in own[0].fitting(things)}) > 1:
                return None
        if any(word.kind == "value" and not word.fits(self.part) for it in own for word in it.lead):
            return None
        return [w for it in own for w in (self._without_present(it.head) + it.wish if it.wish else it.words)]

    def _runs_on(self, first: Phrase, second: Phrase) -> bool:
        """In "lamp to USB, black, 500ml bottle to…" either thing may be the black one."""
        last = [word for word in first.wish[-2:] if word.kind == "value"]
        bare = [word.kind for word in second.lead[:2]] == ["comma", "value"]
        return bare and any(word.fits(it) for word in last for it in second.among([self.part, *self.peers]))

    def _without_present(self, words: list[Word]) -> list[Word]:
        """Drops what only says which units are meant."""
        return [
            word
            for word in words
            if not (word.kind == "number" and not word.values)
            and not (
                word.kind == "value" and word.fits(self.part) and before(words, word).kind not in DENIALS
            )
        ]

    def _choose(self, words: list[Word]) -> Match:
        values = [word for word in words if word.kind == "value"]
        denials = {word: before(words, word, "the", "a", "filler", "with", "one") for word in values}
        denied = [word for word in values if denials[word].kind in DENIALS and not denials[word].values]
        wanted = [word for word in values if word not in denied]
        left = [
            word for word in words if word not in (denials[it] for it in denied) and self._unread(words, word)
        ]
        absent = [word for word in wanted if not word.values & self.pairs]
        absent += [word for word in left if word.kind == "stray" and word.text in GENERAL]
        if absent and all(word in absent or word.kind == "label" for word in left) and not denied:
            wished = all(before(words, it, "a", "filler").kind in ("to", "becomes", "with") for it in absent)
            return NONE if wished or self.asked else ASK
        if left or absent:
            return ASK if values or self.asked or swapping(words) or has(words, "want", "sorry") else SILENT
        pool = [it for it in self.variants if not any(word.fits(it) for word in denied)]
        if not wanted and not denied and not has(words, "same"):
            return SILENT
        return self._completed(wanted, pool, same=has(words, "same") and not denied)

    def _unread(self, words: list[Word], word: Word) -> bool:
        if word.kind == "label":
            return before(words, word).kind != "same" and not self._valued(words, word)
        if word.kind == "value":  # in "you sent blue", blue is no wish
            cues = [
                it.kind
                for it in words[: words.index(word)]
                if it.kind in ("had", "want", "to", "becomes", *VERBS)
            ]
            told = cues[-1:] == ["had"] or after(words, word, "one", "filler", "is").kind in ("fault", "had")
            return told and not word.fits(self.part)
        if word.kind == "number":
            return after(words, word, "the", "value", "number").kind != "name"
        if word.kind == "filler":  # a "yes" may be a value
            return bool(word.text and word.values & self.pairs) and word is not words[0] and word.text in YES
        if word.kind == "also":
            return word.text == "too" and after(words, word).kind != "stop"
        if word.kind == "unwanted":
            return has(words[words.index(word) :], "value")
        return word.kind in (*UNREAD, "not", "except", "limit", "other", "aside")

    @staticmethod
    def _valued(words: list[Word], label: Word) -> bool:
        """As in "wrong size, I need L"."""
        return any(
            option in label.options for word in words if word.kind == "value" for option, _ in word.values
        )

    def _completed(self, wanted: list[Word], pool: list[Thing], same: bool) -> Match:
        """The variant with the wanted values, whose other options stay as they are."""
        base = next((it.options for it in self.variants if it.key in self.current), self.part.options)
        choices = [sorted(word.values & self.pairs) for word in wanted]
        readings = [_reading(pairs, self.part) for pairs in islice(product(*choices), MOST_READINGS + 1)]
        wishes = [wish for wish in readings if wish is not None]
        if not wishes or len(readings) > MOST_READINGS:
            return ASK
        fitting = [it for it in pool if any(wish.items() <= it.options.items() for wish in wishes)]
        if self.asked and wanted:
            shown = [it for it in fitting if it.key in self.offered]
            if len(shown or fitting) == 1:
                return one_of([(shown or fitting)[0].key])
            if shown:  # what all the lines have in common was wished for earlier
                lines = [set(it.options.items()) for it in self.variants if it.key in self.offered]
                base = base | dict(set.intersection(*lines))
        targets = [base | wish for wish in wishes]
        exact = [it.key for it in fitting if it.options in targets]
        changes = targets[0] != self.part.options or same or self.asked
        if len(exact) == 1 and changes and all(target == targets[0] for target in targets):
            return one_of(exact)
        if not changes and len(pool) == len(self.variants):
            return ASK
        return Match(outcome="several", keys=[it.key for it in fitting]) if fitting else NONE


def _reading(pairs: tuple[tuple[str, str], ...], part: Thing) -> dict[str, str] | None:
    """One value for each option. A second may only follow the present one, as in "from red to blue"."""
    wish: dict[str, str] = {}
    for option, value in pairs:
        if wish.get(option, value) not in (value, part.options.get(option)):
            return None
        wish[option] = value
    return wish


def _one_wish_for_all(words: list[Word]) -> bool:
    """Not "one to white and one to size L"."""
    pivots = [word for word in words if word.kind in ("to", "becomes")]
    singles = [word for word in words if word.kind in ("one", "number") and word.number == 1]
    counted = any(before(words, word).kind not in ("value", "filler", "to", "same") for word in singles)
    return len(pivots) <= 1 and not counted
