"""A real MCP server whose data is nested, paged and counted by quantity, and a small pack for it."""

from contextlib import asynccontextmanager
from typing import Any

from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations

from starter.api.server import listen, serving

READS = ToolAnnotations(read_only_hint=True)
PACK = """\
name: air
language: en
strict: true
answer_tools: [get_booking, list_bookings, get_receipt, get_flight]
public: [get_flight]
verify: {tool: prove, args: {reference: key, contact: contact}, result: customer.id}
synonyms: [[booking, reservation, 预订]]
slots:
  booking:
    type: record
    id: '[A-Z0-9]{6}'
    all:
      tool: list_bookings
      args: {customerId: customer_id}
      result: data
      pages: {argument: cursor, next: result.meta.next}
    one: {tool: get_booking, args: {reference: key}}
    key: reference
    owner: customer.id
    date: flights[0].date
    parts: meals
    name: dish.name
    quantity: qty
    fields: {route: "flights[0].origin ~ '-' ~ flights[-1].to"}
    described_by: ["flights[0].number"]
    ask: Which booking?
    missing: I couldn't find that booking.
    empty: You have no bookings.
    label: "{{ it.reference }} {{ it.route }}"
flows:
  show:
    title: booking
    verbs: [check, 查]
    patterns: [check, 查]
    examples: [check my booking, please check my flight, 查一下我的预订]
    steps:
      - ask: booking
      - say: "{{ booking.reference }} flies {{ booking.route }} with {{ booking.meals | length }} meals."
"""


def booking(reference, customer="ann", day=1, dish="Noodles"):
    flights = [{"number": "HAT300", "origin": "PEK", "to": "SFO", "date": f"2027-01-{day:02}"}]
    meals = [{"dish": {"name": dish}, "qty": 2}]
    return {"reference": reference, "customer": {"id": customer}, "flights": flights, "meals": meals}


class Airline:
    """It trusts its caller: unless `filters`, its list holds every customer's bookings."""

    def __init__(self):
        self.reset()

    def reset(self):
        self.bookings = [
            booking("G72NSF"),
            booking("SECRET", "bob"),
            booking("MARLIN", day=3, dish="Salad"),
            booking("QXKRTB", day=2),
        ]
        self.calls, self.filters, self.left_out, self.left_out_of_rows = [], False, [], []

    def _server(self):
        server = MCPServer("airline", log_level="CRITICAL")

        def without(thing, fields):
            return {name: value for name, value in thing.items() if name not in fields}

        def find(reference):
            if found := next((it for it in self.bookings if it["reference"] == reference), None):
                return found
            raise ToolError("no such booking")

        @server.tool(annotations=READS)
        def list_bookings(customerId: str, cursor: int = 0) -> dict[str, Any]:
            self.calls.append("list")
            rows = [it for it in self.bookings if not self.filters or it["customer"]["id"] == customerId]
            page = [without(it, self.left_out + self.left_out_of_rows) for it in rows[cursor : cursor + 2]]
            return {"data": page, "meta": {"next": cursor + 2 if rows[cursor + 2 :] else None}}

        @server.tool(annotations=READS)
        def get_user(id: str) -> dict[str, Any]:
            return {"references": [it["reference"] for it in self.bookings]}

        @server.tool(annotations=READS)
        def get_booking(reference: str) -> dict[str, Any]:
            self.calls.append("one")
            return without(find(reference), self.left_out)

        @server.tool(annotations=READS)
        def get_receipt(reference: str) -> dict[str, Any]:
            return {"booking": find(reference), "card": {"holder": reference}}

        @server.tool(annotations=READS)
        def get_flight(number: str) -> dict[str, Any]:
            return {"number": number, "gate": 7}

        @server.tool()
        def prove(reference: str, contact: str) -> dict[str, Any]:
            return find(reference) if contact == "ann@example.com" else {}

        return server

    @asynccontextmanager
    async def serving(self):
        app = self._server().streamable_http_app(json_response=True, stateless_http=True)
        async with serving(app, listen("127.0.0.1", 0)) as url:
            yield f"{url}/mcp"
