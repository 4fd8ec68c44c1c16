"""Finding conversations by an id, or by the words of their messages and notes."""

import unicodedata
from collections.abc import AsyncIterator
from dataclasses import dataclass

from handrail.domain.records import View
from handrail.store import indexing, reading, words
from handrail.store.connection import Store, search_term

STEPS = 500  # conversations that one script looks at
BEFORE, SNIPPET = 30, 120  # characters


@dataclass(frozen=True)
class Hit:
    view: View
    snippet: str  # empty if only an id matched
    in_note: bool


async def search(store: Store, text: str, limit: int) -> list[Hit]:
    """The conversations with that whole id, or with all of those words, latest first."""
    await indexing.follow(store)
    phrases = [phrase for word in text.split() if (phrase := words.tokens(word))]
    excerpts = await _by_words(store, phrases, limit)
    if not excerpts and (shorter := words.in_pairs(phrases)) != phrases:
        excerpts = await _by_words(store, shorter, limit)
    spellings = {text, unicodedata.normalize("NFKC", text)}
    named = [each for it in spellings for each in await reading.named(store, search_term(it))]
    # An id's own conversations are never crowded out by others that only mention it.
    chosen = list(dict.fromkeys([*named, *excerpts]))[:limit]
    views = await reading.views(store, await reading.latest_first(store, chosen))
    return [Hit(view, *excerpts.get(view.id, ("", False))) for view in views]


async def _by_words(store: Store, phrases: list[list[str]], limit: int) -> dict[str, tuple[str, bool]]:
    """The index only narrows the search: it knows that a conversation has the terms, but not their order."""
    found: dict[str, tuple[str, bool]] = {}
    async for candidates in _candidates(store, {term for phrase in phrases for term in words.terms(phrase)}):
        while candidates:
            wanted = limit - len(found)
            ids, candidates = candidates[:wanted], candidates[wanted:]
            for each, texts in zip(ids, await store.run("texts", conversations=ids), strict=True):
                said = [(it, False) for it in texts["messages"]] + [(it, True) for it in texts["notes"]]
                if excerpt := _excerpt(phrases, said):
                    found[each] = excerpt
            if len(found) >= limit:
                return found
    return found


async def _candidates(store: Store, terms: set[str]) -> AsyncIterator[list[str]]:
    start, more = 0, bool(terms)
    while more:
        found = await store.run("match", terms=sorted(terms), start=start, steps=STEPS)
        yield list(found["ids"])
        start, more = start + STEPS, found["more"]


def _excerpt(phrases: list[list[str]], said: list[tuple[str, bool]]) -> tuple[str, bool] | None:
    """From the latest of the texts that have the most phrases. None if some phrase is in no text."""
    best, missing = None, list(phrases)
    for text, in_note in reversed(said):
        places = [(at, phrase) for phrase in phrases if (at := words.position(phrase, text)) is not None]
        missing = [phrase for phrase in missing if phrase not in [each for _, each in places]]
        if places and (best is None or len(places) > best[0]):
            start = max(0, min(min(places)[0] - BEFORE, len(text) - SNIPPET))
            end = start + SNIPPET
            best = (
                len(places),
                f"{'…' if start else ''}{text[start:end]}{'…' if end < len(text) else ''}",
                in_note,
            )
        if len(places) == len(phrases):
            break
    return best[1:] if best and not missing else None
