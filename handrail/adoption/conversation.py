"""Today's state, from the remains of an old run."""

import json
from datetime import datetime
from itertools import takewhile

from handrail import locales
from handrail.adoption import tasks
from handrail.adoption.remains import Remains
from handrail.adoption.speech import Speech, last_reply
from handrail.domain import core
from handrail.domain.base import Mode
from handrail.domain.core import outbox, replies, unanswered
from handrail.domain.core.handoff import KEPT_FOR_RESUME
from handrail.domain.core.run import Run
from handrail.domain.events import Event, Received
from handrail.domain.fitting import fitted
from handrail.domain.machines import ReplyState, TaskState
from handrail.domain.pack import Write
from handrail.domain.payloads import Inbound, Setup
from handrail.domain.records import Person, TaskView, View
from handrail.domain.signals import CustomerMessage, SetMode
from handrail.domain.state import Carry, State
from handrail.domain.turn import Turn
from handrail.loop import Progress

# The run's own counters were never stored. Today's go on from far past them, so no id comes twice.
PAST_ANY_RUN = 1_000_000


def as_stored(
    remains: Remains, current: Setup, now: datetime, watched: list[str]
) -> tuple[Carry, list[Event]]:
    """The conversation as its view shows it, and the later events. Unanswered messages are not among them."""
    old, view = remains.run, remains.view
    setup = Setup.model_validate(old.setup or dict(current))
    setup.definition = _definition(setup, current, view)
    state = core.begin(old.conversation_id, old.nonce, setup, view, now)
    state.counts.serial, state.counts.arrivals = (
        old.carried.get(it, 0) + PAST_ANY_RUN for it in ("serial", "arrivals")
    )
    state.recent, state.redis.stale = remains.messages[-outbox.RECENT :], not old.closed
    _link_answers(state, remains)
    if state.customer.id is None and (inbound := old.inbound()):
        first = inbound[0][1]
        state.customer.id, state.customer.anonymous = first.customer_id, first.anonymous
        state.customer.channel = first.channel
    events: list[Event] = [*remains.unhandled]
    if old.closed:
        _close(state, events)
        events = []
    elif view:
        run = Run(state, setup, now, draining=True)
        _customer_and_desk(state, remains, view)
        state.tasks = [tasks.restored(run, remains, each) for each in view.tasks]
        state.watched = tasks.watched(run, remains, watched)
        tasks.give_hints(run, remains)
        _speech(run, remains, view)
        under_way = [task for task in state.tasks if task.state is TaskState.DISPATCHING_MCP]
        events[:0] = [tasks.end_attempt(run, remains, task) for task in under_way]
    return Carry(conversation=state, setup=setup), events


def _link_answers(state: State, remains: Remains) -> None:
    """Its messages did not say what they answered, so each is taken to answer all that came before it.

    It did not record whether staff resolved a conversation or only handed it back, so both count as resolved.
    """
    ends = [event.at for event in remains.audit if (event.machine, event.to) == ("handoff", "resolved")]
    written: list[str] = []
    for message in state.recent:
        if message.role == "customer":
            written.append(message.id)
            message.needs_reply = not (ends and message.at <= ends[-1])
        elif message.kind != "notice" or message.public:
            message.answers = list(written)
    given = (event.reason for event in remains.audit if (event.machine, event.to) == ("consent", "given"))
    unanswered.mark_consent(state, [reason.removeprefix("in message ") for reason in given])


def _definition(stored: Setup, current: Setup, view: View | None) -> str:
    """Open tasks keep the flows that they began with, unless those could no longer finish them.

    A pack that counted on missing fields reading as empty, or on a write's outcome being guessed, has since
    been mended by its author. The tasks go on in that one, if it has their flows and their writes.
    """
    pack = current.pack

    def has(task: TaskView) -> bool:
        steps = pack.flows[task.flow].steps if task.flow in pack.flows else []
        tools = [step.write for step in steps if isinstance(step, Write)]
        return bool(steps) and (task.proposal is None or task.proposal.tool in tools)

    sound = json.loads(stored.definition).get("strict") and all(
        it.succeeded for it in stored.pack.write_steps
    )
    mended = not sound and pack.name == stored.pack.name and all(map(has, view.tasks if view else []))
    # What was proposed had no optional arguments, and must still be the same write.
    plain = fitted(pack, dict.fromkeys(pack.optional_tools, ()))
    return plain.definition() if mended else locales.completed(stored.definition)


def adopted(remains: Remains, carry: Carry, events: list[Event], now: datetime) -> Progress:
    """Hand it what it had not dealt with. A message whose turn was cut short is read again."""
    state, progress = carry.conversation, Progress(carry)
    waiting = {each.message_id: each for each in ([] if state.closed else remains.unanswered)}
    state.receipts.owed = [name for name in waiting if name in _answered(remains, state)]
    waiting = {name: each for name, each in waiting.items() if name not in state.receipts.owed}
    state.recent = [each for each in state.recent if each.id not in waiting]
    state.unread = [each for each in state.unread if each.message_id not in waiting]
    messages = [Received(CustomerMessage(**dict(each)), each.at) for each in waiting.values()]
    progress.step([*messages, *events], now, draining=True)
    for each in progress.carry.conversation.inbox:  # by which Redis knows it from a repeat
        each.receipt = waiting[each.message_id].receipt
    return progress


