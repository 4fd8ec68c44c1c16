"""Rehearsing a pack on the conversations that Temporal and Redis still hold."""

from collections.abc import AsyncIterator, Callable, Sequence
from datetime import UTC, datetime, timedelta

from handrail.basis import Basis

from handrail.authoring.rehearsal.findings import Findings, Gap
from handrail.authoring.rehearsal.past import Past, replay
from handrail.authoring.rehearsal.readers import Readers
from handrail.authoring.rehearsal.tape import NotJudged, Tape
from handrail.domain.edits import in_force
from handrail.domain.events import Finished
from handrail.domain.payloads import Sync, Synced
from handrail.errors import Problem
from handrail.packfiles import find_pack, load_pack
from handrail.store import edits, reading
from handrail.store.connection import millis
from starter.client import histories
from starter.client.conversations import Conversations

ERASED = "retention has erased some of its text"
TAUGHT = "which differences come from the console's changes: they were applied too, and override the files"


async def rehearse(
    desk: Conversations, pack_name: str, since: datetime, progress: Callable[[int, int], None] | None = None
) -> Findings:
    """`progress` is told how many conversations are done, and of how many."""
    settings, store = desk.settings.model_copy(update={"pack": pack_name}), desk.store
    pack = load_pack(find_pack(pack_name))
    basis = Basis(settings, lambda: pack, store)
    await basis.look()
    changes = await edits.changes(store)
    readers, findings = Readers(settings, basis, changes), Findings()
    # Redis names them, because `forget` takes effect there at once, and in Temporal only after a while.
    ids = await store.redis.zrangebyscore(store.key("conversations"), millis(since), "+inf")
    definition, places = pack.definition(), {each: place for place, each in enumerate(ids)}
    async for past in pasts(desk, ids, since):
        if progress:
            progress(places[past.conversation_id], len(ids))
        if isinstance(past, Gap):
            findings.not_judged.append(past)
        elif (name := past.steps[0].setup.pack.name) != pack.name:
            reason = f"it ran on the pack {name}"
            findings.not_judged.append(Gap(conversation_id=past.conversation_id, reason=reason))
        else:
            findings.rehearse(past, definition, readers)
    if in_force(changes):
        findings.cannot_judge.append(TAUGHT)
    findings.finish(definition)
    return findings


async def latest(desk: Conversations, conversation_id: str) -> Past:
    """One conversation, since its last idle close."""
    await desk.view(conversation_id)
    found = [each async for each in pasts(desk, [conversation_id], datetime(2000, 1, 1, tzinfo=UTC))]
    if not found or isinstance(found[-1], Gap):
        raise Problem(f"conversation {conversation_id} cannot be played: {_why(found)}")
    return found[-1]


def _why(found: Sequence[Past | Gap]) -> str:
    return found[-1].reason if found and isinstance(found[-1], Gap) else "no worker has handled it yet"


async def pasts(desk: Conversations, ids: Sequence[str], since: datetime) -> AsyncIterator[Past | Gap]:
    async for tape in histories.tapes(desk.temporal, ids, since):
        if not isinstance(tape, Tape):
            yield Gap(conversation_id=tape[0], reason=tape[1])
            continue
        try:
            past = replay(tape)
            await _check_retention(desk, past)
        except NotJudged as reason:
            yield Gap(conversation_id=tape.conversation_id, reason=str(reason))
        else:
            yield past


async def _check_retention(desk: Conversations, past: Past) -> None:
    """A history can outlast the transcript. Redis is asked too, since this process may lack the setting."""
    first, days = past.steps[0], desk.settings.retention_days
    oldest = min([first.now, *(each.at for each in first.before.recent)])
    if days and oldest < datetime.now(UTC) - timedelta(days=min(days, 10_000)):
        raise NotJudged(ERASED)
    stored = {each.id for each in first.before.recent}
    for step in past.steps:
        for event in step.events:
            if isinstance(event, Finished) and isinstance(asked := event.job.request, Sync):
                fresh = event.result.fresh if isinstance(event.result, Synced) else []
                stored |= {each.message_id for each in asked.messages if each.receipt in fresh}
        if step.effects.journal and step is not past.steps[-1]:  # the last may not be stored yet
            stored |= {each.id for each in step.effects.journal.messages}
    if stored - {each.id for each in await reading.transcript(desk.store, past.conversation_id, 10**9)}:
        raise NotJudged(ERASED)
