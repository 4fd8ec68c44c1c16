"""Proposals: making one, consent and approval, dispatch, and how the write ended."""

from workflows.released.v1.base import Json
from workflows.released.v1.core import replies, tasks
from workflows.released.v1.core.run import Refused, Run
from workflows.released.v1.events import Failure
from workflows.released.v1.machines import TaskState
from workflows.released.v1.pack import ChoiceSlot, Write
from workflows.released.v1.signals import DecideProposal
from workflows.released.v1.state import Part, Proposal, Task
from workflows.released.v1.templates import PackFault, evaluate, render
from workflows.released.v1.tools import NOT_SENT, ToolCall, ToolResult


def expire(run: Run, task: Task) -> str:
    tasks.end(run, task, "cancel", "not confirmed in time")
    run.state.lapsed = task.flow
    return run.wording("expired", title=run.title(task.flow))


def take_consent(run: Run, task: Task) -> bool:
    """The turn's messages are a yes. It counts if the proposal had gone out before they were written."""
    proposal, messages = task.proposal, run.turn.messages
    if proposal is None or task.state is not TaskState.AWAITING_CONFIRM:
        return False
    if any(message.proposal_id not in (None, proposal.id) for message in messages):
        run.audit("consent", "refused", "it names another proposal", subject=proposal.id)
    elif proposal.claimed_at is None or any(m.written_at <= proposal.claimed_at for m in messages):
        run.audit("consent", "refused", "written before the proposal went out", subject=proposal.id)
    else:
        run.audit("consent", "given", f"in message {messages[-1].message_id}", subject=proposal.id)
        proposal.consented, task.facts = True, {}  # so the preconditions are read again
    return proposal.consented


def reach(run: Run, task: Task, step: Write, values: Json) -> Part | None:
    """The walk has come to the write. Gives what to ask the customer, if anything."""
    state, proposal = run.state, task.proposal
    arguments = {name: evaluate(source, values) for name, source in step.args.items()}
    language = proposal.language if proposal and proposal.consented else state.language
    summary = render(step.summary.of(language), values | {"language": language})
    if proposal and (proposal.tool, proposal.arguments, proposal.summary) != (step.write, arguments, summary):
        void(run, task, "its details changed")
        proposal = None
    if proposal and proposal.consented:
        _proceed(run, task, proposal, step, values)
        return None
    if task.declined:
        return Part(kind="prompt", text=run.wording("declined"))
    if proposal is None:
        if _already_with_staff(run, task, arguments):
            run.answer(run.wording("already_filed", title=run.title(task.flow)))
            tasks.end(run, task, "cancel", "the same write is already with staff")
            return None
        if state.with_staff or task is not state.open_task:
            return None
        proposal = task.proposal = Proposal(
            id=run.new_id(),
            tool=step.write,
            arguments=arguments,
            summary=render(step.summary.of(state.language), values),
            language=state.language,
            amount=render(step.amount.of(state.language), values) if step.amount else None,
        )
        run.move_task(task, "propose", f"{step.write}, proposal {proposal.id}")
    task.asking = None
    ambiguous = run.turn.reading and run.turn.reading.consent == "ambiguous"
    question = run.wording("yes_or_no" if ambiguous else "confirm")
    return Part(kind="prompt", text=f"{proposal.summary}\n{question}", proposal_id=proposal.id)


def void(run: Run, task: Task, reason: str) -> None:
    """The facts no longer support the proposal. A customer who had agreed is told that nothing was done."""
    if task.proposal and task.proposal.consented:
        run.outcome(run.wording("changed"))
    tasks.withdraw(run, task, reason)


def _already_with_staff(run: Run, task: Task, arguments: Json) -> bool:
    choices = tasks.slots_of(run, task, ChoiceSlot)
    for other in run.state.tasks:
        if other.flow == task.flow and other.proposal and other.proposal.consented:
            same_things = all(other.slots.get(name) == task.slots.get(name) for name in choices)
            if other.proposal.arguments == arguments or (
                other.state is TaskState.OUTCOME_UNKNOWN and same_things
            ):
                return True
    return False


