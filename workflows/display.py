"""What operators see of a conversation in the Temporal UI. None of it is personal data."""

from typing import Any

from temporalio import workflow
from temporalio.common import SearchAttributeKey, SearchAttributeUpdate

from handrail.domain.core.view import waits
from handrail.domain.events import Alarm
from handrail.domain.machines import TaskState
from handrail.domain.payloads import Setup
from handrail.domain.state import State

ATTRIBUTES = [
    SearchAttributeKey.for_keyword(name) for name in ("HandrailMode", "HandrailChannel", "HandrailWaitingOn")
]
WAITS = SearchAttributeKey.for_keyword_list("HandrailWaits")


def _waiting_on(state: State) -> str:
    if wait := next(waits(state), None):
        return wait.kind
    if task := state.open_task:
        return "confirmation" if task.state is TaskState.AWAITING_CONFIRM else "answer"
    return "nothing" if state.closed else "customer"


def _all_waits(state: State) -> list[str]:
    found = {wait.kind for wait in waits(state)} | {_waiting_on(state)}
    if (task := state.open_task) and task.proposal and task.proposal.claimed_at:
        found.add("confirmation")
    return sorted(found | {"overdue" for wait in waits(state) if wait.overdue})


def show(state: State, alarm: Alarm | None, setup: Setup) -> None:
    waiting_on = _waiting_on(state)
    lines = [f"**{state.mode}** on `{state.channel}`, reply {state.reply_state}, waiting on **{waiting_on}**"]
    lines += [f"- task `{task.flow}`: {task.state}" for task in state.tasks]
    lines += [f"- running: {kind} {job.label}" for kind, job in state.jobs.items()]
    lines += [f"- message {each.id}: {each.status}" for each in state.outgoing]
    if state.handoff:
        lines.append(f"- handoff: {state.handoff.reason}, {state.handoff.status}")
    if state.refused:
        lines.append(f"- {state.refused} signals refused; the audit trail says why")
    if alarm:
        lines.append(f"- next deadline: {alarm.name}, {alarm.at:%Y-%m-%d %H:%M:%S} UTC")
    workflow.set_current_details("\n".join(lines))
    if setup.searchable and not state.jobs:  # each change is a history event, so passing states are left out
        known = workflow.info().typed_search_attributes
        values = zip(ATTRIBUTES, (state.mode.value, state.channel, waiting_on), strict=True)
        changes: list[SearchAttributeUpdate[Any]] = [
            key.value_set(it) for key, it in values if known.get(key) != it
        ]
        if setup.lists_waits and list(known.get(WAITS) or []) != (every := _all_waits(state)):
            changes.append(WAITS.value_set(every))
        if changes:
            workflow.upsert_search_attributes(changes)
