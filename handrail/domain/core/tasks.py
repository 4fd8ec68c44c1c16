"""The task stack: starting tasks, changing their slots, and ending them."""

import re
from typing import Any

from handrail.domain.core import picks
from handrail.domain.core.run import Run
from handrail.domain.entries import RequestEntry
from handrail.domain.finding import Hint, folded
from handrail.domain.machines import TaskState, TaskTrigger
from handrail.domain.pack import ChoiceSlot, RecordSlot, ResultSlot, Write
from handrail.domain.records import Approved, ProposalView, TaskView
from handrail.domain.talk import TaskNote
from handrail.domain.task import ASKED, Task

CALLED_OFF = "the customer cancelled"
HANDED_OFF, FAULTY = "handed to staff", "the pack or the shop's data is faulty"
TALKING = (TaskState.COLLECTING_SLOTS, TaskState.AWAITING_CONFIRM)
MAX_TASKS = 10
MAX_WITH_WAITS = 30
MAX_FINISHED = 5
MAX_ATTEMPTS = 3
MAX_HINTS = 6
MAX_HINT = 2500  # characters
_NUMBER = re.compile(r"(?<![a-z0-9$¥€£])(?<!\d[.:/-])\d+(?![a-z0-9]|[.:/-]\d)")  # no price, size or date


def slots_of(run: Run, task: Task, kind: type) -> list[str]:
    return [name for name in run.flow_of(task).asks if isinstance(run.pack_of(task).slots[name], kind)]


def slot_of(name: str) -> str:
    """The pack's name for one of a task's slots."""
    return name.partition("#")[0]


def full(run: Run) -> bool:
    return sum(not it.begun for it in run.state.tasks) >= MAX_TASKS or len(run.state.tasks) >= MAX_WITH_WAITS


def start(run: Run, flow: str, position: int, reason: str) -> Task | None:
    if full(run):
        run.answer(run.wording("too_many", title=run.title(flow)))
        return None
    task = Task(id=run.new_id(), flow=flow)
    run.state.tasks.insert(position, task)
    credit(run, task, ASKED)
    run.move_task(task, TaskTrigger.START, reason)
    run.report(RequestEntry(flow=flow), task.id)
    return task


def alongside(run: Run, task: Task) -> list[Task]:
    """The other tasks of its flow that are still being talked over."""
    return [it for it in run.state.tasks if it is not task and it.flow == task.flow and it.state in TALKING]


def share_text(run: Run, task: Task, name: str) -> None:
    """One reason serves every request of this kind in the message, unless a request has its own."""
    group = [task, *(it for it in alongside(run, task) if it.given_in.get(ASKED) == task.given_in.get(ASKED))]
    given = (it.picks.get(name) or (name in it.given_in and it.slots.get(name)) for it in group)
    if text := next(filter(None, given), None):
        for each in group:
            if name not in each.slots and name not in each.given_in:
                set_slot(run, each, name, text)


def bring_forward(run: Run, task: Task) -> None:
    run.state.tasks.remove(task)
    run.state.tasks.insert(0, task)
    task.declined = False


def credit(run: Run, task: Task, name: str) -> None:
    """Note that the turn's messages gave this."""
    task.given_in[name] = [each.message_id for each in run.state.turn.messages] if run.state.turn else []


def inherit(run: Run, task: Task, source: Task, kind: type = RecordSlot) -> None:
    for name in slots_of(run, task, kind):
        if name in source.slots and name not in task.slots and name not in task.offered:
            is_record = isinstance(run.pack_of(task).slots[name], RecordSlot)
            if not (is_record and _may_name_another(run, task, str(source.slots[name]))):
                task.slots[name] = source.slots[name]


def _may_name_another(run: Run, task: Task, key: str) -> bool:
    """A task's words are matched only once it is open. Until then, staff would see it on the wrong record."""
    own = folded(key).lstrip("#")
    queued = task is not run.state.open_task
    typed = {folded(it).lstrip("#") for hint in task.hints for it in hint.keys if queued}
    if own.isdecimal():  # beside 101 there are also 99 and 1000
        numbers = (it for hint in task.hints for it in _NUMBER.findall(folded(hint.words)))
        typed |= {it for it in numbers if len(it) >= min(len(own) - 1, 3)}
    return bool(typed - {own})


