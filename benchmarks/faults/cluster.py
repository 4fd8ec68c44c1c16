"""A deployment as separate processes, each of which can be killed and started again."""

import asyncio
import json
import subprocess
import sys
import tarfile
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

from benchmarks.faults.cast import Case
from benchmarks.faults.forking import Forked
from benchmarks.faults.lead import DELIVERED_DAYS_AGO
from benchmarks.faults.relay import Relay
from benchmarks.faults.words import ITEMS, PRICE
from handrail.domain.base import Json
from handrail.domain.pack import Demo
from handrail.errors import Problem
from handrail.packfiles import find_pack, load_pack
from handrail.processes.demo_shop import DemoShop
from handrail.processes.server import HOST, Server, free_port
from handrail.settings import QUICK_FAILOVER, Settings
from starter.stack.servers import RedisServer, TemporalServer
from tests.standins.mailbox import Mailbox

Backend = Literal["mcp", "rest"]

TOKEN = "campaign-token"
WIDGET_SECRET = "the campaign signs its customers in with this"
WIDGET = {
    "HANDRAIL_WIDGET_ORIGINS": '["https://shop.example"]',
    "HANDRAIL_WIDGET_SECRET": WIDGET_SECRET,
    # Every customer comes from one address.
    "HANDRAIL_WIDGET_SESSIONS_PER_HOUR": "1000000",
    "HANDRAIL_WIDGET_MESSAGES_PER_HOUR": "1000000",
    "HANDRAIL_WIDGET_STREAMS_PER_ADDRESS": "1000000",
}
# A send's lease is eight timeouts long, and a `serve` that is killed holds its mail for that long.
EMAIL = {"HANDRAIL_EMAIL_POLL_SECONDS": "0.5", "HANDRAIL_EMAIL_TIMEOUT_SECONDS": "2"}
RELEASE = "262dfd0"
ANSWER_DELAY = 0.4  # seconds from the shop's commit to its answer


class Handrail(Server):
    """`handrail worker`, or with a port `handrail serve`."""

    def __init__(self, name: str, folder: Path, env: dict[str, str], port: int | None = None) -> None:
        self._env, self._port = env, port
        self._arguments = ["serve", "--port", str(port)] if port else ["worker"]
        self.url = f"http://{HOST}:{port}"
        self._earlier = ""
        self.release: Path | None = None  # the source that it runs, if not today's
        self.forks = False  # whether today's code is forked, and not run as a command
        self.relays: dict[str, Relay] = {}  # by the server that each leads to
        super().__init__(name, folder, [port] if port else [])

    def _command(self) -> list[str | Path]:
        env = self._env | ({"PYTHONPATH": str(self.release)} if self.release else {})
        variables = [f"{name}={value}" for name, value in env.items()]
        return ["env", *variables, Path(sys.executable).with_name("handrail"), *self._arguments]

    def _spawn(self) -> None:
        self._earlier = self.output()
        if self.release or not self.forks:
            super()._spawn()
            return
        self.log.write_text("")
        self._process = forked = Forked(self._arguments, self._env, self.log)
        self._held.callback(forked.wait)
        self._held.callback(forked.kill)

    def _answers(self) -> bool:
        return self.says("Serving on" if self._port else "Working on")

    def says(self, words: str) -> bool:
        """Whether it is running, and has logged these since it was started."""
        return bool(self.pid) and words in self.log.read_text()

    def output(self) -> str:
        """Its log, through all restarts."""
        return self._earlier + (self.log.read_text() if self.log.exists() else "")


async def start(*servers: Server) -> None:
    await asyncio.gather(*(asyncio.to_thread(server.start) for server in servers))


def released_source(folder: Path) -> Path:
    archive, command = folder / "release.tar", ["git", "-C", str(Path(__file__).parents[2]), "archive"]
    if subprocess.run([*command, f"--output={archive}", RELEASE]).returncode:
        raise Problem(f"the upgrade needs a checkout that has the released commit, {RELEASE}")
    with tarfile.open(archive) as files:
        files.extractall(folder / "release", filter="data")
    return folder / "release"


def _odd_shop(backend: Backend, data_file: Path) -> DemoShop:
    server, openapi = ("rest_shop.py", "/openapi.json") if backend == "rest" else ("shop.py", None)
    demo = Demo(server=server, openapi=openapi, customer="")
    pack = load_pack(find_pack("retail")).model_copy(update={"demo": demo})
    return DemoShop(Path(__file__).parent, pack, data_file)


