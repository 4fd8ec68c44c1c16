"""The workspace of one step: the state being changed, and the effects gathered so far."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from babel.dates import get_timezone_name

from handrail.domain import hours, machines
from handrail.domain.base import Json, Mode, Model, digest
from handrail.domain.entries import Detail, Doubt, Entry
from handrail.domain.events import Job
from handrail.domain.formats import PROSE
from handrail.domain.knowledge import Query
from handrail.domain.languages import cldr
from handrail.domain.machines import ModeTrigger, ReplyTrigger, TaskTrigger
from handrail.domain.options import Options
from handrail.domain.pack import Flow, Pack, Text, Wait, Write, from_definition, one_flow
from handrail.domain.payloads import Journal, Setup
from handrail.domain.records import AuditEvent, Person
from handrail.domain.speech import Part
from handrail.domain.state import Running, State
from handrail.domain.task import Task
from handrail.domain.templates import PackFault, evaluate, render, render_wording
from handrail.domain.turn import Turn
from handrail.domain.understanding import Tokens

MAX_PROPOSALS = 20
_LEADS_TO = {
    Mode.AI_AUTO: ModeTrigger.AUTOMATE,
    Mode.AI_ASSIST: ModeTrigger.ASSIST,
    Mode.HUMAN_ONLY: ModeTrigger.HAND_OVER,
}

MAX_DOUBTS = 4  # in one turn
MAX_DOUBTED = 500  # characters


class Refused(Exception):
    """A signal does not apply. Raised before any state is changed."""


@dataclass
class Run:
    state: State
    setup: Setup
    now: datetime
    draining: bool
    occasion: str = "timer"  # the signal, result or timer being handled, as the audit trail names it
    agent: str | None = None
    for_staff: Task | None = None  # while its walk speaks to their form
    synced: bool = False  # Redis answered in this very step
    facts_read: set[str] = field(default_factory=set)  # by the walks of this step
    journal: Journal = field(default_factory=Journal)
    jobs: list[Job] = field(default_factory=list)

    @property
    def pack(self) -> Pack:
        return self.setup.pack

    @property
    def options(self) -> Options:
        return self.setup.options

    @property
    def turn(self) -> Turn:
        assert self.state.turn is not None
        return self.state.turn

    @property
    def may_use_model(self) -> bool:
        return self.setup.model and self.state.counts.tokens < self.options.token_budget

    def new_id(self) -> str:
        self.state.counts.serial += 1
        return digest(self.state.nonce, self.state.counts.serial)

    def start(
        self,
        kind: str,
        request: Model,
        task: Task | None = None,
        subject: str = "",
        label: str = "",
        together: bool = False,
    ) -> None:
        """One job of a kind runs at a time, unless they are started `together`."""
        serial = self.state.counts.serial = self.state.counts.serial + 1
        running = Running(id=serial, task=task.id if task else None, subject=subject, label=label)
        self.state.jobs[f"{kind} {serial}" if together else kind] = running
        self.jobs.append(Job(self.state.counts.serial, kind, request, label))

    def audit(
        self, machine: str, to: str, reason: str, before: str | None = None, subject: str | None = None
    ) -> None:
        self.state.counts.audits += 1
        event = {"at": self.now, "machine": machine, "from": before, "to": to, "trigger": self.occasion}
        self.journal.audit.append(
            AuditEvent.model_validate(event | {"reason": reason, "subject": subject, "agent": self.agent})
        )
        if machine in ("tool", "gate", "policy", "knowledge", "pack"):
            self.state.notes.trail = [*self.state.notes.trail[-9:], f"{machine} {to}: {reason}"]

    def report(self, detail: Detail, name: str | None = None) -> None:
        """An entry with a `name` replaces an earlier one of that name."""
        self.journal.entries.append(
            Entry(id=name or self.new_id(), conversation_id=self.state.id, at=self.now, detail=detail)
        )

    def doubt(self, doubt: Doubt) -> None:
        """Longer words than a question's could not be learned, and would swell the state."""
        if len(doubt.words) <= MAX_DOUBTED and len(self.turn.entry.doubts) < MAX_DOUBTS:
            self.turn.entry.doubts.append(doubt)

    def spend(self, tokens: Tokens) -> None:
        self.state.counts.tokens += tokens.total
        entry = self.turn.entry
        entry.model_calls += 1
        entry.tokens = Tokens(
            input=entry.tokens.input + tokens.input, output=entry.tokens.output + tokens.output
        )

    def do_without_model(self, cause: str) -> None:
        """For the rest of the turn, rules read."""
        self.turn.entry.fallback = cause
        self.audit("model", "fallback", f"{cause}; the local tier answers")

    def refused(self) -> None:
        """A guard has failed, or a key was no candidate's. The model may have another round."""
        if self.state.turn and self.state.turn.talk:
            self.state.turn.talk.refused = True

    def tool_failed(self, tool: str, cause: str, text: str = "") -> None:
        self.audit("tool", "failed", f"{tool}: {cause}" + (f": {text[:300]}" if text else ""))
        if self.state.turn:
            self.state.turn.entry.tool_failures.append(tool)

    def change_person(self, **changes: Any) -> None:
        customer = self.state.customer
        customer.person = self.journal.person = (customer.person or Person()).model_copy(update=changes)

    def remember(self, values: Json) -> None:
        """Set remembered slots, or forget them with None."""
        memory = self.state.memory | values
        self.change_person(memory={name: value for name, value in memory.items() if value is not None})

    def move_mode(self, mode: Mode, reason: str) -> None:
        trigger = _LEADS_TO[mode]
        before, self.state.mode = self.state.mode, machines.follow(machines.MODE, self.state.mode, trigger)
        self.state.desk.resume_mode = before if mode is Mode.HUMAN_ONLY else mode
        self.audit("mode", mode, reason, before)

    def move_reply(self, trigger: ReplyTrigger, reason: str) -> None:
        before = self.state.reply_state
        self.state.reply_state = machines.follow(machines.REPLY, before, trigger)
        self.audit("reply", self.state.reply_state, reason, before)

    def move_task(self, task: Task, trigger: TaskTrigger, reason: str) -> None:
        before, task.state = task.state, machines.follow(machines.TASK, task.state, trigger)
        self.audit("task", task.state, reason, before, task.flow)
        self.state.tally.served |= trigger in (TaskTrigger.SUCCEED, TaskTrigger.FAIL)
        if task.proposal and trigger is not TaskTrigger.CLOSE:
            known = self.state.past.proposals | {task.proposal.id: task.state}
            self.state.past.proposals = dict(list(known.items())[-MAX_PROPOSALS:])

    def move_stage(self, stage: str | None) -> None:
        if stage and stage != self.state.dialogue.stage:
            self.audit("stage", stage, "the flow's rule", self.state.dialogue.stage)
            self.state.dialogue.stage = stage

    def terms(self, task: Task | None = None) -> Json:
        """Those in force, or those that this task's agreed proposal was made under."""
        agreed = task.proposal.terms if task and task.proposal and task.proposal.consented else {}
        return self.state.terms.over(self.pack.terms) | agreed

    def staff_return(self) -> datetime | None:
        """When staff are next at work, or None if they are now."""
        opening = self.state.terms.hours or self.pack.hours
        return opening.staff_return(self.pack.timezone, self.now) if opening else None

    def query(self, text: str) -> Query:
        """For the knowledge, whose answers must state the terms that the flows go by."""
        today = hours.local(self.pack, self.now).date()
        return Query(text=text, language=self.state.language, terms=self.state.terms, today=today)

    def given(self, task: Task | None = None) -> Json:
        """What every template and expression sees."""
        state = self.state
        # A pack that declares no terms may use the name for something else.
        terms = {"terms": self.terms(task)} if self.pack.terms else {}
        return (
            state.memory
            | terms
            | {
                "customer_id": state.owner,
                "language": state.language,
                **hours.clock(self.pack, self.now),
                "stage": state.dialogue.stage,
                "by_letter": state.channel_can.by_letter,
            }
        )

    def evaluate(self, source: str, values: Json) -> Any:
        return evaluate(source, values | self.pack.speaking(values.get("language", self.state.language)))

    def render(self, text: Text, values: Json) -> str:
        return render(text.of(values["language"]), values | self.pack.speaking(values["language"]))

    def render_for_staff(self, text: Text, values: Json) -> str:
        """Staff may not know the customer's language, and would take its "1.200 EUR" for a small sum."""
        return self.render(text, values | {PROSE: False})

    def pack_of(self, task: Task) -> Pack:
        """Where a task's flow and slots are. One that makes several calls may outlast the pack."""
        if task.sequel is None:
            return self.pack
        own = from_definition(task.sequel.definition)
        if self.state.language in own.languages or task.flow not in self.pack.flows:
            return own
        # It carries only two languages. While its flow is unchanged, the pack has the others.
        same = one_flow(self.setup.definition, task.flow, tuple(own.languages)) == task.sequel.definition
        return self.pack if same else own

    def flow_of(self, task: Task) -> Flow:
        return self.pack_of(task).flows[task.flow]

    def step_in_hand(self, task: Task) -> Write | Wait:
        """The step that a task was dispatched from, or the one under its `next` that it has come to."""
        first = self.flow_of(task).steps[task.ending]
        assert isinstance(first, Write)
        index = task.sequel.in_hand.index if task.sequel else None
        return first if index is None else first.next[index]

    def write_step(self, task: Task) -> Write:
        step = self.step_in_hand(task)
        assert isinstance(step, Write)
        return step

    def text(self, text: Text, **values: Any) -> str:
        """Wording that no flow's step depends on, so a fault in it must not stop the conversation."""
        source = text.of(self.state.language)
        try:
            return render_wording(source, self.given() | self.pack.speaking(self.state.language) | values)
        except PackFault as fault:
            self.audit("pack", "fault", str(fault))
            return "..."

    def title(self, flow: str) -> str:
        # Another conversation's write may be from another version of the pack.
        packs = (self.pack, *map(self.pack_of, self.state.tasks))
        return next((self.text(pack.flows[flow].title) for pack in packs if flow in pack.flows), flow)

    def wording(self, name: str, **values: Any) -> str:
        own = self.pack.wording.get(f"{name}_by_letter") if self.state.channel_can.by_letter else None
        return self.text(own or self.pack.wording[name], **values)

    def notice(self, name: str, **values: Any) -> str:
        """Wording that promises a person's reply, and so must know when people are at work."""
        back, language = self.staff_return(), self.state.language
        when = back and self.wording("day_and_time", **hours.in_words(back, language))
        zone = get_timezone_name(back or hours.local(self.pack, self.now), locale=cldr(language))
        return self.wording(name, back=when, timezone=zone, **values)

    def say(self, part: Part) -> None:
        """While staff have the conversation, the AI has nothing to say but how a write ended."""
        task = self.for_staff
        if task and task.form and task.state is not machines.TaskState.AWAITING_APPROVAL:
            task.form.said = list(dict.fromkeys([*task.form.said, part.text]))
            if not task.form.known:
                return  # the customer has heard nothing of this request, and nothing has been done
        if part.kind == "outcome" or not self.state.with_staff:
            self.state.speech.parts.append(part)

    def remark(self, text: str) -> None:
        self.say(Part(kind="remark", text=text))

    def answer(self, text: str) -> None:
        self.say(Part(kind="answer", text=text))

    def outcome(self, text: str, filed: str | None = None) -> None:
        self.state.speech.drop("prompt")  # a task has moved, so there may be something else to ask
        self.say(Part(kind="outcome", text=text, filed=filed))
