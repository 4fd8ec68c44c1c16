"""Telling a customer where their open writes stand, so that nothing said of one is false of another."""

from typing import Any

from handrail.domain.base import Json
from handrail.domain.core import holds, tasks
from handrail.domain.core.run import Run
from handrail.domain.machines import TaskState, TaskTrigger
from handrail.domain.pack import RecordSlot, ValueSlot
from handrail.domain.payloads import OpenWrite
from handrail.domain.task import Task

WITH_STAFF = (TaskState.AWAITING_APPROVAL, TaskState.OUTCOME_UNKNOWN)


def _others(run: Run, besides: Task | None) -> list[OpenWrite]:
    own = besides.proposal.id if besides and besides.proposal else None
    elsewhere = [write for write in run.state.redis.listed if write.conversation_id != run.state.id]
    return [w for w in [*holds.open_writes(run), *elsewhere] if w.id != own and w.stage != "watched"]


def for_flows(run: Run, besides: Task) -> list[Json]:
    """What a flow sees as `open_writes`: each with its flow, once for each of its records."""
    return [{"flow": write.flow, "record": key} for write in _others(run, besides) for key in write.records]


def lines(run: Run, besides: Task | None = None, on: list[str] | None = None) -> list[str]:
    """A line for each open write, or for each `on` these records."""
    writes = [write for write in _others(run, besides) if on is None or set(on) & set(write.records)]
    filed = run.state.task(run.state.dialogue.filed) if on is not None else None
    if filed and filed.proposal and filed.state is TaskState.AWAITING_APPROVAL:  # they have just been told
        writes = [write for write in writes if write.id != filed.proposal.id]
    said = (run.wording("still_open", waits_for=write.stage, **holds.named(run, write)) for write in writes)
    return list(dict.fromkeys(said))


def nothing_changed(run: Run, wording: str, task: Task, **values: Any) -> str:
    """Wording that says that this task changed nothing, and then what other writes still may."""
    others = lines(run, task)
    name = "dropped_one" if others and wording == "cancelled" else wording
    return "\n".join([run.wording(name, title=run.title(task.flow), **values), *others])


def cancel(run: Run, task: Task) -> None:
    writes = run.pack.flows[task.flow].writes  # "I've dropped the refund status" would alarm
    records = [task.slots[name] for name in tasks.slots_of(run, task, RecordSlot) if name in task.slots]
    if writes and records and tasks.alongside(run, task):
        run.answer(nothing_changed(run, "dropped_for", task, record=records[0]))
    else:
        run.answer(nothing_changed(run, "cancelled" if writes else "chat", task))
    tasks.end(run, task, TaskTrigger.CANCEL, "the customer cancelled")


def nothing_open(run: Run) -> str:
    return "\n".join(lines(run)) or run.wording("nothing_open")


def earlier_requests(run: Run, task: Task) -> list[Task]:
    return [t for t in run.state.tasks if t is not task and t.flow == task.flow and t.state in WITH_STAFF]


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
