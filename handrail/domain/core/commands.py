"""Deciding what a turn amounts to: a handoff, consent, proof or requests.

Commands may come from a model, so none is trusted.
"""

import json

from handrail.domain.core import handoff, proposals, requests, standing, tasks
from handrail.domain.core.run import Run
from handrail.domain.machines import TaskState
from handrail.domain.pack import PartsSlot, RecordSlot, ValueSlot
from handrail.domain.state import Task
from handrail.domain.understanding import (
    Cancel,
    Chat,
    Command,
    Continue,
    Escalate,
    Extraction,
    Fallback,
    Question,
    Reading,
    Refer,
    SetSlot,
    Start,
)

MAX_COMMANDS = 16
MAX_VALUE = 500


def escalation(run: Run, commands: list[Command]) -> str | None:
    """The reason to hand off, if the commands hold one."""
    for command in commands:
        if isinstance(command, Escalate):
            return command.reason
        if isinstance(command, Start) and (flow := run.pack.flows.get(command.flow)) and flow.handoff:
            return flow.handoff
    return None


def apply(run: Run, reading: Reading, extraction: Extraction) -> None:
    state, turn = run.state, run.turn
    turn.applied = True
    commands = [command for command in extraction.commands[:MAX_COMMANDS] if _known(run, command)]
    reason = "ATTACHMENT" if any(each.attachments for each in turn.messages) else escalation(run, commands)
    if reason:
        # What was written before staff handed the conversation back has already been before them.
        if not state.resumed_at or turn.messages[-1].at > state.resumed_at:
            handoff.hand_off(run, reason)
            return
        commands = [command for command in commands if not escalation(run, [command])]
        if not commands:
            return
    lapsed, state.lapsed = state.lapsed, None
    task = state.open_task
    if task and task.proposal and (end := task.proposal.expiry(run.options)) and end <= turn.messages[-1].at:
        run.answer(proposals.expire(run, task))
        if reading.consent:
            return
    if _answers_a_proposal(run, reading, commands, lapsed) or _gives_proof(run, reading):
        return
    if not commands and reading.keys:
        commands = _about_a_key(run)
    if task and task.proposal and all(_only_restates(command, task, extraction) for command in commands):
        turn.unclear_at = task.proposal.id
        if not commands:
            return
    if not commands:
        run.remark(run.wording("chat" if reading.consent and not task else "rephrase"))
        return
    turn.reply.content.confidence = extraction.confidence
    turn.substantial = not all(isinstance(command, Chat) for command in commands)
    if turn.substantial and not any(isinstance(command, Question) for command in commands):
        state.misses = 0
    requests.Requests(run).carry_out(commands)


def _only_restates(command: Command, task: Task, extraction: Extraction) -> bool:
    """Whether a command shows that the message was understood only if it changes the task's proposal."""
    if isinstance(command, Continue):  # the classifier gives this for any talk of the same subject
        return extraction.tier == "classifier"
    return isinstance(command, Refer | SetSlot) or (isinstance(command, Start) and command.flow == task.flow)


def _known(run: Run, command: Command) -> bool:
    match command:
        case Start() | Fallback():
            return command.flow in run.pack.flows
        case Cancel() | Continue():
            return command.flow is None or command.flow in run.pack.flows
        case SetSlot():  # a choice slot is never set by name, so no model can pick an id
            size = len(json.dumps(command.value, ensure_ascii=False))
            slot = run.pack.slots.get(command.slot)
            usable = bool(command.value) or command.value is None
            return isinstance(slot, ValueSlot) and usable and size <= MAX_VALUE
    return True


def _answers_a_proposal(run: Run, reading: Reading, commands: list[Command], lapsed: str | None) -> bool:
    """Consent comes from the rules' reading of the whole message, or from a button. Never from commands."""
    state, task = run.state, run.state.open_task
    agreed = next((each for each in state.tasks if each.proposal and each.proposal.approved_by), None)
    if reading.consent == "no" and agreed and agreed.state is TaskState.AWAITING_APPROVAL:
        task = agreed
    if task is None or (task.proposal is None and not task.declined):
        if reading.consent != "yes":
            return False
        if lapsed in run.pack.flows and lapsed:
            run.remark(run.wording("expired", title=run.title(lapsed)))
        elif task and task.asking and len(offered := task.offered.get(task.asking, [])) == 1:
            parts = isinstance(run.pack.slots[task.asking], PartsSlot)
            tasks.set_slot(run, task, task.asking, offered if parts else offered[0])
        elif task is None:
            run.remark(standing.nothing_open(run))
        return True
    if reading.consent == "yes":
        task.declined = task.declined and reading.bare
        run.turn.substantial = proposals.take_consent(run, task, reading.bare)
    elif reading.consent == "no" and not any(isinstance(command, Cancel) for command in commands):
        if task.declined or (task.proposal and task.proposal.showing == "queried"):
            requests.cancel(run, task)
        else:
            tasks.withdraw(run, task, "the customer did not agree")
            task.declined = True
    else:
        return reading.consent in ("ambiguous", "courtesy")
    return True


def _gives_proof(run: Run, reading: Reading) -> bool:
    state = run.state
    if state.account is not None:
        return False
    found = {"key": reading.keys, "contact": reading.contacts}
    state.proof |= {name: values[0][:200] for name, values in found.items() if values}
    return state.verifying and bool(reading.keys or reading.contacts)


def _about_a_key(run: Run) -> list[Command]:
    """A bare id answers the open task, or else asks about that record."""
    if run.state.open_task:
        return [Refer(words=run.turn.text)]
    for name, flow in run.pack.flows.items():
        if not flow.writes and any(isinstance(run.pack.slots[slot], RecordSlot) for slot in flow.asks):
            return [Start(flow=name, words=run.turn.text)]
    return []
