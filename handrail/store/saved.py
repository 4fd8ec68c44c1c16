"""The team's saved replies."""

from handrail.domain.base import Model
from handrail.domain.signals import MAX_TEXT
from handrail.errors import Problem
from handrail.store.connection import Store

MAX_REPLIES = 500
MAX_TITLE = 100


class SavedReply(Model):
    id: str
    title: str
    text: str
    author: str


async def everything(store: Store) -> list[SavedReply]:
    """In the order of their titles."""
    found = map(SavedReply.model_validate_json, await store.redis.hvals(store.key("saved")))
    return sorted(found, key=lambda reply: (reply.title.casefold(), reply.id))


async def put(store: Store, reply: SavedReply) -> None:
    """Add a reply, or replace the one with its id. Raises `Problem` past a limit."""
    for name, value, limit in (("title", reply.title, MAX_TITLE), ("text", reply.text, MAX_TEXT)):
        if not value.strip() or len(value) > limit:
            raise Problem(f"a saved reply's {name} has 1 to {limit} characters")
    if not await store.run("save", id=reply.id, body=reply.model_dump_json(), limit=MAX_REPLIES):
        raise Problem(f"a team has at most {MAX_REPLIES} saved replies; remove one first")


async def remove(store: Store, id: str) -> None:
    await store.redis.hdel(store.key("saved"), id)
