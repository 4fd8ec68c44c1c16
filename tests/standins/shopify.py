"""Shopify's Admin GraphQL API, as far as the connector uses it, written from its schema and its docs.

Records are dicts under Shopify's names, and a field with arguments is a function. A query is answered by
picking from them, so no schema is needed. Money has only its presentment side.
"""

import base64
import hmac
import json
import math
import re
import time
from datetime import UTC, datetime
from decimal import Decimal
from itertools import count
from urllib.parse import parse_qsl

from graphql import InlineFragmentNode, parse, value_from_ast_untyped
from starlette.applications import Starlette
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

CLIENT_ID, SECRET = "stand-in-client", "stand-in-secret"
SCOPES = [
    "write_orders",
    "read_all_orders",
    "write_returns",
    "write_customers",
    "read_products",
    "read_locations",
]
CENT = Decimal("0.01")


class UserError(Exception):
    pass


def money(amount):
    return {"presentmentMoney": {"amount": str(amount)}}


def amount_of(bag):
    return Decimal(bag["presentmentMoney"]["amount"])


def now():
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def connection(nodes):
    def page(first, after=None, reverse=False, sortKey=None):
        rest = (nodes[::-1] if reverse else nodes)[int(after or 0) :]
        end = str(int(after or 0) + first)
        return {"nodes": rest[:first], "pageInfo": {"hasNextPage": len(rest) > first, "endCursor": end}}

    return page


def arguments(node, variables):
    return {it.name.value: value_from_ast_untyped(it.value, variables) for it in node.arguments or ()}


def pick(value, selections, variables):
    if value is None or selections is None:
        return value
    if isinstance(value, list):
        return [pick(each, selections, variables) for each in value]
    found = {}
    for node in selections.selections:
        if isinstance(node, InlineFragmentNode):
            found |= {"__typename": node.type_condition.name.value} | pick(
                value, node.selection_set, variables
            )
            continue
        field = value[node.name.value]
        field = field(**arguments(node, variables)) if callable(field) else field
        found[node.name.value] = pick(field, node.selection_set, variables)
    return found


def cost(selections, variables):
    """An object costs 1. A connection costs 2, and its nodes about 2 ln(first) times, as users report."""
    total = 0
    for node in selections.selections:
        if node.selection_set and (isinstance(node, InlineFragmentNode) or node.name.value != "pageInfo"):
            inner = cost(node.selection_set, variables)
            first = None if isinstance(node, InlineFragmentNode) else arguments(node, variables).get("first")
            total += 2 + inner * int(2 * math.log(max(first, 2))) if first else 1 + inner
    return total


def terms(search):
    """(field, text) for each term of a search. A backslash escapes the next character."""
    found = re.findall(r'(?:(\w+):)?(?:"((?:\\.|[^"\\])*)"|((?:\\.|[^\s()\\])+))', search)
    return [(field, re.sub(r"\\(.)", r"\1", quoted or bare)) for field, quoted, bare in found if bare != "OR"]


