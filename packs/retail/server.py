"""A demo shop as an MCP server: `python server.py --port N --data FILE`.

FILE holds `orders`, `products`, `customers`, `contacts`, `returns` and a `ledger` of the writes that took
effect. A missing one is filled from demo/shop.yaml.
"""

from collections import Counter
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from decimal import Decimal, InvalidOperation
from pathlib import Path
from zoneinfo import ZoneInfo

from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from ruamel.yaml import YAML
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response

from packs.demo import READS, Database, Json, Refused, serve
from packs.retail.shops.identity import proves

ZONE = ZoneInfo("Asia/Shanghai")
WAREHOUSE = "Returns, 1 Example Way, Reno, NV 89501"
WAREHOUSE_IN_CHINA = "浙江省杭州市萧山区示例路 1 号 退货仓"
ARRIVED = ("delivered", "fulfilled")
PARCELS = {"arrive": "received", "reject": "rejected"}  # the pack's `demo.happenings`, and what each makes


def seed(pictures: str | None = None) -> Json:
    """`pictures` is the address of the folder of pictures. Without it, nothing has a `picture`."""
    shop: Json = YAML(typ="safe").load(Path(__file__).parent / "demo" / "shop.yaml")
    for product in shop["products"].values():
        for variant in product["variants"]:
            if (file := variant.pop("picture", None)) and pictures:
                variant["picture"] = f"{pictures}/{file}"
    units = {
        variant["item_id"]: {"product_id": product_id, "name": product["name"]}
        | {field: variant[field] for field in ("item_id", "options", "price", "picture") if field in variant}
        for product_id, product in shop["products"].items()
        for variant in product["variants"]
    }
    today = datetime.now(ZONE).date()
    for order in shop["orders"]:
        day = today - timedelta(days=order.pop("days_ago"))
        order["placed_at"] = datetime.combine(day, time.fromisoformat(order.pop("at")), ZONE).isoformat()
        order["items"] = [dict(units[item_id]) for item_id in order["items"]]
    return shop | {"ledger": [], "totals": True, "today": today.isoformat()}


class ShopDatabase(Database):
    def load(self) -> Json:
        """In a file that names its `today`, dates move with the calendar: yesterday's order stays so."""
        shop = super().load()
        today = datetime.now(ZONE).date()
        if "today" in shop and (passed := today - date.fromisoformat(shop["today"])):
            for order in shop["orders"]:
                if order.get("placed_at"):
                    order["placed_at"] = (datetime.fromisoformat(order["placed_at"]) + passed).isoformat()
            shop["today"] = today.isoformat()
            self.save(shop)
        return shop


database = ShopDatabase(lambda: seed(pictures="/chat/pictures"))
server = MCPServer("demo shop", log_level="WARNING")


@server.tool(annotations=READS)
async def list_orders(customer_id: str) -> Json:
    """All of a customer's orders."""
    shop = await database.read()
    return {
        "orders": [_totalled(shop, order) for order in shop["orders"] if order["customer_id"] == customer_id]
    }


@server.tool(annotations=READS)
async def get_order(order_id: str) -> Json:
    """One order, with its items, total, payment, status and tracking, or null."""
    shop = await database.read()
    order = _find(shop, order_id)
    return {"order": order and _totalled(shop, order)}


@server.tool(annotations=READS)
async def get_customer(customer_id: str) -> Json:
    """A customer's name, email and default address, or null."""
    return {"customer": _customer(await database.read(), customer_id)}


@server.tool(annotations=READS)
async def search_products(query: str) -> Json:
    """The products whose name holds a word of the query, best first. An empty query gives them all."""
    words = [word.removesuffix("s") or word for word in query.casefold().split()]
    products = (await database.read()).get("products", {})
    hits = Counter(
        {key: sum(word in it["name"].casefold() for word in words) for key, it in products.items()}
    )
    found = [key for key, count in hits.most_common() if count or not words]
    return {"products": [{"product_id": key, "name": products[key]["name"]} for key in found]}


@server.tool(annotations=READS)
async def get_product(product_id: str) -> Json:
    """A product's variants, with their options, prices and stock."""
    product: Json | None = (await database.read()).get("products", {}).get(product_id)
    if product is None:
        raise ToolError("there is no such product")
    return product


