"""An agreed write: approval, dispatch, and how it ended."""

from handrail.domain.base import Json
from handrail.domain.core import approvals, budget, lookups, rechecks, sequels, standing, tasks, waits
from handrail.domain.core.run import Refused, Run
from handrail.domain.machines import TaskState, TaskTrigger
from handrail.domain.outcomes import ending_of, recognised
from handrail.domain.pack import Write
from handrail.domain.signals import DecideProposal
from handrail.domain.task import AGREED, Dispatch, Proposal, Task
from handrail.domain.templates import PackFault, names_in
from handrail.domain.tools import Attempts, Failure, ToolCall, ToolResult, next_attempt

MAX_AGREED = 5


def proceed(run: Run, task: Task, proposal: Proposal, step: Write, values: Json, shown: Json) -> None:
    """The customer has agreed, the records are held, and reading them again has changed nothing.

    `shown` has the values that the proposal follows from, which differ if the clock has changed any.
    """
    state, hold = run.state, proposal.hold
    assert hold is not None and hold.since is not None
    if state.must_read:
        return  # it may say "wait", so it is understood first
    stated, proposal.share = proposal.share, approvals.share_of(run, step, values)
    if proposal.share != stated and not proposal.approved_by:
        hold.ready = False  # Redis has yet to say that there is room
    if not proposal.approved_by and (needed := approvals.needed(run, proposal, step, values)):
        proposal.filed_at, proposal.why, task.facts = run.now, needed, {}
        why = approvals.for_audit(needed, step)
        run.audit("policy", "needs_staff", why, subject=proposal.id)
        run.move_task(task, TaskTrigger.FILE, why)
        state.dialogue.filed = task.id
        if task.form:
            task.form.known = True
        run.outcome(run.wording("filed", title=run.title(task.flow)), filed=proposal.id)
    elif cleared(run, proposal):
        task.ending = run.pack.flows[task.flow].steps.index(step)
        task.facts = {}
        task.values = budget.needed_after(run, task, step, shown if step.next else values)
        task.sequel = sequels.plan(run, task, step, shown)
        agreed_in = state.past.agreed_in | dict.fromkeys(task.given_in.get(AGREED, []), task.flow)
        state.past.agreed_in = dict(list(agreed_in.items())[-MAX_AGREED:])
        send(run, task, proposal, step)


def cleared(run: Run, proposal: Proposal) -> bool:
    """No call starts unless Redis has just confirmed the hold and every signal has been read."""
    assert proposal.hold is not None
    if proposal.hold.ready and run.synced and not run.draining:
        return True
    proposal.hold.ready = run.state.redis.stale = True
    return False


def send(run: Run, task: Task, proposal: Proposal, step: Write) -> None:
    key = {step.idempotency: task.key} if step.idempotency else {}
    agreed = f"{proposal.agreed_by or 'the customer'} agreed"
    agreed = f"approved by {proposal.approved_by}" if proposal.approved_by else agreed
    proposal.note, task.facts = "", {}
    run.move_task(task, TaskTrigger.DISPATCH, f"{agreed}, proposal {proposal.id}")
    call = ToolCall(tool=proposal.tool, arguments=proposal.arguments | key, idempotent=bool(key))
    task.dispatch = Dispatch(call=call, began_at=run.now)
    attempt(run, task, task.dispatch)


def attempt(run: Run, task: Task, dispatch: Dispatch) -> None:
    dispatch.again_at = None
    lookups.forget_shared(run)  # the write may change what was read
    run.start("write", dispatch.call, task, label=dispatch.call.tool)


def on_written(run: Run, task: Task, result: ToolResult | Failure) -> None:
    dispatch = task.dispatch
    assert dispatch is not None
    if isinstance(result, Failure):
        result = recognised(run.write_step(task), task.values, result)
    left = run.options.write_deadline - (run.now - dispatch.began_at).total_seconds()
    following = next_attempt(dispatch.call, [*dispatch.failures, result], left)
    if isinstance(following, Attempts):
        task.dispatch = None
        _end(run, task, following)
    elif isinstance(result, Failure):
        dispatch.failures.append(Failure(cause=result.cause))
        dispatch.again_at = run.now + following


def _end(run: Run, task: Task, attempts: Attempts) -> None:
    assert task.proposal is not None
    tool, last = task.proposal.tool, attempts.last
    values = task.values | {"language": run.state.language}
    ending = ending_of(run.pack_of(task), run.write_step(task), values, attempts)
    cause = last.cause if isinstance(last, Failure) else "UnclearResult"
    if ending.kind == "done" and isinstance(last, ToolResult):
        run.audit("tool", "succeeded", tool)
        _done(run, task, last.data, f"{tool} succeeded")
    elif ending.kind == "refused":
        run.audit("tool", "refused", tool)
        if task.begun:
            sequels.of(task).refusals += 1
            sequels.leave_to_staff(run, task, f"the shop refused {tool}: {ending.text}", ending.text)
        else:
            run.outcome(standing.nothing_changed(run, "failed", task, reason=ending.text))
            tasks.fail(run, task, ending.text or run.title(task.flow), "the shop refused")
    elif ending.kind == "never_ran" and task.begun:
        run.tool_failed(tool, cause)
        sequels.leave_to_staff(run, task, "the shop could not be reached")
    elif ending.kind == "never_ran":
        run.tool_failed(tool, cause)
        run.outcome(standing.nothing_changed(run, "failed", task))
        tasks.end(run, task, TaskTrigger.FAIL, "the shop could not be reached")
    else:
        run.tool_failed(tool, cause, ending.text)
        task.proposal.note = ending.text or ("an empty answer" if ending.kind == "unclear" else "")
        rechecks.begin(run, task)
        if not rechecks.start(run, task):
            _lose_track(run, task)


