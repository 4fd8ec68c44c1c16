"""The retail tools on Shopify.

In this API version only `refundCreate` takes an idempotency key, and Shopify forgets it after a day. So
each write has a mark, made from its key. The mark goes on the order as a metafield before the write is sent,
and into the note of whatever the write makes. A retry that finds the note is done.

There are no exchanges. Shopify prices one only once it exists, so it cannot be held to an agreed amount.
"""

import asyncio
import json
import time
from collections import Counter
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from decimal import Decimal
from uuid import NAMESPACE_OID, uuid5

from packs.retail.shops.connector import (
    Connector,
    Refused,
    ShopError,
    ShopSettings,
    agreed,
    open_units,
    signed,
)
from packs.retail.shops.records import (
    Address,
    Customer,
    Event,
    Order,
    Product,
    Return,
    StartedReturn,
    Variant,
)
from packs.retail.shops.shopify import inputs, queries, reading, refunds
from packs.retail.shops.shopify.admin import PATIENCE_SECONDS, Admin, Json

LISTED_ORDERS = 30  # an older one is found by its number
POLL_SECONDS = 0.25
SCOPES = {
    "write_orders": "read, cancel or refund orders",
    "read_all_orders": "see orders older than 60 days",
    "write_returns": "read orders' returns, or start one",
    "write_customers": "read customers, or change their address",
    "read_products": "read products, or the items of an order",
    "read_locations": "restock what is refunded before it ships",
}


