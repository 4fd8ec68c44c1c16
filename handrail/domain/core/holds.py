"""One write at a time on a record, across all of a customer's conversations.

Each time it reads Redis, a conversation states all of its open writes, and is told everyone's. To state a
write as `reading` asks for its records. To leave it out gives them back, so no way out of a task can forget.
A hold that is granted anew may have been someone else's meanwhile, so the records are then read again.

A write's share of an allowance is taken as it is stated as `writing`. Leaving the write out does not give
that back, since a conversation that falls silent may have sent it. Only naming it as unspent does.
"""

from datetime import datetime, timedelta

from handrail.domain.core import sequels, tasks
from handrail.domain.core.run import Run
from handrail.domain.machines import TaskState, TaskTrigger
from handrail.domain.options import Options
from handrail.domain.payloads import ListedWrite, OpenWrite, Statement
from handrail.domain.state import State
from handrail.domain.task import Hold, Proposal, Task

HOLDING = ("reading", "writing")
SENT = (
    TaskState.DISPATCHING_MCP,
    TaskState.OUTCOME_UNKNOWN,
    TaskState.WAITING,
    TaskState.RESOLVED,
    TaskState.PARTLY_DONE,
)
REST_SECONDS = 90 * 86_400  # for which a silent conversation's unfinished calls keep their parts


def next_write(state: State) -> Task | None:
    """The write that is under way, or else the next that needs only its records."""
    under_way = next((task for task in state.tasks if task.state is TaskState.DISPATCHING_MCP), None)
    task = under_way or state.agreed_by_staff or state.due_task or state.approved_task or state.open_task
    return task if task and task.proposal and task.proposal.consented else None


def _reading_seconds(options: Options) -> float:
    return 6 * options.tool_seconds + 10


def open_writes(run: Run) -> list[OpenWrite]:
    state, options, stated = run.state, run.options, []
    for task in [*state.tasks, *state.watched]:
        if (proposal := task.proposal) is None:
            continue
        write = OpenWrite(id=proposal.id, flow=task.flow, records=proposal.records, stage="unknown")
        if task.state is TaskState.DISPATCHING_MCP or (task is next_write(state) and _ready(proposal)):
            write.stage, write.seconds = "writing", options.write_deadline + _reading_seconds(options)
        elif task is next_write(state):
            write.stage, write.seconds = "reading", _reading_seconds(options)
        elif task.state is TaskState.AWAITING_APPROVAL:
            write.stage, write.seconds = "filed", REST_SECONDS if task.begun else options.approval_seconds
        elif task.state is TaskState.WAITING:
            write.stage, write.seconds = "waiting", REST_SECONDS
            if watch := sequels.of(task).watch:
                write.wait = watch.wait
                write.seconds = (
                    watch.wait.deadline - watch.wait.since
                ).total_seconds() + options.approval_seconds
        elif task.state is TaskState.IDLE:
            write.stage, write.seconds = "watched", options.recheck_seconds
        elif task.state is not TaskState.OUTCOME_UNKNOWN:
            continue
        write.parts = task.sequel.parts if task.sequel else None
        if proposal.share and write.stage in ("writing", "unknown"):
            counts_anyway = proposal.approved_by or task.begun or task.state in SENT
            write.share = proposal.share.model_copy(update={"limit": None} if counts_anyway else {})
        stated.append(write)
    return stated


def statement(run: Run, writes: list[OpenWrite]) -> Statement:
    state, taking = run.state, {write.id for write in writes if write.share}
    taking |= {task.proposal.id for task in state.tasks if task.proposal and task.begun}
    unspent = [name for name, came in state.past.proposals.items() if came not in SENT and name not in taking]
    unspent += state.past.unpaid
    return Statement(owner=state.owner, nonce=state.nonce, at=run.now, writes=writes, unspent=unspent)


def _ready(proposal: Proposal) -> bool:
    return bool(proposal.hold and proposal.hold.ready)


