"""Finds where a sentence names things, their options and the values of those options."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches
from itertools import pairwise

from handrail.domain.base import Json
from handrail.domain.pack import ChoiceSlot
from handrail.language.matching.lexicon import (
    COLOUR_WORDS,
    Index,
    Lexicon,
    colour_words,
    colours_in,
    fold,
    is_han,
    runs,
    scan,
    stems,
    tokens,
)

Value = tuple[str, str]  # an option, and one of its values

YES = {"yes", "true", "是", "有", "支持"}
NO = {"no", "none", "false", "否", "无", "不支持"}
# Words of a name that do not name the thing when they stand alone.
VAGUE = {"the", "and", "for", "with", "set", "kit", "pack", "pair", "new", "one", "all", "套装", "新款"}
NEGATED = re.compile(
    r"(?:\b(?:not|except(?: for)?|other than|apart from|instead of|rather than|all but|everything but"
    r"|(?<!n't )(?<!not )(?<!not to )(?<!'t want to )(?<!not want to )keep(?:ing)?"
    r"|(?:don'?t|do not) want to (?!keep)\w+)"
    r" +(?:(?:the|my|an?|any|that) )?|(?:不是|除了|不含|不包括|保留|留下)(?:[那这][个台件])?)$"
)
# In "instead of the lamp I'd like one in black", the lamp is what is meant.
REPLACED = re.compile(
    r"[^.;]{0,120}? i(?:'d| would)? (?:like|want|prefer) (?:one|(?:an?|the) [^;]{1,80} one)\b"
)
WITHOUT = re.compile(r"(?:\b(?:no|non|without(?: an?| the)?)[ -]|不带|不要|不|无|非)$")
LABELS = re.compile(
    r"""[ :='"]*(?:(?:of|is|in|to|as|from|(?:(?:should|must|needs? to|to) )?be|(?:set|changed) to"""
    r"|[是为要选从由]|[换改][成为]?) *)?(?:an? )?"
)
FROM_TO = re.compile(r" *(?:to|-+>|→|instead of|[换改][成为]) *")
LONE_COLOUR = re.compile(r"(?:^|(?<=[成换要为])).(?=$|[\W吧和])")
COUNTED = re.compile(r" *(?:(?!(?:instead|in|please|and|one)\b)[a-z]|[个台件双天]|[:/-]\d)")
LISTED = re.compile("[ ,/、]+")
ARTICLE = re.compile(r"(?<!\bto )(?<!\bat )\b(?:the|my|that|this|those|these|both|two|one) $|^$")
ENDS_NOUN = re.compile(r" *(?:$|[^a-z ]|(?:i|and|from|in|on|for|to|that|order|one|please|back)\b)")


@dataclass(frozen=True)
class Thing:
    key: str
    name: str
    options: dict[str, str]

    @staticmethod
    def of(data: Json, slot: ChoiceSlot) -> "Thing":
        options = given if isinstance(given := data.get(slot.options), dict) else {}
        return Thing(
            str(data.get(slot.key, "")),
            str(data.get(slot.name) or ""),
            {str(option): str(value) for option, value in options.items()},
        )


@dataclass
class Mention:
    """A stretch of text, and all that it may mean. With no meaning, it is a known word that fits nothing."""

    start: int
    end: int
    word: str
    names: set[str] = field(default_factory=set)
    values: set[Value] = field(default_factory=set)
    options: set[str] = field(default_factory=set)
    label: "Mention | None" = None  # the option name that goes with a value
    negated: bool = False

    @property
    def stray(self) -> bool:
        return not (self.names or self.values or self.options)

    def fits(self, thing: Thing) -> bool:
        return bool(self.values & thing.options.items()) != self.negated


