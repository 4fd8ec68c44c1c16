"""Handrail and the floor, each with its worker in a process of its own, and the client that drives both."""

import asyncio
import sys
import time
import uuid
from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

import psutil
from redis import Redis
from temporalio.client import WorkflowHandle

from handrail.domain.entries import Entry, TurnEntry
from handrail.domain.signals import WORKFLOW_PREFIX, CustomerMessage
from handrail.processes.server import Server
from handrail.settings import QUICK_FAILOVER, Settings
from handrail.store import outbox
from starter.stack.rig import Rig, Servers, rig

# Rules answer these. There are seven, so that no window of turns falls in step with them.
SMALL_TALK = ("你好", "谢谢", "好的", "hello", "thanks", "ok", "在吗")
# Long enough for a worker to finish with an ack, which would otherwise be charged to the next turn.
REST_SECONDS = 0.05
PRODUCTION = {name: Settings.model_fields[name].default for name in QUICK_FAILOVER}


class WorkerProcess(Server):
    def __init__(
        self, on: Servers, made: Rig, command: list[str | Path], settings: dict[str, object]
    ) -> None:
        self._made, self._arguments = made, command
        shared = {"redis_url", "redis_prefix", "task_queue", "mcp_url", "mode"}
        given = {"anthropic_api_key": ""} | made.settings.model_dump(include=shared) | settings
        self._variables = [
            f"{'' if name.startswith('anthropic') else 'HANDRAIL_'}{name.upper()}={value}"
            for name, value in given.items()
        ]
        super().__init__(made.settings.task_queue, on.folder, [])

    def _command(self) -> list[str | Path]:
        address = f"TEMPORAL_ADDRESS={self._made.settings.temporal_address}"
        return ["env", address, *self._variables, *self._arguments]

    def _answers(self) -> bool:
        with Redis.from_url(self._made.settings.redis_url) as redis:
            return bool(redis.exists(self._made.conversations.store.key("worker")))


@dataclass
class Side:
    rig: Rig
    worker: psutil.Process
    bare: bool = False


@asynccontextmanager
async def handrail(on: Servers, **settings: object) -> AsyncIterator[Side]:
    """`handrail worker`, with default settings but for those given."""
    command = [Path(sys.executable).with_name("handrail"), "worker"]
    async with rig(on, work=False, messages_per_minute=1_000_000, **PRODUCTION) as made:
        with WorkerProcess(on, made, command, settings) as worker:
            yield Side(made, psutil.Process(worker.pid))


@asynccontextmanager
async def floor(on: Servers) -> AsyncIterator[Side]:
    async with rig(on, work=False, **PRODUCTION) as made:
        with WorkerProcess(on, made, [sys.executable, "-m", "benchmarks.speed.floor"], {}) as worker:
            yield Side(made, psutil.Process(worker.pid), bare=True)


class Chat:
    """One conversation, as a customer and a pull gateway that serves nobody else."""

    def __init__(self, side: Side, texts: Sequence[str] = SMALL_TALK, customer: str = "demo") -> None:
        self.id = uuid.uuid4().hex[:12]
        self.turns = 0
        self.reply = ""
        self._side, self._texts, self._customer = side, texts, customer
        self._conversations = side.rig.conversations
        self._online_until = 0.0

    @property
    def workflow(self) -> WorkflowHandle:
        return self._conversations.temporal.get_workflow_handle(WORKFLOW_PREFIX + self.id)

    async def turn(self, rest: float = REST_SECONDS) -> float:
        """Say the next text and ack the reply. Gives the milliseconds from message in to reply claimed."""
        conversations, text = self._conversations, self._texts[self.turns % len(self._texts)]
        if time.monotonic() > self._online_until:  # a real gateway would have been polling meanwhile
            await outbox.mark_online(conversations.store, self.id)
        message = CustomerMessage(
            message_id=uuid.uuid4().hex, customer_id=self._customer, text=text, channel=self.id
        )
        # The check of owner, rate and repeats before the signal is Handrail's, so the floor is spared it.
        send = conversations.signal if self._side.bare else conversations.deliver
        began = time.perf_counter()
        await send(self.id, message)
        items = await conversations.claim(self.id, wait_seconds=60)
        millis = (time.perf_counter() - began) * 1000
        if not items:
            raise RuntimeError(f"no reply to {text!r} within a minute")
        for item in items:
            await conversations.ack(item.id, item.lease, "sent")
        self.turns, self.reply = self.turns + 1, "\n".join(item.text for item in items)
        self._online_until = time.monotonic() + 30
        await asyncio.sleep(rest)
        return millis

    async def hurry_to(self, turn: int) -> None:
        while self.turns < turn:
            await self.turn(rest=0)

    async def expect_tier(self, tier: str) -> None:
        """Raises unless each turn was the kind that is being measured: read by `tier`, and auto-sent."""
        store = self._conversations.store
        bodies = await store.redis.hvals(store.key("entries", self.id))
        details = (Entry.model_validate_json(body).detail for body in bodies)
        kinds = Counter(
            (turn.tier, turn.decision, turn.retrievals + turn.model_calls)
            for turn in details
            if isinstance(turn, TurnEntry)
        )
        if kinds != {(tier, "AUTO_SEND", 0): self.turns}:
            raise RuntimeError(f"expected {self.turns} plain turns read by {tier}, and found {kinds}")
