"""Finding conversations by an id, or by the words of their messages and notes."""

import unicodedata
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from functools import partial

from handrail.domain.records import View
from handrail.store import indexing, reading, words
from handrail.store.connection import Store, search_term

STEPS = 500  # conversations that one script looks at
AT_ONCE = 50_000  # that Redis may intersect by itself, in a few milliseconds
BEFORE, SNIPPET = 30, 120  # characters

Finder = Callable[[str], int | None]  # where a text has one part of the query


@dataclass(frozen=True)
class Hit:
    view: View
    snippet: str  # empty if only an id matched
    in_note: bool


async def search(store: Store, text: str, limit: int) -> list[Hit]:
    """The conversations with that whole id, that phone number or all of those words, latest first."""
    await indexing.follow(store)
    phrases = [phrase for word in text.split() if (phrase := words.tokens(word))]
    excerpts = await _by_words(store, phrases, limit)
    if not excerpts and (shorter := words.in_pairs(phrases)) != phrases:
        excerpts = await _by_words(store, shorter, limit)
    if phone := words.as_phone(text):
        excerpts |= await _having(
            store, words.phone_terms(phone), [partial(words.phone_position, phone)], limit
        )
    spellings = {text, unicodedata.normalize("NFKC", text)}
    named = [each for it in spellings for each in await reading.named(store, search_term(it))]
    # An id's own conversations are never crowded out by others that only mention it.
    chosen = list(dict.fromkeys([*named, *await reading.latest_first(store, list(excerpts))]))[:limit]
    views = await reading.views(store, await reading.latest_first(store, chosen))
    return [Hit(view, *excerpts.get(view.id, ("", False))) for view in views]


async def _by_words(store: Store, phrases: list[list[str]], limit: int) -> dict[str, tuple[str, bool]]:
    terms = {term for phrase in phrases for term in words.terms(phrase)}
    return await _having(store, terms, [partial(words.position, phrase) for phrase in phrases], limit)


async def _having(
    store: Store, terms: set[str], parts: list[Finder], limit: int
) -> dict[str, tuple[str, bool]]:
    """The index only narrows the search: it knows that a conversation has the terms, but not their order."""
    found: dict[str, tuple[str, bool]] = {}
    async for candidates in _candidates(store, terms):
        while candidates:
            wanted = limit - len(found)
            ids, candidates = candidates[:wanted], candidates[wanted:]
            for each, texts in zip(ids, await store.run("texts", conversations=ids), strict=True):
                said = [(it, False) for it in texts["messages"]] + [(it, True) for it in texts["notes"]]
                if excerpt := _excerpt(parts, said):
                    found[each] = excerpt
            if len(found) >= limit:
                return found
    return found


async def _candidates(store: Store, terms: set[str]) -> AsyncIterator[list[str]]:
    start, more = 0, bool(terms)
    while more:
        found = await store.run("match", terms=sorted(terms), start=start, steps=STEPS, at_once=AT_ONCE)
        yield list(found["ids"])
        start, more = start + STEPS, found["more"]


def _excerpt(parts: list[Finder], said: list[tuple[str, bool]]) -> tuple[str, bool] | None:
    """From the latest of the texts that have the most parts. None if some part is in no text."""
    best, missing = None, set(parts)
    for text, in_note in reversed(said):
        places = {part: at for part in parts if (at := part(text)) is not None}
        missing -= places.keys()
        if places and (best is None or len(places) > best[0]):
            start = max(0, min(min(places.values()) - BEFORE, len(text) - SNIPPET))
            end = start + SNIPPET
            best = (
                len(places),
                f"{'…' if start else ''}{text[start:end]}{'…' if end < len(text) else ''}",
                in_note,
            )
        if len(places) == len(parts):
            break
    return best[1:] if best and not missing else None
