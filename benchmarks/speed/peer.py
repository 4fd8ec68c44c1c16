"""Whole conversations, against a LangGraph agent on the same shop and the same scripted model.

`python -m benchmarks.speed.peer FILE` plays a file of dialogues once, untimed, and prints each turn.
"""

import asyncio
import sys
import time
import uuid
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path

from benchmarks.speed import agent
from benchmarks.speed.dialogues import DIALOGUES, Dialogue, Turn, read
from benchmarks.speed.sides import REST_SECONDS, Chat, Side, handrail
from benchmarks.speed.table import Row
from handrail.domain.talk import SEARCH
from handrail.settings import Settings
from starter.stack import rig
from tests.standins import claude

DELAY_SECONDS = 0.6
UNSHOWN = ("get_product", "search_products", "get_customer")  # Handrail's model is shown the orders


def _converse(turn: Turn, request: claude.Request) -> claude.Response:
    """It reads whatever the agent's model reads and it is not shown, one call a request as that does."""
    data = request.data
    sources = [it["id"] for it in data.get("passages", []) if it["id"] == turn.faq]
    if "round" in data:
        return claude.commands(say=turn.words, sources=sources)
    made = [it["tool"] for it in data.get("results", [])]
    reads = [call for call in turn.calls if call[0] in UNSHOWN][len(made) - made.count(SEARCH) :][:1]
    if turn.faq and not sources and SEARCH not in made:
        reads.append((SEARCH, {"query": turn.say}))
    if reads:
        return claude.tool_calls(*reads)
    missed = turn.say if turn.faq and not sources else ""
    return claude.commands(*turn.commands, say=turn.words, sources=sources, unanswered=missed)


class Contest:
    def __init__(self, model: claude.ClaudeStandIn, ours: Side, theirs: agent.Agent) -> None:
        self._model, self._ours, self._theirs = model, ours, theirs
        self._tokens = 0
        self.transcript: list[str] = []  # Handrail's side of it

    def _counted(self, response: object) -> object:
        def respond(request: claude.Request) -> claude.Response:
            given = response
            while callable(given):
                given = given(request)
            written = sum(claude.estimate_tokens(block.get("text", block)) for block in given.content)
            self._tokens += request.tokens + written
            return given

        return respond

    async def _handrail(self, customer: str, language: str, turns: list[Turn]) -> AsyncIterator[float]:
        chat = Chat(self._ours, [turn.say for turn in turns], customer)
        for kind in ("vet", "summarise"):
            self._model.default[kind] = self._counted(self._model.default[kind])
        for turn in turns:
            self._model.default["converse"] = self._counted(partial(_converse, turn))
            asked = len(self._model.requests)
            yield await chat.turn()
            kinds = [request.kind for request in self._model.requests[asked:]]
            self.transcript.append(f"> {turn.say}\n  model calls: {kinds}\n{chat.reply}\n")
        await asyncio.sleep(self._model.delay + 0.2)  # a summary may be under way, and it counts too

    async def _langgraph(self, customer: str, language: str, turns: list[Turn]) -> AsyncIterator[float]:
        thread = uuid.uuid4().hex
        for turn in turns:
            script = [claude.tool_calls(call) for call in turn.calls]
            for response in script:
                response.content[0]["id"] = f"toolu_{uuid.uuid4().hex[:24]}"
            script += [claude.text(turn.reply)] if turn.reply else []
            self._model.script("other", *map(self._counted, script))
            asked, began = len(self._model.requests), time.perf_counter()
            await self._theirs.turn(thread, customer, language, turn.say)
            yield (time.perf_counter() - began) * 1000
            if len(self._model.requests) - asked != len(script):
                raise RuntimeError(f"the agent left its script at {turn.say!r}")
            await asyncio.sleep(REST_SECONDS)

    async def play(self, delay: float, dialogues: list[Dialogue]) -> list[Counter[str]]:
        """Each side's totals. Raises unless both make the writes that the dialogues call for."""
        self._model.delay = delay
        totals = [Counter[str](), Counter[str]()]
        for dialogue in dialogues:
            ledgers = []
            for side, total in zip((self._handrail, self._langgraph), totals, strict=True):
                await self._ours.rig.reset(dialogue.customer)
                self._model.reset()
                self._tokens = 0
                times = [millis async for millis in side(*dialogue)]
                total.update(turns=len(times), millis=sum(times))
                total.update(calls=len(self._model.requests), tokens=self._tokens)
                ledgers.append([(e["tool"], e["arguments"]) for e in self._ours.rig.shop_data()["ledger"]])
            writes = [turn.calls[-1] for turn in dialogue.turns if turn.calls and not turn.reply]
            if ledgers != [writes, writes]:
                raise RuntimeError(f"both ledgers should be {writes}, and they are {ledgers}")
        return totals


@asynccontextmanager
async def _contest(servers: rig.Servers) -> AsyncIterator[Contest]:
    with claude.ClaudeStandIn() as model:
        async with handrail(servers, **model.settings) as ours:
            settings = Settings(mcp_url=ours.rig.settings.mcp_url, **model.settings)
            async with agent.running(settings, servers.folder / "checkpoints.sqlite") as theirs:
                yield Contest(model, ours, theirs)


async def measure(servers: rig.Servers, quick: bool) -> list[Row]:
    dialogues = DIALOGUES[:2] if quick else DIALOGUES
    async with _contest(servers) as contest:
        await contest.play(0, dialogues)  # to warm up
        slow = await contest.play(DELAY_SECONDS, dialogues)
        instant = await contest.play(0, dialogues if quick else dialogues * 2)

    def means(totals: list[Counter[str]], of: str) -> list[float]:
        return [total[of] / total["turns"] for total in totals]

    return [
        Row("mean turn at 600 ms a model call, against LangGraph", "ms", *means(slow, "millis"), at_most=0.7),
        Row("mean turn with an instant model, against LangGraph", "ms", *means(instant, "millis"), at_most=3),
        Row("model calls a turn, against LangGraph", "", *means(slow, "calls")),
        Row("tokens a turn, against LangGraph", "", *means(slow, "tokens")),
    ]


async def _show(dialogues: list[Dialogue]) -> None:
    with rig.servers() as servers:
        async with _contest(servers) as contest:
            try:
                await contest.play(0, dialogues)
            finally:
                print(*contest.transcript, sep="\n")
    print("Both sides made the writes that the dialogues call for.")


if __name__ == "__main__":
    asyncio.run(_show(read(Path(sys.argv[1]))))
