"""The demo shop, run by editing its file."""

from contextlib import asynccontextmanager
from datetime import UTC, datetime
from decimal import Decimal
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from packs.retail import server
from packs.retail.shops.records import Item, units
from tests.packs.shops.merchant import Goods


class DemoMerchant:
    settings = None

    def __init__(self):
        self._numbers = count(1001)

    @property
    def _shop(self):
        return server.database.load()  # what is changed here stays changed, until the file does

    def _order(self, order_id):
        return next(each for each in self._shop["orders"] if each["order_id"] == order_id)

    async def customer(self, email):
        customer_id = f"customer-{next(self._numbers)}"
        self._shop["contacts"][customer_id] = [email]
        return customer_id

    async def product(self, name, price):
        goods = Goods(product_id := f"P{next(self._numbers)}", [f"{product_id}-S", f"{product_id}-M"])
        variants = [
            {"item_id": each, "options": {"size": each[-1]}, "price": float(price), "available": True}
            for each in goods.variant_ids
        ]
        self._shop["products"][product_id] = {"name": name, "variants": variants}
        return goods

    async def order(self, lines, *, email, phone="+12025550143", customer_id=None, discount=Decimal(0)):
        customer_id = customer_id or await self.customer(email)
        self._shop["contacts"][customer_id].append(phone)
        items = []
        for item_id, quantity in lines.items():
            product = self._shop["products"][product_id := item_id[:-2]]
            price = product["variants"][0]["price"]
            item = Item(item_id=item_id, product_id=product_id, name=product["name"], price=price)
            items += units(item, quantity, item.price * quantity - discount / len(lines), "USD")
        order = {"order_id": str(next(self._numbers)), "customer_id": customer_id, "status": "pending"}
        order |= {"placed_at": datetime.now(UTC).isoformat(), "currency": "USD", "address": "1 Elm St, Reno"}
        self._shop["orders"].append(order | {"items": [each.model_dump(mode="json") for each in items]})
        return order["order_id"]

    async def ship(self, order_id, tracking_number):
        self._order(order_id).update(status="shipped", tracking=[{"number": tracking_number}])

    async def deliver(self, order_id):
        self._order(order_id)["status"] = "delivered"

    async def receive(self, return_id):
        next(each for each in self._shop["returns"] if each["return_id"] == return_id)["status"] = "received"

    async def refunds(self, order_id):
        """Its ledger holds no amounts, so they are those of the units in the order that they were taken."""
        left, amounts = list(self._order(order_id)["items"]), []
        for entry in self._shop["ledger"]:
            if entry["arguments"].get("order_id") == order_id and entry["tool"] in MONEY_BACK:
                ids = entry["arguments"].get("item_ids") or [unit["item_id"] for unit in left]
                taken = [left.pop([unit["item_id"] for unit in left].index(each)) for each in ids]
                amounts.append(sum(Decimal(str(unit["paid"])) for unit in taken))
        return amounts

    async def returns(self, order_id):
        return sum(each["order_id"] == order_id for each in self._shop.get("returns", []))


MONEY_BACK = ("refund_items", "cancel_order")


@asynccontextmanager
async def merchant():
    with TemporaryDirectory() as folder:
        server.database.file = Path(folder) / "shop.json"
        yield DemoMerchant()
