"""Erasing from Redis: all of one customer, and whatever is older than its retention period."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime, timedelta
from typing import Literal, get_args

from redis.exceptions import RedisError, ResponseError

from handrail.channels.base import Holder
from handrail.domain.base import digest
from handrail.domain.entries import DraftEntry, Entry, TurnEntry
from handrail.domain.records import AuditEvent, Message, View
from handrail.domain.signals import WIDGET_CHANNEL
from handrail.store import channels, indexing, integrity, mail, people, photos, ratings, reading, visits
from handrail.store import writes as open_writes
from handrail.store.connection import Store, millis, moment, search_term
from handrail.store.desk import Note
from handrail.store.footprint import Footprint, scan

log = logging.getLogger(__name__)

Kind = Literal["text", "audit", "profile"]  # each has a retention period of its own
# Erases what is from before a cutoff in one conversation, and gives the time of the oldest that is left.
Expire = Callable[[Store, str, datetime], Awaitable[datetime | None]]

BATCH = 1000
ERASED = "[erased]"
# Keys that are named `KIND:<conversation>`.
OF_A_CONVERSATION = (
    "conversation",
    "transcript",
    "audit",
    "entries",
    "queue",
    "pending",
    "rate",
    "notes",
    "looking",
    "photos",
    "rating",
    "translating",
    *visits.KINDS,
    *mail.KINDS,
)


async def _transcript(store: Store, conversation_id: str) -> dict[str, Message]:
    names = await store.redis.lrange(store.key("transcript", conversation_id), 0, -1)
    return await reading.by_name(store, names)


async def erase(store: Store, found: Footprint) -> None:
    """Delete everything in the footprint. End its workflows first, or they would write it again.

    If this is interrupted, it is safe to start over: `footprint.of` finds what is left.
    """
    if found.conversations:
        await integrity.excuse(store)
        await _remove_from_search(store, list(found.conversations))
    for conversation_id in found.conversations:
        await _erase_conversation(store, conversation_id)
    for owner, write in found.writes:
        await open_writes.drop(store, owner, write.id)
    if found.profiles:
        await store.redis.delete(*found.profiles)


async def rewrite_file(store: Store) -> None:
    """An append-only file keeps the commands that stored what has been erased, until it is rewritten."""
    try:
        if (await store.redis.info("persistence")).get("aof_enabled"):  # or this would make such a file
            await store.redis.bgrewriteaof()
    except ResponseError:  # a hosted Redis may forbid it, and a rewrite may be under way
        log.warning("Redis declined to rewrite its append-only file, which keeps erased text until it does")


async def _remove_from_search(store: Store, conversation_ids: list[str]) -> None:
    async for terms in scan(store, "find"):
        writes = store.redis.pipeline(transaction=False)
        for term in terms:
            writes.srem(store.key("find", term), *conversation_ids)
        await writes.execute()


async def _erase_conversation(store: Store, conversation_id: str) -> None:
    """Delete in one transaction, so that no key outlives the keys through which it is found."""
    redis, key = store.redis, store.key
    transcript, writes = await _transcript(store, conversation_id), redis.pipeline()
    for name in [*transcript, *await redis.lrange(key("queue", conversation_id), 0, -1)]:
        writes.delete(key("message", name))
    for name, message in transcript.items():
        if message.untold:
            writes.zrem(key("untold", message.untold.account), name)
    attached = [each for message in transcript.values() for each in photos.ids_in(message)]
    for photo_id in attached + await redis.zrange(key("photos", conversation_id), 0, -1):
        writes.delete(photos.key(store, conversation_id, photo_id))
    admitted = [digest(conversation_id, message.id) for message in transcript.values()]
    for seen in admitted + await redis.hkeys(key("pending", conversation_id)):
        writes.zrem(key("unanswered"), seen)
    for entry_id in await redis.hkeys(key("entries", conversation_id)):
        writes.zrem(key("entries"), f"{entry_id}:{conversation_id}")
    outboxes = [f"outbox:{channel}" for channel in await redis.smembers(key("channels"))]
    await store.call(writes, "unlist", conversation=conversation_id)
    for index in ("conversations", "oldest", "oldest:audit", "oldest:profile", "ratings", *outboxes):
        writes.zrem(key(index), conversation_id)
    for name, sending in (await redis.hgetall(key("parts", conversation_id))).items():
        for part in channels.Sending.model_validate_json(sending).parts if ":" not in name else ():
            writes.delete(key("part", conversation_id, part.key))
    writes.delete(*(key("moving", holder, conversation_id) for holder in get_args(Holder)))
    writes.delete(*(key(kind, conversation_id) for kind in (*OF_A_CONVERSATION, *channels.KINDS)))
    writes.publish(key("changes"), f"conversation:{conversation_id}")  # which ends the widget's streams
    await writes.publish(key("changes"), "waiting").execute()


def _key(store: Store, name: str, kind: Kind) -> str:
    return store.key(name) if kind == "text" else store.key(name, kind)


async def retain(store: Store, days: float | None, kind: Kind = "text") -> None:
    """Erase what is older than `days`, for as long as the worker runs.

    One worker sweeps at a time, at least once an hour.
    """
    while days:
        pause = timedelta(seconds=max(1, min(3600, days * 86_400 / 10)))
        try:
            if await store.redis.set(_key(store, "sweeping", kind), 1, px=pause, nx=True):
                await sweep(store, datetime.now(UTC) - timedelta(days=min(days, 10_000)), kind)
        except RedisError:
            log.warning("Retention erased no %s this time: Redis is unavailable", kind)
        await asyncio.sleep(min(60, pause.total_seconds()))


async def sweep(store: Store, cutoff: datetime, kind: Kind = "text") -> None:
    """Erase what is from before the cutoff in every conversation.

    The sorted set `oldest` gives each conversation a time no later than its oldest item, so only those that
    are due have to be read. Conversations that were active since the last sweep are added to it first.
    """
    redis, oldest = store.redis, _key(store, "oldest", kind)
    began, _ = await redis.time()
    since = start = int(await redis.get(_key(store, "swept", kind)) or 0)
    skip = 0
    # Pages go by time and not by position, because a conversation that becomes active moves to the end of the
    # index and shifts the others.
    while page := await redis.zrangebyscore(
        store.key("conversations"), start, began * 1000 + 999, skip, BATCH, withscores=True
    ):
        await redis.zadd(oldest, {each: since for each, _ in page}, lt=True)
        if len(page) < BATCH:
            break
        start, skip = page[-1][1], skip + BATCH if page[-1][1] == start else 0
    await redis.set(_key(store, "swept", kind), began * 1000)

    while due := await redis.zrangebyscore(oldest, "-inf", f"({millis(cutoff)}", 0, BATCH):
        for each in due:
            try:
                left = await EXPIRES[kind](store, each, cutoff)
            except ValueError:
                log.exception("A conversation's records cannot be read, so they were not erased")
                left = cutoff
            if left is None:
                await redis.zrem(oldest, each)
            else:
                await redis.zadd(oldest, {each: millis(max(left, cutoff))}, xx=True)


async def _expire(store: Store, conversation_id: str, cutoff: datetime) -> datetime | None:
    """Erase one conversation's text from before the cutoff.

    Returns the time of the oldest text that is left, or None if the conversation needs no further sweep.
    """
    stored = await store.redis.hget(store.key("conversation", conversation_id), "view")
    if stored is None:
        return None
    view = View.model_validate_json(stored)
    messages, messages_left = await _expired_messages(store, conversation_id, view, cutoff)
    entries, entries_left = await _expired_entries(store, conversation_id, cutoff)
    notes, notes_left = await _expired_notes(store, conversation_id, cutoff)
    rating, rating_left = await _expired_rating(store, conversation_id, cutoff)
    left = messages_left + entries_left + notes_left + rating_left

    # The view is blanked only once the conversation has closed, since an open one would write it again.
    over = view.closed and not left
    bare_view = view.model_copy(update={"summary": "", "slots": {}, "handoff": None, "attempts": []})
    await store.run(
        "expire",
        conversation=conversation_id,
        messages=list(messages),
        photos=[key for each in messages.values() for key in photos.keys_in(store, conversation_id, each)],
        rating=rating,
        abandoned=_abandoned(view),
        entries=entries,
        notes=notes,
        view=stored,
        bare_view=bare_view.model_dump_json() if over else None,
    )
    if messages or over:
        await mail.expire(store, conversation_id, over)
    if messages or notes:
        await indexing.index(store, [conversation_id])
    return None if over else min(left, default=cutoff)


def _abandoned(view: View) -> bool:
    """The widget's replies have no deadline, so one whose customer never came back would stay for ever."""
    return view.closed and view.channel == WIDGET_CHANNEL


