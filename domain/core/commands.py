"""Carrying out what a turn was understood to say. Commands may come from a model, so none is trusted."""

import json

from domain.core import handoff, tasks, writes
from domain.core.run import Run
from domain.machines import TaskState
from domain.pack import ChoiceSlot, PartsSlot, RecordSlot, ValueSlot
from domain.state import Inquiry, Task
from domain.understanding import (
    Cancel,
    Chat,
    Command,
    Escalate,
    Extraction,
    Fallback,
    Question,
    Reading,
    Refer,
    Resume,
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
        run.answer(writes.expire(run, task))
        if reading.consent:
            return
    if _answers_a_proposal(run, reading, commands, lapsed) or _gives_proof(run, reading):
        return
    if not commands and reading.keys:
        commands = _about_a_key(run)
    if not commands:
        run.remark(run.wording("chat" if reading.consent and not task else "rephrase"))
        return
    turn.reply.content.confidence = extraction.confidence
    turn.substantial = not all(isinstance(command, Chat) for command in commands)
    if turn.substantial and not any(isinstance(command, Question) for command in commands):
        state.misses = 0
    _Commands(run).carry_out(commands)


def _known(run: Run, command: Command) -> bool:
    match command:
        case Start() | Fallback():
            return command.flow in run.pack.flows
        case Cancel() | Resume():
            return command.flow is None or command.flow in run.pack.flows
        case SetSlot():  # a choice slot is never set by name, so no model can pick an id
            size = len(json.dumps(command.value, ensure_ascii=False))
            slot = run.pack.slots.get(command.slot)
            return isinstance(slot, ValueSlot) and bool(command.value) and size <= MAX_VALUE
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
            run.remark(run.wording("nothing_open"))
        return True
    if reading.consent == "yes":
        task.declined = False
        run.turn.substantial = writes.take_consent(run, task)
    elif reading.consent == "no" and not any(isinstance(command, Cancel) for command in commands):
        if task.declined:
            _cancel(run, task)
        else:
            tasks.withdraw(run, task, "the customer did not agree")
            task.declined = True
    else:
        return reading.consent == "ambiguous"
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


def _cancel(run: Run, task: Task) -> None:
    run.answer(run.wording("cancelled", title=run.title(task.flow)))
    tasks.end(run, task, "cancel", "the customer cancelled")


class _Commands:
    """One turn's commands, in order."""

    def __init__(self, run: Run) -> None:
        self.run = run
        self.before = self.target = run.state.open_task
        self.started: list[Task] = []
        self.fallback: Task | None = None

    def carry_out(self, commands: list[Command]) -> None:
        run, state = self.run, self.run.state
        for command in commands:
            self._do(command)
        for task in state.tasks:
            fallback = task.fallback and run.title(task.fallback)
            if task is not state.open_task and task.state is TaskState.AWAITING_CONFIRM:
                tasks.withdraw(run, task, "another task came first")  # so that no yes can be meant for it
            if task in self.started and task is not state.open_task and run.pack.flows[task.flow].writes:
                run.answer(run.wording("queued", title=run.title(task.flow), fallback=fallback))
            elif task is self.fallback and task not in self.started:
                run.answer(run.wording("fallback", fallback=fallback))
        if not (state.open_task or state.parts or run.turn.inquiry):
            noted = any(isinstance(command, SetSlot) for command in commands)
            run.remark(run.wording("noted" if noted else "rephrase"))

    def _do(self, command: Command) -> None:
        run, target = self.run, self.target
        match command:
            case Start():
                self._start(command)
            case SetSlot():
                self._set(command)
            case Refer() if target:
                tasks.add_hint(run, target, command.words)
            case Fallback() if target and command.flow != target.flow:
                target.fallback, self.fallback = command.flow, target
                if target.obstacle:
                    tasks.fail(run, target, target.obstacle, "the customer gave a fallback")
                    self.target = run.state.open_task
            case Cancel():
                task = self._find(command.flow) or self._find(command.flow, TaskState.AWAITING_APPROVAL)
                if task:
                    _cancel(run, task)
                    self.target = run.state.open_task
                else:
                    run.remark(run.wording("nothing_open"))
            case Resume():
                if task := self._find(command.flow):
                    self._bring_forward(task)
                elif filed := self._find(command.flow, TaskState.AWAITING_APPROVAL):
                    run.answer(run.wording("already_filed", title=run.title(filed.flow)))
                elif command.flow:
                    self._start(Start(flow=command.flow))
                else:
                    run.remark(run.wording("nothing_open"))
            case Question():
                run.turn.inquiry = Inquiry(words=command.words[:1000] or run.turn.text[:1000])
            case Chat():
                topic = run.pack.chat.get(command.topic) or run.pack.chat.get("other")
                run.remark(run.text(topic.reply) if topic else run.wording("chat"))

    def _find(self, flow: str | None, *states: TaskState) -> Task | None:
        states = states or (TaskState.COLLECTING_SLOTS, TaskState.AWAITING_CONFIRM)
        return next((t for t in self.run.state.tasks if t.state in states and flow in (None, t.flow)), None)

    def _bring_forward(self, task: Task) -> None:
        self.run.state.tasks.remove(task)
        self.run.state.tasks.insert(0, task)
        task.declined, self.target = False, task

    def _start(self, command: Start) -> None:
        run, state, before = self.run, self.run.state, self.before
        run.turn.requested = True
        same = self._find(command.flow)
        if same and (
            same not in self.started or [hint.words for hint in same.hints] in ([], [command.words])
        ):
            self._bring_forward(same)
            tasks.add_hint(run, same, command.words)
            return
        # A write waits its turn behind a task that is under way. A read is answered at once.
        under_way = before is not None and before in state.tasks and bool(before.slots)
        waits = run.pack.flows[command.flow].writes and under_way and not command.first
        ahead = [task for task in self.started if task in state.tasks and not command.first]
        position = len(state.tasks) if waits else max((state.tasks.index(t) + 1 for t in ahead), default=0)
        self.target = task = tasks.start(run, command.flow, position, "the customer asked")
        if task is None:
            return
        self.started.append(task)
        tasks.add_hint(run, task, command.words)
        if before is None:
            return
        if before in state.tasks and not (before.slots or run.pack.flows[before.flow].writes):
            tasks.end(
                run, before, "cancel", "the customer moved on"
            )  # or its answer would come out of the blue
        same_parts = set(tasks.slots_of(run, task, PartsSlot)) & before.slots.keys()
        if before.obstacle and same_parts:
            task.cause = before.obstacle
            if before in state.tasks:
                tasks.end(run, before, "cancel", f"the customer turned to {task.flow}")
        # In place of a task that was dropped just now, it is about the same things.
        tasks.inherit(run, task, before, RecordSlot if before in state.tasks else ChoiceSlot)

    def _set(self, command: SetSlot) -> None:
        run, slot = self.run, self.run.pack.slots[command.slot]
        remembered = isinstance(slot, ValueSlot) and slot.remember
        if remembered:
            run.change_person(memory=run.state.memory | {command.slot: command.value})
        talking = (TaskState.COLLECTING_SLOTS, TaskState.AWAITING_CONFIRM)
        for task in filter(None, [self.target, *run.state.tasks]):
            if task.state in talking and command.slot in run.pack.flows[task.flow].asks:
                tasks.set_slot(run, task, command.slot, command.value)
                if not remembered:
                    return