def on_listed(run: Run) -> None:
    state = run.state
    found = {write.id: write for write in state.redis.listed}
    asked = {write.id for write in state.redis.stated if write.stage in HOLDING}
    state.watched = [t for t in state.watched if not (t.proposal and _overtaken(found.get(t.proposal.id)))]
    for task in state.tasks:
        if (proposal := task.proposal) is None:
            continue
        write = found.get(proposal.id)
        if write and write.released_by and not proposal.released_by:
            proposal.released_by = write.released_by
            run.audit("record", "released", f"by {write.released_by}", subject=proposal.id)
        if proposal.id in asked:
            _update_hold(run, task, proposal, write.since if write and write.stage in HOLDING else None)
        else:
            proposal.hold = None


def _update_hold(run: Run, task: Task, proposal: Proposal, since: datetime | None) -> None:
    """`since` is when Redis granted the records, or None if another write has them."""
    jobs, dispatched = run.state.jobs, task.state is TaskState.DISPATCHING_MCP
    hold = proposal.hold = proposal.hold or Hold(asked_at=run.now)
    if since != hold.since and not dispatched:
        hold.since, hold.ready, task.facts = since, False, {}
        if "lookup" in jobs and jobs["lookup"].task == task.id:
            del jobs["lookup"]  # it may have read the record before another write changed it
    hold.refused_at = None if since or dispatched else run.now


def _overtaken(write: ListedWrite | None) -> bool:
    return bool(write and write.overtaken)


def ask_again_at(hold: Hold) -> datetime | None:
    if hold.refused_at is None:
        return None
    waited = (hold.refused_at - hold.asked_at).total_seconds()
    return hold.refused_at + timedelta(seconds=min(5, max(0.2, waited / 2)))


def blocker(run: Run, records: list[str]) -> ListedWrite | None:
    unsettled = (it for it in run.state.redis.listed if it.stage == "unknown" and not it.released_by)
    return next((write for write in unsettled if set(write.records) & set(records)), None)


def why_blocked(run: Run, task: Task, write: ListedWrite) -> str:
    run.audit("record", "blocked", f"proposal {write.id} has an unknown outcome", subject=task.flow)
    return run.wording("blocked", title=run.title(task.flow), **named(run, write))


def named(run: Run, write: OpenWrite) -> dict[str, str]:
    """What the wording calls another write."""
    keys = [record for record in write.records if record != f"flow:{write.flow}"]
    return {"earlier": run.title(write.flow), "record": ", ".join(keys)}


def has(run: Run, proposal: Proposal) -> bool:
    return bool(proposal.hold and proposal.hold.since) and not blocker(run, proposal.records)


def give_up(run: Run, task: Task, proposal: Proposal) -> bool:
    """End the wait for a write's records, if they are blocked or it has been too long."""
    hold, patience = proposal.hold, run.options.write_deadline + _reading_seconds(run.options)
    write = blocker(run, proposal.records)
    too_long = hold and hold.refused_at and (hold.refused_at - hold.asked_at).total_seconds() > patience
    if task.begun and (write or too_long):
        sequels.leave_to_staff(run, task, "another write on this record is not settled")
        return True
    if write:
        run.outcome(why_blocked(run, task, write))
    elif too_long:
        run.audit("record", "busy", "another write has held it too long", subject=task.flow)
        run.outcome(run.wording("busy", title=run.title(task.flow)))
    else:
        return False
    if proposal.approved_by:
        approve_again(run, proposal, "another write on this record is not settled")
    else:
        run.outcome(run.wording("ask_later"))
        tasks.end(run, task, TaskTrigger.FAIL, "another write on its record is not settled")
    return True


def approve_again(run: Run, proposal: Proposal, why: str) -> None:
    proposal.approved_by, proposal.note = None, why
    run.audit("approval", "needed_again", why, subject=proposal.id)
