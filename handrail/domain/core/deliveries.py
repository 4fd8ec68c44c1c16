"""What follows when a delivery moves: from a gateway's word, from Redis, or by staff's decision."""

from datetime import datetime

from handrail.domain.core import handoff, outbox, replies
from handrail.domain.core.run import Refused, Run
from handrail.domain.machines import Delivery
from handrail.domain.signals import DecideDelivery, DeliveryResult
from handrail.domain.speech import Outgoing, Reply


def progress(run: Run, outgoing: Outgoing, to: Delivery, reason: str, claimed_at: datetime | None) -> None:
    state, reply = run.state, outgoing.reply
    if not outbox.move(run, outgoing, to, reason, claimed_at):
        return
    if outgoing.kept and to is Delivery.FAILED:
        state.outgoing.remove(outgoing)
        run.audit("outcome", "kept", "for the customer's next visit", subject=outgoing.id)
    elif reply and reply.courtesy:
        if to in (Delivery.FAILED, Delivery.UNKNOWN):
            state.outgoing.remove(outgoing)
    elif to is Delivery.FAILED and outgoing.kind != "notice":
        handoff.hand_off(run, "UNDELIVERABLE")
    elif to is Delivery.VOIDED:
        if outgoing.epoch < state.desk.epoch:
            state.speech.put_back(reply, "delay" if state.handoff and state.handoff.owed else "staff")
        elif state.unread:
            state.speech.put_back(reply, "newer message")
        else:  # automation was switched off under it, so it comes back as a draft
            state.speech.put_back(reply, "delay")
            replies.wake(run, "the queued reply was taken back")


def on_result(run: Run, result: DeliveryResult) -> None:
    state, outcome = run.state, Delivery(result.outcome)
    outgoing = outbox.find(run, result.id)
    earlier = next((m for m in state.recent if m.id == result.id and m.kind), None)
    if not (outgoing or earlier) and state.channel_can.by_letter and outcome is Delivery.FAILED:
        # A bounce may take days, and by now only Redis has the message.
        outgoing = Outgoing(id=result.id, kind="notice", status=Delivery.SENT, since=run.now)
        state.outgoing.append(outgoing)
    elif outgoing is None:
        if earlier is None and state.channel_can.keeps_replies:
            return  # it waited for the customer until after an idle close
        if earlier is None or earlier.kind is None:
            raise Refused("no recent message has that id")
        if earlier.status != Delivery.SENT or outcome is not Delivery.FAILED:
            return
        outgoing = Outgoing(id=earlier.id, kind=earlier.kind, status=Delivery.SENT, since=run.now)
        outgoing.proposal_id, outgoing.kept = earlier.proposal_id, earlier.untold is not None
        outgoing.reply = outbox.outcomes_of(run, earlier)
        state.outgoing.append(outgoing)
    elif outgoing.status is Delivery.FAILED and outcome is Delivery.SENT:
        return  # the signal of the send was overtaken by that of its later failure
    progress(run, outgoing, outcome, "the gateway's word", result.claimed_at or run.now)
    if outgoing.status is outcome:
        run.journal.statuses[outgoing.id] = outcome


def _ask_afresh(run: Run, outgoing: Outgoing) -> None:
    """The message's proposal was withdrawn, so a yes to it would do nothing. The AI makes a new one."""
    state, current = run.state, run.state.handoff
    if current and (current.reason, current.status) != ("UNDELIVERABLE", "pending"):
        raise Refused("the proposal in that message was withdrawn; hand back, and the AI will ask again")
    state.outgoing.remove(outgoing)
    run.audit("staff", "dismissed", "its proposal was withdrawn, so the AI asks again", subject=outgoing.id)
    state.speech.put_back(outgoing.reply, "newer message")
    if current:
        handoff.resume(run, state.desk.resume_mode)
    else:
        replies.wake(run, "staff retried a send")


def decide(run: Run, decision: DecideDelivery) -> None:
    outgoing = outbox.find(run, decision.id)
    if outgoing is None or outgoing.status not in (Delivery.FAILED, Delivery.UNKNOWN):
        raise Refused("that message is not waiting to be settled")
    task, owed = run.state.proposer(outgoing.proposal_id), outgoing.reply.owed if outgoing.reply else []
    stands = task and task.proposal and not task.proposal.consented
    unsaid = run.state.channel_can.by_letter and outgoing.id in run.state.past.outcomes_in and not owed
    if decision.action == "dismiss" and unsaid:  # its words are not here to be put back
        raise Refused("the customer is owed the outcome in it; retry it, or tell them and mark it as sent")
    if decision.action == "retry" and outgoing.proposal_id and not stands:
        _ask_afresh(run, outgoing)
    elif decision.action == "retry":
        # It is their message now, and nothing voids it.
        outgoing.kind, outgoing.reply = "staff", Reply(parts=owed) if owed else None
        outbox.move(run, outgoing, Delivery.QUEUED, "staff retried it")
        run.journal.statuses.pop(outgoing.id, None)
        run.journal.retries[outgoing.id] = run.new_id()
    elif decision.action == "sent":
        outbox.move(run, outgoing, Delivery.SENT, "staff saw that it arrived")
        run.journal.statuses[outgoing.id] = Delivery.SENT
    else:
        run.state.outgoing.remove(outgoing)
        run.audit("staff", "dismissed", f"left as {outgoing.status}", subject=outgoing.id)
        run.state.speech.put_back(Reply(parts=owed), "staff")
