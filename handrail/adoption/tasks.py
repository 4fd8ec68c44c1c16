"""An old run's tasks. A view lacks what a task has asked, and what its write needs in order to end.

Walking the flow on the lookups that the history recorded gives both again. No tool is called.
"""

from datetime import datetime, timedelta

from handrail.adoption.remains import Remains
from handrail.domain.base import Json, Language, Mode
from handrail.domain.core import lookups, proposals, rechecks, tasks
from handrail.domain.core.run import Run
from handrail.domain.core.walk import walk
from handrail.domain.events import Finished
from handrail.domain.finding import Hint
from handrail.domain.machines import Agreement, Delivery, ReplyState, TaskState
from handrail.domain.pack import RecordSlot, Step, Write
from handrail.domain.payloads import Commit, Setup
from handrail.domain.records import Message, TaskView
from handrail.domain.speech import Part
from handrail.domain.task import Dispatch, Hold, Proposal, Task
from handrail.domain.tools import UNAVAILABLE, Failure, ToolCall, ToolResult

SENT_TO_SHOP = (TaskState.DISPATCHING_MCP, TaskState.OUTCOME_UNKNOWN, TaskState.IDLE)
SEEN = (Delivery.LEASED, Delivery.SENT, Delivery.UNKNOWN)


def restored(run: Run, remains: Remains, shown: TaskView) -> Task:
    asks = run.pack.flows[shown.flow].asks
    slots = {name: value for name, value in shown.slots.items() if tasks.slot_of(name) in asks}
    task = Task(id=run.new_id(), flow=shown.flow, state=shown.state, slots=slots, fallback=shown.fallback)
    if shown.proposal:
        task.proposal = Proposal(**dict(shown.proposal), language=run.state.language)
        _proposal(run, remains, task, task.proposal, shown.proposal.expires_at)
    if task.shown is None and _proposed_before(remains):
        task.shown = proposals.gist(run.pack, task)
    return task


def give_hints(run: Run, remains: Remains) -> None:
    """A task that waits its turn has only the customer's words. Its flow's latest requests hold them."""
    asked = [(it["flow"], it["hints"]) for it in remains.run.carried.get("tasks", [])]
    for reading in remains.run.results("understand", "extract", "read"):
        for command in reading.get("extraction", reading)["commands"]:
            if command["do"] == "start":
                keys = [key for key in reading.get("keys", []) if key in command["words"]]
                hints = [Hint(words=command["words"][: tasks.MAX_HINT], keys=keys).model_dump()]
                asked = [each for each in asked if each != (command["flow"], hints)] + [
                    (command["flow"], hints)
                ]
    for flow in {task.flow for task in run.state.tasks}:
        open_tasks = [
            it for it in run.state.tasks if it.flow == flow and it.state is TaskState.COLLECTING_SLOTS
        ]
        for task, hints in zip(
            open_tasks[::-1], [it for name, it in asked if name == flow][::-1], strict=False
        ):
            task.hints = [Hint.model_validate(each) for each in hints]
            task.tried = dict.fromkeys(task.slots, len(task.hints))


def prompt_of(run: Run, remains: Remains, task: Task, last_said: str) -> Part | None:
    """What the open task has come to, which the task then knows that it has asked."""
    at = remains.messages[-1].at if remains.messages else run.now
    trial, twin = _trial(run, remains, task, run.state.language, at)
    twin.declined = True  # or a task with all of its slots would make a proposal
    if (prompt := walk(trial, twin)) is None:
        return None
    run.state.customer.verifying = trial.state.customer.verifying
    run.state.past.numbered = trial.state.past.numbered
    task.asking, task.units, task.offered, task.in_focus = twin.asking, twin.units, twin.offered, True
    task.declined = not (twin.asking or trial.state.customer.verifying) and prompt.text in last_said
    if task.asking and not (remains.view and remains.view.working):
        task.tried[task.asking] = len(task.hints)
    return prompt