@server.tool(annotations=READS)
async def verify_customer(order_id: str, contact: str) -> Json:
    """The order's customer if this phone number or email is theirs, else null."""
    shop = await database.read()
    order = _find(shop, order_id)
    if order is None:
        return {"customer_id": None}
    known = shop.get("contacts", {}).get(order["customer_id"], [])
    return {"customer_id": order["customer_id"] if proves(contact, known) else None}


@server.tool()  # it does not say that it only reads, so no model is offered it
async def find_customer(email: str) -> Json:
    """The customer whose account has this email, or null. Only the mail channel calls it."""
    contacts = (await database.read()).get("contacts", {}) if "@" in email else {}
    return {"customer_id": next((name for name, known in contacts.items() if proves(email, known)), None)}


@server.tool()
async def change_address(
    order_id: str, address: str, idempotency_key: str, address_fields: dict[str, str] | None = None
) -> Json:
    """Send a pending order somewhere else. `address_fields` is the same address, taken apart."""

    def change(shop: Json) -> None:
        order = _open_order(shop, order_id, "pending")
        if not address.strip():
            raise Refused("the address is empty", "address_incomplete")
        order["address"], order["address_fields"] = address, address_fields

    return await database.write(
        "change_address", {"order_id": order_id, "address": address}, idempotency_key, change
    )


@server.tool()
async def change_customer_address(customer_id: str, address: str, idempotency_key: str) -> Json:
    """Change a customer's default address. Their orders keep theirs."""

    def change(shop: Json) -> None:
        if _customer(shop, customer_id) is None:
            raise Refused("there is no such customer", "no_customer")
        if not address.strip():
            raise Refused("the address is empty", "address_incomplete")
        shop.setdefault("customers", {}).setdefault(customer_id, {})["address"] = address

    arguments = {"customer_id": customer_id, "address": address}
    return await database.write("change_customer_address", arguments, idempotency_key, change)


@server.tool()
async def cancel_order(order_id: str, reason: str, idempotency_key: str) -> Json:
    """Cancel the whole of a pending order."""

    def change(shop: Json) -> None:
        _open_order(shop, order_id, "pending")["status"] = "cancelled"

    return await database.write(
        "cancel_order", {"order_id": order_id, "reason": reason}, idempotency_key, change
    )


@server.tool()
async def refund_items(
    order_id: str, item_ids: list[str], reason: str, idempotency_key: str, amount: Decimal | None = None
) -> Json:
    """Refund units of a pending or delivered order. `item_ids` has one entry per unit."""

    def change(shop: Json) -> None:
        order = _open_order(shop, order_id, "pending", *ARRIVED)
        units = _open_units(order, item_ids)
        if amount is not None and amount != _cost(units):
            raise Refused("the amount is not the one that was agreed", "amount_changed")
        for unit in units:
            unit["status"] = "refunded"

    arguments = {"order_id": order_id, "item_ids": item_ids, "reason": reason}
    return await database.write("refund_items", arguments, idempotency_key, change)


@server.tool()
async def exchange_items(
    order_id: str, item_ids: list[str], new_item_ids: list[str], idempotency_key: str
) -> Json:
    """Exchange units of a pending or delivered order, each for a variant of the same product."""

    def change(shop: Json) -> None:
        order = _open_order(shop, order_id, "pending", *ARRIVED)
        if len(item_ids) != len(new_item_ids):
            raise Refused("each item needs exactly one replacement", "replacement_count")
        swaps = list(zip(_open_units(order, item_ids), new_item_ids, strict=True))
        for unit, new_id in swaps:
            variants = shop.get("products", {}).get(unit["product_id"], {}).get("variants", [])
            if not any(variant["item_id"] == new_id and variant["available"] for variant in variants):
                raise Refused("that version of the product is not in stock", "out_of_stock")
        for unit, new_id in swaps:
            unit.update(status="exchanged", exchanged_for=new_id)

    arguments = {"order_id": order_id, "item_ids": item_ids, "new_item_ids": new_item_ids}
    return await database.write("exchange_items", arguments, idempotency_key, change)


