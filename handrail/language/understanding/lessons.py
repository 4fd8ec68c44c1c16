"""Questions and examples that the classifier learns beside those of the pack."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from handrail.domain.base import Language
from handrail.language.understanding.words import fold

Faq = Sequence[tuple[Language, str]]  # the knowledge's questions


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, fold(text)))


@dataclass(frozen=True)
class Lessons:
    """What staff taught in the console."""

    questions: Sequence[str] = ()
    examples: Mapping[str, Sequence[str]] = field(default_factory=dict)  # by flow

    @cached_property
    def _asked(self) -> set[str]:
        requests = {_letters(text) for texts in self.examples.values() for text in texts}
        return set(map(_letters, self.questions)) - requests - {""}

    def is_question(self, text: str) -> bool:
        """Whether staff gave the knowledge these very words."""
        return bool(self._asked) and _letters(text) in self._asked
