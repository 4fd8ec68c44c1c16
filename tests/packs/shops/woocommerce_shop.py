"""A merchant on the WooCommerce stand-in."""

from contextlib import asynccontextmanager
from decimal import Decimal

from packs.retail.shops.connector import ShopSettings
from starter.api.server import listen, serving
from tests.packs.shops.merchant import Goods
from tests.standins.woocommerce import KEY, SECRET, WooCommerce

HOME = {"first_name": "Emma", "last_name": "Stone", "address_1": "230 Willow Road", "address_2": "Apt 5",
        "city": "Denver", "state": "CO", "postcode": "80202", "country": "US"}  # fmt: skip


class Merchant:
    def __init__(self, woo, url):
        self.woo, self.settings = woo, ShopSettings(url, KEY, SECRET)

    def stored(self, number):
        return next(each for each in self.woo.orders.values() if each["number"] == number)

    async def customer(self, email):
        return str(self.woo.add_customer(email, HOME))

    async def product(self, name, price):
        parent = self.woo.add_product(name, price)
        kinds = [
            self.woo.add_product(f"{name} - {size}", price, parent=parent, options={"Size": size})
            for size in "SM"
        ]
        return Goods(str(parent), [str(each) for each in kinds])

    async def order(
        self, lines, *, email, phone="+12025550143", customer_id=None, discount=Decimal(0), **more
    ):
        full = {int(id): Decimal(self.woo.products[int(id)]["price"]) * count for id, count in lines.items()}
        kept = 1 - discount / sum(full.values()) if discount else 1
        priced = [(id, lines[str(id)], cost * kept) for id, cost in full.items()]
        billing = HOME | {"email": email, "phone": phone}
        return self.woo.add_order(int(customer_id or 0), billing, priced, **{"shipping": "5", **more})[
            "number"
        ]

    async def ship(self, order_id, tracking_number):
        self.woo.track(self.stored(order_id), "UPS", tracking_number)

    async def deliver(self, order_id):
        self.woo.set_status(self.stored(order_id), "completed")

    async def refunds(self, order_id):
        """What the gateway paid, which must be what the shop recorded."""
        order = self.stored(order_id)
        paid = [amount for id, amount in self.woo.payouts if id == order["id"]]
        assert paid == [
            each["amount"] for each in reversed(self.woo.refunds_of(order)) if each["refunded_payment"]
        ]
        return paid

    async def returns(self, order_id):
        return 0

    async def webhook(self, order_id, return_id):
        return self.woo.webhook(self.stored(order_id))


@asynccontextmanager
async def merchant():
    woo = WooCommerce()
    woo.rates = dict.fromkeys(["CA", "CO", "ID", "MA", "NY", "TX", "WA"], Decimal("0.0825"))
    async with serving(woo.app, listen("127.0.0.1", 0)) as url:
        yield Merchant(woo, url)
