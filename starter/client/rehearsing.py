"""Rehearsing a pack on the conversations that Temporal and Redis still hold."""

from collections.abc import AsyncIterator, Callable, Sequence
from datetime import UTC, datetime, timedelta

from handrail.authoring.rehearsal.findings import Findings, Gap
from handrail.authoring.rehearsal.past import Past
from handrail.domain.edits import in_force
from handrail.errors import Problem
from handrail.packfiles import find_pack, load_pack
from handrail.services import Services
from handrail.store import edits, reading, terms
from handrail.store.connection import millis
from starter.client import histories
from starter.client.conversations import Conversations

ERASED = "retention has erased some of its text"
TAUGHT = "which differences come from the console's changes: they were applied too, and override the files"
TERMS = "a new value in the pack for a term that was edited in the console: the edit of the time applied"


async def rehearse(
    desk: Conversations,
    pack_name: str,
    since: datetime,
    progress: Callable[[int, int], None] | None = None,
    masked: bool = True,
) -> Findings:
    """`progress` is told how many conversations are done, and of how many."""
    settings, store = desk.settings.model_copy(update={"pack": pack_name}), desk.store
    pack = load_pack(find_pack(pack_name))
    changes, findings = await edits.changes(store), Findings(masked=masked)
    services: Services | None = None  # never entered, so it is not connected to the shop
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
            services = services or Services(settings, changes)
            await findings.rehearse(past, definition, services)
    if in_force(changes):
        findings.cannot_judge.append(TAUGHT)
    if (edited := await terms.read(store)).values or edited.hours:
        findings.cannot_judge.append(TERMS)
    findings.finish(definition)
    return findings


async def latest(desk: Conversations, conversation_id: str) -> Past:
    """One conversation, since its last idle close."""
    await desk.view(conversation_id)
    found = [each async for each in pasts(desk, [conversation_id], datetime(2000, 1, 1, tzinfo=UTC))]
    if found and isinstance(found[-1], Past):
        return found[-1]
    why = found[-1].reason if found and isinstance(found[-1], Gap) else "no worker has handled it yet"
    raise Problem(f"conversation {conversation_id} cannot be played: {why}")


async def pasts(desk: Conversations, ids: Sequence[str], since: datetime) -> AsyncIterator[Past | Gap]:
    async for past in histories.pasts(desk.temporal, ids, since):
        erased = isinstance(past, Past) and await _erased(desk, past)
        yield Gap(conversation_id=past.conversation_id, reason=ERASED) if erased else past


async def _erased(desk: Conversations, past: Past) -> bool:
    """A history can outlast the transcript. Redis is asked too, since this process may lack the setting."""
    first, days = past.steps[0], desk.settings.retention_days
    oldest = min([first.now, *(each.at for each in first.before.recent)])
    if days and oldest < datetime.now(UTC) - timedelta(days=min(days, 10_000)):
        return True
    stored = {each.id for step in past.steps for each in step.before.recent}
    stored |= {each.id for each in past.steps[-1].after.recent if not each.kind}  # a reply may not be yet
    return bool(stored - {it.id for it in await reading.transcript(desk.store, past.conversation_id, 10**9)})
