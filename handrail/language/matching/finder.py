"""What all kinds of slot share: hints are read in turn, each in the light of those before it."""

from abc import ABC, abstractmethod

from handrail.domain.finding import Hint, Match, Search
from handrail.domain.languages import COMMON
from handrail.language.text import normalise
from handrail.language.understanding.exact import only_affirms
from handrail.language.understanding.phrasebook import phrasebook

SILENT = Match(outcome="silent")
NONE = Match(outcome="none")
ASK = Match(outcome="several")
LONGEST_HINT = 2000  # characters; a longer one is not searched, since its end might limit its beginning


def one_of(keys: list[str]) -> Match:
    return Match(outcome="picked" if len(keys) == 1 else "several", keys=keys)


class Finder(ABC):
    hint: Hint  # the one being read

    def __init__(self, search: Search) -> None:
        self.search = search
        self.current, self.offered = search.current, search.offered
        self.unsure = False  # an earlier hint left a doubt that the customer has not been asked about

    def find(self) -> Match:
        result = SILENT
        for hint in self.search.hints:
            self.hint = hint
            match = self.read(normalise(hint.words)) if len(hint.words) <= LONGEST_HINT else ASK
            if match.outcome != "silent" and not self._only_doubts_a_yes(match):
                result = match
                self.current = match.keys if match.outcome == "picked" else []
                self.offered = match.keys if match.outcome == "several" else []
                self.unsure = match.outcome != "picked"
        given_up = {*self.search.current} - {*self.current}
        outdated = [
            name
            for name, text in self.search.texts.items()
            if any(keys <= given_up for keys in self.named(normalise(text)) if keys)
        ]
        return result.model_copy(update={"outdated": outdated}) if outdated else result

    def _only_doubts_a_yes(self, match: Match) -> bool:
        """After a yes, words that name no other choice are no cause to give up what is settled."""
        doubts = match.outcome == "several" and (not match.keys or {*self.current} <= {*match.keys})
        if not (doubts and self.search.current) or self.hint.answering or self.hint.keys or self.hint.drops:
            return False
        text = normalise(self.hint.words[:LONGEST_HINT])
        return only_affirms(text, phrasebook(COMMON)) and all(
            keys & {*self.current} for keys in self.named(text)
        )

    def named(self, text: str) -> list[set[str]]:
        """For each thing that the text names, the candidates that it may be."""
        return []

    @abstractmethod
    def read(self, text: str) -> Match: ...

    @property
    def asked(self) -> bool:
        return self.hint.answering == self.search.slot_name

    @property
    def asked_another(self) -> bool:
        return self.hint.answering not in (None, self.search.slot_name)
