"""WooCommerce's REST API v3, as its controllers behave, with a payment gateway behind it.

What it keeps of the real one, since a connector can go wrong on each:
- Basic authentication is ignored over plain HTTP, where only an OAuth 1.0a signature counts.
- A refund is saved with its reason, then the gateway is asked, and only then is its metadata saved.
- A refund's lines are not checked against earlier refunds.
- A status moves no money. A new address has the order's taxes and total worked out again.
- Amounts are stored unrounded, and each is rounded by itself for the answer.
"""

import base64
import hashlib
import hmac
import itertools
import json
from datetime import UTC, datetime
from decimal import ROUND_HALF_UP, Decimal
from urllib.parse import quote

from fastapi import APIRouter, Depends, FastAPI, Request
from fastapi.responses import JSONResponse

KEY, SECRET = "ck_" + "1" * 40, "cs_" + "2" * 40
GATEWAYS = {"stripe": ("Credit card", ["products", "refunds"]), "cod": ("Cash on delivery", ["products"])}
STATES = {
    "US": {
        "CA": "California",
        "CO": "Colorado",
        "MA": "Massachusetts",
        "NY": "New York",
        "OR": "Oregon",
        "TX": "Texas",
        "WA": "Washington",
        "ID": "Idaho",
    },
    "CN": {"CN12": "Zhejiang / 浙江"},
    "GB": {},
}
NOWHERE = dict.fromkeys(
    [
        "first_name",
        "last_name",
        "company",
        "address_1",
        "address_2",
        "city",
        "state",
        "postcode",
        "country",
        "phone",
    ],
    "",
)
NO_REFUND = "woocommerce_rest_cannot_create_order_refund"


class WPError(Exception):
    def __init__(self, status, code, message):
        self.status, self.body = status, {"code": code, "message": message, "data": {"status": status}}


def now():
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%S")


def digest(secret, message, algorithm):
    return base64.b64encode(hmac.digest(secret.encode(), message, algorithm)).decode()