def watched(run: Run, remains: Remains, proposal_ids: list[str]) -> list[Task]:
    """Writes that staff settled, and that the shop is still asked about. Only an earlier view has them."""
    records = (call for call in remains.run.calls if call.activity == "record" and call.request)
    views = [TaskView.model_validate(it) for it in remains.run.carried.get("watched", [])]
    views += [task for call in records for task in Commit.model_validate(call.request).view.tasks]
    latest = {it.proposal.id: it for it in views if it.proposal and it.proposal.id in proposal_ids}
    found = [
        restored(run, remains, it.model_copy(update={"state": TaskState.IDLE})) for it in latest.values()
    ]
    return [task for task in found if rechecks.of(task)]


def end_attempt(run: Run, remains: Remains, task: Task) -> Finished:
    """A write that was under way ends as the history says. With no answer there, it is not sent again."""
    assert task.proposal is not None
    attempts = [remains.run.calls[at] for at in _attempts(remains, task.proposal)]
    call = ToolCall(tool=task.proposal.tool, arguments=task.proposal.arguments, idempotent=False)
    silence = Failure(cause=UNAVAILABLE)
    # Format 1 let Temporal retry a write, and a history does not show those attempts.
    earlier = [silence] if len(attempts) > 1 or remains.run.format == 1 else []
    task.dispatch = Dispatch(call=call, began_at=run.now, failures=earlier)
    run.start("write", call, task, label=call.tool)
    answer = attempts[-1].result if attempts else None
    return Finished(run.jobs.pop(), ToolResult.model_validate(answer) if answer else silence)


def _attempts(remains: Remains, proposal: Proposal) -> list[int]:
    """Which of the run's calls sent this write. With no key, an earlier proposal's would look the same."""
    calls, arguments = remains.run.calls, proposal.arguments
    writes = [
        (at, it)
        for at, it in enumerate(calls)
        if (it.activity, it.request.get("tool")) == ("write", proposal.tool)
    ]
    first = next((at for at, it in enumerate(calls) if proposal.id in str(it.request)), 0)
    return [
        at
        for at, it in writes
        if at >= first and arguments == {k: v for k, v in it.request["arguments"].items() if v != proposal.id}
    ]


def _proposal(run: Run, remains: Remains, task: Task, proposal: Proposal, expiry: datetime | None) -> None:
    assert remains.view is not None
    keys = [str(task.slots[it]) for it in tasks.slots_of(run, task, RecordSlot) if it in task.slots]
    proposal.records = proposal.records or keys or [f"flow:{task.flow}"]
    proposal.gist = proposals.gist(run.pack, task)
    attempts = _attempts(remains, proposal)
    if attempts and task.state not in SENT_TO_SHOP:  # Redis has lost the view that said so
        task.state = TaskState.DISPATCHING_MCP
    if task.state is TaskState.AWAITING_CONFIRM:
        _as_shown(run, remains, task, proposal, expiry)
    else:
        proposal.agreement = Agreement.AGREED
    if task.state is TaskState.AWAITING_APPROVAL:
        given = (it for it in remains.audit[::-1] if (it.machine, it.subject) == ("approval", proposal.id))
        if remains.run.format == 1 and (last := next(given, None)) and last.to == "given":
            proposal.approved_by = last.agent  # its views did not say
        proposal.filed_at = expiry - timedelta(seconds=run.options.approval_seconds) if expiry else run.now
    elif task.state is TaskState.OUTCOME_UNKNOWN:
        proposal.filed_at = next((it.since for it in remains.view.waits if it.id == proposal.id), run.now)
    if _walk_to_write(run, remains, task, proposal, min(attempts, default=None)):
        if task.state is TaskState.OUTCOME_UNKNOWN and remains.run.format > 1:  # format 1 left it to staff
            rechecks.begin(run, task)
        elif task.state is TaskState.IDLE:
            rechecks.begin(run, task, told=remains.view.proposals.get(proposal.id) is TaskState.RESOLVED)