async def _expired_messages(
    store: Store, conversation_id: str, view: View, cutoff: datetime
) -> tuple[dict[str, Message], list[datetime]]:
    """The messages to erase by their stored names, oldest first, and the times of those that stay."""
    expired, left = [], []
    # An old message stays if staff still have to answer it, or to send it again.
    needed, unanswered = {wait.id for wait in view.waits}, view.working or bool(view.waits)
    for name, message in reversed((await _transcript(store, conversation_id)).items()):
        unanswered = unanswered and (message.role == "customer" or message.kind == "notice")
        sending = message.status in ("queued", "leased") and not _abandoned(view)
        if message.at >= cutoff or unanswered or name in needed or sending:
            left.append(message.at)
        else:
            expired.append((name, message))
    return dict(expired[::-1]), left


async def _expired_entries(
    store: Store, conversation_id: str, cutoff: datetime
) -> tuple[dict[str, str], list[datetime]]:
    """The old report entries with their text blanked, by id, and the times of those that keep their text."""
    blanked, left = {}, []
    for body in await store.redis.hvals(store.key("entries", conversation_id)):
        entry = Entry.model_validate_json(body)
        if (bare := _without_text(entry)) != entry:
            if entry.at < cutoff:
                blanked[entry.id] = bare.model_dump_json()
            else:
                left.append(entry.at)
    return blanked, left


