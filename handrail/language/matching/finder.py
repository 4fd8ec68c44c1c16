"""What the three kinds of slot share: hints are read in turn, each in the light of those before it."""

from abc import ABC, abstractmethod

from handrail.domain.finding import Hint, Match, Search
from handrail.language.matching.lexicon import Lexicon
from handrail.language.text import normalise

SILENT = Match(outcome="silent")
NONE = Match(outcome="none")


def one_of(keys: list[str]) -> Match:
    return Match(outcome="picked" if len(keys) == 1 else "several", keys=keys) if keys else NONE


def offer(keys: list[str]) -> Match:
    return Match(outcome="several", keys=keys) if keys else NONE


class Finder(ABC):
    hint: Hint  # the one being read

    def __init__(self, search: Search, lexicon: Lexicon) -> None:
        self.search, self.lexicon = search, lexicon
        self.current, self.offered = search.current, search.offered

    def find(self) -> Match:
        result = SILENT
        for hint in self.search.hints:
            self.hint = hint
            match = self.read(normalise(hint.words))
            if match.outcome != "silent":
                result = match
                self.current = match.keys if match.outcome == "picked" else []
                self.offered = match.keys if match.outcome == "several" else []
        return result

    @abstractmethod
    def read(self, text: str) -> Match: ...

    @property
    def asked(self) -> bool:
        return self.hint.answering == self.search.slot_name

    @property
    def asked_another(self) -> bool:
        return self.hint.answering not in (None, self.search.slot_name)

    @property
    def numbered(self) -> list[str]:
        """The list that a number picks from. An older hint's number meant a list that has since gone."""
        return self.search.offered if self.hint is self.search.hints[-1] else []
