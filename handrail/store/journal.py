"""How a conversation reads and writes Redis."""

import json

from handrail.domain.base import digest
from handrail.domain.payloads import Commit, Committed, Progress, Sync, Synced
from handrail.domain.records import Person, View
from handrail.store import allowances, people, photos, queue, terms, untold, writes
from handrail.store.connection import Store, millis, moment, search_term
from handrail.store.metrics import counts


async def load(store: Store, conversation_id: str) -> tuple[View | None, str | None]:
    """The view that an earlier run stored, and the id of a run that is still to be adopted."""
    found = await store.run("load", conversation=conversation_id)
    return View.model_validate_json(found["view"]) if "view" in found else None, found.get("former")


async def sync(store: Store, request: Sync) -> Synced:
    conversation, statement = request.conversation_id, request.statement
    news = await store.run(
        "sync",
        conversation=conversation,
        customer=request.customer_id,
        anonymous=any(message.anonymous for message in request.messages[:1]),
        channel=request.channel,
        owner=statement.owner,
        messages=[
            {
                "id": digest(conversation, message.receipt),
                "message_id": message.message_id,
                "seen": digest(conversation, message.message_id),
                "receipt": message.receipt,
                "body": message.transcribed().model_dump_json(),
                "photos": photos.keys_in(store, conversation, message.transcribed()),
            }
            for message in request.messages
        ],
        watch=request.watch,
        expire=dict.fromkeys(request.expire, True),
        recall=request.recall,
        origin=request.origin and request.origin.model_dump_json(),
    )
    person = Person.model_validate_json(news.get("person", "{}"))
    # A sign-in is kept apart from the profile, which a turn that is under way would write over.
    person.linked = person.linked or news.get("signed_in")
    account = person.linked if statement.owner.startswith("unverified:") else statement.owner
    has_writes = news["has_writes"] or statement.writes
    return Synced(
        fresh=list(news["fresh"]),
        echoes=list(news["echoes"]),
        deliveries={
            message_id: Progress(status=found["status"], claimed_at=moment(found.get("claimed_at")))
            for message_id, found in news["deliveries"].items()
        },
        online=news["online"],
        paused=news["paused"],
        epoch=news["epoch"],
        person=person,
        terms=terms.parsed(news.get("terms")),
        signed_in="signed_in" in news,
        guess_refused=request.guess is not None and not await allowances.count(store, request.guess),
        untold=await untold.due(store, account, conversation) if account and request.visiting else {},
        writes=await writes.state(store, conversation, statement) if has_writes else [],
        # After this statement took its own.
        tagged=await writes.tagged(store, statement.owner, statement.at) if has_writes else {},
    )


async def record(store: Store, commit: Commit) -> Committed:
    view, journal = commit.view, commit.journal
    messages = [
        message.model_dump(include={"id", "kind", "channel", "epoch", "status"})
        | {"body": message.model_dump_json()}
        | untold.fields(message)
        for message in journal.messages
    ]
    cues = [
        {
            "id": cue.id,
            "kind": "cue",
            "channel": cue.channel,
            "status": "queued",
            "body": cue.model_dump_json(),
        }
        for cue in journal.cues
    ]
    person = journal.person and people.Stored(**dict(journal.person), anonymous=view.anonymous)
    for recalled in journal.recalled:
        if receipt := await store.redis.hget(store.key("seen", digest(view.id, recalled)), "receipt"):
            await store.redis.hset(store.key("message", digest(view.id, receipt)), "status", "recalled")
    numbered = enumerate(journal.audit, view.audit_count - len(journal.audit))
    stored = await store.run(
        "record",
        conversation=view.id,
        customer=view.customer_id,
        anonymous=view.anonymous,
        view=view.model_dump_json(),
        epoch=view.epoch,
        audit={number: event.model_dump_json() for number, event in numbered},
        messages=messages + cues,
        retries=journal.retries,
        statuses=journal.statuses,
        settled={digest(view.id, each): json.dumps(replies) for each, replies in journal.settled.items()},
        entries=[
            {"id": e.id, "at": millis(e.at), "body": e.model_dump_json(), "counts": counts(e.detail)}
            for e in journal.entries
        ],
        terms=[
            search_term(each) for each in (view.id, view.customer_id, view.account, *view.records) if each
        ],
        person=person.model_dump_json() if person and view.customer_id else None,
        filing=queue.filing(view),
        origin=commit.origin and commit.origin.model_dump_json(),
    )
    for guess in journal.struck_off:
        await allowances.strike_off(store, guess)
    return Committed(voided=list(stored["voided"]))
