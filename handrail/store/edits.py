"""The log of what staff changed in the knowledge. Each function that adds to it gives the change's id."""

import secrets
from collections.abc import Sequence
from typing import Any
from weakref import WeakKeyDictionary

from handrail.domain.edits import Change, Written, in_force
from handrail.errors import Problem
from handrail.store import integrity
from handrail.store.connection import Store, moment

MAX_LOG_BYTES = 40_000_000  # every worker holds the whole log
MAX_TEXTS = 500
MAX_QUESTION = 500
MAX_ANSWER = 4000

_read: WeakKeyDictionary[Store, list[Change]] = WeakKeyDictionary()


class Overtaken(Problem):
    """Another change was stored after the log was read."""


def head(log: Sequence[Change]) -> str:
    return log[-1].id if log else ""


async def changes(store: Store) -> list[Change]:
    """Oldest first. It is the same list until the log changes, so asking often is cheap. Do not alter it."""
    known = _read.setdefault(store, [])
    if (await store.redis.hget(store.key("edits", "head"), "id") or "") == head(known):
        return known
    # The last known change is read again. If it is not in its place, Redis was emptied or restored.
    rest = await _from(store, max(len(known) - 1, 0))
    log = known[:-1] + rest if head(rest[:1]) == head(known) else await _from(store, 0)
    if log == known[: len(log)] and await integrity.fault(store) == "redis_lost":
        for place in range(len(log), len(known)):  # or what staff retired would be served again
            change = known[place]
            await store.run("edit", id=change.id, body=change.model_dump_json(), after=head(known[:place]))
        return known
    _read[store] = log
    return log


async def _from(store: Store, start: int) -> list[Change]:
    return [Change.model_validate_json(it) for it in await store.redis.lrange(store.key("edits"), start, -1)]


async def append(store: Store, author: str, after: str | None = None, **fields: Any) -> str:
    """With `after`, the `head` of the log that the change was checked against, it may raise `Overtaken`."""
    change = Change(id=secrets.token_hex(8), author=author, at=moment(await store.now()), **fields)
    # A wrong answer can always go.
    limit = None if change.kind in ("undo", "retire", "remove") else MAX_LOG_BYTES
    match await store.run("edit", id=change.id, body=change.model_dump_json(), after=after, limit=limit):
        case "stale":
            raise Overtaken("someone else changed the knowledge just now; try again")
        case "full":
            raise Problem("the console's edits are full; export them into the pack, and clear them")
    return change.id


def _clean(text: str) -> str:
    """Control characters and halves of surrogate pairs can be neither shown nor exported."""
    lines = ("".join(c for c in line if _is_text(c)) for line in text.replace("\xa0", " ").splitlines())
    return "\n".join(lines).strip()


def _is_text(character: str) -> bool:
    return character == "\t" or " " <= character < "\ud800" or character > "\udfff"


def phrases(texts: Sequence[str]) -> list[str]:
    """Each on one line, with no blanks or repeats. Raises `Problem` past a limit."""
    kept = list(dict.fromkeys(filter(None, (" ".join(_clean(text).split()) for text in texts))))
    if not 0 < len(kept) <= MAX_TEXTS:
        raise Problem(f"give 1 to {MAX_TEXTS} questions")
    if max(map(len, kept)) > MAX_QUESTION:
        raise Problem(f"a question has at most {MAX_QUESTION} characters")
    return kept


def written(questions: Sequence[str], answer: str, entry_id: str = "") -> Written:
    """An entry as someone typed it, checked. With no id it is a new one."""
    if not 0 < len(answer := _clean(answer)) <= MAX_ANSWER:
        raise Problem(f"an answer has 1 to {MAX_ANSWER} characters")
    return Written(id=entry_id or f"k{secrets.token_hex(4)}", questions=phrases(questions), answer=answer)


async def add_examples(store: Store, author: str, flow: str, texts: Sequence[str]) -> str:
    return await append(store, author, kind="examples", subject=flow, texts=phrases(texts))


async def undo(store: Store, author: str, change_id: str) -> str:
    log = await changes(store)
    standing = in_force(log)
    at = next((at for at, change in enumerate(standing) if change.id == change_id), None)
    if at is None:
        raise Problem("that change is unknown, or already undone")
    # An edit holds its entry whole, so undoing what came before it would seem to work and change nothing.
    change, edited = standing[at], {it.subject for it in standing[at + 1 :] if it.kind == "edit"}
    if change.kind in ("edit", "phrasings") and change.subject in edited:
        raise Problem("the entry was edited after that; undo the later edit first")
    return await append(store, author, head(log), kind="undo", subject=change_id)
