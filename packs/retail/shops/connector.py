"""What a platform must do, and the rules that hold on all of them.

A connector keeps no state: whatever makes a write happen once is in the platform. A write may be called again
with the same `key` at any time, even after it was cut half-way. It then finishes, and answers as usual.
It raises `Refused` only if nothing has changed. Any other error leaves the outcome unknown.

`tools.py` takes the "#" off order numbers, gives guests their ids, checks contacts, and lets one write at a
time reach an order. A platform is never asked about a guest's id.
"""

import base64
import hmac
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from hashlib import sha256

import httpx2

from packs.retail.shops.records import (
    Address,
    Customer,
    Event,
    Item,
    Order,
    Product,
    Return,
    StartedReturn,
)

USER_AGENT = "Handrail"


class Refused(Exception):
    """The platform will not do it, and nothing has changed.

    The pack words a `code` in the customer's language, with any `details`. With no code, `reason` is the
    platform's own sentence, and the customer gets it as it is.
    """

    def __init__(self, reason: str, code: str | None = None, **details: str) -> None:
        super().__init__(reason)
        self.answer: dict[str, object] = {"ok": False, "reason": reason} | (
            {"code": code, **details} if code else {}
        )


class ShopError(Exception):
    """The platform failed, or made no sense. The message names the cause, and holds no secret."""


@dataclass(frozen=True)
class ShopSettings:
    url: str
    key: str
    secret: str = field(repr=False)


class Connector:
    """A platform overrides what it can do, and only that is offered."""

    def __init__(self, settings: ShopSettings) -> None:
        self.settings = settings
        self.http = httpx2.AsyncClient(
            base_url=settings.url, headers={"User-Agent": USER_AGENT}, timeout=httpx2.Timeout(20, connect=5)
        )

    async def get_order(self, order_id: str) -> Order | None:
        """`order_id` is whatever the customer typed."""
        raise NotImplementedError

    async def list_orders(self, customer_id: str) -> list[Order]:
        """Orders whose `customer_id` is another are dropped afterwards."""
        raise NotImplementedError

    async def get_customer(self, customer_id: str) -> Customer | None:
        raise NotImplementedError

    async def find_customer(self, email: str) -> str | None:
        """The id of the one account that has exactly this address."""
        raise NotImplementedError

    async def search_products(self, query: str) -> list[Product]:
        """Their variants are not needed. An empty query gives any."""
        raise NotImplementedError

    async def get_product(self, product_id: str) -> Product | None:
        raise NotImplementedError

    async def get_return(self, return_id: str) -> Return | None:
        raise NotImplementedError

    async def change_address(self, order_id: str, address: Address, key: str) -> None:
        """Where `address` has no name, phone or country, the order keeps its own."""
        raise NotImplementedError

    async def change_customer_address(self, customer_id: str, address: Address, key: str) -> None:
        raise NotImplementedError

    async def cancel_order(self, order_id: str, reason: str, key: str, amount: Decimal | None) -> Decimal:
        """Gives what went back. Here and below, `amount` is what the customer agreed to: see `agreed`."""
        raise NotImplementedError

    async def refund_items(
        self, order_id: str, item_ids: list[str], reason: str, key: str, amount: Decimal | None
    ) -> Decimal:
        """Gives what went back. `item_ids` has one entry for each unit."""
        raise NotImplementedError

    async def exchange_items(
        self, order_id: str, item_ids: list[str], new_item_ids: list[str], key: str, amount: Decimal | None
    ) -> Decimal:
        """Gives what the customer pays on top. Like `amount`, it is negative if money goes back."""
        raise NotImplementedError

    async def start_return(self, order_id: str, item_ids: list[str], reason: str, key: str) -> StartedReturn:
        """It refunds nothing."""
        raise NotImplementedError

    async def diagnose(self) -> list[str]:
        """A sentence for each missing permission or wrong setting, by name."""
        raise NotImplementedError

    async def read_webhook(self, headers: Mapping[str, str], body: bytes) -> list[Event] | None:
        """None unless the platform signed it. The headers' names are in lower case."""
        raise NotImplementedError


def agreed(amount: Decimal | None, actual: Decimal) -> None:
    """Call it before anything changes, so that no money moves but what the customer agreed to."""
    if amount is not None and amount != actual:
        raise Refused(
            f"the amount would be {abs(actual):f}, not the {abs(amount):f} that was agreed", "amount_changed"
        )


def open_units(order: Order, item_ids: list[str]) -> list[Item]:
    """A different unit for each id, none of them refunded or exchanged yet."""
    left = [unit for unit in order.items if unit.status is None]
    if not item_ids or Counter(item_ids) - Counter(unit.item_id for unit in left):
        raise Refused("those items are not open on the order", "items_not_open")
    return [left.pop([unit.item_id for unit in left].index(item_id)) for item_id in item_ids]


def fingerprint(key: str) -> str:
    """A write's key as one short word, to leave on the record that it changes."""
    return sha256(key.encode()).hexdigest()[:12]


def signed(secret: str, body: bytes, signature: str | None, *, as_hex: bool = False) -> bool:
    """Whether `signature` is the body's HMAC-SHA256, in base64 unless `as_hex`."""
    digest = hmac.digest(secret.encode(), body, "sha256")
    expected = digest.hex().encode() if as_hex else base64.b64encode(digest)
    return bool(secret) and hmac.compare_digest(expected, (signature or "").encode())