class Shop(Connector):
    def __init__(self, settings: ShopSettings) -> None:
        super().__init__(settings)
        self._admin = Admin(self.http, settings)

    async def get_order(self, order_id: str) -> Order | None:
        if not (found := await self._find(order_id, queries.ORDER)):
            return None
        return reading.order(found).model_copy(update={"contacts": reading.contacts(found)})

    async def list_orders(self, customer_id: str) -> list[Order]:
        orders: list[Order] = []
        after = None
        while len(orders) < LISTED_ORDERS:
            if not (customer := await self._get("Customer", customer_id, queries.ORDERS, after=after)):
                break
            page = customer["orders"]
            orders += map(reading.order, page["nodes"])
            if not page["pageInfo"]["hasNextPage"]:
                break
            after = page["pageInfo"]["endCursor"]
        return orders

    async def get_customer(self, customer_id: str) -> Customer | None:
        if not (found := await self._get("Customer", customer_id, queries.CUSTOMER)):
            return None
        return Customer(
            customer_id=customer_id,
            name=found["displayName"],
            email=(found["defaultEmailAddress"] or {}).get("emailAddress"),
            address_fields=reading.address(found["defaultAddress"]),
        )

    async def find_customer(self, email: str) -> str | None:
        found = (await self._admin.ask(queries.FIND_CUSTOMER, email=email))["customerByIdentifier"]
        return reading.number(found) if found else None

    async def search_products(self, query: str) -> list[Product]:
        found = await self._admin.ask(queries.PRODUCTS, search=inputs.product_search(query))
        return [
            Product(product_id=it["legacyResourceId"], name=it["title"]) for it in found["products"]["nodes"]
        ]

    async def get_product(self, product_id: str) -> Product | None:
        found = await self._get("Product", product_id, queries.PRODUCT)
        if not found or found["status"] not in ("ACTIVE", "UNLISTED") or not found["publishedAt"]:
            return None
        variants = [
            Variant(
                item_id=each["legacyResourceId"],
                options=reading.options(each),
                price=each["price"],
                available=each["availableForSale"],
            )
            for each in found["variants"]["nodes"]
        ]
        return Product(product_id=product_id, name=found["title"], variants=variants)

    async def get_return(self, return_id: str) -> Return | None:
        if not (found := await self._get("Return", return_id, queries.RETURN)):
            return None
        return Return(
            return_id=return_id,
            order_id=found["order"]["name"].removeprefix("#"),
            customer_id=reading.owner(found["order"]),
            status=reading.return_status(found),
        )

    async def change_address(self, order_id: str, address: Address, key: str) -> None:
        async with self._changing(order_id, mark := _mark(key)) as found:
            if found["metafield"]:  # it is set in the same mutation as the address
                return
            _require(found, "pending")
            new = inputs.address(address, found["shippingAddress"] or {})
            await self._admin.change(queries.READDRESS, id=found["id"], address=new, mark=mark)

    async def change_customer_address(self, customer_id: str, address: Address, key: str) -> None:
        """The default address is edited in place, so a retry adds no second one."""
        found = await self._get("Customer", customer_id, queries.CUSTOMER_TO_CHANGE, mark=_mark(key))
        if not found:
            raise Refused("there is no such customer", "no_customer")
        if found["metafield"]:
            return
        if old := found["defaultAddress"]:
            new = inputs.address(address, old)
            await self._admin.change(queries.EDIT_ADDRESS, id=found["id"], old=old["id"], address=new)
        else:
            await self._admin.change(
                queries.ADD_ADDRESS, id=found["id"], address=inputs.address(address, found)
            )
        try:
            await self._admin.mark(found, _mark(key), "address")
        except Refused as refusal:
            raise ShopError(f"the address has changed, but Shopify then said: {refusal}") from None

    async def cancel_order(self, order_id: str, reason: str, key: str, amount: Decimal | None) -> Decimal:
        async with self._changing(order_id, mark := _mark(key)) as found:
            if mark not in ((found["cancellation"] or {}).get("staffNote") or ""):
                _require(found, "pending")
                held = found["displayFinancialStatus"] == "AUTHORIZED"  # cancelling releases the hold
                due = reading.money(found["totalPriceSet"]) if held else reading.owed(found)
                agreed(amount, due)
                if any(each["manualPaymentGateway"] for each in found["transactions"]):
                    raise Refused(
                        "the order was not paid online, so staff must send the money back", "paid_offline"
                    )
                await self._admin.mark(found, mark, f"{due:f}")
                sent = await self._admin.change(queries.CANCEL, id=found["id"], note=_note(reason, mark))
                await self._finish(sent["jobResult"])
        found = await self._again(found, mark)
        if reading.order(found).status != "cancelled":
            raise ShopError("Shopify took the cancellation, but has not given the payment back")
        return Decimal(found["metafield"]["value"])

    async def refund_items(
        self, order_id: str, item_ids: list[str], reason: str, key: str, amount: Decimal | None
    ) -> Decimal:
        async with self._changing(order_id, mark := _mark(key)) as found:
            if not refunds.made(found, mark):
                items = open_units(_require(found, "pending", "delivered", "fulfilled"), item_ids)
                await refunds.pay(self._admin, found, items, _note(reason, mark), mark, amount)
                found = await self._again(found, mark)
        made = refunds.made(found, mark)
        if not made or any(map(reading.failed, made)):
            raise ShopError("Shopify took the refund, but the payment has not gone back")
        return reading.repaid(made)

    async def start_return(self, order_id: str, item_ids: list[str], reason: str, key: str) -> StartedReturn:
        async with self._changing(order_id, mark := _mark(key)) as found:
            for each in await refunds.returns_of(self._admin, found) if found["metafield"] else []:
                if any(mark in line["returnReasonNote"] for line in each["returnLineItems"]["nodes"]):
                    return StartedReturn(return_id=reading.number(each))
            open_units(_require(found, "delivered", "fulfilled"), item_ids)
            wanted, lines, note = Counter(item_ids), [], _note(reason, mark)
            parcels = (await self._admin.ask(queries.RETURNABLE, id=found["id"]))["returnableFulfillments"]
            for each in (
                it for one in parcels["nodes"] for it in one["returnableFulfillmentLineItems"]["nodes"]
            ):
                shipped = each["fulfillmentLineItem"]
                if n := min(wanted[item_id := reading.number(shipped["lineItem"])], each["quantity"]):
                    wanted[item_id] -= n
                    lines.append(
                        {"fulfillmentLineItemId": shipped["id"], "quantity": n, "returnReasonNote": note}
                    )
            if wanted.total():
                raise Refused(
                    "those items are being returned already, or cannot be returned", "not_returnable"
                )
            await self._admin.mark(found, mark, "return")
            asked = {"orderId": found["id"], "returnLineItems": lines}
            made = await self._admin.change(queries.START_RETURN, input=asked)
            return StartedReturn(return_id=reading.number(made["return"]))

    async def diagnose(self) -> list[str]:
        app = (await self._admin.ask(queries.SCOPES))["currentAppInstallation"]
        granted = {each["handle"] for each in app["accessScopes"]}
        granted |= {each.replace("write_", "read_") for each in granted}
        return [
            f"The Shopify app lacks the scope {scope}, so it cannot {use}."
            for scope, use in SCOPES.items()
            if scope not in granted
        ]

    async def read_webhook(self, headers: Mapping[str, str], body: bytes) -> list[Event] | None:
        if not signed(self.settings.secret, body, headers.get("x-shopify-hmac-sha256")):
            return None
        if not headers.get("x-shopify-topic", "").startswith("returns/"):
            return []
        key = reading.number({"id": json.loads(body)["admin_graphql_api_id"]})
        return [Event(event_id=headers["x-shopify-webhook-id"], key=key)]

    async def _get(self, kind: str, number: str, document: str, **variables: str | None) -> Json | None:
        if not (gid := inputs.gid(kind, number)):
            return None
        found: Json | None = (await self._admin.ask(document, id=gid, **variables))[kind.lower()]
        return found

    async def _find(self, order_id: str, document: str, **variables: str) -> Json | None:
        """Shopify's search is loose, and an imported order may share its name with another."""
        near = (await self._admin.ask(queries.FIND_ORDER, search=inputs.order_search(order_id)))["orders"]
        same = [it for it in near["nodes"] if it["name"].removeprefix("#").casefold() == order_id.casefold()]
        return (
            await self._get("Order", reading.number(same[0]), document, **variables)
            if len(same) == 1
            else None
        )

    @asynccontextmanager
    async def _changing(self, order_id: str, mark: str) -> AsyncIterator[Json]:
        if not (found := await self._find(order_id, queries.ORDER_TO_CHANGE, mark=mark)):
            raise Refused("there is no such order", "no_order")
        try:
            yield found
        except Refused as refusal:
            if found["metafield"]:  # what stands in the way may be our own first attempt, still running
                raise ShopError(f"an earlier attempt may yet succeed, and this one met: {refusal}") from None
            raise

    async def _again(self, order: Json, mark: str) -> Json:
        return dict((await self._admin.ask(queries.ORDER_TO_CHANGE, id=order["id"], mark=mark))["order"])

    async def _finish(self, job: Json) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while job["status"] == "STARTED":
            if time.monotonic() > deadline:
                raise ShopError("Shopify is still cancelling the order")
            await asyncio.sleep(POLL_SECONDS)
            job = (await self._admin.ask(queries.CANCELLATION, id=job["id"]))["node"]
        if job["status"] == "FAILED":  # perhaps after its refund, so this is no refusal
            raise ShopError(
                f"Shopify's cancellation failed: {'; '.join(it['message'] for it in job['errors'])}"
            )


def _mark(key: str) -> str:
    return str(uuid5(NAMESPACE_OID, key))


def _note(reason: str, mark: str) -> str:
    """Shopify takes 255 characters."""
    return f"{reason[:200]} ({refunds.SIGNATURE} {mark})"


def _require(found: Json, *statuses: str) -> Order:
    if (order := reading.order(found)).status not in statuses:
        raise Refused(f"the order is {order.status}", "wrong_status")
    return order
