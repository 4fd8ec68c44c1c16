"""Whole conversations, against a LangGraph agent on the same shop and the same scripted model."""

import asyncio
import time
import uuid
from collections import Counter
from collections.abc import AsyncIterator
from functools import partial

from benchmarks.speed import agent
from benchmarks.speed.dialogues import DIALOGUES, Turn
from benchmarks.speed.sides import REST_SECONDS, Chat, Side, handrail
from benchmarks.speed.table import Row
from handrail.settings import Settings
from starter.stack.rig import Servers
from tests.standins import claude

DELAY_SECONDS = 0.6


def _converse(turn: Turn, request: claude.Request) -> claude.Response:
    """It reads whatever the agent's model reads, apart from the orders, which it is shown."""
    if "round" in request.data:
        return claude.commands()
    if turn.asks:
        return claude.from_knowledge(request)
    reads = [call for call in turn.calls if call[0] == "get_product"]
    return (
        claude.tool_calls(*reads)
        if reads and "results" not in request.data
        else claude.commands(*turn.commands)
    )


class Contest:
    def __init__(self, model: claude.ClaudeStandIn, ours: Side, theirs: agent.Agent) -> None:
        self._model, self._ours, self._theirs = model, ours, theirs
        self._tokens = 0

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
            yield await chat.turn()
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

    async def play(self, delay: float, dialogues: list[tuple[str, str, list[Turn]]]) -> list[Counter[str]]:
        """Each side's totals. Raises unless both make the writes that the dialogues call for."""
        self._model.delay = delay
        totals = [Counter[str](), Counter[str]()]
        for dialogue in dialogues:
            ledgers = []
            for side, total in zip((self._handrail, self._langgraph), totals, strict=True):
                await self._ours.rig.reset(dialogue[0])
                self._model.reset()
                self._tokens = 0
                times = [millis async for millis in side(*dialogue)]
                total.update(turns=len(times), millis=sum(times))
                total.update(calls=len(self._model.requests), tokens=self._tokens)
                ledgers.append([(e["tool"], e["arguments"]) for e in self._ours.rig.shop_data()["ledger"]])
            writes = [call for turn in dialogue[2] if not turn.reply for call in turn.calls]
            if ledgers != [writes, writes]:
                raise RuntimeError(f"both ledgers should be {writes}, and they are {ledgers}")
        return totals


async def measure(servers: Servers, quick: bool) -> list[Row]:
    with claude.ClaudeStandIn() as model:
        async with handrail(servers, **model.settings) as ours:
            settings = Settings(mcp_url=ours.rig.settings.mcp_url, **model.settings)
            async with agent.running(settings, servers.folder / "checkpoints.sqlite") as theirs:
                contest = Contest(model, ours, theirs)
                await contest.play(0, DIALOGUES)  # to warm up
                slow = await contest.play(DELAY_SECONDS, DIALOGUES[:2] if quick else DIALOGUES)
                instant = await contest.play(0, DIALOGUES[:2] if quick else DIALOGUES * 2)

    def means(totals: list[Counter[str]], of: str) -> list[float]:
        return [total[of] / total["turns"] for total in totals]

    return [
        Row("mean turn at 600 ms a model call, against LangGraph", "ms", *means(slow, "millis")),
        Row("mean turn with an instant model, against LangGraph", "ms", *means(instant, "millis")),
        Row("model calls a turn, against LangGraph", "", *means(slow, "calls")),
        Row("tokens a turn, against LangGraph", "", *means(slow, "tokens")),
    ]
