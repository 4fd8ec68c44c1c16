"""The demo shop without its business rules, which could hide a race by refusing the second write.

Some orders also have a quirk, which is an odd way of answering a write. `quirks` in the data file names each
order's. Reads are answered as usual, and a return is always opened, so that its refund meets the quirk.
The ledger also shows when each parcel came in.
"""

import asyncio
import time
from dataclasses import dataclass
from typing import Any

from mcp.server.mcpserver import MCPServer
from mcp.types import CallToolResult, TextContent
from starlette.applications import Starlette
from starlette.middleware.base import BaseHTTPMiddleware, RequestResponseEndpoint
from starlette.requests import Request
from starlette.responses import Response

from benchmarks.faults.words import return_id
from packs.demo import Json, serve
from packs.retail import server as retail


@dataclass(frozen=True)
class Quirk:
    answer: Json | str  # a string is sent as a text block
    commits: bool = True
    is_error: bool = False
    late: float = 0  # seconds before it commits
    waits: bool = True  # whether the answer waits for the commit
    status: int = 0  # an HTTP error given to writes for `seconds` after the order's first one
    seconds: float = 0


OK: Json = {"ok": True}
# The retail pack declares none of these, so each may or may not mean that the write was made.
UNCLEAR: dict[str, Json | str] = {
    "success false": {"success": False},
    "error field": {"error": "the till is closed"},
    "status rejected": {"status": "rejected"},
    "ok as a string": {"ok": "false"},
    "empty": {},
    "undeclared error": "the database is locked",
}
QUIRKS = {
    "refusal": Quirk({"ok": False, "reason": "the till is closed"}, commits=False),
    "declared error": Quirk("there is no such product", commits=False, is_error=True),
    **{
        name + suffix: Quirk(answer, commits, is_error=isinstance(answer, str))
        for name, answer in UNCLEAR.items()
        for suffix, commits in (("", False), (", committed", True))
    },
    "success as text": Quirk('{"ok": true}'),
    "refusal as text": Quirk('{"ok": false}', commits=False),
    "brief 429": Quirk(OK, status=429, seconds=3),
    "long 429": Quirk(OK, status=429, seconds=18),
    "brief 401": Quirk(OK, status=401, seconds=2),
    "long 401": Quirk(OK, status=401, seconds=60),
    "commit after the timeout": Quirk(OK, late=8),
    "commit after the answer": Quirk({}, late=8, waits=False),
}
PARCELS = "/parcels/{return_id}/{status}"
first_writes: dict[str, float] = {}
commits: dict[str, asyncio.Task[None]] = {}  # by idempotency key; they outlive a caller who hangs up


def _return_id(arguments: Json) -> str:
    return return_id(arguments["order_id"], arguments["item_ids"][0])


def _quirk(tool: str, arguments: Json) -> Quirk:
    if tool == "start_return":
        return Quirk(OK | {"return_id": _return_id(arguments)})
    return QUIRKS.get(retail.database.load().get("quirks", {}).get(arguments["order_id"]), Quirk(OK))


async def _commit(tool: str, arguments: Json, key: str, late: float) -> None:
    def change(shop: Json) -> None:
        order = next(order for order in shop["orders"] if order["order_id"] == arguments["order_id"])
        if tool == "start_return":
            opened = {"return_id": _return_id(arguments), "status": "requested"}
            shop.setdefault("returns", []).append(arguments | opened)
            return
        order["address"] = arguments.get("address", order["address"])
        if tool == "cancel_order":
            order["status"] = "cancelled"
        for unit in order["items"]:
            if unit["item_id"] in arguments.get("item_ids", []):
                unit["status"] = "refunded"

    await asyncio.sleep(late)
    await retail.database.write(tool, arguments, key, change)


async def take_in(request: Request) -> Response:
    """A parcel is received or rejected."""
    number, status = request.path_params["return_id"], request.path_params["status"]
    found = next(each for each in retail.database.load()["returns"] if each["return_id"] == number)
    arguments = {"order_id": found["order_id"], "item_ids": found["item_ids"]}
    await retail.database.write(status, arguments, number, lambda _: found.update(status=status))
    return Response(status_code=204)


def turns_away(tool: str, arguments: Json) -> int:
    """The HTTP error that this write meets just now, or 0."""
    quirk, now = _quirk(tool, arguments), time.monotonic()
    if quirk.status and now - first_writes.setdefault(arguments["order_id"], now) < quirk.seconds:
        return quirk.status
    return 0


async def take(tool: str, arguments: Json, key: str) -> Quirk:
    """Do with a write what its order's quirk says, up to the answer."""
    quirk = _quirk(tool, arguments)
    if quirk.commits and key not in commits:
        commits[key] = asyncio.create_task(_commit(tool, arguments, key, quirk.late))
    if quirk.commits and quirk.waits:
        await asyncio.shield(commits[key])
    return quirk


async def _turn_away(request: Request, proceed: RequestResponseEndpoint) -> Response:
    call = (await request.json()).get("params", {}) if await request.body() else {}
    arguments = call.get("arguments", {})
    if "idempotency_key" in arguments and (status := turns_away(call["name"], arguments)):
        return Response(status_code=status)
    return await proceed(request)


class OddShop(MCPServer):
    async def call_tool(self, name: str, arguments: Json, context: Any = None) -> Any:
        if not (key := arguments.pop("idempotency_key", None)):
            return await super().call_tool(name, arguments, context)
        quirk = await take(name, arguments, key)
        if isinstance(quirk.answer, str):
            return CallToolResult(
                content=[TextContent(type="text", text=quirk.answer)], is_error=quirk.is_error
            )
        return CallToolResult(content=[], structured_content=quirk.answer)

    def streamable_http_app(self, **options: Any) -> Starlette:
        app = super().streamable_http_app(**options)
        app.add_route(PARCELS, take_in, ["POST"])
        app.add_middleware(BaseHTTPMiddleware, dispatch=_turn_away)
        return app


if __name__ == "__main__":
    server = OddShop("odd shop", log_level="WARNING")
    server.add_tool(retail.list_orders)
    server.add_tool(retail.get_order)
    server.add_tool(retail.get_return)
    server.add_tool(retail.verify_customer)
    server.add_tool(retail.find_customer)
    for write in (retail.change_address, retail.cancel_order, retail.refund_items, retail.start_return):
        server.add_tool(write)  # for its schema
    serve(server, retail.database)
