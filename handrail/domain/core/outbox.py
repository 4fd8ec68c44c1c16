"""Outgoing messages: putting them in the outbox, and the delivery machine."""

from datetime import datetime
from typing import Literal

from handrail.domain import hours, machines
from handrail.domain.base import Choice, Line
from handrail.domain.core import retention, tally, unanswered
from handrail.domain.core.run import Run
from handrail.domain.machines import Delivery, ReplyState, ReplyTrigger
from handrail.domain.records import Cue, Kind, Message, Untold
from handrail.domain.speech import Outgoing, Part, Reply

RECENT = 12
MAX_OUTGOING = 50
AGREE, DECLINE = "-yes", "-no"  # after a proposal's id, these name its two choices
UNDER_WAY = (Delivery.QUEUED, Delivery.LEASED)


def remember(run: Run, message: Message) -> None:
    state = run.state
    state.life.kept_since = retention.kept_since(state)  # before its message leaves the list
    state.recent.append(message)
    if len(state.recent) > RECENT:  # a run of notices must not push out a message that waits for an answer
        waiting = unanswered.to_keep(state)
        state.recent.remove(next(each for each in state.recent if each not in waiting))


def earlier_lines(run: Run) -> list[Line]:
    """What was said before this turn, as far as the customer can have seen it."""
    current = {message.message_id for message in [*run.turn.messages, *run.state.unread]}
    said = [m for m in run.state.recent if m.status not in ("voided", "failed") and m.id not in current]
    lines = [Line(role=message.role, text=message.text) for message in said if not retention.erased(message)]
    notice = Line(role="ai", text=run.state.customer.notice)
    return [notice, *lines] if notice.text and notice not in lines else lines


def send(
    run: Run,
    kind: Kind,
    text: str,
    reply: Reply | None = None,
    message_id: str | None = None,
    delivered: bool = False,
    public: bool = False,
    untold: Untold | None = None,
    answers: list[Message] | None = None,
) -> None:
    state = run.state
    answers = unanswered.answered_by(state, kind, reply) if answers is None else answers
    delivered = delivered or state.channel_can.needs_no_gateway
    message = Message(
        id=message_id or run.new_id(),
        role="staff" if kind == "staff" else "ai",
        text=text,
        status=Delivery.SENT if delivered else Delivery.QUEUED,
        at=run.now,
        channel=state.customer.channel,
        kind=kind,
        answers=[each.id for each in answers],
        public=public,
        epoch=state.desk.epoch,
        agent=run.agent if kind in ("staff", "draft") else None,
        suggestion=reply.text if reply and reply.parts and reply.text != text else None,
        proposal_id=reply.proposal_id if reply else None,
        choices=_offer(run, kind, text, reply),
        sources=[source for part in reply.parts for source in part.sources] if reply else [],
        untold=untold or _to_keep(run, text, reply),
    )
    remember(run, message.model_copy())
    _note_outcomes(run, message, reply.owed if reply else [])
    if reply and reply.menu and message.choices:
        message.cards = {offer.id: offer.card for offer in reply.menu.offers if offer.card}
    if reply and not message.suggestion:
        message.form = [field for part in reply.parts for field in part.form]
    if reply and state.channel_can.shows_styles and text == reply.text:
        message.spans = reply.spans
    # An edit by staff may contradict the passages.
    if reply and state.channel_can.shows_sources and not message.suggestion:
        message.passages = list({p.source: p for p in reply.passages if p.source in message.sources}.values())
    if (task := state.proposer(message.proposal_id)) and task.proposal:
        message.summary = task.proposal.summary
    if kind == "staff" or message.sources or (kind == "draft" and not message.choices):
        state.tally.served = True
    run.journal.messages.append(message)
    run.audit("delivery", Delivery.QUEUED, f"{kind} message", subject=message.id)
    _count_as_answer(run, message)
    outgoing = Outgoing(id=message.id, kind=kind, epoch=state.desk.epoch, since=run.now, reply=reply)
    outgoing.proposal_id, outgoing.kept = message.proposal_id, message.untold is not None
    state.outgoing = [*state.outgoing[-2 * MAX_OUTGOING :], outgoing]
    if delivered:
        move(run, outgoing, Delivery.SENT, "needs no gateway", run.now)


def _note_outcomes(run: Run, message: Message, owed: list[Part]) -> None:
    past = run.state.past
    if spans := [(at, at + len(part.text)) for part in owed if (at := message.text.find(part.text)) >= 0]:
        past.outcomes_in = dict([*past.outcomes_in.items(), (message.id, spans)][-RECENT:])


def outcomes_of(run: Run, message: Message) -> Reply | None:
    """Those that a recent message told."""
    spans = [] if retention.erased(message) else run.state.past.outcomes_in.get(message.id, [])
    parts = [Part(kind="outcome", text=message.text[start:end]) for start, end in spans]
    return Reply(parts=parts) if parts else None