def add_hint(run: Run, task: Task, words: str, drops: bool = False) -> None:
    if not words.strip():
        return
    keys = [key for key in run.turn.reading.keys if folded(key) in folded(words)] if run.turn.reading else []
    task.hints.append(Hint(words=words[:MAX_HINT], answering=task.asking, keys=keys[:10], drops=drops))
    if len(task.hints) > MAX_HINTS:
        del task.hints[1]  # the first is the request itself
        task.tried = {name: count - (count > 1) for name, count in task.tried.items()}


def set_slot(run: Run, task: Task, name: str, value: Any) -> None:
    """Set a slot, or clear it with None. That withdraws the proposal, and clears what depended on it."""
    before = task.slots.get(name)
    task.offered.pop(name, None)
    if value == before:
        return
    if value is None:
        del task.slots[name]
    else:
        task.slots[name] = value
        credit(run, task, name)
    withdraw(run, task, f"{name} changed")
    task.declined, task.obstacle = False, None
    choices = slots_of(run, task, ChoiceSlot)
    if slot_of(name) in choices and before is not None:
        kept = _of_remaining_units(task, before, value)
        _forget(task, choices[choices.index(slot_of(name)) + 1 :], unit=name.partition("#")[2])
        for old, (new, held, tried) in kept.items():
            task.slots[new], task.tried[new] = held, tried
            task.given_in[new] = task.given_in.get(old, [])
    elif slot_of(name) not in choices:  # another day's results may have the same ids
        for listed in slots_of(run, task, ResultSlot):
            task.offered.pop(listed, None)


def _of_remaining_units(task: Task, before: Any, after: Any) -> dict[str, tuple[str, Any, int]]:
    """When parts are added or dropped, the others keep their values: each one's new name, value and hints."""
    if not (isinstance(before, list) and isinstance(after, list)):
        return {}
    places, kept = list(after), {}
    for unit, key in enumerate(before, 1):
        if key in places:
            places[at := places.index(key)] = None
            for name in (it for it in task.slots if it.endswith(f"#{unit}")):
                kept[name] = f"{slot_of(name)}#{at + 1}", task.slots[name], task.tried.get(name, 0)
    return kept


def _forget(task: Task, slots: list[str], unit: str) -> None:
    """What was settled for these slots. A change to one unit of an `each` leaves the other units alone."""

    def depends(name: str) -> bool:
        slot, _, its_unit = name.partition("#")
        return (slot in slots and unit in ("", its_unit)) or bool(its_unit and not unit)

    if not unit:
        task.units = []
    for known in (task.slots, task.tried, task.offered):
        for name in list(filter(depends, known)):
            del known[name]
    for hint in task.hints[:-1]:
        if depends(hint.answering or ""):
            hint.words = ""  # it answered a question that no longer stands


def withdraw(run: Run, task: Task, reason: str) -> None:
    """Take back the proposal, and with it any consent and approval."""
    if task.state in (TaskState.AWAITING_CONFIRM, TaskState.AWAITING_APPROVAL) and not task.begun:
        run.move_task(task, TaskTrigger.WITHDRAW, reason)
        tell_approver(run, task, reason)
        task.proposal = None
        if task.form:
            task.form.walking = True


def tell_approver(run: Run, task: Task, reason: str) -> None:
    if (proposal := task.proposal) and proposal.approved_by:
        run.state.past.approved = Approved(
            id=proposal.id,
            flow=task.flow,
            amount=proposal.amount,
            by=proposal.approved_by,
            at=run.now,
            state=task.state,
            reason=reason,
        )


def note_attempt(run: Run, task: Task, reason: str) -> None:
    """Keep how a task that staff ran has ended, for them to see."""
    if task.form:
        ended = TaskView(id=task.id, flow=task.flow, state=task.state, slots=task.slots, ended=reason)
        ended.form, ended.ended_at = task.form.model_copy(update={"fields": [], "walking": False}), run.now
        ended.proposal = ProposalView(**dict(task.proposal)) if task.proposal else None
        run.state.past.attempts = [*run.state.past.attempts[1 - MAX_ATTEMPTS :], ended]


def hold_off(run: Run, task: Task) -> None:
    withdraw(run, task, "the customer did not agree")
    task.declined = True


