"""The candidates' own words, and where a description uses them.

A `name`, `label` (an option's name), `value` or `field` comes from the candidates. The few cues that
turn or count them are in words.yaml. A `stray` is a word that the pack knows and no candidate has.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches

from handrail.domain.base import Json
from handrail.domain.pack import ChoiceSlot
from handrail.language.matching.lexicon import GENERAL, LONGEST, NUMBERS, Lexicon, fold, runs, tokens

Value = tuple[str, str]  # an option, and one of its values
Meaning = tuple[str, str, str]  # a kind; then a name, an option or a key; then the option's value

BREAKS = ("comma", "stop")
SEPARATORS = ("and", *BREAKS)
VERBS = ("verb", "swap")
PIVOTS = ("to", "becomes")
LINKS = ("is", "link", "filler", "want", *PIVOTS)  # from an option's name to its value
UNREAD = ("unknown", "stray")
YES = {"yes", "true", "是", "有", "支"}
NO = {"no", "none", "not", "false", "否", "无", "不"}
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
        """`ids` are words that were found by their shape. A reason or a condition describes nothing."""
        words: list[Word] = []
        start = 0
        for typed in ids:
            words += [*self._scan(text, start, typed.start), typed]
            start = typed.end
        words += self._scan(text, start, len(text))
        self._tie_labels(words)
        clause, aside, kept = 0, False, []
        for word in words:
            word.clause = clause = clause + (word.kind in BREAKS)
            aside = word.kind == "aside" or (aside and word.kind not in (*SEPARATORS, *VERBS))
            kept += [word] if not aside or word.kind == "id" else []
        return kept

    def _scan(self, text: str, start: int, end: int) -> Iterator[Word]:
        """The longest known phrases, left to right."""
        found, at = tokens(text[start:end]), 0
        tables = (self._meanings, self.lexicon.kinds, self.lexicon.synonyms)
        while at < len(found):
            stems = [token.stem for token in found[at : at + LONGEST]]
            phrases = (" ".join(stems[:size]) for size in range(len(stems), 0, -1))
            phrase = next((it for it in phrases if any(it in table for table in tables)), None)
            last = at + (phrase or "").count(" ")
            yield self._word(
                phrase or self._respelt(stems[0]), start + found[at].start, start + found[last].end
            )
            at = last + 1

    def _respelt(self, stem: str) -> str:
        """ "Keybord" is a keyboard. But "house" is no mouse, and "charge" no charger."""
        near = [it for it in self._meanings if it[:1] == stem[0] and not it.startswith(stem)]
        close = get_close_matches(stem, near, 1, 0.82) if len(stem) > 4 and stem.isalpha() else []
        return close[0] if close and self._word(close[0], 0, 0).kind == "name" else stem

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
        for at, word in enumerate(words):
            linked = next((it for it in words[at + 1 :] if it.values or it.kind not in LINKS), Word("stop"))
            for label, value in ((word, linked), (after(words, word), word)):
                ranks = self._meanings.get(value.text, {})
                fitting = {(o, v) for kind, o, v in ranks if kind == "value" and o in label.options}
                if fitting and (label.kind != "value" or value.kind == "value") and label.text != value.text:
                    value.kind, value.values, value.options = (
                        "value",
                        fitting & value.values or fitting,
                        set(),
                    )
                    label.kind, label.options, label.text, value.text = "link", set(), "", ""
                    break
        for label in (word for word in words if word.kind == "label"):
            # An option that is on or off is named for its value: "waterproof", "no backlight".
            previous = before(words, label)
            states = NO if previous.kind == "not" else YES
            if values := {
                (o, v) for o, v in self._pairs if o in label.options and fold(v).split(" ")[0] in states
            }:
                label.kind, label.values = "value", values
                previous.kind = "link" if states is NO else previous.kind
