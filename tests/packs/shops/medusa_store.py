"""Fills a real Medusa through its own API, as a merchant and their customers would.

Beside `with-medusa`, `python -m tests.packs.shops.medusa_store` makes a customer and a delivered order.
"""

import os
import uuid
from functools import cached_property

import httpx2

HOME = {"first_name": "Ann", "last_name": "Lee", "address_1": "12 Oak Street", "city": "Denver"}
HOME |= {"province": "CO", "postal_code": "80203", "country_code": "us", "phone": "+1 303 555 0142"}
PASSWORD = "a-customers-password"


def unique(prefix):
    return f"{prefix}-{uuid.uuid4().hex[:8]}"


class Store:
    """It sells in dollars, and ships for 5. New York alone has a tax, of 8.875%."""

    def __init__(self):
        self.url, self.secret = os.environ["MEDUSA_URL"], os.environ["MEDUSA_SECRET"]
        self.http = httpx2.Client(base_url=self.url, timeout=60)
        self.channel = self.get("stores")["stores"][0]["default_sales_channel_id"]
        self.profile = self.get("shipping-profiles")["shipping_profiles"][0]["id"]
        self.key = self.get("api-keys", type="publishable")["api_keys"][0]["token"]
        self.tokens = {}
        if not self.get("regions")["regions"]:
            self._open()
        self.region = self.get("regions")["regions"][0]["id"]
        self.location = self.get("stock-locations")["stock_locations"][0]["id"]

    def _call(self, method, path, **how):
        answer = self.http.request(method, path, **how)
        assert answer.is_success, f"{path}: {answer.text}"
        return answer.json()

    def get(self, path, **params):
        return self._call("GET", f"/admin/{path}", params=params, auth=(self.secret, ""))

    def post(self, path, **body):
        return self._call("POST", f"/admin/{path}", json=body, auth=(self.secret, ""))

    def _shop(self, path, token, **body):
        headers = {"x-publishable-api-key": self.key} | (
            {"Authorization": f"Bearer {token}"} if token else {}
        )
        return self._call("POST", path, json=body, headers=headers)

    def _open(self):
        store = self.get("stores")["stores"][0]["id"]
        self.post(f"stores/{store}", supported_currencies=[{"currency_code": "usd", "is_default": True}])
        us = {"country_code": "us"}
        country = self.post("tax-regions", **us, provider_id="tp_system")["tax_region"]["id"]
        rate = {"name": "Sales tax", "code": "NY", "rate": 8.875}
        self.post("tax-regions", **us, province_code="ny", parent_id=country, default_tax_rate=rate)
        address = us | {"address_1": "1 Depot Way", "city": "Reno", "province": "NV", "postal_code": "89501"}
        place = self.post("stock-locations", name="Warehouse", address=address)["stock_location"]["id"]
        self.post(f"stock-locations/{place}/sales-channels", add=[self.channel])
        self.post(f"stock-locations/{place}/fulfillment-providers", add=["manual_manual"])
        self.post(f"stock-locations/{place}/fulfillment-sets", name="Post", type="shipping")
        sets = self.get(f"stock-locations/{place}", fields="*fulfillment_sets")["stock_location"]
        path = f"fulfillment-sets/{sets['fulfillment_sets'][0]['id']}/service-zones"
        zones = self.post(path, name="US", geo_zones=[us | {"type": "country"}])["fulfillment_set"]
        self.post(
            "shipping-options",
            name="Standard",
            service_zone_id=zones["service_zones"][0]["id"],
            shipping_profile_id=self.profile,
            provider_id="manual_manual",
            price_type="flat",
            type={"label": "Standard", "code": "standard"},
            prices=[{"currency_code": "usd", "amount": 5}],
        )
        providers = ["pp_system_default"]
        self.post("regions", name="US", currency_code="usd", countries=["us"], payment_providers=providers)

    @cached_property
    def shipping(self):
        return self.get("shipping-options")["shipping_options"][0]["id"]

    def customer(self, email=None):
        """The id of a new account."""
        login = {"email": email or f"{unique('ann')}@example.com", "password": PASSWORD}
        token = self._shop("/auth/customer/emailpass/register", None, **login)["token"]
        made = self._shop("/store/customers", token, email=login["email"], first_name="Ann", last_name="Lee")
        customer = made["customer"]["id"]
        self.tokens[customer] = self._shop("/auth/customer/emailpass", None, **login)["token"]
        return customer

    def product(self, name, price, stock):
        """`stock` has how many there are of each colour."""
        prices = [{"currency_code": "usd", "amount": float(price)}]
        skus = {colour: unique("sku") for colour in stock}
        product = self.post(
            "products",
            title=name,
            handle=unique("product"),
            status="published",
            shipping_profile_id=self.profile,
            sales_channels=[{"id": self.channel}],
            options=[{"title": "colour", "values": list(stock)}],
            variants=[
                {"title": colour, "sku": sku, "options": {"colour": colour}, "prices": prices}
                for colour, sku in skus.items()
            ],
        )["product"]
        for colour, sku in skus.items():
            item = self.get("inventory-items", sku=sku)["inventory_items"][0]["id"]
            level = {"location_id": self.location, "stocked_quantity": stock[colour]}
            self.post(f"inventory-items/{item}/location-levels", **level)
        return product

    def order(self, customer, variants, discount=0, email=None, address=HOME, captured=True):
        """Check out `variants`, an id for each unit. With no `customer`, a guest does so."""
        token = self.tokens[customer] if customer else None
        items = [{"variant_id": each, "quantity": variants.count(each)} for each in dict.fromkeys(variants)]
        cart = {"region_id": self.region, "items": items, "shipping_address": address}
        cart = self._shop("/store/carts", token, **cart | ({"email": email} if email else {}))["cart"]["id"]
        self._shop(f"/store/carts/{cart}/shipping-methods", token, option_id=self.shipping)
        if discount:
            off = {"type": "fixed", "value": float(discount), "currency_code": "usd"}
            off |= {"target_type": "order", "allocation": "across"}
            code = unique("OFF")
            self.post("promotions", code=code, type="standard", status="active", application_method=off)
            self._shop(f"/store/carts/{cart}/promotions", token, promo_codes=[code])
        due = self._shop("/store/payment-collections", token, cart_id=cart)["payment_collection"]["id"]
        self._shop(
            f"/store/payment-collections/{due}/payment-sessions", token, provider_id="pp_system_default"
        )
        order = self._shop(f"/store/carts/{cart}/complete", token)["order"]
        if captured:
            self.post(f"payments/{self.payment(order)['id']}/capture")
        return order

    def read(self, order):
        return self.get(f"orders/{order['id']}", fields="+email,*fulfillments")["order"]

    def payment(self, order):
        return self.read(order)["payment_collections"][0]["payments"][0]

    def ship(self, order, number="1Z999"):
        items = [{"id": line["id"], "quantity": line["quantity"]} for line in order["items"]]
        self.post(f"orders/{order['id']}/fulfillments", items=items, location_id=self.location)
        link = f"https://carrier.example/{number}"
        label = {"tracking_number": number, "tracking_url": link, "label_url": link}
        self.post(f"{self._parcel(order)}/shipments", items=items, labels=[label])

    def deliver(self, order):
        self.post(f"{self._parcel(order)}/mark-as-delivered")

    def _parcel(self, order):
        return f"orders/{order['id']}/fulfillments/{self.read(order)['fulfillments'][0]['id']}"

    def returns(self, order):
        return self.get("returns", order_id=order["id"], fields="*items")["returns"]

    def receive(self, found):
        items = [{"id": each["item_id"], "quantity": each["quantity"]} for each in found["items"]]
        self.post(f"returns/{found['id']}/receive")
        self.post(f"returns/{found['id']}/receive-items", items=items)
        self.post(f"returns/{found['id']}/receive/confirm")

    def refunds(self, order):
        return [refund["amount"] for refund in self.payment(order)["refunds"]]

    def lamp_and_mug(self):
        """With 10 off, they cost 32 and 8."""
        wares = (("Desk Lamp", 40), ("Coffee Mug", 10))
        return [self.product(name, price, {"white": 500})["variants"][0]["id"] for name, price in wares]


if __name__ == "__main__":
    store = Store()
    ann = store.customer()
    made = store.order(ann, store.lamp_and_mug(), discount=10)
    store.ship(made)
    store.deliver(made)
    print(f"Order {made['display_id']} ({made['id']}) is delivered to {ann}: {made['email']}, {PASSWORD}")