class WooCommerce:
    def __init__(self):
        self.ids = itertools.count(1001)  # posts of every kind share one sequence
        self.orders, self.customers, self.products, self.refunds, self.notes = {}, {}, {}, {}, {}
        self.payouts = []  # what the gateway really paid back: (order id, amount)
        self.permissions, self.hidden = (
            "read_write",
            set(),
        )  # the key's, and the resources that its user may not see
        self.decimals, self.rates = 2, {}  # a tax rate for each state
        self.declines, self.searches_numbers = None, True
        self.nonces = set()
        self.app = FastAPI()
        self.app.include_router(
            self.routes(), prefix="/wp-json/wc/v3", dependencies=[Depends(self.authenticate)]
        )
        self.app.add_exception_handler(WPError, lambda _, error: JSONResponse(error.body, error.status))

    async def at(self, point):
        """Tests replace this, to stall or crash a refund at `arrived`, `saved` or `paid`."""

    # What the shop's owner and its checkout do.

    def add_customer(self, email, shipping, role="customer"):
        id = next(self.ids)
        names = {key: shipping[key] for key in ("first_name", "last_name")}
        self.customers[id] = {
            "id": id,
            "email": email,
            "role": role,
            **names,
            "meta_data": [],
            "billing": NOWHERE | shipping | {"email": email},
            "shipping": NOWHERE | shipping,
        }
        return id

    def add_product(self, name, price, stock=10, parent=0, options=None, status="publish"):
        id = next(self.ids)
        self.products[id] = {
            "id": id,
            "name": name,
            "price": str(price),
            "stock_quantity": stock,
            "parent_id": parent,
            "status": status,
            "catalog_visibility": "visible",
            "type": "variation" if parent else "simple",
            "attributes": [{"id": 0, "name": k, "option": v} for k, v in (options or {}).items()],
        }
        if parent:
            self.products[parent]["type"] = "variable"
        return id

    def add_order(
        self, customer, billing, lines, *, shipping="0", gateway="stripe", number=None, currency="USD"
    ):
        """Each line is a product's id, a quantity, and the line's total after discounts and before tax."""
        id = next(self.ids)
        order = self.orders[id] = {
            "id": id,
            "number": number or str(id),
            "status": "processing",
            "currency": currency,
            "customer_id": customer,
            "billing": NOWHERE | billing,
            "shipping": NOWHERE | {k: v for k, v in billing.items() if k != "email"},
            "payment_method": gateway,
            "payment_method_title": GATEWAYS[gateway][0],
            "meta_data": [],
            "date_created_gmt": now(),
            "date_paid_gmt": None if gateway == "cod" else now(),
            "date_completed_gmt": None,
            "line_items": [
                {"id": next(self.ids), "product": p, "quantity": n, "net": Decimal(net)}
                for p, n, net in lines
            ],
            "shipping_lines": [{"id": next(self.ids), "net": Decimal(shipping)}],
        }
        for product, quantity, _ in lines:
            self.products[product]["stock_quantity"] -= quantity
        self.calculate(order)
        return order

    def calculate(self, order):
        rate = self.rates.get(order["shipping"]["state"], 0)
        lines = order["line_items"] + order["shipping_lines"]
        for line in lines:
            line["taxes"] = {1: line["net"] * rate} if rate else {}
        order["total"] = self.money(sum(line["net"] + sum(line["taxes"].values()) for line in lines))

    def set_status(self, order, status):
        order["status"] = status
        if status == "completed":
            order["date_completed_gmt"] = now()
        if status == "cancelled":
            for line in order["line_items"]:
                self.restock(line, line["quantity"] - line.get("restocked", 0))
        if status == "refunded" and (left := self.remaining(order)):
            self.record_refund(order, left, "Order fully refunded.", [])

    def track(self, order, carrier, number):
        parcel = {
            "tracking_provider": carrier,
            "custom_tracking_provider": "",
            "custom_tracking_link": "",
            "tracking_number": number,
            "date_shipped": "1761400000",
        }
        self.set_meta(order, [{"key": "_wc_shipment_tracking_items", "value": [parcel]}])

    def record_refund(self, order, amount, reason, lines):
        refund = {
            "id": next(self.ids),
            "order": order["id"],
            "amount": Decimal(amount),
            "reason": reason,
            "lines": lines,
            "refunded_payment": False,
            "date_created_gmt": now(),
            "meta_data": [],
        }
        self.refunds[refund["id"]] = refund
        return refund

    def webhook(self, order, secret=SECRET):
        body = json.dumps(self.show_order(order), separators=(",", ":")).encode()
        return {
            "X-WC-Webhook-Topic": "order.updated",
            "X-WC-Webhook-Resource": "order",
            "X-WC-Webhook-Event": "updated",
            "X-WC-Webhook-ID": "7",
            "X-WC-Webhook-Delivery-ID": hashlib.md5(f"7{now()}".encode()).hexdigest(),
            "X-WC-Webhook-Signature": digest(secret, body, "sha256"),
        }, body

    def ping(self):
        """What is sent, unsigned, when a webhook is saved."""
        return {"Content-Type": "application/x-www-form-urlencoded"}, b"webhook_id=7"

    # The API's parts.

    def money(self, amount):
        return str(Decimal(amount).quantize(Decimal(1).scaleb(-self.decimals), ROUND_HALF_UP))

    def refunds_of(self, order):
        return [each for each in reversed(self.refunds.values()) if each["order"] == order["id"]]

    def remaining(self, order):
        return Decimal(order["total"]) - sum(each["amount"] for each in self.refunds_of(order))

    def restock(self, line, quantity):
        line["restocked"] = line.get("restocked", 0) + quantity
        self.products[line["product"]]["stock_quantity"] += quantity

    def set_meta(self, record, entries):
        for entry in entries:
            kept = [each for each in record["meta_data"] if each["key"] != entry["key"]]
            record["meta_data"] = [*kept, {"id": next(self.ids), **entry}]

    def show_line(self, line):
        taxes = [{"id": id, "total": self.money(tax), "subtotal": ""} for id, tax in line["taxes"].items()]
        shown = {
            "id": line["id"],
            "total": self.money(line["net"]),
            "total_tax": self.money(sum(line["taxes"].values())),
            "taxes": taxes,
            "meta_data": [],
        }
        if product := self.products.get(line.get("product")):
            parent = self.products.get(product["parent_id"])
            shown |= {
                "name": product["name"],
                "parent_name": parent and parent["name"],
                "quantity": line["quantity"],
                "product_id": product["parent_id"] or product["id"],
                "variation_id": product["id"] if parent else 0,
                "subtotal": self.money(Decimal(product["price"]) * line["quantity"]),
                "image": {"id": "", "src": ""},
                "price": float(line["net"] / line["quantity"]) if line["quantity"] else 0,
            }
            meta = [
                (f"pa_{each['name'].lower()}", each["name"], each["option"]) for each in product["attributes"]
            ]
            meta.append(("_reduced_stock", "_reduced_stock", str(line["quantity"])))
            shown["meta_data"] = [
                {"key": k, "value": v.lower(), "display_key": d, "display_value": v} for k, d, v in meta
            ]
        if "of" in line:
            shown["meta_data"].append({"key": "_refunded_item_id", "value": str(line["of"])})
        return shown

    def show_order(self, order):
        refunds = [
            {"id": r["id"], "reason": r["reason"], "total": "-" + self.money(r["amount"])}
            for r in self.refunds_of(order)
        ]
        lines = {
            kind: [self.show_line(line) for line in order[kind]] for kind in ("line_items", "shipping_lines")
        }
        return order | lines | {"refunds": refunds, "fee_lines": []}

    def show_refund(self, refund):
        lines = [self.show_line(line) for line in refund["lines"]]
        return {
            key: refund[key] for key in ("id", "reason", "refunded_payment", "date_created_gmt", "meta_data")
        } | {
            "amount": self.money(refund["amount"]),
            "line_items": [line for line in lines if "quantity" in line],
            "shipping_lines": [line for line in lines if "quantity" not in line],
            "fee_lines": [],
        }

    def show_product(self, product):
        pictures = {"image": None} if product["parent_id"] else {"images": []}
        stock = "instock" if product["stock_quantity"] > 0 else "outofstock"
        return product | pictures | {"stock_status": stock, "purchasable": product["status"] == "publish"}

    async def authenticate(self, request: Request):
        def denied(message):
            return WPError(401, "woocommerce_rest_authentication_error", message)

        params = dict(request.query_params)
        basic = "Basic " + base64.b64encode(f"{KEY}:{SECRET}".encode()).decode()
        if request.url.scheme != "https" or request.headers.get("authorization") != basic:
            if not (signature := params.pop("oauth_signature", None)):
                raise WPError(401, "woocommerce_rest_cannot_view", "Sorry, you cannot list resources.")
            if params["oauth_consumer_key"] != KEY:
                raise denied("Consumer key is invalid.")
            query = "&".join(f"{quote(key, safe='')}={quote(params[key], safe='')}" for key in sorted(params))
            signed = "&".join(
                quote(part, safe="") for part in (request.method, str(request.url.replace(query="")), query)
            )
            if signature != digest(
                SECRET + "&", signed.encode(), params["oauth_signature_method"][5:].lower()
            ):
                raise denied("Invalid signature - provided signature does not match.")
            if params["oauth_nonce"] in self.nonces:
                raise denied("Invalid nonce - nonce has already been used.")
            self.nonces.add(params["oauth_nonce"])
        if (needed := "read" if request.method == "GET" else "write") not in self.permissions:
            raise denied(f"The API key provided does not have {needed} permissions.")
        if request.url.path.partition("/v3/")[2].split("/")[0] in self.hidden:
            raise WPError(403, "woocommerce_rest_cannot_view", "Sorry, you cannot list resources.")

    def paged(self, request, records):
        size, page = (int(request.query_params.get(*each)) for each in (("per_page", 10), ("page", 1)))
        if not 1 <= size <= 100:
            raise WPError(400, "rest_invalid_param", "Invalid parameter(s): per_page")
        headers = {"X-WP-Total": str(len(records)), "X-WP-TotalPages": str(-(-len(records) // size))}
        records = records[(page - 1) * size : page * size]
        if fields := request.query_params.get("_fields"):
            records = [{key: record[key] for key in fields.split(",")} for record in records]
        return JSONResponse(records, headers=headers)

    async def create_refund(self, order, body):
        await self.at("arrived")
        if not isinstance(body["amount"], str):
            raise WPError(400, "rest_invalid_param", "Invalid parameter(s): amount")
        if (amount := Decimal(body["amount"])) < 0:
            raise WPError(
                500, "woocommerce_rest_invalid_order_refund", "Refund amount must be greater than zero."
            )
        if amount > self.remaining(order):
            raise WPError(500, NO_REFUND, "Invalid refund amount.")
        own = {line["id"]: line for line in order["line_items"] + order["shipping_lines"]}
        lines = [
            own[line["id"]]
            | {
                "id": next(self.ids),
                "of": line["id"],
                "quantity": -line.get("quantity", 0),
                "net": -Decimal(str(line["refund_total"])),
                "taxes": {t["id"]: -Decimal(str(t["refund_total"])) for t in line.get("refund_tax", [])},
            }
            for line in body.get("line_items", [])
            if line["id"] in own
        ]
        refund = self.record_refund(order, amount, body.get("reason", ""), lines)
        await self.at("saved")
        if body.get("api_refund") is not False:
            unable = "refunds" not in GATEWAYS[order["payment_method"]][1]
            if unable or self.declines or not amount:
                del self.refunds[refund["id"]]
                cannot = "The payment gateway for this order does not support automatic refunds."
                raise WPError(500, NO_REFUND, cannot if unable else self.declines or "Invalid amount.")
            self.payouts.append((order["id"], amount))
            await self.at("paid")
            refund["refunded_payment"] = True
        for line in lines:
            if "product" in line and body.get("api_restock") is not False:
                self.restock(own[line["of"]], -line["quantity"])
        if not self.remaining(order):
            order["status"] = "refunded"
        self.set_meta(refund, body.get("meta_data", []))
        return self.show_refund(refund)

    def routes(self):
        api = APIRouter()

        def found(records, id, code, status=404):
            if id not in records:
                raise WPError(status, code, "Invalid ID.")
            return records[id]

        def order_of(id):
            return found(self.orders, id, "woocommerce_rest_shop_order_invalid_id")

        @api.get("/orders")
        async def orders(request: Request, customer: int | None = None, search: str = ""):
            def matches(order):
                words = [
                    order["id"],
                    *order["billing"].values(),
                    order["number"] if self.searches_numbers else "",
                ]
                return customer in (None, order["customer_id"]) and search.lower() in str(words).lower()

            listed = [
                each for each in reversed(self.orders.values()) if each["status"] != "trash" and matches(each)
            ]
            return self.paged(request, [self.show_order(each) for each in listed])

        @api.get("/orders/{id}")
        async def order(id: int):
            return self.show_order(order_of(id))

        @api.put("/orders/{id}")
        async def update_order(id: int, request: Request):
            order, body = (
                found(self.orders, id, "woocommerce_rest_shop_order_invalid_id", 400),
                await request.json(),
            )
            self.set_meta(order, body.get("meta_data", []))
            if "shipping" in body:
                order["shipping"] = order["shipping"] | body["shipping"]
                self.calculate(order)
            if "status" in body:
                self.set_status(order, body["status"])
            return self.show_order(order)

        @api.get("/orders/{id}/refunds")
        async def refunds(id: int, request: Request):
            return self.paged(request, [self.show_refund(each) for each in self.refunds_of(order_of(id))])

        @api.post("/orders/{id}/refunds", status_code=201)
        async def refund(id: int, request: Request):
            return await self.create_refund(order_of(id), await request.json())

        @api.get("/orders/{id}/notes")
        async def notes(id: int):
            return [note for note in reversed(self.notes.values()) if note["order"] == id]

        @api.post("/orders/{id}/notes", status_code=201)
        async def add_note(id: int, request: Request):
            note = {
                "note": (await request.json())["note"],
                "id": next(self.ids),
                "order": id,
                "date_created_gmt": now(),
            }
            return self.notes.setdefault(note["id"], note)

        @api.delete("/orders/{id}/notes/{note}")
        async def delete_note(note: int, force: bool = False):
            if not force:
                raise WPError(
                    501, "woocommerce_rest_trash_not_supported", "Webhooks do not support trashing."
                )
            return self.notes.pop(found(self.notes, note, "woocommerce_rest_invalid_id")["id"])

        @api.get("/customers")
        async def customers(request: Request, email: str = "", role: str = "customer"):
            listed = [each for each in self.customers.values() if role in ("all", each["role"])]
            return self.paged(
                request, [each for each in listed if email.lower() in ("", each["email"].lower())]
            )

        @api.get("/customers/{id}")
        async def customer(id: int):
            return found(self.customers, id, "wc_user_invalid_id")

        @api.put("/customers/{id}")
        async def update_customer(id: int, request: Request):
            customer, body = found(self.customers, id, "wc_user_invalid_id"), await request.json()
            customer["shipping"] = customer["shipping"] | body.get("shipping", {})
            self.set_meta(customer, body.get("meta_data", []))
            return customer

        @api.get("/products")
        async def products(request: Request, search: str = "", status: str = "any"):
            listed = [
                p for p in self.products.values() if not p["parent_id"] and status in ("any", p["status"])
            ]
            return self.paged(
                request, [self.show_product(p) for p in listed if search.lower() in p["name"].lower()]
            )

        @api.get("/products/{id}")
        async def product(id: int):
            return self.show_product(found(self.products, id, "woocommerce_rest_product_invalid_id"))

        @api.get("/products/{id}/variations")
        async def variations(id: int, request: Request):
            return self.paged(
                request, [self.show_product(p) for p in self.products.values() if p["parent_id"] == id]
            )

        @api.get("/payment_gateways")
        async def gateways():
            used = {order["payment_method"] for order in self.orders.values()}
            return [
                {"id": id, "title": title, "enabled": id in {"stripe", *used}, "method_supports": supports}
                for id, (title, supports) in GATEWAYS.items()
            ]

        @api.get("/data/countries/{code}")
        async def country(code: str):
            states = found(STATES, code.upper(), "woocommerce_rest_data_invalid_location")
            return {
                "code": code.upper(),
                "states": [{"code": key, "name": name} for key, name in states.items()],
            }

        return api
