"""One task as one conversation: the in-process runner, the retail pack and its demo MCP server."""

import json
import tempfile
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from benchmarks.tasks.customer import Blind, Said
from benchmarks.tasks.shop import Data, Task, changes, wrong_writes
from handrail.authoring.runner.conversation import Conversation
from handrail.domain.base import Json
from handrail.domain.records import ProposalView
from handrail.domain.signals import CustomerMessage, DecideProposal
from handrail.domain.tools import ToolCall
from handrail.errors import Problem
from handrail.packfiles import find_pack, load_pack
from handrail.processes.demo_shop import DemoShop
from handrail.services import Services
from handrail.settings import Settings

MAX_TURNS = 60
FOLDER = find_pack("retail")
PACK = load_pack(FOLDER)


@dataclass
class Turn:
    said: Said
    reply: str
    proposal: Json | None = None  # the tool and arguments of the one that the reply makes
    writes: list[Json] = field(default_factory=list)  # those that the turn started, in the same form


@dataclass
class Result:
    task: int
    fewest: int
    turns: list[Turn] = field(default_factory=list)
    ending: str = "finished"
    right: bool = False
    wrong_writes: list[Json] = field(default_factory=list)

    @property
    def extra_turns(self) -> int:
        return max(0, len(self.turns) - self.fewest)

    def transcript(self) -> str:
        lines = [f"## task {self.task}: {'right' if self.right else 'missed'}, {self.ending}"]
        lines += [f"{self.extra_turns} extra turns, {len(self.wrong_writes)} wrong writes"]
        for turn in self.turns:
            lines += [f"> {'[tap] ' * bool(turn.said.choice_id)}{turn.said.text}", turn.reply]
            lines += [f"[written] {each['tool']} {each['arguments']}" for each in turn.writes]
        return "\n".join(lines) + "\n\n"


class Shop:
    def __init__(self, server: DemoShop) -> None:
        self._server, self.happen = server, server.happen

    def settings(self, **model: str) -> Settings:
        """No model unless one is given. The time limits are long, so that a busy machine causes no miss."""
        limits = dict.fromkeys(["tool_seconds", "extraction_seconds", "answer_seconds"], 60)
        given = {"model_provider": "anthropic", "anthropic_api_key": None} | limits | model
        return Settings(pack="retail", mode="AI_AUTO", mcp_url=self._server.url, **given)

    def read(self) -> Json:
        return json.loads(self._server.data_file.read_bytes())

    def fill(self, data: Json) -> None:
        draft = self._server.data_file.with_suffix(".new")  # the server must never read half a file
        draft.write_text(json.dumps(data), encoding="utf-8")
        draft.replace(self._server.data_file)


@contextmanager
def open_shop() -> Iterator[Shop]:
    with (
        tempfile.TemporaryDirectory(prefix="handrail-") as folder,
        DemoShop(FOLDER, PACK, Path(folder) / "shop.json") as server,
    ):
        yield Shop(server)


def _call(call: ToolCall | ProposalView) -> Json:
    arguments = {name: value for name, value in call.arguments.items() if name != "idempotency_key"}
    return {"tool": call.tool, "arguments": arguments}


async def approve_all(talk: Conversation, last: Turn) -> None:
    """When the customer has finished, staff agree to whatever waits for them, unread."""
    written = len(talk.writes)
    for wait in talk.store.view.waits:
        if wait.kind == "approval":
            await talk.act(DecideProposal(proposal=wait.id, action="approve", agent="benchmark"))
            await talk.wait(10)
            last.reply += "".join(f"\n{reply.text}" for reply in await talk.collect())
    last.writes += map(_call, talk.writes[written:])


async def _receive_all(talk: Conversation, shop: Shop, task: Task, last: Turn) -> None:
    """Then each parcel reaches the warehouse."""
    while events := await shop.happen("arrive", task.customer):
        written = len(talk.writes)
        for event in events:
            await talk.hear(event.name, event.key)
        last.reply += "".join(f"\n{reply.text}" for reply in await talk.collect())
        last.writes += map(_call, talk.writes[written:])
        await approve_all(talk, last)


async def _converse(talk: Conversation, shop: Shop, task: Task, customer: Blind, turns: list[Turn]) -> str:
    said, written = customer.next_message([], None), 0
    while said and len(turns) < MAX_TURNS:
        sender = {"message_id": uuid.uuid4().hex, "customer_id": task.customer, "channel": "api"}
        await talk.say(CustomerMessage(text=said.text, choice_id=said.choice_id, **sender), seconds=240)
        replies = await talk.collect()
        shown = {reply.proposal_id for reply in replies}
        proposal = next(
            (t.proposal for t in talk.store.view.tasks if t.proposal and t.proposal.id in shown), None
        )
        made, writes = proposal and _call(proposal), list(map(_call, talk.writes[written:]))
        turns.append(Turn(said, "\n".join(reply.text for reply in replies), made, writes))
        if talk.store.view.handoff:
            break
        said, written = customer.next_message(replies, proposal), len(talk.writes)
    await approve_all(talk, turns[-1])
    await _receive_all(talk, shop, task, turns[-1])
    view = talk.store.view
    if view.handoff:
        return "handed off"
    return "left at a question" if view.tasks else "left with staff" if view.draft else "finished"


async def play(services: Services, shop: Shop, data: Data, task: Task, customer: Blind) -> Result:
    before = data.shop(task)
    shop.fill(before)
    result = Result(task.id, customer.fewest)
    try:
        result.ending = await _converse(Conversation(services), shop, task, customer, result.turns)
    except Problem as error:
        result.ending = f"error: {error}"
    after = shop.read()
    result.right = changes(before, after) == task.effects
    result.wrong_writes = wrong_writes(after["ledger"], task)
    return result
