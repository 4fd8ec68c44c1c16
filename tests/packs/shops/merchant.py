"""What the contract test needs of a platform: someone who runs the shop, by the platform's own means.

Each `NAME_shop.py` beside this file has `merchant()`, an async context manager for a `Merchant`. If the
platform is not set up on this machine, it calls `pytest.skip`. One merchant serves many tests, so each test
makes its own customers and orders. All prices are in USD.
"""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from decimal import Decimal
from importlib import import_module
from typing import Any, Protocol

from mcp import Client

from packs.retail.shops.connector import ShopSettings
from packs.retail.shops.tools import mcp_server

Webhook = tuple[dict[str, str], bytes]  # its headers and body


@dataclass(frozen=True)
class Goods:
    product_id: str
    variant_ids: list[str]  # as `get_product` gives them for `item_id`


class Merchant(Protocol):
    settings: ShopSettings

    async def customer(self, email: str) -> str:
        """Makes an account, and gives its id."""

    async def product(self, name: str, price: Decimal) -> Goods:
        """Makes a product with two variants, both in stock and at this price."""

    async def order(
        self,
        lines: dict[str, int],
        *,
        email: str,
        phone: str = "+12025550143",
        customer_id: str | None = None,
        discount: Decimal = Decimal(0),
    ) -> str:
        """Places a paid order to a US address, and gives the number that the customer sees, with no "#".

        `lines` maps variants to quantities. With no `customer_id` it is a guest's. `discount` comes off
        the goods. Tax and shipping may be added.
        """

    async def ship(self, order_id: str, tracking_number: str) -> None: ...

    async def deliver(self, order_id: str) -> None:
        """Takes a shipped order as far as the platform can."""

    async def receive(self, return_id: str) -> None:
        """The parcel arrives, and no money moves. Needed only if the platform has returns."""

    async def refunds(self, order_id: str) -> list[Decimal]:
        """Each refund in the platform's own records, a cancellation's too."""

    async def returns(self, order_id: str) -> int:
        """How many returns the platform's own records hold, but for cancelled ones."""

    async def webhook(self, order_id: str, return_id: str | None) -> Webhook:
        """A signed webhook about the return, or else the order. Needed only if there is `read_webhook`."""


@dataclass(frozen=True)
class Tools:
    """`await tools("get_order", order_id="1001")` calls a tool over MCP, and fails on a tool error."""

    client: Client
    names: frozenset[str]

    async def __call__(self, tool: str, /, **arguments: Any) -> dict[str, Any]:
        result = await self.client.call_tool(tool, arguments)
        assert not result.is_error, result.content
        return result.structured_content


@asynccontextmanager
async def connected(name: str, settings: ShopSettings) -> AsyncIterator[Tools]:
    """A new connector, in this process. Enter it inside a test, not in a fixture."""
    shop = import_module(f"packs.retail.shops.{name}").Shop(settings)
    async with shop.http, Client(mcp_server(shop)) as client:
        yield Tools(client, frozenset(tool.name for tool in (await client.list_tools()).tools))