async def _expired_notes(
    store: Store, conversation_id: str, cutoff: datetime
) -> tuple[list[str], list[datetime]]:
    """The staff notes to erase, as they are stored, and the times of those that stay."""
    notes = await store.redis.lrange(store.key("notes", conversation_id), 0, -1)
    written = {note: Note.model_validate_json(note).at for note in notes}
    expired = [note for note, at in written.items() if at < cutoff]
    return expired, [at for at in written.values() if at >= cutoff]


async def _expired_rating(
    store: Store, conversation_id: str, cutoff: datetime
) -> tuple[str | None, list[datetime]]:
    """The rating with its comment blanked if that is old, or else the time of a comment that stays."""
    rating = await ratings.of(store, conversation_id)
    if rating is None or rating.comment in ("", ERASED):
        return None, []
    if rating.at >= cutoff:
        return None, [rating.at]
    return rating.model_copy(update={"comment": ERASED}).model_dump_json(), []


def _without_text(entry: Entry) -> Entry:
    """Blank an entry's text but keep the entry, so that the report's figures do not change."""
    detail = entry.detail
    if isinstance(detail, TurnEntry):
        detail = detail.model_copy(update={"unanswered": detail.unanswered and ERASED, "doubts": []})
    elif isinstance(detail, DraftEntry):
        blank = {"question": ERASED, "suggestion": ERASED, "final": detail.final and ERASED}
        detail = detail.model_copy(update=blank)
    return entry.model_copy(update={"detail": detail})


async def _expire_audit(store: Store, conversation_id: str, cutoff: datetime) -> datetime | None:
    key = store.key("audit", conversation_id)
    stored = await store.redis.hgetall(key)
    times = {number: AuditEvent.model_validate_json(event).at for number, event in stored.items()}
    if old := [number for number, at in times.items() if at < cutoff]:
        await store.redis.hdel(key, *old)
    return min((at for at in times.values() if at >= cutoff), default=None)


async def _expire_profile(store: Store, conversation_id: str, cutoff: datetime) -> datetime | None:
    """A profile is as old as its customer's latest conversation, and stays while any of them is open."""
    view = next(iter(await reading.views(store, [conversation_id])), None)
    if view is None or view.customer_id is None:
        return None
    named = await reading.views(store, await reading.named(store, search_term(view.customer_id)))
    theirs = [it for it in named if (it.customer_id, it.anonymous) == (view.customer_id, view.anonymous)]
    times = await reading.activity(store, [each.id for each in theirs])
    latest = moment(max(filter(None, times), default=None))
    if latest and (latest >= cutoff or not all(each.closed for each in theirs)):
        return latest
    if profiles := await people.profiles(store, view.customer_id, view.anonymous):
        await store.redis.delete(*profiles)
    return None


EXPIRES: dict[Kind, Expire] = {"text": _expire, "audit": _expire_audit, "profile": _expire_profile}
