"""The record of who exported or erased a customer. It must outlast them, so it has only a hash of the id."""

from datetime import datetime
from typing import Literal

from handrail.domain.base import Model, digest
from handrail.store.connection import Store
from handrail.store.footprint import Kind

Action = Literal["export", "erase"]


class Disposal(Model):
    action: Action
    agent: str
    at: datetime
    subject: str
    kind: Kind
    conversations: int
    dropped: int = 0  # unsettled writes
    finished: bool = True  # an erasure is recorded before it begins, since it may be cut short


def subject(customer: str) -> str:
    return digest("disposal", customer)


async def save(store: Store, disposal: Disposal) -> None:
    """Saving it again replaces it."""
    name = digest(disposal.subject, disposal.at.isoformat())
    await store.redis.hset(store.key("disposals"), name, disposal.model_dump_json())


async def history(store: Store, customer: str | None = None) -> list[Disposal]:
    """Everyone's or one id's, latest first."""
    found = map(Disposal.model_validate_json, await store.redis.hvals(store.key("disposals")))
    wanted = [each for each in found if not customer or each.subject == subject(customer)]
    return sorted(wanted, key=lambda each: each.at, reverse=True)
