"""The business opens a request: a notice with a flow, which a yes answers.

Nothing is sent until the flow has been walked to its proposal. The notice and the proposal then go out as one
message. If the walk stops anywhere else, the view tells the caller why, and the customer hears nothing.
"""

from dataclasses import replace
from datetime import timedelta
from math import ceil
from typing import Literal

from handrail.domain.core import given, notices, outbox, tasks
from handrail.domain.core.run import Refused, Run
from handrail.domain.core.walk import walk
from handrail.domain.machines import TaskState, TaskTrigger
from handrail.domain.payloads import Journal
from handrail.domain.records import Unsent
from handrail.domain.signals import Notice
from handrail.domain.speech import Part, Reply
from handrail.domain.state import Opening
from handrail.domain.task import Task

MAX_UNSENT = 10


def receive(run: Run, notice: Notice, flow: str) -> None:
    state, name = run.state, notice.name_in(run.state.id)
    if state.opening and state.opening.notice.message_id == notice.message_id:
        return
    if not notices.is_new(run, notice):
        return
    notices.claim(run, notice)  # even if it is refused, so that the next one finds the channel
    if state.opening:
        raise Refused("another notice is being checked; try again shortly")
    if obstacle := _obstacle(run):
        raise Refused(obstacle)
    state.desk.unsent.pop(name, None)
    try:
        given.prepared(run.pack, flow, notice.slots, {})
        if not run.pack.flows[flow].writes:
            raise Refused(f"{flow} proposes nothing that a customer could agree to")
    except Refused as refusal:
        _tell_caller(run, notice, "invalid", str(refusal))
        return
    task = given.start(run, flow, notice.slots, "the business opened it")
    task.unasked = True
    state.opening = Opening(notice=notice, task=task.id)


def _obstacle(run: Run, own: Task | None = None) -> str | None:
    """Why no proposal may be put now. A yes that is on its way must meet the question that it is for."""
    state, last = run.state, next(reversed(run.state.recent), None)
    if state.with_staff:
        return "staff have this conversation"
    if own and state.redis.paused:  # which is known only once Redis has been read for it
        return "automation is paused"
    if state.customer.lock or (own and state.account is None):
        return "the customer has not proved who they are"
    others = [task for task in state.tasks if task is not own and task.state in tasks.TALKING]
    if any(task.state is TaskState.AWAITING_CONFIRM for task in others):
        return "the customer has another proposal to answer; try again once it is answered or has expired"
    if state.draft:
        return "a reply is waiting as a draft; try again once it is sent or discarded"
    if state.inbox or state.unread or state.turn:
        return "the customer's last message is being answered; try again shortly"
    if state.channel_can.by_letter:  # it says which mail it answers
        return None
    wait = timedelta(seconds=run.options.confirm_wait(state.channel_can))
    left = last.at + wait - run.now if last else timedelta()
    if left > timedelta() and (asked := _unanswered(run, others)):
        return f"a yes could be meant for {asked}; try again in {ceil(left.total_seconds() / 60)} min"
    return None


def _unanswered(run: Run, others: list[Task]) -> str | None:
    state = run.state
    if others:
        return f"the customer's open request of {others[0].flow}"
    if state.on_offer:
        return "a list of choices that the customer has not answered"
    if state.dialogue.model_asked:
        return "a question that the customer has not answered"
    return "the last message from staff" if state.recent[-1].role == "staff" else None


def advance(run: Run) -> bool:
    """Take the notice that is being checked one walk further, if there is one."""
    state, opening = run.state, run.state.opening
    if opening is None:
        return False
    task = state.task(opening.task)
    if task is None or task is not state.open_task:
        _give_up(run, opening, "conflict", "staff have acted on this conversation")
    elif state.speech.of("prompt"):  # all that an outage leaves
        state.speech.drop("prompt")
        _give_up(run, opening, "outage", "the shop could not be reached")
    elif not run.synced:
        state.redis.stale = True
    elif obstacle := _obstacle(run, task):
        _give_up(run, opening, "conflict", obstacle)
    elif fault := _fault(run, opening):
        _give_up(run, opening, "invalid", fault)
    else:
        pending, state.speech = state.speech, Reply()
        prompt = _walk(run, opening)
        said, state.speech = state.speech, pending
        if prompt:
            _send(run, opening, task, [*said.statements, prompt])
    return True


def _walk(run: Run, opening: Opening) -> Part | None:
    """In the light of this notice, and in its language."""
    state, task = run.state, run.state.task(opening.task)
    assert task is not None
    before = state.customer.notice, state.language
    state.customer.notice = opening.notice.text
    state.language = run.pack.nearest(opening.notice.language or state.language)
    prompt = walk(run, task)
    state.customer.notice, state.language = before
    return prompt


def _fault(run: Run, opening: Opening) -> str | None:
    """Why the next walk leads to no proposal. It is tried on a copy, since it may speak or call staff."""
    state, flow = run.state.model_copy(deep=True, update={"speech": Reply()}), opening.notice.flow
    trial = replace(run, state=state, journal=Journal(), jobs=[], facts_read=set())
    prompt, task = _walk(trial, opening), state.task(opening.task)
    if state.handoff:
        causes = [each.reason for each in trial.journal.audit if (each.machine, each.to) == ("pack", "fault")]
        return f"{flow} would go to staff: {'; '.join([state.handoff.reason, *causes])}"
    if state.speech.of("answer") or task is None:
        return f"{flow} was refused: {Reply(parts=state.speech.statements).text or 'it ended'}"
    if len(state.tasks) > len(run.state.tasks):
        return f"these slots make several requests of {flow}; send a notice for each"
    if prompt and not prompt.proposal_id:
        return f"{flow} needs the slot {tasks.slot_of(task.asking or '')!r}"
    return None


def _send(run: Run, opening: Opening, task: Task, parts: list[Part]) -> None:
    state, notice = run.state, opening.notice
    assert task.proposal is not None
    task.proposal.stands_until = run.now + timedelta(seconds=run.options.notice_seconds)
    task.proposal.reminded = True  # nobody is in the chat to be reminded
    state.opening, state.language = None, task.proposal.language
    state.dialogue.model_asked, state.dialogue.filed, state.dialogue.lapsed = False, None, None
    state.dialogue.question = parts[-1].text[:1000]
    for other in state.tasks:
        other.in_focus = other is task
    reply = Reply(parts=[Part(kind="remark", text=notice.text), *parts])
    outbox.send(run, "notice", reply.text, reply, notices.announce(run, notice))


def _give_up(run: Run, opening: Opening, kind: Literal["invalid", "conflict", "outage"], why: str) -> None:
    state, finished = run.state, run.state.past.finished
    if (task := state.task(opening.task)) and task.state in tasks.TALKING:
        task.slots = {}  # the customer never heard of it, so no later request is about its record
        tasks.end(run, task, TaskTrigger.CANCEL, "its notice was not sent")
    state.opening, state.past.finished = None, finished
    _tell_caller(run, opening.notice, kind, why)


def _tell_caller(run: Run, notice: Notice, kind: Literal["invalid", "conflict", "outage"], why: str) -> None:
    name, desk = notice.name_in(run.state.id), run.state.desk
    desk.unsent = dict([*desk.unsent.items(), (name, Unsent(kind=kind, why=why[:600]))][-MAX_UNSENT:])
    run.audit("signal", "refused", f"the notice was not sent: {kind}", subject=name)
