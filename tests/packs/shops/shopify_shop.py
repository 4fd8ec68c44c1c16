"""The merchant of a stand-in for Shopify."""

from contextlib import asynccontextmanager
from decimal import Decimal

from packs.retail.shops.connector import ShopSettings
from starter.api.server import listen, serving
from tests.packs.shops.merchant import Goods
from tests.standins.shopify import CLIENT_ID, SECRET, Shopify


class Merchant:
    def __init__(self, store, url):
        self.store, self.settings = store, ShopSettings(url, CLIENT_ID, SECRET)

    def record(self, kind, number):
        return self.store.records[f"gid://shopify/{kind}/{number}"]

    def placed(self, order_id):
        return next(it for it in self.store.all("Order") if it["name"] == f"#{order_id}")

    async def customer(self, email):
        return self.store.add_customer(email)["legacyResourceId"]

    async def product(self, name, price):
        made = self.store.add_product(name, [({"Colour": it}, price, True) for it in ("Black", "White")])
        return Goods(made["legacyResourceId"], [it["legacyResourceId"] for it in made["made"]])

    async def order(
        self, lines, *, email, phone="+12025550143", customer_id=None, discount=Decimal(0), **fields
    ):
        bought = [(self.record("ProductVariant", variant), n) for variant, n in lines.items()]
        off = discount / sum(Decimal(variant["price"]) * n for variant, n in bought)
        customer = customer_id and self.record("Customer", customer_id)
        made = self.store.add_order(
            customer, bought, email=email, phone=phone, off=off, tax="0.08", shipping=5, **fields
        )
        return made["name"].removeprefix("#")

    async def ship(self, order_id, tracking_number):
        self.store.ship(self.placed(order_id), tracking_number)

    async def deliver(self, order_id):
        self.store.deliver(self.placed(order_id))

    async def receive(self, return_id):
        self.store.receive(self.record("Return", return_id))

    async def refunds(self, order_id):
        return [it["paid"] for it in self.placed(order_id)["refunds"] if it["paid"]]

    async def returns(self, order_id):
        return sum(it["status"] != "CANCELED" for it in self.placed(order_id)["opened"])

    async def webhook(self, order_id, return_id):
        about = self.record("Return", return_id) if return_id else self.placed(order_id)
        payload = {"id": int(about["legacyResourceId"]), "admin_graphql_api_id": about["id"]}
        return self.store.webhook("returns/process" if return_id else "orders/updated", payload)


@asynccontextmanager
async def merchant():
    store = Shopify()
    async with serving(store.app, listen("127.0.0.1", 0)) as url:
        yield Merchant(store, url)
