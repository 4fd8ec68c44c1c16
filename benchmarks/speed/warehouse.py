"""A shop in which every customer has one delivered order, and no parcel ever arrives.

The demo shop rewrites its whole file at each write, which 10,000 orders would make the slowest part of a
run. This one stores nothing but a count of the reads of each return.
"""

import sys
from collections import Counter
from pathlib import Path

from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from starlette.requests import Request
from starlette.responses import JSONResponse

from handrail.processes.server import HOST, Server, free_port, http_status
from packs.demo import READS
from packs.retail.server import seed

DELIVERED = next(order for order in seed()["orders"] if order["order_id"] == "#W2375011")
server, reads = MCPServer("warehouse", log_level="WARNING"), Counter[str]()


def _order(customer: str) -> dict:
    """A customer's id is seven digits, and names their order and their return too."""
    return DELIVERED | {
        "order_id": f"#W{customer}",
        "customer_id": customer,
        "items": DELIVERED["items"][-1:],
    }


@server.tool(annotations=READS)
async def list_orders(customer_id: str) -> dict[str, object]:
    return {"orders": [_order(customer_id)]}


@server.tool(annotations=READS)
async def get_order(order_id: str) -> dict[str, object]:
    return {"order": _order(order_id.removeprefix("#W"))}


@server.tool()
async def start_return(
    order_id: str, item_ids: list[str], reason: str, idempotency_key: str
) -> dict[str, object]:
    return {"ok": True, "return_id": order_id.removeprefix("#W")}


@server.tool(annotations=READS)
async def get_return(return_id: str) -> dict[str, object]:
    reads[return_id] += 1
    return {"return": {"return_id": return_id, "customer_id": return_id, "status": "requested"}}


@server.tool()
async def refund_items(
    order_id: str, item_ids: list[str], reason: str, idempotency_key: str
) -> dict[str, object]:
    raise ToolError("no parcel has arrived")


@server.custom_route("/reads", ["GET"])
async def count_reads(request: Request) -> JSONResponse:
    return JSONResponse(reads[key] if (key := request.query_params.get("key")) else reads.total())


class Warehouse(Server):
    def __init__(self, folder: Path) -> None:
        self._port = free_port()
        self.origin = f"http://{HOST}:{self._port}"
        super().__init__("warehouse", folder, [self._port])

    def _command(self) -> list[str | Path]:
        return [sys.executable, "-m", "benchmarks.speed.warehouse", str(self._port)]

    def _answers(self) -> bool:
        return http_status(self._port, "/reads") == 200


if __name__ == "__main__":
    server.run("streamable-http", host=HOST, port=int(sys.argv[1]), stateless_http=True, json_response=True)
