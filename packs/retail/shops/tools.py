"""A connector as an MCP server with the retail pack's tools."""

import asyncio
import base64
from collections.abc import Awaitable, Callable
from decimal import Decimal
from functools import wraps
from typing import Any
from weakref import WeakValueDictionary

import httpx2
from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations

from packs.retail.shops.connector import Connector, Refused, ShopError
from packs.retail.shops.identity import guest_id, guests_order, proves
from packs.retail.shops.records import Address, Order, Record, Return

Json = dict[str, Any]
Tool = Callable[..., Awaitable[Json]]

READS = ("list_orders", "get_order", "get_customer", "search_products", "get_product", "get_return")
WRITES = (
    "change_address",
    "change_customer_address",
    "cancel_order",
    "refund_items",
    "exchange_items",
    "start_return",
)
# Only Handrail itself calls these. They do not say that they only read, so no model is offered them.
PRIVATE = ("find_customer", "diagnose", "read_webhook")


def mcp_server(shop: Connector) -> MCPServer:
    server, tools = MCPServer("shop", log_level="WARNING"), Tools(shop)
    reads = ToolAnnotations(read_only_hint=True)
    server.tool(annotations=reads)(_answering(tools.verify_customer))
    for name in (*READS, *WRITES, *PRIVATE):
        if getattr(type(shop), name) is not getattr(Connector, name):
            server.tool(annotations=reads if name in READS else None)(_answering(getattr(tools, name)))
    return server


