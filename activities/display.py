"""What operators see of a conversation in the Temporal UI. None of it is personal data."""

from handrail.domain.core.view import waits
from handrail.domain.events import Alarm
from handrail.domain.machines import TaskState
from handrail.domain.state import State

KEYWORDS = ["HandrailMode", "HandrailChannel", "HandrailWaitingOn"]
WAITS = "HandrailWaits"  # a list of keywords


def _waits_for_shop(state: State) -> bool:
    return any(task.state is TaskState.WAITING for task in state.tasks)


def _waiting_on(state: State) -> str:
    if wait := next(waits(state), None):
        return wait.kind
    if task := state.open_task:
        return "confirmation" if task.state is TaskState.AWAITING_CONFIRM else "answer"
    if _waits_for_shop(state):
        return "shop"
    return "nothing" if state.closed else "customer"


def attributes(state: State) -> dict[str, str | list[str]]:
    waiting_on, open_waits = _waiting_on(state), list(waits(state))
    found = {wait.kind for wait in open_waits} | {waiting_on}
    if (task := state.open_task) and task.proposal and task.proposal.claimed_at:
        found.add("confirmation")
    if _waits_for_shop(state):
        found.add("shop")
    every = sorted(found | {"overdue" for wait in open_waits if wait.overdue})
    values: list[str | list[str]] = [state.mode.value, state.customer.channel, waiting_on, every]
    return dict(zip([*KEYWORDS, WAITS], values, strict=True))


def details(state: State, alarm: Alarm | None) -> str:
    channel, waiting_on = state.customer.channel, _waiting_on(state)
    lines = [f"**{state.mode}** on `{channel}`, reply {state.reply_state}, waiting on **{waiting_on}**"]
    lines += [f"- task `{task.flow}`: {task.state}" for task in state.tasks]
    lines += [f"- running: {kind} {job.label}" for kind, job in state.jobs.items()]
    lines += [f"- message {each.id}: {each.status}" for each in state.outgoing]
    if state.handoff:
        lines.append(f"- handoff: {state.handoff.reason}, {state.handoff.status}")
    if state.counts.refused:
        lines.append(f"- {state.counts.refused} signals refused; the audit trail says why")
    if alarm:
        lines.append(f"- next deadline: {alarm.name}, {alarm.at:%Y-%m-%d %H:%M:%S} UTC")
    return "\n".join(lines)