def environment(temporal: TemporalServer, redis: RedisServer, shop: DemoShop) -> dict[str, str]:
    return {
        "TEMPORAL_ADDRESS": temporal.address,
        "ANTHROPIC_API_KEY": "",
        **{f"HANDRAIL_{name.upper()}": str(value) for name, value in QUICK_FAILOVER.items()},
        "HANDRAIL_PACK": "retail",
        "HANDRAIL_REDIS_URL": redis.url,
        **{f"HANDRAIL_{name.upper()}": value for name, value in shop.settings.items() if value},
        "HANDRAIL_MODE": "AI_AUTO",
        "HANDRAIL_EMBEDDING_MODEL": "off",
        "HANDRAIL_GATEWAY_TOKEN": TOKEN,
        "HANDRAIL_ADMIN_TOKEN": TOKEN,
        # Reminders are put off, so that every reply answers a message or reports on a write. Any other reply
        # can then be counted as a double.
        "HANDRAIL_REMIND_SECONDS": "80000",
        "HANDRAIL_CONFIRM_SECONDS": "80000",
        "HANDRAIL_POLL_SECONDS": "3",
        "HANDRAIL_POLL_MAX_SECONDS": "20",
    }


@dataclass
class Cluster:
    temporal: TemporalServer
    redis: RedisServer
    shop: DemoShop
    api: Handrail
    workers: list[Handrail]
    box: Mailbox | None

    def ledger(self) -> list[Json]:
        saved = self.shop.data_file.stat()
        return _ledger(self.shop.data_file, (saved.st_mtime_ns, saved.st_size))


@lru_cache(maxsize=1)
def _ledger(file: Path, version: object) -> list[Json]:
    return list(json.loads(file.read_bytes()).get("ledger", []))


def _order(case: Case) -> Json:
    items = [
        {"item_id": item, "product_id": item, "name": names[case.language], "price": PRICE}
        for item, names in ITEMS.items()
    ]
    order = {"customer_id": case.name, "order_id": case.order, "currency": "CNY", "items": items}
    if not case.parcel:
        return order | {"status": "pending"}
    day = (datetime.now(UTC) - timedelta(days=DELIVERED_DAYS_AGO)).isoformat()
    return order | {"status": "delivered", "placed_at": day, "delivered_at": day}


@asynccontextmanager
async def cluster(folder: Path, cases: list[Case], backend: Backend, relayed: bool) -> AsyncIterator[Cluster]:
    """Each case has an order. Nothing is started but the shop and, if anyone writes by mail, the mailbox.

    If `relayed`, each of Handrail's processes reaches each server through a relay of its own.
    """
    cache = Settings().cache_dir
    temporal, redis = TemporalServer(folder, cache, ui=False), RedisServer(folder, cache)
    async with AsyncExitStack() as exits:
        shop = exits.enter_context(_odd_shop(backend, folder / "shop.json"))
        data = json.loads(shop.data_file.read_bytes())
        model = next(order for order in data["orders"] if order["status"] == "pending")
        data["orders"] = [model | _order(case) for case in cases]
        data["quirks"] = {case.order: case.quirk for case in cases}
        data["contacts"] = {case.name: [case.address] for case in cases if case.mail}
        data["faults"] = {"delay_after_write_seconds": ANSWER_DELAY}
        shop.data_file.write_text(json.dumps(data))
        servers = {"temporal": f"//{temporal.address}", "redis": redis.url, "shop": shop.url}

        box = exits.enter_context(Mailbox()) if any(case.mail for case in cases) else None

        async def process(name: str, port: int | None = None) -> Handrail:
            env, relays, urls = environment(temporal, redis, shop) | WIDGET, {}, servers if relayed else {}
            if box and port:
                env, urls = env | box.env | EMAIL, urls | {"imap": f"//{HOST}:{box.imap_port}"}
            for server, url in urls.items():
                address = urlsplit(url).netloc
                relays[server] = relay = Relay(int(address.rpartition(":")[2]))
                await exits.enter_async_context(relay.listening())
                env = {key: value.replace(address, f"{HOST}:{relay.port}") for key, value in env.items()}
            made = Handrail(name, folder, env, port)
            made.relays, made.forks = relays, True
            return made

        workers = [await process(f"worker-{number}") for number in (1, 2)]
        api = await process("api", free_port())
        for server in (temporal, redis, api, *workers):
            exits.callback(server.kill)
        yield Cluster(temporal, redis, shop, api, workers, box)
