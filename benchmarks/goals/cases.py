"""The file of goals, and the shops that they are played on, as they stand at one fixed moment."""

import json
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from unittest.mock import patch

import uvicorn

from benchmarks.tasks.shop import RETURN, Data, Task
from handrail.authoring.scenarios.files import Scenario, WriteCall, checked
from handrail.domain.base import Json
from handrail.errors import Problem
from handrail.processes.demo_shop import ShopEvent
from handrail.processes.server import HOST, free_port
from handrail.settings import NO_BACKEND
from packs.retail import server as retail
from packs.travel import server as travel

NOW = datetime(2026, 10, 14, 15, tzinfo=retail.ZONE)  # requests hold dates, so the clock is pinned
DATABASES = {"retail": retail.database, "travel": travel.database}


@dataclass
class Case:
    number: int  # its line in the file, which is all that the agent's side learns of it
    id: str
    pack: str
    scenario: Scenario
    data: Json | None  # the shop's at the start; None for the server's own


def read(file: Path, tau_folder: Path | None) -> list[Case]:
    try:
        lines = file.read_bytes().splitlines()
        tau = Data.load(tau_folder) if tau_folder else None
    except OSError as error:
        raise Problem(f"cannot read {error.filename}: {error.strerror}") from error
    cases = [_case(n, line, f"{file}, line {n}", tau) for n, line in enumerate(lines, 1) if line.strip()]
    if len({case.id for case in cases}) < len(cases):
        raise Problem(f"{file}: two goals have the same id")
    return cases


def _case(number: int, line: bytes, place: str, tau: Data | None) -> Case:
    try:
        given = dict(json.loads(line))
        name, user, shop = str(given.pop("id")), given.pop("user"), given.pop("shop", "tau")
    except (ValueError, TypeError, KeyError) as error:
        raise Problem(f"{place}: it must be a JSON object with `id`, `user` and `goal`") from error
    scenario = checked(given | {"customer": user}, place)
    if shop == "travel":
        return Case(number, name, "travel", scenario, None)
    if shop == "retail":
        data = _demo_shop()
    elif shop != "tau":
        raise Problem(f"{place}: `shop` must be retail or travel, or be left out for τ-bench's")
    elif tau is None:
        raise Problem(f"{place}: it is on τ-bench's shop, so give that folder as --tau")
    else:
        data = tau.shop(Task(0, user, [])) | {"products": tau.products}
    if not any(order["customer_id"] == user for order in data["orders"]):
        raise Problem(f"{place}: {user!r} has no order in that shop")
    delivered = [order["order_id"] for order in data["orders"] if order["status"] == "delivered"]
    if not any(write.tool == RETURN for write in scenario.writes):  # a refund of delivered goods implies one
        scenario.writes += [
            WriteCall(tool=RETURN, arguments=write.arguments)
            for write in scenario.writes
            if write.tool == "refund_items" and write.arguments.get("order_id") in delivered
        ]
    return Case(number, name, "retail", scenario, data)


def _demo_shop() -> Json:
    """With no `today` in it, the server leaves its dates alone."""
    shop = retail.seed()
    shift = NOW.date() - datetime.fromisoformat(shop.pop("today")).date()
    for order in shop["orders"]:
        order["placed_at"] = (datetime.fromisoformat(order["placed_at"]) + shift).isoformat()
    return shop


class ShopFile:
    """One conversation's own data."""

    def __init__(self, case: Case, file: Path) -> None:
        self._database, self._file, self._case = DATABASES[case.pack], file, case
        file.unlink(missing_ok=True)
        if case.data:
            file.write_text(json.dumps(case.data), encoding="utf-8")

    def serve(self) -> None:
        """The pack's server uses this data from now on."""
        self._database.file = self._file

    async def receive(self) -> list[ShopEvent]:
        """The next parcel that the customer was asked for reaches the warehouse."""
        if self._case.pack != "retail":
            return []
        return [ShopEvent(**it) for it in await retail.receive(self._case.scenario.customer, "received")]

    def writes(self) -> list[WriteCall]:
        """Those that took effect. The airline's ledger keeps a request's body apart from its path."""
        found = []
        for entry in self._database.load().get("ledger", []):
            arguments = dict(entry["arguments"])
            if not isinstance(arguments.get("body"), list):
                arguments |= arguments.pop("body", None) or {}
            found.append(WriteCall(tool=entry["tool"], arguments=arguments))
        return found


@contextmanager
def serving(pack: str, scratch: Path) -> Iterator[Json]:
    """Runs the pack's demo server in this process, where its clock can be pinned. Gives its settings."""
    port, DATABASES[pack].file = free_port(), scratch / f"{pack}.json"
    if pack == "retail":
        app = retail.server.streamable_http_app(stateless_http=True, json_response=True)
        settings = {"mcp_url": f"http://{HOST}:{port}/mcp"}
    else:
        app, settings = travel.app, {"openapi": f"http://{HOST}:{port}/openapi.json"}
    server = uvicorn.Server(uvicorn.Config(app, host=HOST, port=port, log_level="error"))
    thread = threading.Thread(target=server.run, daemon=True)
    with patch.object(travel, "_now", lambda: NOW):
        thread.start()
        while thread.is_alive() and not server.started:
            time.sleep(0.02)
        try:
            yield NO_BACKEND | settings
        finally:
            server.should_exit = True
            thread.join(5)
