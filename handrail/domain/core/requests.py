"""Carrying out one turn's commands on the task stack, in order."""

from handrail.domain.core import addresses, candidates, handoff, menus, standing, tasks, units
from handrail.domain.core.run import Run
from handrail.domain.entries import Doubt
from handrail.domain.fitting import NO_TOOL
from handrail.domain.knowledge import Evidence
from handrail.domain.machines import TaskState, TaskTrigger
from handrail.domain.pack import ChoiceSlot, PartsSlot, RecordSlot, ValueSlot
from handrail.domain.postal import text_of
from handrail.domain.task import Task
from handrail.domain.turn import Inquiry
from handrail.domain.understanding import (
    FRUSTRATED,
    HELP,
    Cancel,
    Chat,
    Command,
    Continue,
    Decline,
    Escalate,
    Fallback,
    Give,
    Question,
    Refer,
    SetSlot,
    Speak,
    Start,
)

MAX_QUESTIONS = 5  # in one turn; any more are taken as part of the last


def escalation(run: Run, commands: list[Command]) -> str | None:
    """The reason to hand off, if the commands hold one."""
    for command in commands:
        if isinstance(command, Escalate):
            return command.reason
        flow = run.pack.flows.get(command.flow) if isinstance(command, Start) else None
        if flow and flow.handoff and flow.handoff != NO_TOOL:  # the walk leaves that one request for staff
            return flow.handoff
    return None


def serve(run: Run, commands: list[Command]) -> None:
    """Carry out more commands, later in a turn."""
    if reason := escalation(run, commands):
        handoff.hand_off(run, reason)
    else:
        run.turn.commands += commands
        Requests(run).carry_out(commands)