class Tools:
    """Each docstring is what a model is told of the tool."""

    def __init__(self, shop: Connector) -> None:
        self._shop = shop
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def list_orders(self, customer_id: str) -> Json:
        """A customer's orders."""
        if (order_id := guests_order(customer_id)) is not None:
            found = [order] if (order := await self._order(order_id)) else []
        else:
            found = await self._shop.list_orders(customer_id) if _is_account(customer_id) else []
        own = [each for each in found if customer_id in (self._owner(each), self._proof_id(each))]
        return {"orders": [self._owned(each) for each in own]}

    async def get_order(self, order_id: str) -> Json:
        """One order, with its items, total, payment, status and tracking, or null."""
        order = await self._order(order_id)
        return {"order": order and self._owned(order)}

    async def verify_customer(self, order_id: str, contact: str) -> Json:
        """The id that opens this order alone, if this phone number or email is on it, else null."""
        # Never the account's id: anyone can check out under someone else's e-mail address.
        order = await self._order(order_id)
        return {"customer_id": self._proof_id(order) if order and proves(contact, order.contacts) else None}

    async def get_customer(self, customer_id: str) -> Json:
        """A customer's name, email and default address, or null."""
        found = await self._shop.get_customer(customer_id) if _is_account(customer_id) else None
        return {"customer": _json(found) if found and found.customer_id == customer_id else None}

    async def find_customer(self, email: str) -> Json:
        """The id of the account with this email, or null."""
        return {"customer_id": await self._shop.find_customer(email) if "@" in email else None}

    async def search_products(self, query: str) -> Json:
        """The products that match the query, best first. An empty query gives any."""
        found = await self._shop.search_products(query)
        return {"products": [{"product_id": each.product_id, "name": each.name} for each in found]}

    async def get_product(self, product_id: str) -> Json:
        """A product's variants, with their options, prices and stock."""
        if not product_id.strip() or (product := await self._shop.get_product(product_id)) is None:
            raise ToolError("there is no such product")
        return _json(product)

    async def get_return(self, return_id: str) -> Json:
        """A return, whose status is requested, received, rejected or cancelled; or null."""
        found = await self._shop.get_return(return_id) if return_id.strip() else None
        return {"return": found and self._owned(found)}

    async def change_address(
        self, order_id: str, address: str, idempotency_key: str, address_fields: Address | None = None
    ) -> Json:
        """Send a pending order somewhere else. `address_fields` is the same address, taken apart."""
        async with self._lock(order_id):
            await self._shop.change_address(_number(order_id), _whole(address_fields), idempotency_key)
        return {"ok": True}

    async def change_customer_address(
        self, customer_id: str, address: str, idempotency_key: str, address_fields: Address | None = None
    ) -> Json:
        """Change a customer's default address. Their orders keep theirs."""
        if not _is_account(customer_id):
            raise Refused("only an account has a default address, so please sign in first", "sign_in_first")
        async with self._lock(f"customer {customer_id}"):
            await self._shop.change_customer_address(customer_id, _whole(address_fields), idempotency_key)
        return {"ok": True}

    async def cancel_order(
        self, order_id: str, reason: str, idempotency_key: str, amount: Decimal | None = None
    ) -> Json:
        """Cancel the whole of a pending order, and give its payment back."""
        async with self._lock(order_id):
            moved = await self._shop.cancel_order(_number(order_id), reason, idempotency_key, amount)
        return {"ok": True, "amount": float(moved)}

    async def refund_items(
        self,
        order_id: str,
        item_ids: list[str],
        reason: str,
        idempotency_key: str,
        amount: Decimal | None = None,
    ) -> Json:
        """Refund units of an order. `item_ids` has one entry per unit."""
        async with self._lock(order_id):
            moved = await self._shop.refund_items(
                _number(order_id), item_ids, reason, idempotency_key, amount
            )
        return {"ok": True, "amount": float(moved)}

    async def exchange_items(
        self,
        order_id: str,
        item_ids: list[str],
        new_item_ids: list[str],
        idempotency_key: str,
        amount: Decimal | None = None,
    ) -> Json:
        """Exchange units of an order, each for a variant of the same product."""
        if len(item_ids) != len(new_item_ids):
            raise Refused("each item needs exactly one replacement", "replacement_count")
        async with self._lock(order_id):
            moved = await self._shop.exchange_items(
                _number(order_id), item_ids, new_item_ids, idempotency_key, amount
            )
        return {"ok": True, "amount": float(moved)}

    async def start_return(
        self, order_id: str, item_ids: list[str], reason: str, idempotency_key: str
    ) -> Json:
        """Ask for units of a delivered order to be sent back. It refunds nothing."""
        async with self._lock(order_id):
            started = await self._shop.start_return(_number(order_id), item_ids, reason, idempotency_key)
        return {"ok": True} | _json(started)

    async def diagnose(self) -> Json:
        """Each missing permission or wrong setting."""
        try:
            return {"problems": await self._shop.diagnose()}
        except (ShopError, httpx2.HTTPError) as error:
            return {"problems": [f"The shop at HANDRAIL_SHOP_URL cannot be used: {_cause(error)}."]}

    async def read_webhook(self, headers: dict[str, str], body_base64: str) -> Json:
        """Whether the platform signed a webhook, and the events in it."""
        lowered = {name.lower(): value for name, value in headers.items()}
        events = await self._shop.read_webhook(lowered, base64.b64decode(body_base64))
        return {"authentic": events is not None, "events": [_json(each) for each in events or []]}

    async def _order(self, order_id: str) -> Order | None:
        return await self._shop.get_order(number) if (number := _number(order_id)) else None

    def _owner(self, record: Order | Return) -> str:
        if record.customer_id and _is_account(record.customer_id):
            return record.customer_id
        return self._proof_id(record)

    def _proof_id(self, record: Order | Return) -> str:
        return guest_id(record.order_id, self._shop.settings.secret)

    def _owned(self, record: Order | Return) -> Json:
        return _json(record) | {"customer_id": self._owner(record), "proof_id": self._proof_id(record)}

    def _lock(self, order_id: str) -> asyncio.Lock:
        """A retry must not look for its key while the first attempt is still on its way to leaving it."""
        return self._locks.setdefault(_number(order_id), asyncio.Lock())


def _answering(tool: Tool) -> Tool:
    @wraps(tool)
    async def answer(**arguments: Any) -> Json:
        try:
            return await tool(**arguments)
        except Refused as refusal:
            if tool.__name__ not in WRITES:  # or a read would seem to have found nothing
                raise ToolError(str(refusal)) from None
            return refusal.answer
        except (ShopError, httpx2.HTTPError) as error:
            raise ToolError(_cause(error)) from None

    return answer


def _cause(error: Exception) -> str:
    """An HTTP error's own text holds the URL, and so perhaps a customer's details."""
    if isinstance(error, httpx2.HTTPStatusError):
        return f"the shop answered HTTP {error.response.status_code}"
    return str(error) if isinstance(error, ShopError) else f"the shop did not answer ({type(error).__name__})"


def _number(order_id: str) -> str:
    return order_id.strip().removeprefix("#")


def _is_account(customer_id: str) -> bool:
    """To a platform, an empty id may mean every customer, and 0 every guest."""
    return bool(customer_id.strip().strip("0")) and guests_order(customer_id) is None


def _whole(address: Address | None) -> Address:
    if address is None or not (address.line1 and address.city):
        raise Refused("the address needs at least a street and a city", "address_incomplete")
    return address


def _json(record: Record) -> Json:
    return record.model_dump(mode="json", exclude_none=True)
