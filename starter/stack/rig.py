"""A throwaway Handrail on real servers, for scenarios, tests and benchmarks."""

import json
import tempfile
import uuid
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import groupby
from pathlib import Path
from typing import Any

from temporalio.api.history.v1 import HistoryEvent

import worker
from handrail.domain.base import Json, Mode
from handrail.domain.signals import WORKFLOW_PREFIX, CustomerMessage
from handrail.domain.tools import ToolCall
from handrail.errors import Problem
from handrail.packfiles import find_pack, load_pack
from handrail.processes.demo_shop import DemoShop
from handrail.settings import QUICK_FAILOVER, Settings
from handrail.store import writes
from starter.client.conversations import Conversations, connected
from starter.stack.servers import RedisServer, TemporalServer


@dataclass
class Servers:
    """Slow to start, so rigs share them. Each rig has its own task queue and Redis keys."""

    folder: Path
    temporal: TemporalServer
    redis: RedisServer
    exits: ExitStack
    shops: dict[Path, tuple[DemoShop, bytes]] = field(default_factory=dict)

    def shop(self, pack_folder: Path) -> tuple[DemoShop, bytes]:
        """The pack's demo server, and its data as first seeded."""
        if pack_folder not in self.shops:
            data = self.folder / f"shop-{len(self.shops)}.json"
            shop = self.exits.enter_context(DemoShop(pack_folder, load_pack(pack_folder), data))
            self.shops[pack_folder] = shop, shop.load()
        return self.shops[pack_folder]


@contextmanager
def servers(ui: bool = False) -> Iterator[Servers]:
    cache = Settings().cache_dir
    with ExitStack() as exits:
        folder = Path(exits.enter_context(tempfile.TemporaryDirectory(prefix="handrail-")))
        temporal = exits.enter_context(TemporalServer(folder, cache, ui=ui))
        yield Servers(folder, temporal, exits.enter_context(RedisServer(folder, cache)), exits)


@dataclass
class Rig:
    settings: Settings
    conversations: Conversations
    shop: DemoShop | None = None
    seed: bytes = b"{}"

    async def say(self, conversation_id: str, text: str, customer_id: str = "demo", **fields: Any) -> str:
        """The replies to one message, joined. Empty if the reply waits on staff."""
        fields = {"message_id": uuid.uuid4().hex, "channel": "api"} | fields
        message = CustomerMessage(customer_id=customer_id, text=text, **fields)
        replies = await self.conversations.converse(conversation_id, message, 60)
        if replies is None:
            raise Problem("no reply within 60 seconds")
        return "\n".join(reply.text for reply in replies)

    async def writes(self, conversation_id: str, since: datetime | None = None) -> list[ToolCall]:
        """The writes that the conversation has started, from its histories back to the last idle close."""
        client, run_id = self.conversations.temporal, None
        events: list[HistoryEvent] = []
        while run_id != "":
            handle = client.get_workflow_handle(WORKFLOW_PREFIX + conversation_id, run_id=run_id)
            events[:0] = (await handle.fetch_history()).events
            run_id = events[0].workflow_execution_started_event_attributes.continued_execution_run_id
            if since and events[0].event_time.ToDatetime(UTC) < since:
                break
        recent = [event for event in events if not since or event.event_time.ToDatetime(UTC) >= since]
        scheduled = [event.activity_task_scheduled_event_attributes for event in recent]
        inputs = [each.input.payloads[0] for each in scheduled if each.activity_type.name == "write"]
        calls = await client.data_converter.decode(inputs, [ToolCall] * len(inputs))
        return [call for call, _ in groupby(calls)]  # attempts at one write are alike

    def shop_data(self) -> Json:
        assert self.shop is not None
        data: Json = json.loads(self.shop.load())
        return data

    def set_shop_data(self, data: Json | None = None) -> None:
        """Replace the demo shop's data. None puts back what it began with."""
        assert self.shop is not None
        self.shop.save(self.seed if data is None else json.dumps(data).encode())

    async def reset(self, *customers: str) -> None:
        """Put the demo shop back as it began, and forget these customers' writes, allowances and outcomes."""
        self.set_shop_data()
        store = self.conversations.store
        for customer in customers:
            await writes.erase(store, customer)
            await store.redis.delete(store.key("untold", customer))


@asynccontextmanager
async def rig(on: Servers, *, work: bool = True, **overrides: Any) -> AsyncIterator[Rig]:
    """`overrides` are settings. Without `work`, the caller runs any workers itself."""
    name = f"rig-{uuid.uuid4().hex[:8]}"
    own: dict[str, Any] = {"temporal_address": on.temporal.address, "redis_url": on.redis.url}
    own |= {"mode": Mode.AI_AUTO, "task_queue": name, "redis_prefix": name, **QUICK_FAILOVER}
    settings = Settings(**own | overrides)
    folder, shop, seed = find_pack(settings.pack), None, b"{}"
    if not settings.has_backend and load_pack(folder).demo:
        shop, seed = on.shop(folder)
        settings = settings.model_copy(update=shop.settings)
    async with connected(settings) as conversations:
        made = Rig(settings, conversations, shop, seed)
        if shop:
            made.set_shop_data()
        if work:
            async with worker.running(settings, conversations.temporal):
                yield made
        else:
            yield made
