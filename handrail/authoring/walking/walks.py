"""Playing one flow as a customer who answers every question, and who never agrees to a proposal.

A walk is one conversation. Its `path` says which answer to give to each question, and the first is given
past the path's end. Each walk shows what else could have been answered, and those paths are walked next,
the shortest first. So every record on offer is tried before a second reason or date is.
"""

from collections import Counter, deque
from dataclasses import dataclass, field
from typing import Literal, cast

from handrail.authoring.runner.conversation import Conversation
from handrail.authoring.walking.answers import plausible
from handrail.authoring.walking.reads import Reads
from handrail.domain import hours
from handrail.domain.base import Mode
from handrail.domain.core.tasks import slot_of
from handrail.domain.machines import TaskState
from handrail.domain.options import Options
from handrail.domain.pack import Pack, PhotoSlot, Policy, RecordSlot, StageRules, ValueSlot
from handrail.domain.payloads import Setup
from handrail.domain.records import AuditEvent
from handrail.domain.signals import Attachment, CustomerMessage
from handrail.domain.state import State
from handrail.domain.understanding import Choose, Command, Extraction, Reading, Scene, SetSlot, Start
from handrail.services import Services

MAX_WALKS = 30  # of one flow
MAX_QUESTIONS = 40  # in one walk
MAX_ANSWERS = 3  # to one question; but every record that the customer is offered is tried

Kind = Literal["proposal", "answer", "refusal", "handoff", "fault", "unfinished"]


@dataclass
class Walk:
    kind: Kind = "unfinished"
    cause: str = "too many questions"
    invented: bool = False  # it gave a made-up text, which a lookup may rightly not know
    faults: list[str] = field(default_factory=list)  # as audited, including those that the flow survived
    forks: list[int] = field(default_factory=list)  # how many answers each question had


class Walker:
    """Also stands in for the conversation's `Services`, where it reads each message as it was meant."""

    def __init__(self, pack: Pack, reads: Reads, customer: str) -> None:
        # With no drafts to wait for and no knowledge to search, only the flow decides how a walk ends.
        plain = {"policy": Policy(), "stages": dict.fromkeys(pack.stages, StageRules())}
        definition = pack.model_copy(update=plain).definition()
        self._setup = Setup(version="check", definition=definition, options=Options(mode=Mode.AI_AUTO))
        self._pack, self._customer = pack, customer
        self._meant: list[Command] = []
        self.shop, self.understanding = reads, self

    async def setup(self) -> Setup:
        return self._setup

    async def understand(self, _: Scene) -> Reading:
        return Reading(extraction=Extraction(commands=self._meant))

    async def walks(self, flow: str) -> list[Walk]:
        found: list[Walk] = []
        paths: deque[tuple[int, ...]] = deque([()])
        while paths and len(found) < MAX_WALKS:
            path = paths.popleft()
            found.append(walk := await self._walk(flow, path))
            for at in range(len(path), len(walk.forks)):
                paths += [(*path, *[0] * (at - len(path)), other) for other in range(1, walk.forks[at])]
        return found

    async def _walk(self, flow: str, path: tuple[int, ...]) -> Walk:
        talk, walk, asked = Conversation(cast(Services, self)), Walk(), Counter[str]()
        self.shop.withheld = self.shop.outage = None
        question, answers = "", self._openings(flow, talk)
        for at in range(MAX_QUESTIONS):
            if asked[question] >= len(answers):
                walk.cause = f"no answer for `{slot_of(question)}` was accepted"
                break
            # A question that comes again, after a `retry`, gets the next answer.
            self._meant = answers[((path[at] if at < len(path) else 0) + asked[question]) % len(answers)]
            is_record = isinstance(self._pack.slots.get(slot_of(question)), RecordSlot)
            walk.forks.append(
                1 if asked[question] else min(len(answers), MAX_WALKS if is_record else MAX_ANSWERS)
            )
            walk.invented |= any(
                isinstance(it, SetSlot) and self._pack.slots[it.slot].type == "text" for it in self._meant
            )
            asked[question] += 1
            message = CustomerMessage(message_id=str(at), customer_id=self._customer, text="...")
            if not self._meant:
                message.attachments = [Attachment(kind="image", url="/photo.jpg")]
            await talk.say(message, seconds=600)
            await talk.collect()
            assert talk.state is not None
            if ending := self._ending(talk.state, talk.store.audit):
                walk.kind, walk.cause = ending
                break
            question, answers = self._question(talk.state, talk)
        walk.faults = [it.reason for it in talk.store.audit if (it.machine, it.to) == ("pack", "fault")]
        return walk

    def _values(self, name: str, talk: Conversation) -> list[SetSlot]:
        slot, today = self._pack.slots[name], hours.local(self._pack, talk.now).date()
        values = plausible(slot, today) if isinstance(slot, ValueSlot) else []
        return [SetSlot(slot=name, value=value) for value in values]

    def _openings(self, flow: str, talk: Conversation) -> list[list[Command]]:
        """The bare request, and one that gives every value unasked, since some are never asked for."""
        given = [it for name in self._pack.flows[flow].asks for it in self._values(name, talk)[:1]]
        return [[Start(flow=flow)], [Start(flow=flow), *given]] if given else [[Start(flow=flow)]]

    def _question(self, state: State, talk: Conversation) -> tuple[str, list[list[Command]]]:
        assert state.open_task and state.open_task.asking
        name, menu = state.open_task.asking, state.on_offer
        if isinstance(self._pack.slots.get(name), PhotoSlot):
            return name, [[], [Choose(numbers=[1])]]  # with no command, a photo is sent
        values = self._values(slot_of(name), talk) if slot_of(name) else []  # or it asks whose a value is
        numbers = range(1, len(menu.offers) + 1) if menu and not values else ()
        return name, [[it] for it in values] or [[Choose(numbers=[number])] for number in numbers]

    def _ending(self, state: State, audit: list[AuditEvent]) -> tuple[Kind, str] | None:
        """None if the customer has been asked something."""

        def last(machine: str, *to: str) -> str:
            return next((it.reason for it in audit[::-1] if it.machine == machine and it.to in to), "")

        task = state.open_task
        if self.shop.withheld:
            return "unfinished", f"{self.shop.withheld!r} may write, so it was not called"
        if self.shop.outage:
            return "fault", self.shop.outage
        if state.handoff and state.handoff.reason == "FAULT":
            return "fault", last("pack", "fault")
        if state.handoff:
            return "handoff", state.handoff.reason
        if task and task.proposal:
            return "proposal", ""
        if task:
            return None if task.asking else ("unfinished", "it neither asked nor ended")
        cause = last("task", TaskState.FAILED)
        return ("refusal", cause) if cause else ("answer", "")