def end(run: Run, task: Task, trigger: TaskTrigger, reason: str) -> None:
    state = run.state
    if task.begun:
        trigger = trigger if trigger is TaskTrigger.SUCCEED else TaskTrigger.STOP_SHORT
        state.life.active_at = run.now  # it may be days since they wrote, and they may answer the news
    if trigger is TaskTrigger.STOP_SHORT and task.proposal and _unpaid(run, task):
        state.past.unpaid = [*state.past.unpaid, task.proposal.id][-MAX_WITH_WAITS:]
    run.report(_for_report(task, trigger, reason), task.id)
    run.move_task(task, trigger, reason)
    tell_approver(run, task, reason)
    note_attempt(run, task, reason)
    state.tasks.remove(task)
    if run.setup.model:
        status = "done" if trigger is TaskTrigger.SUCCEED else "ended, and not done"
        status = "ended, and only partly done" if trigger is TaskTrigger.STOP_SHORT else status
        note = TaskNote(flow=task.flow, status=status, slots=picks.shown(run.flow_of(task), task))
        state.past.finished = [*state.past.finished, note][-MAX_FINISHED:]
    run.move_task(task, TaskTrigger.CLOSE, f"{len(state.tasks)} left")
    state.customer.verifying = False
    if trigger is TaskTrigger.SUCCEED and task.proposal:
        state.customer.notice = ""
    for name in slots_of(run, task, RecordSlot):
        if name in task.slots:
            state.past.previous[name] = task.slots[name]
    for other in state.tasks:
        if other.state is TaskState.COLLECTING_SLOTS and not (other.picks or other.form):
            inherit(run, other, task)
        if trigger is TaskTrigger.SUCCEED and task.proposal and other.state is not TaskState.DISPATCHING_MCP:
            other.facts = {}  # the write may have changed them


def _unpaid(run: Run, task: Task) -> bool:
    """Whether the call that spends its share was never made. Only the pack can know which that is."""
    first, sequel = run.flow_of(task).steps[task.ending], task.sequel
    assert isinstance(first, Write) and sequel is not None
    steps = [first if it.index is None else first.next[it.index] for it in sequel.steps]
    pays = first.allowance and first.allowance.spent_by
    paying = [at for at, step in enumerate(steps) if isinstance(step, Write) and step.write == pays]
    return bool(paying) and paying[0] >= sequel.at + sequel.maybe_made


def record_of(run: Run, task: Task) -> str | None:
    return next((task.slots[name] for name in slots_of(run, task, RecordSlot) if name in task.slots), None)


def drop(run: Run, task: Task, reason: str, wording: str = "closed_task") -> list[str]:
    """End a task that the customer did not call off. Gives what they must be told, if it was a write."""
    lines = [closed(run, task, wording)] if run.flow_of(task).writes else []
    end(run, task, TaskTrigger.CANCEL, reason)
    return lines


def closed(run: Run, task: Task, wording: str = "closed_task") -> str:
    """It speaks of this task alone, since it may go out beside the news of a change."""
    if task.begun:
        return shortfall(run, task)
    return run.wording(wording, title=run.title(task.flow), record=record_of(run, task))


def shortfall(run: Run, task: Task, reason: str = "") -> str:
    """Which of its calls have not been made. The customer was told of each of the others as it ended."""
    assert task.sequel is not None
    return run.wording("partly", title=run.title(task.flow), rest=" ".join(task.sequel.rest), reason=reason)


def _for_report(task: Task, trigger: TaskTrigger, reason: str) -> RequestEntry:
    entry = RequestEntry(flow=task.flow)
    if trigger is TaskTrigger.SUCCEED:
        entry.end = "finished"
    elif reason in (HANDED_OFF, FAULTY):
        entry.end = "handoff"
    elif task.state in (TaskState.DISPATCHING_MCP, TaskState.OUTCOME_UNKNOWN, TaskState.WAITING):
        entry.end = "shop"
    elif trigger is TaskTrigger.FAIL:
        entry.end = "rules"
    elif task.state is TaskState.AWAITING_APPROVAL:
        entry.end = "withdrawn" if reason == CALLED_OFF else "approval"
    elif task.state is TaskState.AWAITING_CONFIRM or task.declined:
        entry.end = "confirmation"
    else:
        entry.end, entry.slot = "question", task.asking and slot_of(task.asking)
    return entry


def fail(run: Run, task: Task, cause: str, reason: str) -> None:
    """End a task that cannot be done, and turn to the fallback if the customer gave one."""
    position = run.state.tasks.index(task)
    run.refused()
    end(run, task, TaskTrigger.FAIL, reason)
    if task.fallback and (heir := start(run, task.fallback, position, f"fallback of {task.flow}")):
        inherit(run, heir, task, ChoiceSlot)
        heir.cause, heir.hints = cause, task.hints
        things = slots_of(run, heir, ChoiceSlot)
        heir.picks = {name: it for name, it in task.picks.items() if name in things} | task.fallback_picks
        heir.tried = {name: len(task.hints) for name in heir.slots}
