"""Carrying out one turn's commands on the task stack, in order."""

from handrail.domain.core import standing, tasks
from handrail.domain.core.run import Run
from handrail.domain.machines import TaskState
from handrail.domain.pack import ChoiceSlot, PartsSlot, RecordSlot, ValueSlot
from handrail.domain.state import Inquiry, Task
from handrail.domain.understanding import (
    Cancel,
    Chat,
    Command,
    Continue,
    Fallback,
    Question,
    Refer,
    SetSlot,
    Start,
)


def cancel(run: Run, task: Task) -> None:
    run.answer(standing.nothing_changed(run, "cancelled", task))
    tasks.end(run, task, "cancel", "the customer cancelled")


class Requests:
    def __init__(self, run: Run) -> None:
        self.run = run
        self.before = self.target = run.state.open_task
        self.started: list[Task] = []
        self.fallback: Task | None = None
        self.aside = False  # the turn asks a question

    def carry_out(self, commands: list[Command]) -> None:
        run, state = self.run, self.run.state
        self.aside = any(isinstance(command, Question) for command in commands)
        for command in commands:
            self._do(command)
        for task in state.tasks:
            fallback = task.fallback and run.title(task.fallback)
            task.in_focus = task is state.open_task and (task.in_focus or self.started == [task])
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
            case Fallback() if target:
                self._fall_back(target, command.flow)
            case Cancel():
                task = self._find(command.flow) or self._find(command.flow, TaskState.AWAITING_APPROVAL)
                if task:
                    cancel(run, task)
                    self.target = run.state.open_task
                else:
                    run.remark(standing.nothing_open(run))
            case Continue():
                if task := self._find(command.flow):
                    self._bring_forward(task)
                elif filed := self._find(command.flow, TaskState.AWAITING_APPROVAL):
                    run.answer(run.wording("already_filed", title=run.title(filed.flow)))
                elif command.flow:
                    self._start(Start(flow=command.flow))
                else:
                    run.remark(standing.nothing_open(run))
            case Question():
                run.turn.inquiry = Inquiry(words=command.words[:1000] or run.turn.text[:1000])
            case Chat():
                topic = run.pack.chat.get(command.topic) or run.pack.chat.get("other")
                run.remark(run.text(topic.reply) if topic else run.wording("chat"))

    def _find(self, flow: str | None, *states: TaskState) -> Task | None:
        states = states or (TaskState.COLLECTING_SLOTS, TaskState.AWAITING_CONFIRM)
        return next((t for t in self.run.state.tasks if t.state in states and flow in (None, t.flow)), None)

    def _fall_back(self, task: Task, flow: str) -> None:
        if not (self.started or task.obstacle):
            # In a message of its own, it belongs to the request that was noted last.
            waiting = (
                each for each in reversed(self.run.state.tasks) if each.state is TaskState.COLLECTING_SLOTS
            )
            task = next((each for each in waiting if not each.tried and each.flow != flow), task)
        if task.flow != flow:
            task.fallback, self.fallback = flow, task
            if task.obstacle:
                tasks.fail(self.run, task, task.obstacle, "the customer gave a fallback")
                self.target = self.run.state.open_task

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
        task.echo = bool(standing.earlier_requests(run, task))
        tasks.add_hint(run, task, command.words)
        task.slots = {
            name: state.memory[name] for name in run.pack.flows[task.flow].asks if name in state.memory
        }
        if before is None:
            return
        if before in state.tasks and not (before.slots or run.pack.flows[before.flow].writes):
            # Or its answer would later come out of the blue.
            tasks.end(run, before, "cancel", "the customer moved on")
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
            memory = run.state.memory | {command.slot: command.value}
            run.change_person(memory={name: value for name, value in memory.items() if value is not None})
        talking = (TaskState.COLLECTING_SLOTS, TaskState.AWAITING_CONFIRM)
        for task in filter(None, [self.target, *run.state.tasks]):
            # "And what does the other one cost?" names a value without correcting the task under way.
            elsewhere = (self.aside or self.target in self.started) and task not in self.started
            if remembered and elsewhere and command.slot in task.slots:
                continue
            if task.state in talking and command.slot in run.pack.flows[task.flow].asks:
                tasks.set_slot(run, task, command.slot, command.value)
                if not remembered:
                    return
