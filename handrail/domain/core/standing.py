"""Telling a customer where their open writes stand, so that nothing said of one is false of another."""

from collections import Counter
from typing import Any

from handrail.domain import hours
from handrail.domain.base import Json
from handrail.domain.core import holds, tasks
from handrail.domain.core.run import Run
from handrail.domain.machines import TaskState, TaskTrigger
from handrail.domain.pack import ValueSlot
from handrail.domain.payloads import OpenWrite
from handrail.domain.task import WHOLE, Task

WITH_STAFF = (TaskState.AWAITING_APPROVAL, TaskState.OUTCOME_UNKNOWN)


def _others(run: Run, besides: Task | None) -> list[OpenWrite]:
    own = besides.proposal.id if besides and besides.proposal else None
    elsewhere = [write for write in run.state.redis.listed if write.conversation_id != run.state.id]
    return [w for w in [*holds.open_writes(run), *elsewhere] if w.id != own and w.stage != "watched"]


def for_flows(run: Run, besides: Task) -> list[Json]:
    """What a flow sees as `open_writes`: each with its flow, once for each of its records."""
    return [
        {"flow": write.flow, "record": key, "parts": parts, "waiting": write.stage == "waiting"}
        for write in _others(run, besides)
        for parts in [[part for part in write.parts or [] if part != WHOLE]]
        for key in write.records
    ]


def taken(run: Run, task: Task, records: list[str], chosen: list[str], among: list[str]) -> str | None:
    """What to say if the chosen parts, or `WHOLE`, are needed by writes that have calls still to make."""
    others = [write for write in _others(run, task) if write.parts and set(records) & set(write.records)]
    others = [write for write in others if write.parts != [WHOLE] or write.flow == task.flow]
    free = Counter(among) - Counter(part for write in others for part in write.parts or [])
    short = Counter(chosen) - free
    if not (in_the_way := [write for write in others if short.keys() & set(write.parts or [])]):
        return None
    said = [run.wording("taken", title=run.title(task.flow), **holds.named(run, in_the_way[0]))]
    return "\n".join(dict.fromkeys(said + [_line(run, write) for write in in_the_way]))


def _line(run: Run, write: OpenWrite) -> str:
    if write.wait and write.wait.language in (None, run.state.language):
        return write.wait.status
    if write.wait:  # the flow's own text needs values that only the waiting task has
        deadline = hours.clock(run.pack, write.wait.deadline)["today"]
        return run.wording("wait_status", title=run.title(write.flow), deadline=deadline)
    return run.wording("still_open", waits_for=write.stage, **holds.named(run, write))


def went_through(run: Run, wording: str, task: Task) -> str:
    """Wording that says that a request is done would be false of one with calls still to make."""
    if task.sequel and task.more_calls:
        return run.wording("part_done", title=run.title(task.flow), part=task.sequel.in_hand.summary)
    return run.wording(wording, title=run.title(task.flow))


def lines(run: Run, besides: Task | None = None, on: list[str] | None = None) -> list[str]:
    """A line for each open write, or for each `on` these records."""
    writes = [write for write in _others(run, besides) if on is None or set(on) & set(write.records)]
    filed = run.state.task(run.state.dialogue.filed) if on is not None else None
    if filed and filed.proposal and filed.state is TaskState.AWAITING_APPROVAL:  # they have just been told
        writes = [write for write in writes if write.id != filed.proposal.id]
    return list(dict.fromkeys(_line(run, write) for write in writes))


def around(run: Run, task: Task, records: list[str], answer: str) -> list[str]:
    """An answer, with its records' open writes. A wait leads, or "delivered" would pass for its end."""
    open_lines = lines(run, task, records)
    waits = {_line(run, write) for write in _others(run, task) if write.wait}
    return sorted(filter(None, [answer, *open_lines]), key=lambda line: line not in waits)


def nothing_changed(run: Run, wording: str, task: Task, **values: Any) -> str:
    """Wording that says that this task changed nothing, and then what other writes still may."""
    if task.begun:
        return tasks.shortfall(run, task)
    others = lines(run, task)
    name = "dropped_one" if others and wording == "cancelled" else wording
    return "\n".join([run.wording(name, title=run.title(task.flow), **values), *others])


def cancel(run: Run, task: Task) -> None:
    writes = run.flow_of(task).writes  # "I've dropped the refund status" would alarm
    record = tasks.record_of(run, task)
    if task.unasked:
        run.answer(nothing_changed(run, "turned_down", task, record=record))
    elif writes and record and tasks.alongside(run, task):
        run.answer(nothing_changed(run, "dropped_for", task, record=record))
    elif writes:
        run.answer(nothing_changed(run, "cancelled", task))
    else:
        run.answer("\n".join(lines(run, task)) or run.wording("chat"))
    tasks.end(run, task, TaskTrigger.CANCEL, tasks.CALLED_OFF)


def nothing_open(run: Run) -> str:
    return "\n".join(lines(run)) or run.wording("nothing_open")


def earlier_requests(run: Run, task: Task) -> list[Task]:
    return [
        t
        for t in run.state.tasks
        if t is not task and t.flow == task.flow and t.state in WITH_STAFF and not t.begun
    ]


def repeats(run: Run, task: Task) -> bool:
    """End the task if nothing sets it apart from a request that staff have, and say where that stands."""

    def same(name: str, other: Task) -> bool:
        slot, theirs = run.pack.slots[name], other.slots.get(name)
        if isinstance(slot, ValueSlot) and slot.type == "text":  # another reason makes no other refund
            return True
        if own := {key: it for key, it in task.slots.items() if key.startswith(f"{name}#")}:
            return own.items() <= other.slots.items()
        if name in task.slots:
            return bool(task.slots[name] == theirs)
        offered = task.offered.get(name)
        return not offered or bool(set(offered) & set(theirs if isinstance(theirs, list) else [theirs]))

    asks = run.pack.flows[task.flow].asks
    # An unknown write that staff have released is no longer in the way.
    twins = (t for t in earlier_requests(run, task) if t.proposal and not t.proposal.released_by)
    twin = next((other for other in twins if all(same(name, other) for name in asks)), None)
    if twin is None or twin.proposal is None:
        return False
    title = run.title(task.flow)
    status = [run.wording("already_filed", title=title)]
    if twin.state is TaskState.OUTCOME_UNKNOWN:
        status = lines(run, task, twin.proposal.records)
    run.state.dialogue.filed = twin.id
    run.answer("\n".join([*status, twin.proposal.summary, run.wording("another", title=title)]))
    tasks.end(run, task, TaskTrigger.CANCEL, "the same write is already with staff")
    return True