def _needs_staff(run: Run, step: Write, values: Json) -> str | None:
    if run.pack.policy.writes == "staff":
        return "policy.writes is staff"
    if run.state.paused:
        return "automation is paused"
    if step.agree == "staff":
        return f"staff must agree to {step.write}"
    if step.provided and not evaluate(step.provided, values):
        return f"beyond what the customer may agree to alone: {step.provided}"
    return None


def _proceed(run: Run, task: Task, proposal: Proposal, step: Write, values: Json) -> None:
    state = run.state
    if state.unread and not state.with_staff:
        return  # it may say "wait", so it is understood first
    if not proposal.approved_by and (why := _needs_staff(run, step, values)):
        proposal.filed_at, task.facts = run.now, {}
        run.audit("policy", "needs_staff", why, subject=proposal.id)
        run.move_task(task, "file", why)
        run.outcome(run.wording("filed", title=run.title(task.flow)))
    elif not run.synced or run.draining:
        state.stale = True  # no write starts unless Redis has just answered and every signal has been read
    else:
        key = {step.idempotency: proposal.id} if step.idempotency else {}
        task.ending, task.values, task.facts = run.pack.flows[task.flow].steps.index(step), values, {}
        agreed = f"approved by {proposal.approved_by}" if proposal.approved_by else "the customer agreed"
        run.move_task(task, "dispatch", f"{agreed}, proposal {proposal.id}")
        call = ToolCall(tool=proposal.tool, arguments=proposal.arguments | key, idempotent=bool(key))
        run.start("write", call, task, label=call.tool)


def on_written(run: Run, task: Task, result: ToolResult | Failure) -> None:
    assert task.proposal is not None
    turn = replies.open_turn(run, "a write ended")
    title, tool = run.title(task.flow), task.proposal.tool
    turn.walked = False
    if isinstance(result, Failure):
        run.tool_failed(tool, result.cause)
        if result.cause == NOT_SENT:
            run.outcome(run.wording("failed", title=title))
            tasks.end(run, task, "fail", "the shop could not be reached")
        else:
            run.outcome(run.wording("unknown", title=title))
            task.proposal.filed_at = run.now
            run.move_task(task, "lose_track", f"{tool} may have arrived: {result.cause}")
    elif not result.data.get("ok", True):
        run.audit("tool", "refused", tool)
        cause = str(result.data.get("reason") or "")[:300]
        run.outcome(run.wording("failed", title=title, reason=cause))
        tasks.fail(run, task, cause or title, "the shop refused")
    else:
        run.audit("tool", "succeeded", tool)
        step = run.pack.flows[task.flow].steps[task.ending]
        assert isinstance(step, Write)
        try:
            run.outcome(render(step.done.of(run.state.language), task.values | {"result": result.data}))
        except PackFault as fault:  # the write has happened, whatever is wrong with its wording
            run.audit("pack", "fault", str(fault))
            run.outcome(run.wording("done", title=title))
        run.move_stage(step.then)
        tasks.end(run, task, "succeed", f"{tool} succeeded")


def end_with_news(run: Run, task: Task, trigger: str, wording: str, reason: str) -> None:
    replies.wake(run, reason)
    run.outcome(run.wording(wording, title=run.title(task.flow)))
    tasks.end(run, task, trigger, reason)


def decide(run: Run, decision: DecideProposal) -> None:
    task = run.state.proposer(decision.proposal)
    settling = decision.action in ("done", "not_done")
    expected = TaskState.OUTCOME_UNKNOWN if settling else TaskState.AWAITING_APPROVAL
    if (
        task is None
        or task.proposal is None
        or task.state is not expected
        or (task.proposal.approved_by and not settling)
    ):
        raise Refused("that proposal is not waiting for this decision")
    if decision.action == "approve":
        if (deadline := task.proposal.expiry(run.options)) and deadline <= run.now:
            raise Refused("that proposal has expired")
        task.proposal.approved_by, task.facts = decision.agent, {}
        run.audit("approval", "given", task.proposal.tool, subject=task.proposal.id)
        replies.wake(run, "a write was approved")
    elif decision.action == "reject":
        end_with_news(run, task, "cancel", "rejected", "rejected by staff")
    elif decision.action == "done":
        end_with_news(run, task, "succeed", "settled", "staff found that it took effect")
    else:
        end_with_news(run, task, "fail", "failed", "staff found that it did not take effect")