class Vocabulary:
    """The words for some things."""

    def __init__(self, things: Iterable[Thing], lexicon: Lexicon) -> None:
        self._names: Index[str] = Index(lexicon)
        self._options: Index[str] = Index(lexicon)
        self._values: Index[Value] = Index(lexicon)
        self._has: dict[str, set[Value]] = defaultdict(set)
        self._nouns: set[str] = set()  # the words that end a name
        for thing in things:
            self._has[thing.name].update(thing.options.items())
        self._pairs = set().union(*self._has.values())
        for name in filter(None, self._has):
            self._names.add(fold(name), name, 0)
            for run, last in runs(name, lexicon.synonyms):
                if run not in VAGUE | COLOUR_WORDS and not run[0].isdigit():
                    self._names.add(run, name, 1 if last or run in lexicon.synonyms else 2)
                    self._nouns |= lexicon.same(run) if last else set()
        for option, value in self._pairs:
            self._options.add(fold(option), option, 0)
            for run, _ in runs(option, lexicon.synonyms):
                self._options.add(run, option, 1)
            self._values.add(fold(value), (option, value), 0)
            if (labelled := fold(f"{value} {option}")) in lexicon.synonyms:  # or it would hide the value
                self._values.add(labelled, (option, value), 0)
            for colour in colours_in(value):
                self._values.add(colour, (option, value), 0 if self._loosely(value) else 1)
            if not fold(value).startswith(("no", "不", "无")):
                for run, _ in runs(value):
                    if run not in VAGUE and not run.endswith("."):
                        self._values.add(run, (option, value), 2)
        self._known = {*self._names.ranks, *self._options.ranks, *self._values.ranks, *lexicon.synonyms}

    @staticmethod
    def _loosely(value: str) -> bool:
        """白轴 is as white as 白色 is: only the option's name can tell them apart."""
        return is_han(value) and len(value) == 2

    def read(self, text: str) -> list[Mention]:
        spans = list(scan(text, self._known))
        spans = sorted([*spans, *self._misspelt(text, spans)])
        edges = {start for start, _, _ in spans}
        found = [
            self._mention(text, start, end, word)
            for start, end, word in spans
            # 白 alone is a colour in 白T恤 and 换成白, but not in 明白了.
            if len(word) > 1 or word not in COLOUR_WORDS or end in edges or LONE_COLOUR.match(text, start)
        ]
        self._label(text, found)
        for mention in found:
            if mention.values and not mention.label and self._needs_label(text, mention, found):
                mention.values = set()
                mention.word = ""
            before = text[max(0, mention.start - 40) : mention.start]
            # A "no" that is itself a value denies nothing.
            valued = any(other.values and other.end == mention.start - 1 for other in found)
            without = not (mention.names or valued) and WITHOUT.search(before)
            replaced = mention.names and "instead of" in before and REPLACED.match(text, mention.end)
            mention.negated = bool(without or NEGATED.search(before)) and not replaced
        labels = [mention.label for mention in found if mention.label]
        for mention in found:
            if mention.options and not mention.values and not any(mention is label for label in labels):
                self._switch(mention)
        return [mention for mention in found if mention.word]

    def _misspelt(self, text: str, spans: list[tuple[int, int, str]]) -> Iterator[tuple[int, int, str]]:
        """A long name with a letter added or lost, though not at its ends: "charge" is no charger."""
        for word, start, end in tokens(text):
            if len(word) >= 6 and word.isalpha() and not any(a <= start < b for a, b, _ in spans):
                names = [name for name, rank in self._names.ranks.items() if rank < 2]
                alike = [name for name in names if name[0] == word[0] and name[-1] == word[-1]]
                for name in get_close_matches(word, alike, n=1, cutoff=0.9):
                    yield start, end, name

    def _mention(self, text: str, start: int, end: int, word: str) -> Mention:
        mention = Mention(
            start, end, word, self._names.get(word), self._values.get(word), self._options.get(word)
        )
        name_rank, value_rank = self._names.ranks.get(word), self._values.ranks.get(word)
        if name_rank == 2 and not is_han(word):
            # "Office" is the office chair only where it is used as a noun.
            noun = ARTICLE.search(text[:start]) and ENDS_NOUN.match(text, end)
            if not noun or value_rank == 0 or mention.options:
                mention.names = set()
        elif name_rank and word not in self._nouns and 0 in (value_rank, self._options.ranks.get(word)):
            mention.names = set()  # "wireless" is an option's value before it is the wireless mouse
        if value_rank == 2 and (mention.options or mention.names or not self._telling(word)):
            mention.values = set()
        if mention.stray and (name_rank or value_rank):
            mention.word = ""
        return mention

    def _telling(self, word: str) -> bool:
        """Part of a value will do ("Alexa"), but not its unit ("hours")."""
        return all(not value[:1].isdigit() or word[0].isdigit() for _, value in self._values.get(word))

    def _label(self, text: str, found: list[Mention]) -> None:
        """Tie each value to the option name before it ("size: L") or else after it ("black frame")."""
        taken: set[int] = set()
        pairs = list(pairwise(found))
        ties = [(b, a) for a, b in pairs if re.fullmatch(r"""['" ]*[:=]['" ]*""", text[a.end : b.start])]
        for a, b in pairs:
            if LABELS.fullmatch(text, a.end, b.start):
                ties.append((b, a))
            if text[a.end : b.start].strip(" -的") == "":
                ties.append((a, b))
        for value, label in ties:
            if not label.options or value.label or {value.start, label.start} & taken:
                continue
            fitting = {
                pair for pair in self._pairs if pair[0] in label.options and self._is(value.word, pair)
            }
            if fitting:
                value.values = fitting & value.values or fitting
            elif self._is_foreign(value, label):
                value.values = set()
            else:
                continue
            value.names, value.options, value.label = set(), set(), label
            label.names, label.values = set(), set()
            taken |= {value.start, label.start}
        for old, new in pairs:  # "size from 9 to 10"
            if old.label and not new.label and FROM_TO.fullmatch(text, old.end, new.start):
                same = {pair for pair in new.values if pair[0] in old.label.options}
                if same:
                    new.values, new.names, new.label = same, set(), old.label

    def _is(self, word: str, pair: Value) -> bool:
        colours = {fold(said) for colour in colours_in(pair[1]) for said in colour_words(colour)}
        return pair in self._values.get(word) or word in colours

    def _is_foreign(self, value: Mention, label: Mention) -> bool:
        """In "a laptop compartment" the laptop is no thing, since laptops have no compartment."""
        own = {option for name in value.names for option, _ in self._has[name]}
        return bool(value.names) and not label.names and not own & label.options

    @staticmethod
    def _needs_label(text: str, mention: Mention, found: list[Mention]) -> bool:
        """Yes, no, letters and small numbers mean too much else, except in a list of values."""
        before, after = text[: mention.start], text[mention.end :]
        if re.search(r"[(\[{][^)\]}]*$", before) and re.match(r" *[,/)\]}]", after):
            return False
        others = [other for other in found if other.values and other is not mention]
        follows = any(LISTED.fullmatch(text, other.end, mention.start) for other in others)
        precedes = any(LISTED.fullmatch(text, mention.end, other.start) for other in others)
        if mention.word in ("yes", "no"):
            return not (follows and len(others) > 1) and not after.startswith(" instead of")
        if mention.word == "none" or re.fullmatch(r"\d{1,2}\.", mention.word):
            alone = re.search(r"(?:\b(?:for|to|an?|have|of) |[成为])$", before) and not COUNTED.match(after)
            return not (follows or precedes or alone)
        if len(mention.word) == 1 and not is_han(mention.word):
            return mention.word in "ai" or bool(re.search(r"\d *$", before))
        return mention.word in YES | NO

    def _switch(self, mention: Mention) -> None:
        """An option that is on or off is named for its value: "waterproof", "no backlight"."""
        values = {pair for pair in self._pairs if pair[0] in mention.options}
        if mention.negated:
            mention.values = {
                pair for pair in values if stems(pair[1])[:1] and stems(pair[1])[0] in NO | {"not"}
            }
            mention.negated = not mention.values
        else:
            mention.values = {pair for pair in values if fold(pair[1]) in YES}
