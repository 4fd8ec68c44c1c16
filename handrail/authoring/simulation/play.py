"""One conversation between the customer and an agent, and Handrail as that agent."""

from collections.abc import Awaitable, Callable
from datetime import date
from functools import partial
from typing import Protocol

from handrail.authoring.runner.conversation import Conversation
from handrail.authoring.scenarios.files import WriteCall
from handrail.authoring.scenarios.talk import CHANNEL
from handrail.authoring.simulation.customer import Customer
from handrail.authoring.simulation.run import Run, Turn
from handrail.domain.machines import TaskState
from handrail.domain.records import AuditEvent, View
from handrail.domain.signals import MAX_TEXT, CustomerMessage, DecideProposal
from handrail.errors import Problem
from handrail.processes.demo_shop import ShopEvent

MAX_TURNS = 20
REPLY_SECONDS = 600  # of the conversation's own clock


class Agent(Protocol):
    async def __call__(self, said: str) -> Turn: ...

    async def hear(self, event: ShopEvent) -> Turn: ...


async def converse(goal: str, today: date, customer: Customer, agent: Agent) -> Run:
    run = Run()
    while said := await customer.next_message(goal, today, run.turns):
        if len(run.turns) == MAX_TURNS:
            run.cut_short = True
            break
        run.turns.append(turn := await agent(said[:MAX_TEXT]))
        if turn.handoff or turn.error:
            break
    return run


async def follow(run: Run, agent: Agent, happen: Callable[[], Awaitable[list[ShopEvent]]]) -> None:
    """The shop acts until it has nothing left to act on. What comes of that counts to the last turn."""
    for _ in range(MAX_TURNS):
        if not run.turns or not (events := await happen()):
            return
        for event in events:
            run.turns[-1].add(await agent.hear(event))


class Handrail:
    """Staff approve each write that waits for them, at once and unread. They do nothing else."""

    def __init__(self, talk: Conversation, customer_id: str, anonymous: bool = False) -> None:
        self._talk, self._customer_id, self._anonymous = talk, customer_id, anonymous
        self._messages = self._answered = 0
        self._known: set[tuple[str, str | None]] = (
            set()
        )  # the proposals, approvals and drafts that have been counted

    async def __call__(self, said: str) -> Turn:
        self._messages += 1
        message = CustomerMessage(
            message_id=f"message-{self._messages}",
            customer_id=self._customer_id,
            anonymous=self._anonymous,
            channel=CHANNEL,
            text=said,
        )
        return await self._turn(said, partial(self._talk.say, message, REPLY_SECONDS))

    async def hear(self, event: ShopEvent) -> Turn:
        return await self._turn("", partial(self._talk.hear, event.name, event.key))

    async def _turn(self, said: str, begin: Callable[[], Awaitable[None]]) -> Turn:
        talk, turn = self._talk, Turn(said)
        audited = len(talk.store.audit)
        spent = talk.store.view.tokens if talk.store.view else 0
        try:
            await begin()
            view = await self._listen(turn)
            while filed := self._next_filed(view):
                turn.approvals += 1
                await talk.act(DecideProposal(proposal=filed, action="approve", agent="simulation"))
                view = await self._listen(turn)
            turn.left_for_staff = sum(self._new(w.kind, w.id) for w in view.waits if w.kind == "draft")
            turn.handoff, turn.tokens = view.handoff.reason if view.handoff else "", view.tokens - spent
        except Problem as problem:
            turn.error = str(problem)
        self._note_writes(turn, talk.store.audit[audited:])
        return turn

    def _note_writes(self, turn: Turn, audit: list[AuditEvent]) -> None:
        """Writes are answered in the order in which they began. The task's next move tells the outcome."""
        answered, succeeded = None, False
        for event in audit:
            waiting = self._talk.writes[self._answered :]
            if event.machine == "tool" and waiting and event.reason.partition(":")[0] == waiting[0].tool:
                answered, succeeded = waiting[0], event.to == "succeeded"
                self._answered += 1
            elif answered and event.machine == "task" and event.before == TaskState.DISPATCHING_MCP:
                if event.to == TaskState.RESOLVED or (event.to == TaskState.WAITING and succeeded):
                    turn.writes.append(WriteCall(tool=answered.tool, arguments=answered.arguments))
                elif event.to not in (TaskState.FAILED, TaskState.WAITING):  # where a refused later call goes
                    turn.error = f"it is not known whether {answered.tool} took effect"
                answered = None

    def _next_filed(self, view: View) -> str | None:
        return next((w.id for w in view.waits if w.kind == "approval" and self._new(w.kind, w.id)), None)

    def _new(self, kind: str, name: str | None) -> bool:
        new = (kind, name) not in self._known
        self._known.add((kind, name))
        return new

    async def _listen(self, turn: Turn) -> View:
        replies = await self._talk.collect()
        view, state = self._talk.store.view, self._talk.state
        assert view and state
        turn.reply = "\n".join(filter(None, [turn.reply, *(reply.text for reply in replies)]))
        shown = {reply.proposal_id for reply in replies}
        for proposal in (task.proposal for task in view.tasks):
            if proposal and proposal.id in shown and self._new("proposal", proposal.id):
                turn.proposals.append(WriteCall(tool=proposal.tool, arguments=proposal.arguments))
        titles = {offer.id for offer in state.menu.offers if offer.passage} if state.menu else set()
        turn.faq_menus += sum(any(each.id in titles for each in reply.choices) for reply in replies)
        return view
