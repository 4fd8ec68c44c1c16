"""Whether Redis still holds what it was given, and can take more.

The key `mark` is a time that moves forward whenever a conversation stores anything.
Each process remembers the latest mark that it has seen, and passes it to every script.
A Redis whose mark is earlier has been wiped or restored from a backup. The script
that finds this sets `lost` and pauses automation, and conversations then wait as they do in an outage, until
`handrail rebuild`. A new process learns the mark from `workflows.witness`. Each conversation also checks its
own last store: see `behind` in shared.lua.
"""

import secrets
from typing import Literal, NamedTuple

from redis.exceptions import OutOfMemoryError, RedisError

from handrail.store.connection import DataLost, Store

EXCUSED_MILLIS = 5000  # allows for clocks that differ
Fault = Literal["redis_lost", "redis_full"]
CAUSES: dict[Fault, str] = {
    "redis_lost": "Redis has lost data: it was wiped, or restored from an old backup. "
    "Automation is paused and conversations wait; run `handrail rebuild`",
    "redis_full": "Redis is at its `maxmemory` limit and refuses writes; raise the limit, or free memory",
}


class Reading(NamedTuple):
    mark: int  # 0 if there is none: a first install, or data from a release that kept no mark
    now: int
    pressing: bool  # a write has started since it was last advanced


async def _mark(store: Store, **how: bool | str) -> Reading:
    return Reading(**await store.run("mark", **how))


async def check(store: Store) -> Reading:
    """Raises `DataLost` if it is."""
    return await _mark(store)


async def advance(store: Store) -> int:
    return (await _mark(store, advance=True)).mark


async def excuse(store: Store) -> None:
    """Conversations are about to be erased, and one that is still running must not take that for a loss."""
    await store.redis.set(store.key("excused"), await store.now() + EXCUSED_MILLIS)


async def hold(store: Store) -> str:
    """Stop everything as if data had been lost. Gives what `mend` needs to end that."""
    rebuild = secrets.token_hex(8)
    await _mark(store, hold=rebuild)
    return rebuild


async def mend(store: Store, rebuild: str) -> None:
    await _mark(store, mend=rebuild)


def fault_of(error: BaseException) -> Fault | None:
    if isinstance(error, DataLost):
        return "redis_lost"
    return "redis_full" if isinstance(error, OutOfMemoryError) else None


async def fault(store: Store) -> Fault | None:
    """What is wrong with a Redis that answers."""
    try:
        await check(store)
        # The key never exists, so nothing is stored, but a full Redis refuses the command.
        await store.redis.set(store.key("probe"), 1, xx=True)
    except RedisError as error:
        if found := fault_of(error):
            return found
        raise
    return None
