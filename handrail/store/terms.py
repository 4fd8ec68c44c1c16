"""What the lead has made of the terms and hours, and the history of that. `sync` reads the same key."""

from datetime import datetime
from typing import Any

from handrail.domain.base import Model
from handrail.domain.terms import Edited
from handrail.store import integrity
from handrail.store.connection import Store


class Change(Model):
    id: str
    author: str
    at: datetime
    name: str
    before: Any
    after: Any
    undoes: str | None = None


def parsed(stored: str | None) -> Edited:
    return Edited.model_validate_json(stored) if stored else Edited()


async def read(store: Store) -> Edited:
    """Raises `DataLost`, rather than pass off the pack's values as those in force."""
    await integrity.check(store)
    return parsed(await store.redis.get(store.key("terms")))


async def history(store: Store, offset: int = 0, limit: int = 1000) -> list[Change]:
    """Latest first."""
    stored = await store.redis.lrange(store.key("terms", "history"), offset, offset + limit - 1)
    return [Change.model_validate_json(it) for it in stored]


async def replace(store: Store, old: Edited, new: Edited, change: Change | None = None) -> bool:
    """False if they are no longer `old`."""
    version = max(await store.now(), old.version + 1)
    edited = new.model_copy(update={"version": version}).model_dump_json()
    noted = change and change.model_dump_json()
    return bool(await store.run("terms", after=old.version, edited=edited, change=noted))


async def put_back(store: Store, edited: Edited) -> None:
    """Only a rebuild may, while nothing else can change them."""
    await store.redis.set(store.key("terms"), edited.model_dump_json())
