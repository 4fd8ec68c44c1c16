"""The contract test's merchant, on the real Medusa that `with-medusa` starts."""

import base64
import hmac
import json
import os
from contextlib import asynccontextmanager
from decimal import Decimal

import pytest

from packs.retail.shops.connector import ShopSettings
from tests.packs.shops.medusa_store import HOME, Store
from tests.packs.shops.merchant import Goods


class Medusa:
    def __init__(self):
        self.store, self.orders = Store(), {}
        self.settings = ShopSettings(self.store.url, "", self.store.secret)

    async def customer(self, email):
        return self.store.customer(email)

    async def product(self, name, price):
        made = self.store.product(name, price, {"white": 500, "black": 500})
        return Goods(made["id"], [each["id"] for each in made["variants"]])

    async def order(self, lines, *, email, phone="+12025550143", customer_id=None, discount=Decimal(0)):
        variants = [variant for variant, quantity in lines.items() for _ in range(quantity)]
        taxed = HOME | {"phone": phone, "city": "Albany", "province": "ny", "postal_code": "12207"}
        made = self.store.order(customer_id, variants, discount, email, taxed)
        self.orders[str(made["display_id"])] = made
        return str(made["display_id"])

    async def ship(self, order_id, tracking_number):
        self.store.ship(self.orders[order_id], tracking_number)

    async def deliver(self, order_id):
        self.store.deliver(self.orders[order_id])

    def _return(self, return_id):
        order_id, _, end = return_id.partition("-")
        return next(each for each in self.store.returns(self.orders[order_id]) if each["id"].endswith(end))

    async def receive(self, return_id):
        self.store.receive(self._return(return_id))

    async def refunds(self, order_id):
        """To the cent, as the payment provider pays them."""
        exact = [Decimal(str(each)) for each in self.store.refunds(self.orders[order_id])]
        return [each.quantize(Decimal("0.01"), "ROUND_HALF_UP") for each in exact]

    async def returns(self, order_id):
        return sum(not each["canceled_at"] for each in self.store.returns(self.orders[order_id]))

    async def webhook(self, order_id, return_id):
        inner = return_id and self._return(return_id)["id"]
        body = json.dumps({"order_id": self.orders[order_id]["id"], "return_id": inner}).encode()
        signature = base64.b64encode(hmac.digest(self.store.secret.encode(), body, "sha256")).decode()
        return {"X-Handrail-Signature": signature}, body


@asynccontextmanager
async def merchant():
    if "MEDUSA_URL" not in os.environ:
        pytest.skip("needs a real Medusa: run it through tests/packs/shops/with-medusa")
    yield Medusa()
