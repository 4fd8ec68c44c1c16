"""Reading out what Redis holds of one customer, to count it or to export it."""

import json
from base64 import b64encode
from collections import Counter
from datetime import UTC, datetime

from handrail.channels.base import Address
from handrail.domain.base import Json, Model
from handrail.domain.entries import Entry
from handrail.domain.payloads import ListedWrite
from handrail.domain.records import AuditEvent, Message, View
from handrail.store import channels, mail, people, photos, ratings, reading
from handrail.store.connection import Store
from handrail.store.desk import Note
from handrail.store.footprint import Footprint, Kind


class Conversation(Model):
    id: str
    state: View | None  # None until a worker has handled it
    messages: list[Message]
    photos: dict[str, str]  # by id, as `data:` URLs
    notes: list[Note]
    rating: ratings.Rating | None
    audit: list[AuditEvent]
    report_entries: list[Entry]
    channel_address: Address | None
    mail_thread: mail.Thread | None
    mail_texts: list[str]


class Dossier(Model):
    customer_id: str
    kind: Kind
    exported_at: datetime
    profiles: dict[str, people.Stored]  # by the id of the account, or of a channel's user who proved it
    conversations: list[Conversation]
    open_writes: list[ListedWrite]
    allowances: list[Json]  # what each write took of one


async def read(store: Store, customer: str, kind: Kind, found: Footprint) -> Dossier:
    profiles, allowances = {}, []
    for key, sort, owner in _by_customer(store, found):
        if sort in people.KINDS and (stored := await store.redis.get(key)):
            profiles[owner] = people.Stored.model_validate_json(stored)
        elif sort == "spent":
            allowances += [json.loads(each) for each in await store.redis.hvals(key)]
    return Dossier(
        customer_id=customer,
        kind=kind,
        exported_at=datetime.now(UTC),
        profiles=profiles,
        conversations=[
            await _conversation(store, it, found.conversations[it]) for it in sorted(found.written)
        ],
        open_writes=[write for _, write in found.writes],
        allowances=allowances,
    )


async def count(store: Store, found: Footprint) -> Counter[str]:
    counts = Counter(conversations=len(found.written))
    for name in found.conversations:
        messages = await _messages(store, name)
        counts.update(
            messages=len(messages),
            photos=len(await _photo_ids(store, name, messages)),
            notes=len(await _notes(store, name)),
            ratings=await store.redis.exists(store.key("rating", name)),
            events=await store.redis.hlen(store.key("audit", name)),
        )
    counts["profiles"] = sum(sort in people.KINDS for _, sort, _ in _by_customer(store, found))
    return counts


def _by_customer(store: Store, found: Footprint) -> list[tuple[str, str, str]]:
    """Each key `SORT:OWNER`, with those two parts."""
    parts = {key: key.removeprefix(store.prefix).partition(":") for key in sorted(found.profiles)}
    return [(key, sort, owner) for key, (sort, _, owner) in parts.items()]


async def _messages(store: Store, name: str) -> list[Message]:
    return await reading.messages(store, await store.redis.lrange(store.key("transcript", name), 0, -1))


async def _notes(store: Store, name: str) -> list[Note]:
    stored = await store.redis.lrange(store.key("notes", name), 0, -1)
    return list({note.id: note for note in map(Note.model_validate_json, stored)}.values())


async def _photo_ids(store: Store, name: str, messages: list[Message]) -> list[str]:
    named = {each for message in messages for each in photos.ids_in(message)}
    named |= set(await store.redis.zrange(store.key("photos", name), 0, -1))
    return [each for each in sorted(named) if await store.redis.exists(photos.key(store, name, each))]


async def _conversation(store: Store, name: str, view: View | None) -> Conversation:
    messages = await _messages(store, name)
    pictures = {
        each: await photos.read(store, name, each) for each in await _photo_ids(store, name, messages)
    }
    events = await store.redis.hgetall(store.key("audit", name))
    entries = map(Entry.model_validate_json, await store.redis.hvals(store.key("entries", name)))
    return Conversation(
        id=name,
        state=view,
        messages=messages,
        photos={
            each: f"data:{photos.type_of(data)};base64,{b64encode(data).decode()}"
            for each, data in pictures.items()
            if data
        },
        notes=await _notes(store, name),
        rating=await ratings.of(store, name),
        audit=[AuditEvent.model_validate_json(events[number]) for number in sorted(events, key=int)],
        report_entries=sorted(entries, key=lambda each: each.at),
        channel_address=(await channels.read_link(store, name)).address,
        mail_thread=await mail.thread(store, name),
        mail_texts=await mail.texts(store, name),
    )
