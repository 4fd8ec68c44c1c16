"""What the console lists: rows of conversations, a customer's earlier ones, and private notes."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from handrail.domain.base import Model, digest
from handrail.domain.records import Message, View
from handrail.store import indexing, people, reading
from handrail.store.connection import Store, moment, search_term

MAX_NOTES = 500
NAMESAKES = 50  # how many more to read, since some conversations that an id finds are other people's


@dataclass(frozen=True)
class Row:
    view: View
    active_at: datetime | None
    last: Message | None  # the customer's latest among the last four messages, or else the last of all
    since_filing: list[Message]  # what they wrote while an approval waited


class Note(Model):
    id: str
    agent: str
    text: str
    at: datetime


async def rows(store: Store, views: Sequence[View]) -> list[Row]:
    reads = store.redis.pipeline(transaction=False)
    for view in views:
        reads.lrange(store.key("transcript", view.id), -4, -1)
    tails = await reads.execute()
    for tail in tails:
        for each in tail:
            reads.hget(store.key("message", each), "body")
    bodies = iter(await reads.execute())
    found = []
    for view, tail, at in zip(
        views, tails, await reading.activity(store, [v.id for v in views]), strict=True
    ):
        latest = [Message.model_validate_json(body) for _ in tail if (body := next(bodies))]
        latest.sort(key=lambda message: message.role == "customer")
        since = await reading.written_since_filing(store, view)
        found.append(Row(view, moment(at), latest[-1] if latest else None, since))
    return found


async def count_waiting(store: Store) -> int:
    return int(await store.redis.zcard(store.key("waiting")))


async def recent(store: Store, limit: int) -> list[View]:
    return await reading.views(
        store, await store.redis.zrange(store.key("conversations"), 0, limit - 1, desc=True)
    )


async def earlier(store: Store, view: View, limit: int) -> list[Row]:
    """The same customer's other conversations, latest first.

    A channel's id for a user may spell another person's account, so an equal id proves nothing.
    """
    if not view.customer_id:
        return []
    account = view.account or (await people.linked(store, view.customer_id) if view.anonymous else None)
    found = await _named(store, account, limit) if account else []
    found = [each for each in found if each.account == account]
    # A channel user's conversations from before they proved the account do not name it.
    for user in {each.customer_id for each in [view, *found] if each.anonymous and each.customer_id}:
        theirs = await _named(store, user, limit)
        found += [it for it in theirs if it.anonymous and it.customer_id == user and not it.account]
    others = {each.id: each for each in found if each.id != view.id}
    latest = await reading.latest_first(store, list(others))
    return await rows(store, [others[each] for each in latest[:limit]])


async def _named(store: Store, name: str, limit: int) -> list[View]:
    return await reading.views(store, (await reading.named(store, search_term(name)))[: limit + NAMESAKES])


async def stamp(store: Store, conversation_id: str | None) -> str:
    """A cheap digest that changes when a page's content does, so that an unchanged page is not rendered."""
    reads = store.redis.pipeline(transaction=False).get(store.key("paused")).exists(store.key("worker"))
    reads.exists(store.key("mailbox-down")).zcard(store.key("waiting"))
    if conversation_id is None:
        reads.zrange(store.key("conversations"), -1, -1, withscores=True)
    else:
        reads.hget(store.key("conversation", conversation_id), "view")
        reads.llen(store.key("transcript", conversation_id)).llen(store.key("notes", conversation_id))
    return digest(await reads.execute())


async def add_note(store: Store, conversation_id: str, note: Note) -> None:
    await store.redis.rpush(store.key("notes", conversation_id), note.model_dump_json())
    await indexing.index(store, [conversation_id])


async def notes(store: Store, conversation_id: str) -> list[Note]:
    """The latest notes, oldest first. A note that was submitted twice appears once."""
    stored = await store.redis.lrange(store.key("notes", conversation_id), -MAX_NOTES, -1)
    return list({note.id: note for note in map(Note.model_validate_json, stored)}.values())
