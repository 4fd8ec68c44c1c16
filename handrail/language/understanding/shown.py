"""The words of a proposal's summary, each with the part that it plays there.

In "Exchange 1 × Mouse (black) for (pink)", "black" is as much the summary's word as "pink" is. A reply that
asks for black changes the proposal all the same, so it is not enough to know that a word was shown.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby, product, takewhile
from typing import Literal, NamedTuple

from handrail.language.text import normalise

Phrase = tuple[str, ...]
# A thing has a `name` and `option`s. What a change replaces is `old`, and what it brings is `new`.
Role = Literal["name", "option", "old", "new", "reason", "plain"]

LONGEST_PHRASE = 40  # words or characters
PAUSES = frozenset(",.!;:~。、()\n")
_VERBS = ("verb", "foreign")
_WORD = re.compile(r"\d+(?:\.\d+)?(?![a-z0-9])|[a-z0-9]+|\n|[^\s#/\"“”\ufe0f\U0001f3fb-\U0001f3ff-]")


class Sense(NamedTuple):
    role: Role
    thing: int | None = None  # its place among the summary's counted things


def words(text: str) -> Phrase:
    text = re.sub(r"['’]|(?<=\d),(?=\d{3}\b)", "", normalise(text))
    found = _WORD.findall(re.sub(r" - |[—–]", ",", text))
    return tuple(word.rstrip("0").rstrip(".") if "." in word[1:] else word for word in found)


def longest(text: Phrase, at: int, *tables: Mapping[Phrase, object]) -> Phrase:
    """The longest phrase of any table that starts there, or else the one word."""
    phrases = (text[at : at + length] for length in range(LONGEST_PHRASE, 1, -1))
    return next((it for it in phrases if any(it in table for table in tables)), text[at : at + 1])


class Shown:
    def __init__(self, summary: str, kinds: Mapping[Phrase, str], synonyms: Iterable[Iterable[str]]) -> None:
        """`kinds` is the vocabulary of a reply, which also marks the summary's joints."""
        self._text, self._kinds = words(re.sub(r"['’]s\b", "", summary)), kinds
        self._marks: list[Sense | None] = []
        self.counts: list[int] = []  # the units of each thing
        self.whole = False  # it says "all of" a record
        self._mark_sides()
        for at, word in enumerate(self._text):
            if word == "×":
                self._mark_thing(at)
        self.changes = any(mark and mark.role == "new" for mark in self._marks)
        own: dict[Phrase, set[Sense]] = defaultdict(set)
        for phrase, sense in self._phrases():
            own[phrase].add(sense)
        self.senses = dict(own)
        numbers = [phrase for phrase in own if len(phrase) == 1 and phrase[0][0].isdecimal()]
        for group in synonyms:
            alike = [words(each) for each in group]
            if senses := {sense for each in alike for sense in own.get(each, ())}:
                self.senses |= {each: self.senses.get(each, set()) | senses for each in alike}
                # "2 USD" is also "$2".
                for number, each in product(numbers, alike):
                    if beside := own.get(number + each) or own.get(each + number):
                        self.senses |= {it: beside for word in alike for it in (number + word, word + number)}

    def _mark_sides(self) -> None:
        role: Role | None = "plain"
        while (at := len(self._marks)) < len(self._text):
            phrase = longest(self._text, at, self._kinds)
            kind = self._kinds.get(phrase)
            if kind in _VERBS and self._kinds.get(phrase[:1]) in _VERBS and phrase[0].isascii():
                phrase = phrase[:1]  # "change the address" leaves the address to be named
            if phrase == ("\n",) or (role in ("new", "old") and phrase in ((";",), (")",))):
                role = "plain"
            elif role in ("reason", None):
                # The reason "does not fit" must not lend the word "fit" to a reply.
                role = None if kind == "veto" else role
            elif kind in ("reason", "former"):
                role = "reason" if kind == "reason" else "old"
            elif kind in ("toward", "swap") and self._leads_to_a_value(at + len(phrase), role):
                role = "new"
            self.whole |= role == "plain" and kind in ("all", "whole")
            joint = kind in (*_VERBS, "toward", "swap") and role != "reason"
            # A later line is a remark, such as "Orders keep their addresses", and not what is agreed to.
            remark = role == "plain" and "\n" in self._text[:at]
            self._marks += [Sense(role) if role and not (joint or remark) else None] * len(phrase)

    def _leads_to_a_value(self, at: int, role: Role | None) -> bool:
        return role == "old" or self._text[at : at + 1] in ((":",), ("(",))

    def _mark_thing(self, at: int) -> None:
        """The `units` filter writes "2 × Name (options)", or "Name×2 (options)"."""
        text, thing = self._text, len(self.counts)
        if not 0 < at < len(text) - 1:
            return
        leads = text[at - 1].isdecimal()
        count = at - 1 if leads else at + 1
        if not text[count].isdecimal():
            return
        self.counts.append(int(text[count]))
        name = self._up_to_a_joint(range(at + 1, len(text)) if leads else range(at - 1, -1, -1))
        end = max([count, at, *name]) + 1
        options = self._bracket(end)
        end += len(options)
        rest = takewhile(lambda it: text[it] not in ("×", ";", "\n"), range(end, len(text)))
        new = [it for it in rest if self._marks[it] == Sense("new")]
        parts: dict[Role, list[int]] = {"name": name, "old" if new else "option": options, "new": new}
        self._marks[at] = self._marks[count] = None
        for role, places in parts.items():
            for place in places:
                self._marks[place] = Sense(role, thing)

    def _up_to_a_joint(self, places: range) -> list[int]:
        def inside(place: int) -> bool:
            word = self._text[place]
            return word not in PAUSES and self._kinds.get((word,)) not in ("toward", "joint")

        return list(takewhile(inside, places))

    def _bracket(self, at: int) -> list[int]:
        if self._text[at : at + 1] != ("(",):
            return []
        return list(takewhile(lambda it: self._text[it] != ")", range(at, len(self._text))))

    def _phrases(self) -> Iterator[tuple[Phrase, Sense]]:
        marked = zip(self._text, self._marks, strict=True)
        for sense, pairs in groupby(marked, lambda pair: None if pair[0] in PAUSES else pair[1]):
            run = tuple(word for word, _ in pairs)
            for start in range(len(run) if sense else 0):
                for end in range(start + 1, min(len(run), start + LONGEST_PHRASE) + 1):
                    if sense and (end - start > 1 or len(run) == 1 or _stands_alone(run[start], sense)):
                        yield run[start:end], sense


def _stands_alone(word: str, sense: Sense) -> bool:
    """One word of a reason, or one character of a Chinese sentence, can be made to say anything."""
    return sense.role != "reason" and (word.isascii() or sense.thing is not None)