class Shopify:
    def __init__(self):
        self.records, self.tokens, self.replays, self.ids = {}, {}, {}, count(7001)
        self.scopes, self.token_seconds = list(SCOPES), 86399
        self.exchanges = []  # (query, variables, data) of each request that ran
        self.throttled = 0  # how many of the next requests are turned away
        self.cut_after = None  # how many requests from now the one is that runs, and whose answer is lost
        self.declining = {}  # a mutation's name -> its user error
        self.refund_status = "SUCCESS"
        self.job_polls = 1  # how many looks at a cancellation it takes to finish
        self.jobs = []
        self.app = Starlette(
            routes=[
                Route("/admin/oauth/access_token", self.grant, methods=["POST"]),
                Route("/admin/api/2026-10/graphql.json", self.graphql, methods=["POST"]),
            ]
        )

    async def grant(self, request):
        form = dict(parse_qsl((await request.body()).decode()))
        if form != {"grant_type": "client_credentials", "client_id": CLIENT_ID, "client_secret": SECRET}:
            return JSONResponse({"error": "invalid_client"}, 400)
        token = f"token-{next(self.ids)}"
        self.tokens[token] = time.monotonic() + self.token_seconds
        scope = ",".join(self.scopes)
        return JSONResponse({"access_token": token, "scope": scope, "expires_in": self.token_seconds})

    async def graphql(self, request):
        if self.tokens.get(request.headers.get("X-Shopify-Access-Token"), 0) < time.monotonic():
            return JSONResponse({"errors": "[API] Invalid API key or access token"}, 401)
        body = await request.json()
        operation, variables = parse(body["query"]).definitions[0], body.get("variables") or {}
        points = cost(operation.selection_set, variables)
        if points > 1000:
            error = {"message": f"Query cost is {points}", "extensions": {"code": "MAX_COST_EXCEEDED"}}
            return JSONResponse({"errors": [error]})
        if self.throttled:
            self.throttled -= 1
            bucket = {"maximumAvailable": 2000, "currentlyAvailable": points - 5, "restoreRate": 100}
            return JSONResponse(
                {
                    "errors": [{"message": "Throttled", "extensions": {"code": "THROTTLED"}}],
                    "extensions": {"cost": {"requestedQueryCost": points, "throttleStatus": bucket}},
                }
            )
        if operation.operation.value == "mutation":
            data = self.mutate(operation, variables)
        else:
            data = pick(self.root(), operation.selection_set, variables)
        self.exchanges.append((body["query"], variables, data))
        if self.cut_after is not None:
            self.cut_after -= 1
            if self.cut_after == 0:
                self.cut_after = None
                return Response("Bad Gateway", 502)
        return JSONResponse({"data": data})

    def mutate(self, operation, variables):
        [field] = operation.selection_set.selections
        name, given = field.name.value, arguments(field, variables)
        key = next((arguments(it, variables)["key"] for it in field.directives or ()), None)
        assert key or name != "refundCreate", "refundCreate needs @idempotent"
        if key in self.replays:
            return self.replays[key]
        try:
            if name in self.declining:
                raise UserError(self.declining[name])
            payload, errors = getattr(self, name)(**given) or {}, []
        except UserError as error:
            payload, errors = (
                {"return": None, "jobResult": None},
                [{"code": "INVALID", "message": str(error)}],
            )
        payload |= {"userErrors": errors, "orderCancelUserErrors": errors}
        data = {name: pick(payload, field.selection_set, variables)}
        if key and not errors:
            self.replays[key] = data
        return data

    def root(self):
        def one(id):
            return self.records.get(id)

        return {
            "order": one,
            "customer": one,
            "product": one,
            "return": one,
            "node": self.poll,
            "orders": self.search_orders,
            "products": self.search_products,
            "returnableFulfillments": self.returnable,
            "customerByIdentifier": self.by_email,
            "currentAppInstallation": {"accessScopes": [{"handle": it} for it in self.scopes]},
        }

    def all(self, kind):
        return [it for key, it in self.records.items() if key.split("/")[3] == kind]

    def by_email(self, identifier):
        return next((it for it in self.all("Customer") if it["defaultEmailAddress"] == identifier), None)

    def search_orders(self, first, query):
        """Shopify's search is loose: 100 finds #1001 too."""
        names = [text for field, text in terms(query) if field == "name"]
        return connection([it for it in self.all("Order") if any(n in it["name"] for n in names)])(first)

    def search_products(self, first, query, sortKey):
        found = terms(query)
        words = [text.removesuffix("*").casefold() for field, text in found if field in ("", "title")]
        statuses = [text.upper() for field, text in found if field == "status"]
        fitting = [
            it
            for it in self.all("Product")
            if (not statuses or it["status"] in statuses)
            and (not words or any(word in it["title"].casefold() for word in words))
        ]
        return connection(fitting)(first)

    def returnable(self, orderId, first):
        lines = [
            {"quantity": left, "fulfillmentLineItem": line["shipped"]}
            for line in self.records[orderId]["lines"]
            if (left := self.free(line)) and line["shipped"]
        ]
        return connection([{"returnableFulfillmentLineItems": connection(lines)}])(first)

    def free(self, line):
        held = [
            it["quantity"] - it["refundedQuantity"]
            for it in self.all("ReturnLineItem")
            if it["fulfillmentLineItem"]["lineItem"] is line and it["return"]["status"] == "OPEN"
        ]
        return line["refundableQuantity"] - sum(held)

    # What a merchant and their customers do.

    def add(self, kind, /, **fields):
        number, marks = next(self.ids), {}
        record = {"id": f"gid://shopify/{kind}/{number}", "legacyResourceId": str(number), "marks": marks}
        record |= {"metafield": lambda namespace, key: marks.get((namespace, key))} | fields
        record["metafields"] = lambda namespace, first: connection(list(marks.values()))(first)
        self.records[record["id"]] = record
        return record

    def address(self, given):
        if not given.get("address1") or not given.get("lastName") or not given.get("countryCode"):
            raise UserError("Enter a last name, an address and a country")
        blank = dict.fromkeys(["firstName", "phone", "address2", "city", "provinceCode", "zip"])
        name = " ".join(filter(None, [given.get("firstName"), given["lastName"]]))
        return self.add("MailingAddress", **blank | given, name=name, countryCodeV2=given["countryCode"])

    def add_customer(self, email, first="Emma", last="Stone"):
        placed = []
        return self.add(
            "Customer",
            firstName=first,
            lastName=last,
            displayName=f"{first} {last}",
            defaultEmailAddress={"emailAddress": email},
            defaultAddress=None,
            placed=placed,
            orders=connection(placed),
        )

    def add_product(self, title, variants, status="ACTIVE"):
        """`variants` holds (options, price, in stock)."""
        made = []
        product = self.add(
            "Product", title=title, status=status, publishedAt=now(), made=made, variants=connection(made)
        )
        for options, price, available in variants:
            chosen = [{"name": name, "value": value} for name, value in options.items()]
            fields = {"price": str(price), "availableForSale": available, "selectedOptions": chosen}
            made.append(self.add("ProductVariant", product=product, **fields))
        return product

    def add_order(self, customer, bought, *, email=None, phone=None, off=0, tax=0, shipping=0, **fields):
        """`bought` holds (variant, quantity). `off` and `tax` are fractions of each line."""
        lines, returns = [], []
        for variant, quantity in bought:
            whole = Decimal(variant["price"]) * quantity
            discount = (whole * Decimal(off)).quantize(CENT)
            taxed = ((whole - discount) * Decimal(tax)).quantize(CENT)
            line = self.add(
                "LineItem",
                title=variant["product"]["title"],
                **dict.fromkeys(["quantity", "refundableQuantity", "unfulfilledQuantity"], quantity),
                image=None,
                product=variant["product"],
                variant=variant,
                originalUnitPriceSet=money(variant["price"]),
                discountAllocations=[{"allocatedAmountSet": money(discount)}],
                taxLines=[{"priceSet": money(taxed)}],
                paid=whole - discount + (0 if fields.get("taxesIncluded") else taxed),
                shipped=None,
            )
            lines.append(line)
        total = sum(it["paid"] for it in lines) + Decimal(shipping)
        sale = {"kind": "SALE", "status": "SUCCESS", "formattedGateway": "Shopify Payments"}
        sale |= {"accountNumber": "•••• •••• •••• 4242", "manualPaymentGateway": False}
        home = {"firstName": "Emma", "lastName": "Stone", "address1": "1 Old Road", "city": "Reno"}
        home |= {"provinceCode": "NV", "zip": "89501", "countryCode": "US"}
        order = self.add(
            "Order",
            name=f"#{1001 + len(self.all('Order'))}",
            createdAt=now(),
            **dict.fromkeys(["cancelledAt", "cancellation", "phone"]),
            billingAddress={"phone": phone},
            displayFinancialStatus="PAID",
            email=email or (customer and customer["defaultEmailAddress"]["emailAddress"]),
            taxesIncluded=False,
            presentmentCurrencyCode="USD",
            displayFulfillmentStatus="UNFULFILLED",
            customer=customer,
            shippingAddress=self.address(home),
            totalPriceSet=money(total),
            totalReceivedSet=money(total),
            transactions=[self.add("OrderTransaction", **sale)],
            fulfillments=[],
            refunds=[],
            lines=lines,
            lineItems=connection(lines),
            opened=returns,
            returns=connection(returns),
            suggestedRefund=lambda refundLineItems: self.suggest_refund(order, refundLineItems),
        )
        order |= fields
        if customer:
            customer["placed"].append(order)
        return order

    def ship(self, order, number="1Z999"):
        for line in order["lines"]:
            line.update(unfulfilledQuantity=0, shipped=self.add("FulfillmentLineItem", lineItem=line))
        tracking = [{"company": "UPS", "number": number, "url": f"https://carrier.example/{number}"}]
        parcel = {"status": "SUCCESS", "displayStatus": "IN_TRANSIT", "deliveredAt": None}
        order["fulfillments"].append(parcel | {"trackingInfo": tracking})
        order["displayFulfillmentStatus"] = "FULFILLED"

    def deliver(self, order):
        if not order["fulfillments"]:
            self.ship(order)
        order["fulfillments"][-1].update(displayStatus="DELIVERED", deliveredAt=now())

    def receive(self, sent_back, disposition="RESTOCKED"):
        for line in sent_back["lines"]:
            line["dispositions"].append({"type": disposition, "quantity": line["quantity"]})

    def webhook(self, topic, payload, secret=SECRET):
        body = json.dumps(payload).encode()
        signature = base64.b64encode(hmac.digest(secret.encode(), body, "sha256")).decode()
        headers = {"x-shopify-topic": topic, "x-shopify-webhook-id": f"delivery-{next(self.ids)}"}
        return headers | {"x-shopify-hmac-sha256": signature}, body

    # Money.

    def left(self, order):
        return amount_of(order["totalReceivedSet"]) - sum(it["paid"] for it in order["refunds"])

    def worth(self, line, quantity):
        done = line["quantity"] - line["refundableQuantity"]
        before, after = (
            (line["paid"] * n / line["quantity"]).quantize(CENT) for n in (done, done + quantity)
        )
        return after - before

    def suggest(self, order, units):
        amount = sum(self.worth(line, quantity) for line, quantity in units)
        payable = min(amount, self.left(order))
        each = {"gateway": "shopify_payments", "amountSet": money(payable)}
        each["parentTransaction"] = order["transactions"][0]
        return {
            "amountSet": money(amount),
            "amount": money(amount),
            "suggestedTransactions": [each][: payable > 0],
        }

    def suggest_refund(self, order, asked):
        units = [(self.records[it["lineItemId"]], it["quantity"]) for it in asked]
        place = {"id": "gid://shopify/Location/1"}
        lines = [
            it | {"lineItem": line, "location": None if it["restockType"] == "NO_RESTOCK" else place}
            for it, (line, _) in zip(asked, units, strict=True)
        ]
        return self.suggest(order, units) | {"refundLineItems": lines}

    def pay_back(self, order, units, amount, note=None, sent_back=None):
        if amount > self.left(order):
            raise UserError("Refund amount is greater than net payment received")
        if any(quantity > line["refundableQuantity"] for line, quantity in units):
            raise UserError("Quantity cannot refund more items than were purchased")
        for line, quantity in units:
            line["refundableQuantity"] -= quantity
            line["unfulfilledQuantity"] = max(line["unfulfilledQuantity"] - quantity, 0)
        moved = [{"kind": "REFUND", "status": self.refund_status, "amountSet": money(amount)}]
        order["refunds"].append(
            {
                "note": note,
                "createdAt": now(),
                "return": sent_back,
                "paid": amount if self.refund_status in ("SUCCESS", "PENDING") else 0,
                "refundLineItems": connection([{"quantity": n, "lineItem": line} for line, n in units if n]),
                "transactions": connection(moved if amount else []),
            }
        )

    # Mutations, under Shopify's names.

    def metafieldsSet(self, metafields):
        for it in metafields:
            assert 2 <= len(it["key"]) <= 64 and re.fullmatch(r"[\w-]+", it["key"])
            self.records[it["ownerId"]]["marks"][it["namespace"], it["key"]] = {"value": it["value"]}

    def orderUpdate(self, input):
        self.records[input["id"]]["shippingAddress"] = self.address(input["shippingAddress"])
        self.metafieldsSet([it | {"ownerId": input["id"]} for it in input["metafields"]])

    def customerAddressCreate(self, customerId, address, setAsDefault):
        assert setAsDefault and not self.records[customerId]["defaultAddress"], "a second address"
        self.records[customerId]["defaultAddress"] = self.address(address)

    def customerAddressUpdate(self, customerId, addressId, address):
        self.records[customerId]["defaultAddress"] = self.address(address) | {"id": addressId}

    def refundCreate(self, input):
        order = self.records[input["orderId"]]
        if input["currency"] != order["presentmentCurrencyCode"]:
            raise UserError("Currency must be the presentment currency")
        if any(it["restockType"] != "NO_RESTOCK" and not it["locationId"] for it in input["refundLineItems"]):
            raise UserError("You need to set a location to restock items")
        units = [(self.records[it["lineItemId"]], it["quantity"]) for it in input["refundLineItems"]]
        self.pay_back(order, units, sum(Decimal(it["amount"]) for it in input["transactions"]), input["note"])

    def orderCancel(self, orderId, staffNote, refundMethod, reason, restock, notifyCustomer):
        order = self.records[orderId]
        if order["cancelledAt"] or order["fulfillments"] or any(it["order"] is order for it in self.jobs):
            raise UserError("Cannot cancel this order")
        assert len(staffNote) <= 255 and refundMethod == {"originalPaymentMethodsRefund": True}
        fields = {"status": "STARTED", "errors": [], "note": staffNote, "polls": self.job_polls}
        self.jobs.append(self.add("OrderCancelJobResult", order=order, **fields))
        return {"jobResult": self.jobs[-1]}

    def poll(self, id):
        job = self.records[id]
        job["polls"] -= 1
        if job["polls"] <= 0:
            self.run_jobs()
        return job

    def run_jobs(self):
        while self.jobs:
            job = self.jobs.pop()
            if "job" in self.declining:
                job.update(status="FAILED", errors=[{"code": "INVALID", "message": self.declining["job"]}])
                continue
            order = job["order"]
            self.pay_back(order, [(it, it["refundableQuantity"]) for it in order["lines"]], self.left(order))
            order.update(cancelledAt=now(), cancellation={"staffNote": job["note"]})
            job["status"] = "SUCCEEDED"

    def returnCreate(self, returnInput):
        order, lines = self.records[returnInput["orderId"]], []
        asked = [(self.records[it["fulfillmentLineItemId"]], it) for it in returnInput["returnLineItems"]]
        if any(it["quantity"] > self.free(shipped["lineItem"]) for shipped, it in asked):
            raise UserError("Return line item has an invalid quantity")
        if any(len(it["returnReasonNote"]) > 255 for _, it in asked):
            raise UserError("Return reason note is too long")

        def outcome(returnLineItems, exchangeLineItems):
            return {"financialTransfer": self.suggest(order, self.returned(returnLineItems))}

        sent_back = self.add(
            "Return",
            name=f"{order['name']}-R{len(order['opened']) + 1}",
            status="OPEN",
            order=order,
            lines=lines,
            returnLineItems=connection(lines),
            reverseFulfillmentOrders=connection([{"lineItems": connection(lines)}]),
            suggestedFinancialOutcome=outcome,
        )
        for shipped, it in asked:
            fields = {"processedQuantity": 0, "refundedQuantity": 0, "dispositions": [], "return": sent_back}
            lines.append(self.add("ReturnLineItem", fulfillmentLineItem=shipped, **it, **fields))
        order["opened"].append(sent_back)
        return {"return": sent_back}

    def returned(self, asked):
        return [(self.records[it["id"]]["fulfillmentLineItem"]["lineItem"], it["quantity"]) for it in asked]

    def returnProcess(self, input):
        sent_back, asked = self.records[input["returnId"]], input["returnLineItems"]
        lines = [(self.records[it["id"]], it["quantity"]) for it in asked]
        if sent_back["status"] != "OPEN" or any(
            n > it["quantity"] - it["processedQuantity"] for it, n in lines
        ):
            raise UserError("The quantity cannot be processed")
        moved = [
            it["transactionAmount"] for it in input["financialTransfer"]["issueRefund"]["orderTransactions"]
        ]
        if any(it["currencyCode"] != sent_back["order"]["presentmentCurrencyCode"] for it in moved):
            raise UserError("Currency must be the presentment currency")
        amount = sum(Decimal(it["amount"]) for it in moved)
        self.pay_back(sent_back["order"], self.returned(asked), amount, sent_back=sent_back)
        for line, quantity in lines:
            line["processedQuantity"] += quantity
            line["refundedQuantity"] += quantity
        if all(it["processedQuantity"] == it["quantity"] for it in sent_back["lines"]):
            sent_back["status"] = "CLOSED"
