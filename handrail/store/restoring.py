"""Writing a conversation back to Redis from its workflow's state, after Redis has lost data."""

from datetime import UTC, datetime

from handrail.channels.mail import threads
from handrail.domain.base import Json, digest
from handrail.domain.channels import ABILITIES, abilities
from handrail.domain.core import holds, view
from handrail.domain.core.outbox import UNDER_WAY
from handrail.domain.core.run import Run
from handrail.domain.machines import Delivery
from handrail.domain.payloads import Commit, Journal, OpenWrite, Statement
from handrail.domain.records import Message
from handrail.domain.state import Carry, State
from handrail.store import channels, journal, mail, people, reading, untold, writes
from handrail.store.connection import Store

LONG_AGO = datetime.fromtimestamp(0, UTC)  # so that whatever the workflow states next counts as newer


class _Write(OpenWrite):
    released_by: str | None = None


async def conversation(store: Store, carry: Carry) -> bool:
    """Says whether an unsent reply was taken back or is in doubt, of which the workflow should be told."""
    state = carry.conversation
    statuses = {each.id: _status(state, each) for each in state.recent if each.role != "customer"}
    statuses |= {
        each.id: Delivery.QUEUED for each in state.outgoing if each.status in UNDER_WAY and not state.closed
    }
    if sender := state.customer.sender:
        statuses |= {name: Delivery.UNKNOWN for name, status in statuses.items() if status in UNDER_WAY}
        await _readdress(store, state, sender)
    kept = {each.id for each in await reading.transcript(store, state.id, limit=0)}
    missing = [each for each in state.recent if each.id not in kept and (each.text or each.attachments)]
    person = state.customer.person if state.customer.id and not state.closed else None
    await store.run(
        "restore",
        conversation=state.id,
        customer=state.customer.id,
        anonymous=state.customer.anonymous,
        person=person and people.Stored(**dict(person), anonymous=state.customer.anonymous).model_dump_json(),
        messages=[_stored(state, each) for each in missing],
        statuses=statuses,
        patient={channel: can.keeps_replies for channel, can in ABILITIES.items()},
    )
    commit = Commit(view=view.view(state, carry.setup.options), journal=Journal())
    return bool((await journal.record(store, commit)).voided or (sender and state.outgoing))


async def _readdress(store: Store, state: State, sender: str) -> None:
    """So that an outcome can still be mailed days later, though under a subject of ours."""
    if await mail.thread(store, state.id) is None:
        thread = mail.Thread(address=sender, authenticated=not state.customer.anonymous)
        await mail.save_thread(store, state.id, thread)
    if to := threads.address_named(state.id):
        await channels.update_link(store, state.id, address=to)


def _status(state: State, message: Message) -> str:
    if message.status not in UNDER_WAY:
        return message.status
    # Nothing followed these after the close. Most channels would show one twice if given it again.
    lost = state.closed and not abilities(message.channel).keeps_replies
    # A letter may have left just before the loss, and its reader would get it twice.
    return Delivery.UNKNOWN if lost or state.customer.sender else Delivery.QUEUED


def _stored(state: State, message: Message) -> Json:
    fields = {"body": message.model_dump_json(), "status": _status(state, message)}
    if message.role == "customer":
        seen = digest(state.id, message.id)
        return {
            "name": seen,
            "fields": fields,
            "seen": seen,
            "settled": message.id not in state.receipts.owed,
        }
    kind = next((each.kind for each in state.outgoing if each.id == message.id), message.kind)
    fields |= message.model_dump(include={"id", "channel", "epoch"}) | {"kind": kind or "notice"}
    return {"name": message.id, "fields": fields | untold.fields(message)}


def statement(carry: Carry) -> Statement:
    """Its open writes. One that was only reading its records asks for them again, and reads them again."""
    state = carry.conversation
    released = {task.proposal.id: task.proposal.released_by for task in state.tasks if task.proposal}
    stated = holds.open_writes(Run(state, carry.setup, state.life.active_at, draining=False))
    kept: list[OpenWrite] = [
        _Write(**dict(each), released_by=released.get(each.id)) for each in stated if each.stage != "reading"
    ]
    return Statement(owner=state.owner, nonce=state.nonce, at=LONG_AGO, writes=kept)


async def open_writes(store: Store, statements: dict[str, Statement]) -> None:
    """Those being sent go last, once the holds that a backup had on their records are gone."""
    for conversation_id, stated in statements.items():
        resting = [each for each in stated.writes if each.stage != "writing"]
        await writes.state(store, conversation_id, stated.model_copy(update={"writes": resting}))
    for conversation_id, stated in statements.items():
        if any(each.stage == "writing" for each in stated.writes):
            await writes.state(store, conversation_id, stated)
