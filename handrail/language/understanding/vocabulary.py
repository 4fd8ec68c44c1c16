"""Reading a message by a whitelist: either all of it is made of known phrases, or it is not read at all."""

import re
from collections.abc import Iterable, Mapping

from handrail.language.text import normalise

LONGEST_PHRASE = 8  # words or characters


class Vocabulary:
    def __init__(self, phrases: Mapping[str, Iterable[str]]) -> None:
        """`phrases` lists them by kind. Of two kinds with one phrase, the later has it."""
        self._kinds = {
            _words(each): kind for kind, listed in phrases.items() for each in listed if each.strip()
        }

    def kinds(self, text: str) -> list[str] | None:
        """The kinds of phrase that make up the whole text, longest first, or None if they cannot."""
        kinds, words = [], _words(text)
        while words:
            lengths = range(min(len(words), LONGEST_PHRASE), 0, -1)
            length = next((n for n in lengths if words[:n] in self._kinds), None)
            if length is None:
                return None
            kinds.append(self._kinds[words[:length]])
            words = words[length:]
        return kinds


def _words(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[a-z0-9]+|\S", normalise(text).replace("'", "")))
