"""Which items staff have reviewed. It holds ids alone: the words stay in the report's entries."""

import secrets
from collections.abc import AsyncIterator, Iterable
from datetime import UTC

from handrail.domain.edits import in_force
from handrail.domain.entries import Entry
from handrail.domain.review import MAY_TELL, Item, items_of, tells_of_one
from handrail.store import edits, report
from handrail.store.connection import Store
from handrail.store.erasure import ERASED

DAYS = 30
MAX_ENTRIES = 6000  # of those that tell of an item; the newest are taken
DISMISSED = "dismissed-"


async def outcomes(store: Store) -> dict[str, str]:
    """Each reviewed mark, oldest first, with the id of its dismissal or of a change that still stands."""
    standing = {change.id for change in in_force(await edits.changes(store))}
    pairs = (member.split(":") for member in await store.redis.zrange(store.key("reviewed"), 0, -1))
    return {mark: outcome for mark, outcome in pairs if outcome in standing or outcome.startswith(DISMISSED)}


async def telling(store: Store, period: report.Period) -> AsyncIterator[Entry]:
    """The period's entries that tell of an item, newest first."""
    async for entry in report.entries(store, period, having=MAY_TELL):
        if tells_of_one(entry):
            yield entry


async def waiting(store: Store) -> list[Item]:
    """Newest first."""
    entries = []
    async for entry in telling(store, report.Period(DAYS, UTC)):
        entries.append(entry)
        if len(entries) == MAX_ENTRIES:
            break
    done = (await outcomes(store)).keys()
    return [item for item in items_of(entries) if item.words != ERASED and done.isdisjoint(item.marks)]


async def settle(store: Store, marks: Iterable[str], change_id: str | None) -> None:
    """Take items off the list. With no change they are dismissed."""
    key, now, kept = store.key("reviewed"), await store.now(), (DAYS + 1) * 86_400_000
    outcome = change_id or DISMISSED + secrets.token_hex(8)
    writes = store.redis.pipeline()
    writes.zadd(key, {f"{mark}:{outcome}": now for mark in marks})
    writes.zremrangebyscore(key, "-inf", now - kept).pexpire(key, kept)
    await writes.execute()


async def undo(store: Store, author: str, outcome: str) -> None:
    if not outcome.startswith(DISMISSED):
        await edits.undo(store, author, outcome)
    elif marks := [mark for mark, each in (await outcomes(store)).items() if each == outcome]:
        await store.redis.zrem(store.key("reviewed"), *(f"{mark}:{outcome}" for mark in marks))
