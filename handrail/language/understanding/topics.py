"""Topics that go to staff wherever in a message they stand, and in whichever of the pack's languages."""

from collections.abc import Iterable, Iterator, Sequence

from handrail.language.understanding.phrasebook import Phrasebook
from handrail.language.understanding.vocabulary import CLAUSE_END, WORD

REACH = 3  # how many words before a topic a negation may stand


def names(text: str, phrases: Sequence[str], books: Iterable[Phrasebook]) -> bool:
    return any(book.holds(phrases, book.spelt(text)) for book in books)


def names_each(text: str, entries: Iterable[Sequence[Sequence[str]]], book: Phrasebook) -> bool:
    """Whether, for some entry, one clause has a phrase of each of its lists."""
    return any(_found(entries, book.spelt(text), book))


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
    return any(
        not any(_negated(before, book) for before in befores)
        for befores in _found(book.listed("topics", topic), plain, book)
    )


def _found(entries: Iterable[Sequence[Sequence[str]]], plain: str, book: Phrasebook) -> Iterator[list[str]]:
    """For each clause that has a phrase of each of an entry's lists, what stands before those phrases."""
    for groups in entries:
        if all(book.holds(group, plain) for group in groups):
            for clause in CLAUSE_END.split(plain):
                befores = [
                    clause[: it.start()] for group in groups if (it := book.finder(group).search(clause))
                ]
                if len(befores) == len(groups):
                    yield befores


def _negated(before: str, book: Phrasebook) -> bool:
    starts = [word.start() for word in WORD.finditer(before)][-REACH:]
    return bool(starts) and book.negated(before[starts[0] :])
