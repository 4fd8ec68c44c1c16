"""WooCommerce, through its REST API v3. It has no returns or exchanges, so none are offered."""

import asyncio
import html
import json
import re
from collections.abc import Mapping
from decimal import Decimal
from hashlib import sha256

from packs.retail.shops.connector import Connector, Refused, ShopSettings, agreed, signed
from packs.retail.shops.records import Address, Customer, Event, Order, Product, Variant
from packs.retail.shops.woocommerce import addresses, refunds
from packs.retail.shops.woocommerce.api import Api, ApiError, Json, entries, is_id, meta
from packs.retail.shops.woocommerce.orders import UNPLACED, Ledger, find_order

PING = re.compile(rb"webhook_id=\d+")
AT_ONCE = 4  # each request takes one of the site's few PHP workers


class Shop(Connector):
    def __init__(self, settings: ShopSettings) -> None:
        super().__init__(settings)
        self.api = Api(self.http, settings)

    async def get_order(self, order_id: str) -> Order | None:
        order = await find_order(self.api, order_id)
        return (await Ledger.read(self.api, order)).record() if order else None

    async def list_orders(self, customer_id: str) -> list[Order]:
        if not is_id(customer_id):  # `customer=0` would list every guest's orders
            return []
        places = asyncio.Semaphore(AT_ONCE)

        async def read(order: Json) -> Order:
            async with places:
                return (await Ledger.read(self.api, order)).record()

        orders = await self.api.listed("orders", pages=3, customer=customer_id)
        return await asyncio.gather(*(read(each) for each in orders if each["status"] not in UNPLACED))

    async def get_customer(self, customer_id: str) -> Customer | None:
        if (customer := await self._by_id("customers", customer_id)) is None:
            return None
        return Customer(
            customer_id=customer["id"],
            name=f"{customer['first_name']} {customer['last_name']}".strip() or None,
            email=customer["email"],
            address_fields=addresses.read_address(customer["shipping"]),
        )

    async def find_customer(self, email: str) -> str | None:
        try:
            found = await self.api.listed("customers", pages=1, email=email, role="all")
        except ApiError as error:
            if error.code == "rest_invalid_param":  # WordPress does not take it for an e-mail address
                return None
            raise
        ids = [str(each["id"]) for each in found if each["email"].lower() == email.lower()]
        return ids[0] if len(ids) == 1 else None

    async def search_products(self, query: str) -> list[Product]:
        found = await self.api.call("GET", "products", search=query, status="publish", per_page=20)
        return [
            Product(product_id=each["id"], name=html.unescape(each["name"]))
            for each in found
            if each["catalog_visibility"] != "hidden"
        ]

    async def get_product(self, product_id: str) -> Product | None:
        product = await self._by_id("products", product_id)
        if product is None or product["status"] != "publish" or product["type"] == "variation":
            return None
        variable = product["type"] == "variable"
        kinds = await self.api.listed(f"products/{product_id}/variations") if variable else [product]
        variants = [_variant(each) for each in kinds if each["status"] == "publish" and each["price"] != ""]
        return Product(product_id=product["id"], name=html.unescape(product["name"]), variants=variants)

    async def change_address(self, order_id: str, address: Address, key: str) -> None:
        ledger = await self._ledger(order_id)
        pending = ledger.status == "pending" and ledger.order["status"] == "processing"
        await addresses.redirect(self.api, ledger.order, address, key, pending=pending)

    async def change_customer_address(self, customer_id: str, address: Address, key: str) -> None:
        if (customer := await self._by_id("customers", customer_id)) is None:
            raise Refused("there is no such account", "no_customer")
        if meta(customer, note := addresses.note_key(key)):
            return
        country = customer["shipping"]["country"] or customer["billing"]["country"]
        changes = {
            "shipping": await addresses.to_store(self.api, address, country),
            "meta_data": [{"key": note, "value": addresses.KEPT}],
        }
        await self.api.call("PUT", f"customers/{customer_id}", changes)

    async def cancel_order(self, order_id: str, reason: str, key: str, amount: Decimal | None) -> Decimal:
        """The status moves no money, so the refund comes first. If it is declined, the order stands."""
        ledger = await self._ledger(order_id)
        if (moved := refunds.already_paid(ledger, key)) is None:
            plan = refunds.for_all(ledger)
            agreed(amount, plan.amount)
            moved = await refunds.pay(self.api, ledger, plan, reason, key)
        if ledger.order["status"] != "cancelled":
            await self.api.call("PUT", f"orders/{ledger.order['id']}", {"status": "cancelled"})
        return moved

    async def refund_items(
        self, order_id: str, item_ids: list[str], reason: str, key: str, amount: Decimal | None
    ) -> Decimal:
        ledger = await self._ledger(order_id)
        if (moved := refunds.already_paid(ledger, key)) is not None:
            return moved
        plan = refunds.for_items(ledger, item_ids)
        agreed(amount, plan.amount)
        return await refunds.pay(self.api, ledger, plan, reason, key)

    async def diagnose(self) -> list[str]:
        if not self.settings.key:
            return ["HANDRAIL_SHOP_KEY is not set. It is the REST API key's consumer key."]
        problems, read = [], {}
        for name in ("orders", "customers", "products", "payment_gateways"):
            try:
                read[name] = await self.api.call("GET", name, per_page=1)
            except ApiError as error:
                if error.status == 401:
                    return [
                        f"HANDRAIL_SHOP_KEY and HANDRAIL_SHOP_SECRET were not accepted: {error.message} "
                        "The key must be Read/Write, and the web server must keep the Authorization header."
                    ]
                if error.status != 403:
                    raise
                problems.append(f"The key's user may not read {name}. Give that user the Shop manager role.")
        try:
            await self.api.call("PUT", "orders/0", {})  # no order has this id, and the key is checked first
        except ApiError as error:
            if error.status == 401:
                problems.append("The REST API key lacks the Write permission. Make it Read/Write.")
        for order in read.get("orders", []):
            number = str(order["number"]).removeprefix("#")
            if order["status"] not in UNPLACED and not await find_order(self.api, number):
                problems.append(
                    f"Searching the orders for {number} does not find that order. "
                    "The plug-in that numbers them must add its numbers to WooCommerce's order search."
                )
        gateways = [each for each in read.get("payment_gateways", []) if each["enabled"]]
        if gateways and not any("refunds" in entries(each["method_supports"]) for each in gateways):
            names = ", ".join(each["title"] for each in gateways)
            problems.append(f"No payment method can refund by itself ({names}), so every refund is declined.")
        return problems

    async def read_webhook(self, headers: Mapping[str, str], body: bytes) -> list[Event] | None:
        if PING.fullmatch(body):  # sent unsigned when a webhook is saved, and it tells us nothing
            return []
        if not signed(self.settings.secret, body, headers.get("x-wc-webhook-signature")):
            return None
        order = json.loads(body) if headers.get("x-wc-webhook-resource") == "order" else {}
        if "number" not in order:
            return []
        # The delivery's own id is a hash of the time, so two orders in one second would share it.
        number = str(order["number"]).removeprefix("#")
        return [Event(event_id=sha256(body).hexdigest(), name="order_updated", key=number)]

    async def _by_id(self, kind: str, id: str) -> Json | None:
        return await self.api.find(f"{kind}/{id}") if is_id(id) else None

    async def _ledger(self, order_id: str) -> Ledger:
        if not order_id or (order := await find_order(self.api, order_id)) is None:
            raise Refused("there is no such order", "no_order")
        return await Ledger.read(self.api, order)


def _variant(kind: Json) -> Variant:
    picture: Json = kind.get("image") or next(iter(kind.get("images", [])), {})
    return Variant(
        item_id=kind["id"],
        options={
            each["name"]: html.unescape(each["option"]) for each in kind["attributes"] if "option" in each
        },
        price=Decimal(kind["price"]),
        available=kind["purchasable"] and kind["stock_status"] != "outofstock",
        picture=picture.get("src"),
    )