def _as_shown(run: Run, remains: Remains, task: Task, proposal: Proposal, expiry: datetime | None) -> None:
    said = [it for it in remains.messages if it.role != "customer" and it.status not in ("voided", "failed")]
    showings = [it for it in said if it.proposal_id == proposal.id]
    proposal.shown_in = next(
        (it.id for it in [*filter(lambda it: it.status in SEEN, showings), *showings]), None
    )
    if expiry:
        proposal.claimed_at, task.shown = (
            expiry - timedelta(seconds=run.options.confirm_wait(run.state.channel_can)),
            proposal.gist,
        )
        proposal.reminded = any(it.trigger == "timer: confirmation reminder" for it in remains.audit[-10:])
    # The same write may have been shown before under another id, and only a first showing takes a bare ok.
    if showings and (said[-1] is not showings[0] or _proposed_before(remains, showings[0])):
        proposal.agreement = Agreement.SHOWN_AGAIN


def _proposed_before(remains: Remains, but: Message | None = None) -> bool:
    return any(it.proposal_id and it.status in SEEN and it is not but for it in remains.messages)


def _walk_to_write(run: Run, remains: Remains, task: Task, proposal: Proposal, sent: int | None) -> bool:
    """Says whether the values that the write was, or would be, sent with are known."""
    steps = run.pack.flows[task.flow].steps
    task.ending = next(
        at for at, it in enumerate(steps) if isinstance(it, Write) and it.write == proposal.tool
    )
    for was in remains.run.carried.get("tasks", []) + remains.run.carried.get("watched", []):
        if was["proposal"] and was["proposal"]["id"] == proposal.id:
            proposal.language, proposal.now = was["proposal"]["language"], was["proposal"].get("now")
            if was["values"] and steps[was["ending"] :][:1] == _as_written(remains, task, was["ending"]):
                task.ending, task.values = was["ending"], was["values"]
                return True
    at = next((it.at for it in remains.messages if it.proposal_id == proposal.id), run.now)
    same: list[tuple[Run, Task, Proposal]] = []
    for language in (proposal.language, *run.pack.languages):
        trial, twin = _trial(run, remains, task, language, at, sent)
        walk(trial, twin)
        run.state.past.numbered, made = trial.state.past.numbered, twin.proposal
        if made and made.arguments == proposal.arguments and proposal.amount in (None, made.amount):
            same.append((trial, twin, made))
    if not same:
        return False
    trial, twin, made = max(same, key=lambda it: it[2].summary == proposal.summary)
    proposal.language, proposal.now, proposal.reworded = made.language, made.now, made.summary
    proposal.amount = made.amount
    if task.state in SENT_TO_SHOP:
        made.agreement, made.approved_by = Agreement.AGREED, "trial"
        made.hold = Hold(asked_at=at, since=at, ready=True)
        walk(trial, twin)
        task.ending, task.values = twin.ending, twin.values
    return bool(task.values)


def _as_written(remains: Remains, task: Task, at: int) -> list[Step]:
    """That step of the flow that the run had, which may not be the one that the task goes on in."""
    return Setup.model_validate(remains.run.setup).pack.flows[task.flow].steps[at:][:1]


def _trial(
    run: Run, remains: Remains, task: Task, language: Language, at: datetime, before: int | None = None
) -> tuple[Run, Task]:
    """A copy of the conversation that holds only this task, with what had been read `before` that call."""
    facts: dict[str, Json | str] = {}
    for was in remains.run.carried.get("tasks", []):
        facts |= was["facts"]
    for call in remains.run.calls[:before]:
        if call.activity == "lookup" and call.result:
            asked = ToolCall.model_validate(call.request)
            asked.records = asked.records and asked.records.model_copy(update={"used": None})
            facts[lookups.fact_name(asked)] = call.result["data"]
    twin = Task(
        id=task.id, flow=task.flow, state=TaskState.COLLECTING_SLOTS, slots=dict(task.slots), facts=facts
    )
    state = run.state.model_copy(deep=True)
    state.tasks, state.turn, state.language, state.unread = [twin], None, language, []
    state.mode, state.reply_state = Mode.AI_AUTO, ReplyState.AI_GENERATING
    return Run(state, run.setup, at, draining=False, synced=True), twin