def _done(run: Run, task: Task, result: Json | None, reason: str) -> None:
    """`result` is None when only the write's check has shown it."""
    step, text = run.write_step(task), standing.went_through(run, "done", task)
    told = {"language": run.state.language} | ({} if result is None else {"result": result})
    try:
        text = run.render(step.done, task.values | told)
    except PackFault as fault:  # the write has happened, whatever is wrong with its wording
        if result is not None or "result" not in names_in(step.done.of(run.state.language)):
            run.audit("pack", "fault", str(fault))
    run.outcome(text)
    _go_on(run, task, result, reason)


def _go_on(run: Run, task: Task, result: Json | None, reason: str) -> None:
    """The call in hand has taken effect."""
    run.move_stage(run.write_step(task).then)
    if not task.more_calls:
        tasks.end(run, task, TaskTrigger.SUCCEED, reason)
        return
    run.move_task(task, TaskTrigger.WAIT, reason)
    for other in run.state.tasks:
        other.facts = {}  # the call may have changed them
    sequels.step_on(run, task, result)
    waits.begin(run, task)


def _lose_track(run: Run, task: Task) -> None:
    proposal = task.proposal
    assert proposal is not None
    if task.begun:
        sequels.of(task).maybe_made = True
        proposal.revision += 1  # `done` meant "I did it myself", and now means "the call took effect"
        run.outcome(run.wording("part_unknown", title=run.title(task.flow), part=proposal.summary))
    else:
        run.outcome(run.wording("unclear" if proposal.note else "unknown", title=run.title(task.flow)))
    proposal.filed_at = run.now
    run.move_task(task, TaskTrigger.LOSE_TRACK, f"{proposal.tool} may have arrived")


def on_checked(run: Run, task: Task, result: ToolResult | Failure) -> None:
    """A check that shows no effect settles nothing, since a slow shop may still commit."""
    took_effect = rechecks.read(run, task, result)
    if task.state is TaskState.DISPATCHING_MCP:
        if took_effect:
            _done(run, task, None, "its check shows that it took effect")
        else:
            _lose_track(run, task)
    elif task.state in standing.WITH_STAFF and took_effect:
        _settle(run, task, True, "confirmed", "its check shows that it took effect")


def end_with_news(run: Run, task: Task, wording: str, reason: str) -> None:
    run.outcome(standing.nothing_changed(run, wording, task))
    tasks.end(run, task, TaskTrigger.CANCEL, reason)


def _settle(run: Run, task: Task, took_effect: bool, wording: str, reason: str) -> None:
    assert task.proposal is not None
    recheck = task.proposal.recheck
    if task.begun and not took_effect:
        sequels.leave_to_staff(run, task, reason)
        rechecks.begin(run, task, False)  # a slow shop may still commit
        return
    if not (recheck and recheck.told is took_effect):
        if recheck and recheck.told is not None:
            run.outcome(run.wording("correction"))
        if took_effect:
            run.outcome(standing.went_through(run, wording, task))
        else:
            run.outcome(standing.nothing_changed(run, wording, task))
    if took_effect:
        _go_on(run, task, None, reason)
    else:
        tasks.end(run, task, TaskTrigger.FAIL, reason)


def decide(run: Run, decision: DecideProposal) -> None:
    task = run.state.before_staff(decision.proposal)
    settling = decision.action in ("done", "not_done")
    by_hand = bool(
        task and task.begun and task.state is TaskState.AWAITING_APPROVAL and decision.action == "done"
    )
    expected = TaskState.OUTCOME_UNKNOWN if settling and not by_hand else TaskState.AWAITING_APPROVAL
    if (
        task is None
        or task.proposal is None
        or task.state is not expected
        or (task.proposal.approved_by and expected is TaskState.AWAITING_APPROVAL)
    ):
        raise Refused("that proposal is not waiting for this decision")
    if decision.action == "approve":
        if decision.agent == task.proposal.agreed_by:
            raise Refused("you agreed to this for the customer, so another account must approve it")
        if (deadline := task.proposal.expiry(run.options, run.state.channel_can)) and deadline <= run.now:
            raise Refused("that proposal has expired")
        task.proposal.approved_by, task.facts = decision.agent, {}
        sequels.stop_checking(run, task)  # the shop is read once more before the call
        run.audit("approval", "given", task.proposal.tool, subject=task.proposal.id)
    elif decision.action == "reject":
        end_with_news(run, task, "rejected", "rejected by staff")
        if decision.reason:
            run.outcome(run.wording("rejected_because", reason=decision.reason))
    elif by_hand:
        sequels.stop_checking(run, task)  # or the customer would be told that we had been wrong
        _settle(run, task, True, "settled", "staff did it themselves")
    elif decision.action == "done":
        _settle(run, task, True, "settled", "staff found that it took effect")
        rechecks.watch(run, task, True)
    else:
        _settle(run, task, False, "failed", "staff found that it did not take effect")
        rechecks.watch(run, task, False)