def _to_keep(run: Run, text: str, reply: Reply | None) -> Untold | None:
    """The outcomes in a message that the customer did not ask for, and so may not be there to read."""
    account, outcomes = run.state.account, reply.of("outcome") if reply else []
    # A mail that fails goes to staff, since there may never be a next visit.
    if not (account and reply and outcomes) or reply.question or run.state.channel_can.by_letter:
        return None
    news = text if outcomes == reply.parts else Reply(parts=outcomes).text
    # It is dated, since it may be out of date by the time that it is told.
    preface = run.wording("while_away", day=hours.clock(run.pack, run.now)["today"])
    return Untold(account=account, text=f"{preface}\n{news}")


def _offer(run: Run, kind: Kind, text: str, reply: Reply | None) -> list[Choice]:
    """The message's choices. Its list replaces the last one, so a typed number always means the newest."""
    news = reply and not (reply.question or reply.menu or reply.proposal_id)  # no message asked for it
    if (kind == "notice" and not (reply and reply.proposal_id)) or news:
        return []
    # Staff may have edited the list, and its numbers would then mislead.
    run.state.menu = menu = reply.menu if reply and reply.menu and reply.menu.text in text else None
    if reply and (proposal := reply.proposal_id):
        labels = {AGREE: run.wording("agree"), DECLINE: run.wording("decline")}
        return [Choice(id=proposal + suffix, label=label) for suffix, label in labels.items()]
    return [Choice(id=offer.id, label=offer.label) for offer in menu.offers] if menu else []


def _count_as_answer(run: Run, message: Message) -> None:
    state = run.state
    if state.receipts.owed:
        state.receipts.answers = [*state.receipts.answers[-9:], message.id]
    task = state.proposer(message.proposal_id)
    if task and task.proposal and not task.proposal.claimed_at:
        task.proposal.shown_in = message.id


def cue(run: Run, about: Literal["draft", "handoff", "resume"], text: str = "") -> None:
    if (channel := run.state.customer.channel) in run.options.desk_channels:
        run.journal.cues.append(Cue(id=run.new_id(), channel=channel, about=about, text=text))


def find(run: Run, message_id: str) -> Outgoing | None:
    return next((each for each in run.state.outgoing if each.id == message_id), None)


def move(run: Run, outgoing: Outgoing, to: Delivery, reason: str, claimed_at: datetime | None = None) -> bool:
    """Follow a delivery to `to`. False if it is there already, or if that is old news."""
    state = run.state
    _note_claim(run, outgoing.id, to, claimed_at)
    # Gateways claim messages in Redis, so the first news of one may be that it has already been sent.
    if outgoing.status is Delivery.QUEUED and claimed_at and to not in (*UNDER_WAY, Delivery.VOIDED):
        move(run, outgoing, Delivery.LEASED, "claimed")
    if to not in machines.DELIVERY[outgoing.status]:
        return False
    before, outgoing.status = outgoing.status, machines.follow(machines.DELIVERY, outgoing.status, to)
    run.audit("delivery", to, reason, before, outgoing.id)
    for message in state.recent:
        if message.id == outgoing.id and message.role != "customer":
            message.status = to
    tally.count_delivery(run, outgoing)
    if to is not Delivery.LEASED:
        outgoing.since, outgoing.overdue = run.now, False
    if to in (Delivery.SENT, Delivery.VOIDED):
        state.outgoing.remove(outgoing)
    _settle_reply(run, to)
    return True


def _note_claim(run: Run, message_id: str, to: Delivery, claimed_at: datetime | None) -> None:
    """A yes counts only after the first claim of the message that shows the proposal."""
    for task in run.state.tasks:
        if task.proposal and task.proposal.shown_in == message_id:
            if to in (Delivery.FAILED, Delivery.VOIDED):
                task.proposal.shown_in = task.proposal.claimed_at = None
            else:
                task.proposal.claimed_at = task.proposal.claimed_at or claimed_at
            if task.proposal.claimed_at:
                task.shown = task.proposal.gist


def _settle_reply(run: Run, to: Delivery) -> None:
    state = run.state
    pending = any(each.kind == "auto" and each.status in UNDER_WAY for each in state.outgoing)
    if state.reply_state is ReplyState.AUTO_SEND_PENDING and not pending and not state.draft:
        if to is Delivery.SENT:
            run.move_reply(ReplyTrigger.DELIVER, "the reply was sent")
            run.move_reply(ReplyTrigger.REST, "waiting for the customer")
        elif to is Delivery.UNKNOWN:
            run.move_reply(ReplyTrigger.DROP, "nobody knows whether the reply was sent")
