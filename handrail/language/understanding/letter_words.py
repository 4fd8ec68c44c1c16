"""The words that surround a letter, from each locale's `letters`.

All languages count together, since a mail program's language need not be its user's. None of these words
can give consent.
"""

import json
import re
from functools import lru_cache

from handrail import locales
from handrail.domain.pack import Pack
from handrail.language.understanding.phrasebook import Phrasebook
from handrail.locales.sections import LetterPart

LONGEST_LINE = 200  # of a heading or a signature; bounds the patterns too
_MARKS = re.compile(r"[^\w〒]+|_+")
_DOUBTS = {
    "letters": ["typed", "first_person"],
    "negations": ["words"],
    "declining": ["opens", "anywhere", "limits"],
    "topics": ["conditions"],
    "set_phrases": ["cancel"],
}


class LetterWords:
    def __init__(self, book: Phrasebook) -> None:
        self.book = book
        self._finders: dict[tuple[LetterPart, ...], re.Pattern[str]] = {}
        self._doubts = [
            it for name, kinds in _DOUBTS.items() for kind in kinds for it in book.listed(name, kind)
        ]

    def plain(self, text: str) -> str:
        return _MARKS.sub(" ", self.book.spelt(text)).strip()

    def finder(self, *kinds: LetterPart) -> re.Pattern[str]:
        """Finds their phrases in text that is `plain`."""
        if kinds not in self._finders:
            self._finders[kinds] = self.book.finder(
                it for kind in kinds for it in self.book.listed("letters", kind)
            )
        return self._finders[kinds]

    def has(self, text: str, *kinds: LetterPart) -> bool:
        return bool(self.finder(*kinds).search(self.plain(text)))

    def opens(self, text: str, *kinds: LetterPart) -> bool:
        return bool(self.finder(*kinds).match(self.plain(text[:LONGEST_LINE])))

    def without(self, text: str, *kinds: LetterPart) -> str:
        return self.finder(*kinds).sub(" ", self.plain(text)).strip()

    def only(self, text: str, *kinds: LetterPart) -> bool:
        """Whether the text has words, and all are of these kinds."""
        if len(text) > LONGEST_LINE:
            return False
        rest, found = self.finder(*kinds).subn("", self.plain(text))
        return bool(found) and not rest.strip()

    def may_qualify(self, text: str) -> bool:
        """Whether the text has a word with which a customer limits, delays or takes back a yes."""
        return "?" in text or "？" in text or bool(self.book.finder(self._doubts).search(self.plain(text)))


def letter_words(pack: Pack | None = None) -> LetterWords:
    return _letter_words(json.dumps(pack.locales if pack else {}))


@lru_cache(maxsize=16)
def _letter_words(packs_own: str) -> LetterWords:
    own = json.loads(packs_own)
    return LetterWords(Phrasebook({it: locales.locale(it, own) for it in (*locales.shipped(), *own)}))