@server.tool()
async def start_return(order_id: str, item_ids: list[str], reason: str, idempotency_key: str) -> Json:
    """Ask for units of a delivered order to be sent back. It refunds nothing."""

    def change(shop: Json) -> None:
        order = _open_order(shop, order_id, *ARRIVED)
        _open_units(order, item_ids)
        returns = shop.setdefault("returns", [])
        number = f"RET-{1001 + len(returns)}"
        entry = {"return_id": number, "customer_id": order["customer_id"], "status": "requested"}
        returns.append(entry | {"order_id": order_id, "item_ids": item_ids, "key": idempotency_key})

    arguments = {"order_id": order_id, "item_ids": item_ids, "reason": reason}
    result = await database.write("start_return", arguments, idempotency_key, change)
    if not result["ok"]:
        return result
    shop = database.load()
    number = next(each["return_id"] for each in shop["returns"] if each["key"] == idempotency_key)
    label = {"label_url": f"{database.origin}/labels/{number}"} if database.origin else {}
    return result | {"return_id": number, "return_to": _warehouse(shop, order_id)} | label


@server.tool(annotations=READS)
async def get_return(return_id: str) -> Json:
    """A return, whose status is requested, received, rejected or cancelled; or null."""
    found = _return(await database.read(), return_id)
    return {"return": found and {name: value for name, value in found.items() if name != "key"}}


async def label(request: Request) -> Response:
    """What the customer prints and sticks on the parcel."""
    shop = await database.read()
    if (found := _return(shop, request.path_params["return_id"])) is None:
        return PlainTextResponse("there is no such return", 404)
    return PlainTextResponse(f"{found['return_id']}\n\n{_warehouse(shop, found['order_id'])}\n")


async def warehouse(request: Request) -> Response:
    """A customer's oldest awaited parcel comes in. It is no tool, so no flow or model can make it happen."""
    if (status := PARCELS.get(request.path_params["name"])) is None:
        return PlainTextResponse(f"only {' and '.join(PARCELS)} can happen here", 404)
    return JSONResponse({"events": await receive(request.query_params.get("customer_id"), status)})


async def receive(customer_id: str | None, status: str) -> list[Json]:
    """Gives the events to post."""
    shop = await database.read()
    for each in shop.get("returns", []):
        if (each["customer_id"], each["status"]) == (customer_id, "requested"):
            each["status"] = status
            database.save(shop)
            return [{"name": "return_updated", "key": each["return_id"]}]
    return []


server.custom_route("/labels/{return_id}", ["GET"])(label)
server.custom_route("/demo/{name}", ["POST"])(warehouse)


def _warehouse(shop: Json, order_id: str) -> str:
    return WAREHOUSE_IN_CHINA if (_find(shop, order_id) or {}).get("currency") == "CNY" else WAREHOUSE


def _return(shop: Json, return_id: str) -> Json | None:
    return next((each for each in shop.get("returns", []) if each["return_id"] == return_id), None)


def _find(shop: Json, order_id: str) -> Json | None:
    return next(
        (order for order in shop["orders"] if order_id in (order["order_id"], f"#{order['order_id']}")), None
    )


def _totalled(shop: Json, order: Json) -> Json:
    """In a file that says `totals`, an order that states none cost what its items did, if that is known."""
    with suppress(KeyError, TypeError, InvalidOperation):
        if shop["totals"]:
            return {"total": float(_cost(order["items"]))} | order
    return order


def _cost(units: list[Json]) -> Decimal:
    paid = (unit["price"] if unit.get("paid") in (None, "") else unit["paid"] for unit in units)
    return sum((Decimal(str(each)) for each in paid), Decimal(0))


def _customer(shop: Json, customer_id: str) -> Json | None:
    contacts, profile = (shop.get(table, {}).get(customer_id) for table in ("contacts", "customers"))
    if contacts is None and profile is None:
        return None
    email = next((each for each in contacts or [] if "@" in each), None)
    return {"customer_id": customer_id, "name": None, "email": email, "address": None} | (profile or {})


def _open_order(shop: Json, order_id: str, *statuses: str) -> Json:
    order = _find(shop, order_id)
    if order is None:
        raise Refused("there is no such order", "no_order")
    if order["status"] not in statuses:
        raise Refused(f"the order is already {order['status']}", "wrong_status")
    return order


def _open_units(order: Json, item_ids: list[str]) -> list[Json]:
    """A different unit for each id, none of them refunded or exchanged yet."""
    left = [unit for unit in order["items"] if not unit.get("status")]
    if not item_ids or Counter(item_ids) - Counter(unit["item_id"] for unit in left):
        raise Refused("those items are not open on the order", "items_not_open")
    return [left.pop([unit["item_id"] for unit in left].index(item_id)) for item_id in item_ids]


if __name__ == "__main__":
    serve(server, database)
