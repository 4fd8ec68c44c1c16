"""What customers, staff and gateways did then, put to a conversation that may now stand elsewhere."""

from handrail.authoring.rehearsal import turns
from handrail.authoring.rehearsal.answers import LeftTheRecord
from handrail.domain import signals
from handrail.domain.core import outbox
from handrail.domain.signals import Malformed, Signal
from handrail.domain.speech import Offer
from handrail.domain.state import State


def translate(
    signal: Signal | Malformed, then: State, now: State, messages: dict[str, str]
) -> Signal | Malformed | None:
    """The signal with this play's ids, or None if it is about a message that this play did not send."""
    ids = messages | _twins(then, now)
    match signal:
        case signals.CustomerMessage():
            _check_question(then, now)
            return _with(signal, ids, "proposal_id", "choice_id", "seen")
        case signals.DeliveryResult() if signal.id not in ids:
            return None
        case signals.DeliveryResult() | signals.DecideDelivery():
            return _with(signal, ids, "id")
        case signals.StaffReply():
            return _with(signal, ids, "seen")
        case signals.DecideDraft():
            if signal.draft not in ids or _proposed(then) != _proposed(now):
                raise LeftTheRecord("staff decided on a draft that would not be there")
            return _with(signal, ids, "draft")
        case signals.DecideProposal():
            if signal.proposal not in ids:
                raise LeftTheRecord("staff decided on a write that would not be before them")
            return _with(signal, ids, "proposal")
    return signal


def _with(signal: Signal, ids: dict[str, str], *fields: str) -> Signal:
    return signal.model_copy(update={it: ids.get(getattr(signal, it), getattr(signal, it)) for it in fields})


def _twins(then: State, now: State) -> dict[str, str]:
    """The past's ids of proposals, drafts and choices, and this play's for the same things."""
    same = {turns.terms(each): each.id for each in turns.proposals(now).values()}
    ids = {
        each.id + suffix: same[turns.terms(each)] + suffix
        for each in turns.proposals(then).values()
        for suffix in ("", outbox.AGREE, outbox.DECLINE)
        if turns.terms(each) in same
    }
    shown = {turns.terms(each): each.staff_id for each in turns.proposals(now).values()}
    ids |= {it.staff_id: shown[turns.terms(it)] for it in turns.proposals(then).values() if it.id in ids}
    drafts = {draft.reply.question: draft.id for draft in turns.drafts(now)}
    ids |= {it.id: drafts[it.reply.question] for it in turns.drafts(then) if it.reply.question in drafts}
    return ids | {old.id: new.id for old, new in zip(_offers(then), _offers(now), strict=False)}


def _check_question(then: State, now: State) -> None:
    """A customer's words are an answer to what they were asked, and to nothing else."""
    if _proposed(now) and _proposed(now) != _proposed(then):
        raise LeftTheRecord("the customer never saw this proposal, so their answer is not known")
    # Words that came while the reply was still being made did not answer it.
    if not (then.working or then.unread) and _question(then) != _question(now):
        raise LeftTheRecord("the customer's next message answered another question")


def _proposed(state: State) -> str | None:
    task = state.open_task
    return turns.terms(task.proposal) if task and task.proposal else None


def _offers(state: State) -> list[Offer]:
    return state.on_offer.offers if state.on_offer else []


def _question(state: State) -> object:
    task = state.open_task
    offers = [(it.keys, it.commands, it.passage and it.passage.id, it.refuses) for it in _offers(state)]
    return task and (task.flow, task.asking), _proposed(state), offers, state.with_staff