def _answered(remains: Remains, state: State) -> set[str]:
    """Those that need no second reading: a yes that has been acted on, and all that a held reply answers."""
    if state.draft and state.draft.sends_at:
        return {each.id for each in remains.messages}
    awaited = {task.proposal.id for task in state.tasks if task.proposal and not task.proposal.consented}
    given = (
        it
        for it in remains.audit
        if (it.machine, it.to) == ("consent", "given") and it.subject not in awaited
    )
    return {event.reason.removeprefix("in message ") for event in given}


def _close(state: State, unhandled: list[Event]) -> None:
    """The view may be from before its last turns. It closed with the AI, in the mode that was last set."""
    modes = [
        it.signal.mode for it in unhandled if isinstance(it, Received) and isinstance(it.signal, SetMode)
    ]
    state.mode = [state.desk.resume_mode, *(it for it in modes if it is not Mode.HUMAN_ONLY)][-1]
    state.desk.resume_mode, state.reply_state = state.mode, ReplyState.AI_ACTIVE
    state.handoff, state.closed = None, True
    unanswered.close(state)


def _customer_and_desk(state: State, remains: Remains, view: View) -> None:
    state.dialogue.stage, state.customer.notice = view.stage, view.notice
    state.past.approved, state.past.records = view.approved, view.records
    state.tally.served, state.tally.staffed = view.served, view.staffed
    state.counts.tokens, state.counts.refused = view.tokens, view.refused
    state.reply_state, carried = view.reply_state, remains.run.carried
    state.customer.person = remains.person or Person.model_validate(
        carried.get("person") or {"memory": view.slots}
    )
    state.customer.person.linked = state.customer.person.linked or (view.account if view.anonymous else None)
    state.past.numbered, state.past.previous = carried.get("numbered", []), carried.get("previous", {})
    state.desk.message_ids = [each.id for each in remains.messages if each.kind in ("staff", "notice")][-50:]
    handled = [it for place, it in remains.run.signals if place <= remains.place and isinstance(it, Received)]
    state.desk.request_ids = [
        *carried.get("request_ids", []),
        *filter(None, (it.request_id for it in handled)),
    ][-20:]
    waits = [wait for wait in view.waits if wait.kind in ("handoff", "reply", "draft")]
    state.desk.waiting_since = min((wait.since for wait in waits), default=None)
    state.desk.overdue = any(wait.overdue for wait in waits)
    state.desk.late = [wait.id for wait in view.waits if wait.id and wait.overdue and wait not in waits]
    if handoff := state.handoff:
        if remains.run.format == 1:  # it did not keep whether staff had written
            handoff.owed = not any(it.role == "staff" and it.at >= handoff.at for it in remains.messages)
        # What they wrote while staff had the conversation is read if staff hand back without a word.
        said = (it for it in remains.messages[::-1] if it.kind != "notice" and it.status != "voided")
        last = list(takewhile(lambda it: it.role == "customer", said))[:KEPT_FOR_RESUME][::-1]
        sender = {
            "customer_id": state.customer.id,
            "anonymous": state.customer.anonymous,
            "receipt": "adopted",
        }
        state.unread = [
            Inbound.model_validate(dict(it) | sender | {"message_id": it.id})
            for it in last
            if it.at > handoff.at or handoff.reason == "TAKEOVER"
        ]


def _speech(run: Run, remains: Remains, view: View) -> None:
    state, task, last = run.state, run.state.open_task, last_reply(remains)
    said = view.draft.text if view.draft and view.draft not in view.questions else last.text if last else ""
    prompt = tasks.prompt_of(run, remains, task, said) if task and not task.proposal else None
    speech = Speech(run, remains, prompt)
    state.dialogue.question, state.outgoing = prompt.text[:1000] if prompt else "", speech.outgoing()
    for message in state.recent:
        message.status = speech.statuses.get(message.id, message.status)
    since = {wait.id: wait.since for wait in view.waits}
    state.left = [
        speech.draft(it).model_copy(update={"since": since.get(it.id, run.now)}) for it in view.questions
    ]
    if view.draft and view.draft not in view.questions:
        state.draft = speech.draft(view.draft)
    elif view.working or remains.unanswered:
        state.speech.parts = speech.untold()
    listed = view.offered if remains.run.format > 1 else prompt and prompt.menu and not state.with_staff
    if last and listed:
        state.menu = speech.menu(last.text, last.choices)
    # A list whose lines are no longer known is shown afresh. So is a reply that was being made.
    if task and listed and not (state.menu or state.draft):
        replies.wake(run, "its list is shown afresh")
    elif state.reply_state is ReplyState.AI_GENERATING:
        state.turn = Turn(started_at=run.now, began_with=None)