class Requests:
    def __init__(self, run: Run) -> None:
        self.run = run
        self.before = run.state.open_task  # the task that was open when the turn began
        self.target = self.before  # the task that the next command is about
        self.started: list[Task] = []
        self.fallback: Task | None = None  # the task that this turn gave a fallback
        self.commands: list[Command] = []
        self.aside = False  # the turn asks a question

    def carry_out(self, commands: list[Command]) -> None:
        run, state = self.run, self.run.state
        self.commands = commands
        self.aside = any(isinstance(command, Question) for command in commands)
        for command in commands:
            self._do(command)
        for task in state.tasks:
            self._acknowledge(task)
        if state.open_task or state.speech.parts or run.turn.inquiries or Speak() in run.turn.commands:
            return
        if any(isinstance(command, SetSlot) for command in commands):
            run.remark(run.wording("noted"))
        else:
            menus.not_understood(run)

    def _acknowledge(self, task: Task) -> None:
        """Say what was noted for later, and leave no proposal standing but the open task's."""
        run = self.run
        is_open, fallback = task is run.state.open_task, task.fallback and run.title(task.fallback)
        task.in_focus = is_open and (task.in_focus or self.started == [task])
        if not is_open and task.state is TaskState.AWAITING_CONFIRM:
            tasks.withdraw(run, task, "another task came first")  # so that no yes can be meant for it
        if task in self.started and not is_open and run.pack.flows[task.flow].writes:
            task.unannounced = True
        elif task is self.fallback and task not in self.started:
            run.answer(run.wording("fallback", fallback=fallback))

    def _do(self, command: Command) -> None:
        run, target = self.run, self.target
        match command:
            case Start():
                self._start(command)
            case SetSlot():
                self._set(command)
            case Give():
                self.target = run.state.task(command.task) if command.task else target
                if self.target and not self.target.begun:
                    self.target.picks |= command.slots
            case Refer() if target and not units.placing(target):  # there, a name chooses no parts
                tasks.add_hint(run, target, command.words)
            case Fallback() if target:
                self._fall_back(target, command)
            case Continue() if (task := run.state.task(command.task)) and task.state in tasks.TALKING:
                self._bring_forward(task)
            case Cancel() if (task := run.state.task(command.task)) and task.state in tasks.TALKING:
                standing.cancel(run, task)
                self.target = run.state.open_task
            case Cancel():
                self._cancel(command)
            case Continue():
                self._continue(command.flow)
            case Decline() if self.before and self.before.state is TaskState.AWAITING_CONFIRM:
                tasks.hold_off(run, self.before)
            case Question():
                self._inquire(command)
            case Chat():
                self._chat(command.topic)

    def _inquire(self, question: Question) -> None:
        run, words = self.run, question.words or self.run.turn.words
        if len(run.turn.inquiries) == MAX_QUESTIONS:
            words = f"{run.turn.inquiries.pop().words} {words}"
        served = [name for name, flow in run.pack.flows.items() if flow.handoff != NO_TOOL]
        maybe = [each for each in question.maybe if each.flow in served][: menus.MAX_FLOWS]
        maybe = [each.model_copy(update={"words": each.words[: tasks.MAX_HINT]}) for each in maybe]
        evidence = Evidence(verdict="missing") if question.missed else None
        run.turn.inquiries.append(Inquiry(words=words[:1000], maybe=maybe, evidence=evidence))

    def _chat(self, name: str) -> None:
        run = self.run
        if name == FRUSTRATED:
            menus.apologise(run)
        elif name == HELP and HELP not in run.pack.chat:
            menus.services(run)
        else:
            topic = run.pack.chat.get(name) or run.pack.chat.get("other")
            run.remark(run.text(topic.reply) if topic else run.wording("chat"))
            if name == "other":  # a question on a subject that the pack has never met can look like this
                run.doubt(Doubt(kind="not_understood", words=run.turn.words))

    def _cancel(self, command: Cancel) -> None:
        """A request that waits for approval is withdrawn only when no other can be meant."""
        run, flow = self.run, command.flow
        filed = [it for it in run.state.tasks if it.state is TaskState.AWAITING_APPROVAL and not it.begun]
        filed = [it for it in filed if flow in (None, it.flow) and command.task in (None, it.id)]
        named = filed[0] if len(filed) == 1 and (flow or command.task) else None
        if task := named if command.task else self._find(flow) or named:
            if command.words and self._may_go_on(task):
                self._bring_forward(task)
                tasks.add_hint(run, task, command.words, drops=True)
                return
            standing.cancel(run, task)
            self.target = run.state.open_task
        elif filed:
            menus.which_to_withdraw(run, filed)
        else:
            run.remark(f"{standing.nothing_open(run)}\n{run.wording('cannot_stop')}")

    def _may_go_on(self, task: Task) -> bool:
        """Whether the words may call off only some of its things, or a thing that it is not about."""
        run = self.run
        records, parts = (tasks.slots_of(run, task, kind) for kind in (RecordSlot, PartsSlot))
        if task.state not in tasks.TALKING or not all(name in task.slots for name in records + parts):
            return False
        return bool((parts and not task.obstacle) or (records and tasks.alongside(run, task))) or any(
            len(set(task.slots[name])) > 1 for name in parts
        )

    def _continue(self, flow: str | None) -> None:
        run = self.run
        if task := self._find(flow):
            self._bring_forward(task)
        elif filed := self._find(flow, TaskState.AWAITING_APPROVAL):
            run.state.dialogue.filed = filed.id
            run.answer(run.wording("already_filed", title=run.title(filed.flow)))
        elif self._find(flow, TaskState.WAITING):
            run.answer(standing.nothing_open(run))
        elif flow:
            run.turn.commands.append(start := Start(flow=flow))
            self._start(start)
        else:
            run.remark(standing.nothing_open(run))

    def _find(self, flow: str | None, *states: TaskState) -> Task | None:
        states = states or tasks.TALKING
        return next((t for t in self.run.state.tasks if t.state in states and flow in (None, t.flow)), None)

    def _fall_back(self, task: Task, command: Fallback) -> None:
        flow = command.flow
        if not (self.started or task.obstacle or self.run.turn.talk):
            # "If not, refund it", sent as a message of its own, is about the request that was noted last.
            waiting = (
                each for each in reversed(self.run.state.tasks) if each.state is TaskState.COLLECTING_SLOTS
            )
            task = next((each for each in waiting if not each.tried and each.flow != flow), task)
        if task.flow != flow or command.slots:
            task.fallback, task.fallback_picks, self.fallback = flow, command.slots, task
            if task.obstacle:
                tasks.fail(self.run, task, task.obstacle, "the customer gave a fallback")
                self.target = self.run.state.open_task

    def _bring_forward(self, task: Task) -> None:
        tasks.bring_forward(self.run, task)
        self.target = task

    def _start(self, command: Start) -> None:
        run, state = self.run, self.run.state
        same = None if command.apart else self._find(command.flow)
        # Two requests for one flow in one message are two tasks, if they name different things.
        if same and (same not in self.started or [it.words for it in same.hints] in ([], [command.words])):
            self._bring_forward(same)
            tasks.add_hint(run, same, command.words)
            return
        self.target = task = tasks.start(run, command.flow, self._position(command), "the customer asked")
        if task is None:
            return
        self.started.append(task)
        task.may_repeat = bool(standing.earlier_requests(run, task))
        tasks.add_hint(run, task, command.words)
        asks = run.pack.flows[task.flow].asks
        task.slots = {name: state.memory[name] for name in asks if name in state.memory}
        if command.apart:
            return
        if self.before:
            self._follow_on(task, self.before)
        elif not run.pack.flows[task.flow].writes:  # "how is it going?" is about what staff have
            for filed in (it for it in reversed(state.tasks) if it.begun or it.state in standing.WITH_STAFF):
                tasks.inherit(run, task, filed)

    def _position(self, command: Start) -> int:
        """A write waits its turn behind a task that is under way. A read is answered at once."""
        stack, before = self.run.state.tasks, self.before
        if command.first:
            return 0
        if before in stack and before.slots and self.run.pack.flows[command.flow].writes:
            return len(stack)
        flows = self.run.pack.flows
        ahead = [
            it
            for it in self.started
            if it in stack and (flows[command.flow].writes or not flows[it.flow].writes)
        ]
        return max((stack.index(task) + 1 for task in ahead), default=0)

    def _follow_on(self, task: Task, before: Task) -> None:
        """Settle what a new task takes from the one that was open, and whether it replaces that one."""
        run, stack = self.run, self.run.state.tasks
        # A read that has not even found its record is dropped. If it stayed, then once the new task ended
        # the customer would be asked "which order?" about a question that they have forgotten.
        if before in stack and not (before.slots or run.pack.flows[before.flow].writes):
            tasks.end(run, before, TaskTrigger.CANCEL, "the customer moved on")
        # "That one is out of stock", then "refund it then": the obstacle is why, and the old task is over.
        if before.obstacle and set(tasks.slots_of(run, task, PartsSlot)) & before.slots.keys():
            task.cause = before.obstacle
            if before in stack:
                tasks.end(run, before, TaskTrigger.CANCEL, f"the customer turned to {task.flow}")
        # Beside the old task it shares only the record. In its place it is about the same parts too.
        tasks.inherit(run, task, before, RecordSlot if before in stack else ChoiceSlot)

    def _set(self, command: SetSlot) -> None:
        run, slot = self.run, self.run.pack.slots[command.slot]
        remembered = isinstance(slot, ValueSlot) and slot.remember
        if slot.type == "address":
            command = addresses.as_text(command, self.target and self.target.slots.get(command.slot))
        if command.may_describe and self.target:
            if candidates.describes_one(run, self.target, words := str(text_of(command.value))):
                tasks.add_hint(run, self.target, words)
                return
            run.remark(run.wording("noted"))
        if command.flaw:
            run.answer(run.wording(command.flaw, currency=getattr(slot, "currency", None)))
        if remembered:
            run.remember({command.slot: command.value})
        for task in filter(None, [self.target, *run.state.tasks]):
            # "And what does the other one cost?" names a value without correcting the task under way.
            elsewhere = (self.aside or self.target in self.started) and task not in self.started
            if remembered and elsewhere and command.slot in task.slots:
                continue
            if task.state in tasks.TALKING and command.slot in run.pack.flows[task.flow].asks:
                if command.slot in run.pack.flows[task.flow].per_unit:
                    # The words were read against the units of the task that was open.
                    own = command if task is self.before else command.model_copy(update={"unit": None})
                    units.give(run, task, own, self.commands)
                    return
                asked = task.asking if tasks.slot_of(task.asking or "") == command.slot else None
                tasks.set_slot(run, task, asked or command.slot, command.value)
                if not remembered:
                    return
