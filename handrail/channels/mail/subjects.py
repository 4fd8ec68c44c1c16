"""What a subject, or a forwarded mail, adds to the words of a first mail."""

import re

from handrail.language.understanding.letter_words import LONGEST_LINE, LetterWords
from handrail.language.understanding.vocabulary import WORD

_PREFIX = re.compile(r"\s*(?:\[[^\]\d]{1,20}\]|([^:：\d]{1,12})[:：])\s*")
# Four digits or more, and no date, price, year or part of a link.
_ID = re.compile(
    r"(?<![\w#$€£¥.,/=@+-])(?!\d{4}-\d\d-\d\d|20\d\d\b(?!-))#?(?=(?:[A-Za-z-]*\d){4})[A-Za-z\d]+(?:-[A-Za-z\d]+)*"
    r"(?![\w@/]|[.,]\d)",
    re.A,
)


class Subject:
    def __init__(self, subject: str, words: LetterWords) -> None:
        self.words, self.text = words, " ".join(subject.split())[: 2 * LONGEST_LINE]
        prefixes: list[str] = []
        while (prefix := _PREFIX.match(self.text)) and (not prefix[1] or words.only(prefix[1], "re", "fwd")):
            prefixes += filter(None, [prefix[1]])
            self.text = self.text[prefix.end() :]
        self.is_own = not prefixes  # and not that of the mail which is answered or forwarded
        self.forwards = bool(prefixes) and words.only(prefixes[0], "fwd")

    def says_more_than(self, text: str) -> bool:
        """Whether the request may be only here. A title over a whole request would be read as a second."""
        words, said = self.words, self.words.plain(text)
        own = WORD.findall(words.without(_ID.sub(" ", self.text), "vague", "greetings"))
        new = [it for it in own if it[:5] not in said]
        asks = words.has(text, "asking") or bool(re.search("[?？؟]", text))
        return bool(new) and (not asks or (new == own and words.has(self.text, "asking", "typed")))


def ids_in(text: str) -> list[str]:
    return _ID.findall(text)


def named_id(text: str, words: LetterWords) -> str | None:
    """The number that a quoted mail calls an order's or the like, if there is just one."""
    named = {
        found[0].lstrip("#"): found[0]
        for found in _ID.finditer(text)
        if words.has(re.split(r"\d", text[max(0, found.start() - 25) : found.start()])[-1], "numbered")
    }
    return next(iter(named.values())) if len(named) == 1 else None
