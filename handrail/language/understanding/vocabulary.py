"""Reading a message by a whitelist: either all of it is made of known phrases, or it is not read at all."""

import re
from collections.abc import Callable, Iterable, Mapping

from handrail.language.understanding.words import HAN

# A letter or digit of a script that puts spaces between words. Han, kana and Thai do not.
LETTER = rf"[^\W_{HAN}\u3005\u3040-\u30ff\u0e00-\u0e7f]"
WORD = re.compile(rf"{LETTER}+|\S")
CLAUSE_END = re.compile(r"[,.;!?。、،؛؟\n]")


class Vocabulary:
    def __init__(self, phrases: Mapping[str, Iterable[str]], spelt: Callable[[str], str]) -> None:
        """`phrases` lists them by kind. Of two kinds with one phrase, the later has it."""
        self._spelt = spelt
        self._kinds = {self._words(each): kind for kind, listed in phrases.items() for each in listed}
        self._longest = max(map(len, self._kinds), default=0)

    def kinds(self, text: str) -> list[str] | None:
        """The kinds of phrase that make up the whole text, longest first, or None if they cannot."""
        phrases = self._phrases(text)
        return None if phrases is None else [self._kinds[it] for it in phrases]

    def run_together(self, text: str, finder: re.Pattern[str]) -> bool:
        """Whether something that `finder` finds starts in one of the text's phrases and ends in another."""
        spelt = self._spelt(text)
        words = list(WORD.finditer(spelt))
        for phrase in self._phrases(text) or []:
            own, words = words[: len(phrase)], words[len(phrase) :]
            if any((it := finder.match(spelt, word.start())) and it.end() > own[-1].end() for word in own):
                return True
        return False

    def _phrases(self, text: str) -> list[tuple[str, ...]] | None:
        phrases, words = [], self._words(text)
        while words:
            lengths = range(min(len(words), self._longest), 0, -1)
            length = next((n for n in lengths if words[:n] in self._kinds), None)
            if length is None:
                return None
            phrases.append(words[:length])
            words = words[length:]
        return phrases

    def _words(self, text: str) -> tuple[str, ...]:
        return tuple(WORD.findall(self._spelt(text)))


def whole(phrases: Iterable[str], prefixes: Iterable[str] = ()) -> str:
    """A pattern for any of the phrases, but not inside a longer word. A `*` stands for any letters."""
    edge = rf"(?!(?<={LETTER}){LETTER})"
    listed = sorted({it for it in phrases if it.strip(" *")}, key=lambda it: (-len(it), it))
    either = "|".join(map(re.escape, listed)).replace(r"\*", rf"{LETTER}*")
    return f"(?:{edge}(?:{'|'.join(map(re.escape, ['', *prefixes]))})(?:{either or '(?!)'}){edge})"
