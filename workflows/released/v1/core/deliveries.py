"""What follows when a delivery moves: from a gateway's word, from Redis, or by staff's decision."""

from datetime import datetime

from workflows.released.v1.core import handoff, outbox, replies
from workflows.released.v1.core.run import Refused, Run
from workflows.released.v1.machines import Delivery
from workflows.released.v1.signals import DecideDelivery, DeliveryResult
from workflows.released.v1.state import Outgoing


def progress(run: Run, outgoing: Outgoing, to: Delivery, reason: str, claimed_at: datetime | None) -> None:
    state, reply = run.state, outgoing.reply
    if not outbox.move(run, outgoing, to, reason, claimed_at):
        return
    if reply and reply.courtesy:
        if to in (Delivery.FAILED, Delivery.UNKNOWN):
            state.outgoing.remove(outgoing)
    elif to is Delivery.FAILED and outgoing.kind != "notice":
        handoff.hand_off(run, "UNDELIVERABLE")
    elif to is Delivery.VOIDED:
        if outgoing.epoch < state.epoch:
            replies.carry(run, reply, "outcome")
        elif state.unread:
            replies.carry(run, reply, "answer", "outcome")
        else:  # automation was switched off under it, so it comes back as a draft
            replies.carry(run, reply, "remark", "answer", "outcome")
            replies.wake(run, "the queued reply was taken back")


def on_result(run: Run, result: DeliveryResult) -> None:
    state, outcome = run.state, Delivery(result.outcome)
    outgoing = outbox.find(run, result.id)
    if outgoing is None:
        earlier = next((m for m in state.recent if m.id == result.id and m.kind), None)
        if earlier is None or earlier.kind is None:
            raise Refused("no recent message has that id")
        if earlier.status != Delivery.SENT or outcome is not Delivery.FAILED:
            return
        outgoing = Outgoing(id=earlier.id, kind=earlier.kind, status=Delivery.SENT, since=run.now)
        state.outgoing.append(outgoing)
    progress(run, outgoing, outcome, "the gateway's word", result.claimed_at or run.now)
    if outgoing.status is outcome:
        run.journal.statuses[outgoing.id] = outcome


def decide(run: Run, decision: DecideDelivery) -> None:
    outgoing = outbox.find(run, decision.id)
    if outgoing is None or outgoing.status not in (Delivery.FAILED, Delivery.UNKNOWN):
        raise Refused("that message is not waiting to be settled")
    if decision.action == "retry":
        outgoing.kind, outgoing.reply = "staff", None  # it is their message now, and nothing voids it
        outbox.move(run, outgoing, Delivery.QUEUED, "staff retried it")
        run.journal.statuses.pop(outgoing.id, None)
        run.journal.retries[outgoing.id] = run.new_id()
    elif decision.action == "sent":
        outbox.move(run, outgoing, Delivery.SENT, "staff saw that it arrived")
        run.journal.statuses[outgoing.id] = Delivery.SENT
    else:
        run.state.outgoing.remove(outgoing)
        run.audit("staff", "dismissed", f"left as {outgoing.status}", subject=outgoing.id)
