"""Gives every word of a message a kind, so that what is left over can be seen.

The kinds are those of words.yaml, and these: `name`, `label` (an option's name) and `value` from the
candidates; `id`, `field` and `record` for records; `day` and `number`; `stray` for a word that the pack or
the language knows and no candidate has; and `unknown`.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from handrail.domain.base import Json
from handrail.domain.pack import ChoiceSlot
from handrail.language.matching.lexicon import GENERAL, LONGEST, NUMBERS, Lexicon, fold, runs, tokens

Value = tuple[str, str]  # an option, and one of its values
Meaning = tuple[str, str, str]  # a kind; then a name, an option or a key; then the option's value

BREAKS = ("comma", "stop")
SEPARATORS = ("and", *BREAKS)
VERBS = ("verb", "swap")
LINKS = ("is", "of", "with", "filler", "to", "becomes", "want")  # from an option's name to its value
UNREAD = ("unknown", "stray")
YES = {"yes", "true", "是", "有", "支"}
NO = {"no", "none", "not", "false", "否", "无", "不"}
PLURAL_FILLERS = {"items", "products", "versions", "options", "thanks", "cheers", "regards", "lets"}
VAGUE = {"set", "kit", "pack", "pair"}  # the last word of a name, which does not name the thing


@dataclass(frozen=True)
class Thing:
    key: str
    name: str
    options: dict[str, str]

    @staticmethod
    def of(data: Json, slot: ChoiceSlot) -> "Thing":
        options = given if isinstance(given := data.get(slot.options), dict) else {}
        values = {str(option): str(value) for option, value in options.items()}
        return Thing(str(data.get(slot.key, "")), str(data.get(slot.name) or ""), values)


@dataclass(eq=False)
class Word:
    kind: str
    text: str = ""
    start: int = 0
    end: int = 0
    names: set[str] = field(default_factory=set)
    options: set[str] = field(default_factory=set)
    values: set[Value] = field(default_factory=set)
    keys: set[str] = field(default_factory=set)  # the records that an `id` or a `field` fits
    clause: int = 0

    @property
    def number(self) -> int:
        return int(self.text) if self.text.isdecimal() else NUMBERS.get(self.text, 1)

    def fits(self, thing: Thing) -> bool:
        return bool(self.values & thing.options.items())


def has(words: Iterable[Word], *kinds: str) -> bool:
    return any(word.kind in kinds for word in words)


def before(words: Sequence[Word], word: Word, *skipped: str) -> Word:
    """The nearest earlier word that is of no skipped kind. A message begins and ends with a stop."""
    return next((it for it in reversed(words[: words.index(word)]) if it.kind not in skipped), Word("stop"))


def after(words: Sequence[Word], word: Word, *skipped: str) -> Word:
    return next((it for it in words[words.index(word) + 1 :] if it.kind not in skipped), Word("stop"))


def clause_of(words: Sequence[Word], word: Word) -> list[Word]:
    return [it for it in words if it.clause == word.clause]


class Vocabulary:
    """The words for some things. A phrase keeps its closest meanings of each kind: rank 0 is the whole."""

    def __init__(self, things: Iterable[Thing], lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self._meanings: dict[str, dict[Meaning, int]] = {}
        things = list(things)
        self._pairs = {pair for thing in things for pair in thing.options.items()}
        for name in {thing.name for thing in things}:
            self._add_name(name)
        for option, value in self._pairs:
            self.add(option, ("label", option, ""))
            self.add(value, ("value", option, value), pieces=fold(value).split(" ")[0] not in NO)
            if (labelled := fold(f"{value} {option}")) in lexicon.synonyms:  # or it would hide the value
                self._put(labelled, ("value", option, value), 0)

    def _put(self, phrase: str, meaning: Meaning, rank: int) -> None:
        joined = {phrase.replace(" ", "")} if phrase.replace(" ", "").isalpha() else set()  # tshirt, wifi
        for word in self.lexicon.same(phrase) | joined:
            ranks = self._meanings.setdefault(word, {})
            ranks[meaning] = min(rank, ranks.get(meaning, rank))

    def _add_name(self, name: str) -> None:
        """A thing goes by the end of its name, or by a longer piece: "office" is no office chair."""
        whole = fold(name)
        noun = " ".join(stem for stem in whole.split() if stem not in VAGUE)
        self._put(whole, ("name", name, ""), 0)
        for run in runs(whole):
            known = run in self.lexicon.synonyms
            if run not in GENERAL and run not in self.lexicon.kinds and not run[0].isdigit():
                if f" {noun}".endswith(f" {run}") and (len(run) > 2 or known):
                    self._put(run, ("name", name, ""), 0)
                elif " " in run or known:
                    self._put(run, ("name", name, ""), 1)

    def add(self, phrase: str, meaning: Meaning, pieces: bool = True) -> None:
        whole = fold(phrase)
        self._put(whole, meaning, 0)
        for run in runs(whole) if pieces else ():
            # Part of a value will do ("Alexa", "256GB"), but not its unit ("hours").
            unit = meaning[0] == "value" and whole[0].isdigit() and not whole.startswith(run)
            short = meaning[0] != "field" and (run in self.lexicon.synonyms or run.isdecimal())
            if not unit and (len(run) > 2 or short):
                # 白轴 is as white as 白色 is: only the option's name can tell them apart.
                self._put(run, meaning, 0 if run in GENERAL and not whole.isascii() else 1)

    def read(self, text: str, ids: Sequence[Word] = ()) -> list[Word]:
        """`ids` are words that were found by their shape."""
        words: list[Word] = []
        start = 0
        for typed in ids:
            words += [*self._scan(text, start, typed.start), typed]
            start = typed.end
        words += self._scan(text, start, len(text))
        self._tie_labels(words)
        clause = depth = 0
        for word in words:
            self._settle(words, word)
            depth = max(0, depth + (word.kind == "open") - (word.kind == "close"))
            clause += word.kind == "stop" or (word.kind == "comma" and not depth)
            word.clause = clause
        return _without_asides(words)

    def _scan(self, text: str, start: int, end: int) -> Iterator[Word]:
        """The longest known phrases, left to right."""
        found, at = tokens(text[start:end]), 0
        tables = (self._meanings, self.lexicon.kinds, self.lexicon.synonyms)
        while at < len(found):
            stems = [token.stem for token in found[at : at + LONGEST]]
            phrases = (" ".join(stems[:size]) for size in range(len(stems), 0, -1))
            phrase = next((it for it in phrases if any(it in table for table in tables)), stems[0])
            last = at + phrase.count(" ")
            word = self._word(phrase, start + found[at].start, start + found[last].end)
            if word.kind == "filler" and text[word.start : word.end] == f"{phrase}s" not in PLURAL_FILLERS:
                word.kind = "unknown"  # "can" is harmless, but "cans" are things
            yield word
            at = last + 1

    def _word(self, phrase: str, start: int, end: int) -> Word:
        ranks = self._meanings.get(phrase, {})
        best = {kind: min(r for m, r in ranks.items() if m[0] == kind) for kind, _, _ in ranks}
        closest = [meaning for meaning, rank in ranks.items() if rank == best[meaning[0]]]
        word = Word("unknown", phrase, start, end)
        word.names = {name for kind, name, _ in closest if kind == "name"}
        word.options = {option for kind, option, _ in ranks if kind == "label"}
        word.values = {(option, value) for kind, option, value in closest if kind == "value"}
        word.keys = {key for kind, key, _ in ranks if kind == "field"}
        if best.get("name") == 0:
            word.kind = "name"
        elif phrase in self.lexicon.kinds:
            word.kind = self.lexicon.kinds[phrase]
        elif phrase.isdecimal() and len(phrase) < 3:
            word.kind = "number"
        elif best:
            word.kind = min(
                best, key=lambda kind: (best[kind], ("name", "value", "label", "field").index(kind))
            )
        elif phrase in self.lexicon.synonyms:
            word.kind = "stray"
        return word

    def _tie_labels(self, words: list[Word]) -> None:
        """Joins a value to the option's name before it ("size: L") or after it ("black frame")."""
        for word in list(words):
            if word not in words:
                continue
            later = words[words.index(word) + 1 :]
            linked = next((it for it in later if it.values or it.kind not in LINKS), Word("stop"))
            beside = after(words, word)
            for label, value, other in ((word, linked, linked), (beside, word, beside)):
                ranks = self._meanings.get(value.text, {})
                fitting = {(o, v) for kind, o, v in ranks if kind == "value" and o in label.options}
                if fitting and (label.kind != "value" or value.kind == "value") and label.text != value.text:
                    value.kind, value.values = "value", fitting & value.values or fitting
                    label.kind = "filler"
                    for taken in (word, other):
                        taken.options, taken.text = set(), ""
                    break

    def _settle(self, words: list[Word], word: Word) -> None:
        """Some words take their kind from their neighbours."""
        previous, following = before(words, word), after(words, word)
        alone = following.kind in (*SEPARATORS, "close", "swap")
        if word.kind == "label":
            self._switch(word, previous)
        elif word.text in ("去", "飞") and following.kind == "field":
            word.kind = "headed"
        elif word.text == "stay" and previous.text in ("'s", "my", "our", "the"):
            word.kind = "record"  # a noun, whereas "the lamp can stay" keeps the lamp
        elif word.kind == "to" and following.kind in (*VERBS, "want"):
            word.kind = "filler"
        elif word.kind == "name" and following.kind == "label" and not self._switches(following, YES):
            # "A laptop compartment" is no laptop, though "the laptop color" is.
            word.kind = "name" if before(words, word).kind not in ("with", "a", "to", "and") else "unknown"
        elif word.values and word.kind in ("number", "not", "filler") and alone:
            # Yes, no and small numbers mean too much else, except where only a value can stand.
            if (
                before(words, word, "a", "comma", "and").kind in ("value", "to", "becomes", "open")
                or len(words) == 1
            ):
                word.kind = "value"
        elif word.text == "no" and previous.kind == "stop" and following.kind == "comma":
            word.kind = "sorry"
        if word.text == "no" and word.kind == "not" and previous.kind == "sorry":
            word.kind = "sorry"

    def _switches(self, label: Word, states: set[str]) -> set[Value]:
        return {(o, v) for o, v in self._pairs if o in label.options and fold(v).split(" ")[0] in states}

    def _switch(self, label: Word, previous: Word) -> None:
        """An option that is on or off is named for its value: "waterproof", "no backlight"."""
        off = previous.kind == "not"
        if values := self._switches(label, NO if off else YES):
            label.kind, label.values = "value", values
            previous.kind = "filler" if off else previous.kind


def _without_asides(words: list[Word]) -> list[Word]:
    """Drops a fallback or a reason, unless it names a thing or a value."""
    for word in reversed(list(words)):
        if word.kind == "aside":
            start = words.index(word)
            end = next((at for at in range(start, len(words)) if words[at].kind == "stop"), len(words))
            aside = words[start:end]
            listed = has(aside, "and", "also") or any(
                (a.kind, b.kind) == ("comma", "the") for a, b in pairwise(aside)
            )
            if not (listed or has(aside, "name", "value", "label", "id", "stray", "limit")):
                del words[start:end]
    return words
