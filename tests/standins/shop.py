"""A real MCP server for the retail pack that trusts its caller, and answers writes as a test scripts it."""

import asyncio
import json
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from typing import Any

from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import CallToolResult, TextContent
from starlette.responses import Response

from starter.api.server import listen, serving

ORDER = 70001234
REFUND = f"refund the kettle on order {ORDER} because it is broken"


def structured(data):
    return CallToolResult(content=[], structured_content=data)


def text(words, is_error=False):
    return CallToolResult(content=[TextContent(type="text", text=words)], is_error=is_error)


class NaiveShop:
    """It has one order, whose id is a number, and would refund an item any number of times."""

    def __init__(self):
        self.reset()

    def reset(self, customer="nobody"):
        items = [
            {"item_id": name.lower(), "product_id": name, "name": name, "options": {}, "price": 400}
            for name in ("Kettle", "Lamp", "Toaster")
        ]
        self.order = {"order_id": ORDER, "customer_id": customer, "status": "pending", "currency": "CNY"}
        self.order |= {"items": items, "address": "1 Elm Street", "placed_at": datetime.now(UTC).isoformat()}
        self.arrived, self.refunded = [], []
        self.commits, self.seconds, self.answer = True, 0, structured({"ok": True})
        self.read_error, self.down = None, False
        self.statuses = []  # the HTTP statuses that the next writes get, before any is let through

    def commit(self, item_ids):
        self.refunded += item_ids
        for item in self.order["items"]:
            if item["item_id"] in item_ids:
                item["status"] = "refunded"

    def _server(self):
        server = MCPServer("naive", log_level="CRITICAL")

        @server.tool(structured_output=False)
        def list_orders(customer_id: str) -> str:
            if self.read_error:
                raise ToolError(self.read_error)
            return json.dumps({"orders": [self.order]})

        @server.tool()
        def get_order(order_id: Any) -> dict[str, Any]:
            return {"order": self.order if order_id == ORDER else None}

        @server.tool()
        async def refund_items(
            order_id: Any, item_ids: list[str], reason: str, idempotency_key: str = ""
        ) -> CallToolResult:
            repeat = idempotency_key and idempotency_key in self.arrived
            self.arrived.append(idempotency_key)
            await asyncio.sleep(self.seconds)
            if self.commits and order_id == ORDER and not repeat:
                self.commit(item_ids)
            return self.answer

        return server

    @asynccontextmanager
    async def serving(self):
        app = self._server().streamable_http_app(json_response=True, stateless_http=True)

        async def guarded(scope, receive, send):
            writes = dict(scope.get("headers", [])).get(b"mcp-name") == b"refund_items"
            if self.down and scope["type"] == "http":
                await Response(status_code=503)(scope, receive, send)
            elif writes and self.statuses:
                await Response(status_code=self.statuses.pop(0))(scope, receive, send)
            else:
                await app(scope, receive, send)

        async with serving(guarded, listen("127.0.0.1", 0)) as url:
            yield f"{url}/mcp"
