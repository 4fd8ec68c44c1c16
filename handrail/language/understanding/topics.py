"""Topics that go to staff wherever in a message they stand, and in whichever of the pack's languages."""

import re
from collections.abc import Iterable, Sequence

from handrail.language.understanding.phrasebook import Phrasebook
from handrail.language.understanding.vocabulary import WORD

REACH = 3  # how many words before a topic a negation may stand

_CLAUSE_ENDS = re.compile(r"[,.;!?。、،؛؟\n]")


def names(text: str, phrases: Sequence[str], books: Iterable[Phrasebook]) -> bool:
    return any(book.finder(phrases).search(book.spelt(text)) for book in books)


def is_risky(text: str, books: Iterable[Phrasebook]) -> bool:
    return any(_raises("risk", book.spelt(text), book) for book in books)


def calls_a_person(text: str, books: Iterable[Phrasebook]) -> bool:
    """A call on a condition, as in "if that fails, get me a human", is not for now."""
    return any(
        _raises("person", plain := book.spelt(text), book)
        and not book.finder(book.listed("topics", "conditions")).search(plain)
        for book in books
    )


def _raises(topic: str, plain: str, book: Phrasebook) -> bool:
    plain = book.finder(book.listed("topics", "except")).sub("_", plain)
    for groups in book.listed("topics", topic):
        finders = [book.finder(group) for group in groups]
        for clause in _CLAUSE_ENDS.split(plain) if finders[0].search(plain) else []:
            starts = [found.start() for finder in finders if (found := finder.search(clause))]
            if len(starts) == len(finders) and not any(_negated(clause[:at], book) for at in starts):
                return True
    return False


def _negated(before: str, book: Phrasebook) -> bool:
    starts = [word.start() for word in WORD.finditer(before)][-REACH:]
    return bool(starts) and book.negated(before[starts[0] :])
