"""The demo shop as a REST API: `python rest.py --port N --data FILE`. It has server.py's data and rules."""

from collections.abc import Awaitable
from decimal import Decimal
from typing import Annotated

from fastapi import Body, FastAPI, Header, HTTPException, Request
from fastapi.responses import JSONResponse

from packs.demo import Json, Refused, serve
from packs.retail import server as shop

Key = Annotated[str, Header(alias="Idempotency-Key")]
Words = Annotated[str, Body(embed=True)]
Ids = Annotated[list[str], Body(embed=True)]

app = FastAPI(title="Demo shop", generate_unique_id_function=lambda route: route.name)
app.add_route("/labels/{return_id}", shop.label, ["GET"])
app.add_route("/demo/{name}", shop.warehouse, ["POST"])


@app.get("/customers/{customer_id}/orders")
async def list_orders(customer_id: str) -> Json:
    """All of a customer's orders."""
    return await shop.list_orders(customer_id)


@app.get("/customers/{customer_id}")
async def get_customer(customer_id: str) -> Json:
    """A customer's name, email and default address."""
    found = await shop.get_customer(customer_id)
    if found["customer"] is None:
        raise HTTPException(404, "there is no such customer")
    return found


@app.get("/orders/{order_id}")
async def get_order(order_id: str) -> Json:
    """One order, with its items, total, payment, status and tracking."""
    found = await shop.get_order(order_id)
    if found["order"] is None:
        raise HTTPException(404, "there is no such order")
    return found


@app.get("/products")
async def search_products(query: str) -> Json:
    """The products whose name holds a word of the query, best first. An empty query gives them all."""
    return await shop.search_products(query)


@app.get("/products/{product_id}")
async def get_product(product_id: str) -> Json:
    """A product's variants, with their options, prices and stock."""
    if product_id not in (await shop.database.read()).get("products", {}):
        raise HTTPException(404, "there is no such product")
    return await shop.get_product(product_id)


@app.post("/verifications")
async def verify_customer(order_id: Words, contact: Words) -> Json:
    """The order's customer if this phone number or email is theirs, else null."""
    return await shop.verify_customer(order_id, contact)


@app.put("/orders/{order_id}/address", status_code=204)
async def change_address(
    order_id: str, address: Words, key: Key, address_fields: Annotated[dict[str, str] | None, Body()] = None
) -> None:
    """Send a pending order somewhere else. `address_fields` is the same address, taken apart."""
    await _or_conflict(shop.change_address(order_id, address, key, address_fields))


@app.put("/customers/{customer_id}/address", status_code=204)
async def change_customer_address(customer_id: str, address: Words, key: Key) -> None:
    """Change a customer's default address. Their orders keep theirs."""
    await _or_conflict(shop.change_customer_address(customer_id, address, key))


@app.post("/orders/{order_id}/cancellation", status_code=204)
async def cancel_order(order_id: str, reason: Words, key: Key) -> None:
    """Cancel the whole of a pending order."""
    await _or_conflict(shop.cancel_order(order_id, reason, key))


@app.post("/orders/{order_id}/refunds", status_code=204)
async def refund_items(
    order_id: str, item_ids: Ids, reason: Words, key: Key, amount: Annotated[Decimal | None, Body()] = None
) -> None:
    """Refund units of a pending or delivered order. `item_ids` has one entry per unit."""
    await _or_conflict(shop.refund_items(order_id, item_ids, reason, key, amount))


@app.post("/orders/{order_id}/exchanges", status_code=204)
async def exchange_items(order_id: str, item_ids: Ids, new_item_ids: Ids, key: Key) -> None:
    """Exchange units of a pending or delivered order, each for a variant of the same product."""
    await _or_conflict(shop.exchange_items(order_id, item_ids, new_item_ids, key))


@app.post("/orders/{order_id}/returns", status_code=201)
async def start_return(order_id: str, item_ids: Ids, reason: Words, key: Key) -> Json:
    """Ask for units of a delivered order to be sent back. It refunds nothing."""
    return await _or_conflict(shop.start_return(order_id, item_ids, reason, key))


@app.get("/returns/{return_id}")
async def get_return(return_id: str) -> Json:
    """A return, whose status is requested, received, rejected or cancelled."""
    found = await shop.get_return(return_id)
    if found["return"] is None:
        raise HTTPException(404, "there is no such return")
    return found


@app.exception_handler(Refused)
async def _conflict(request: Request, refusal: Refused) -> JSONResponse:
    return JSONResponse(refusal.answer, 409)


async def _or_conflict(write: Awaitable[Json]) -> Json:
    if not (result := await write)["ok"]:
        raise Refused(result["reason"], result.get("code"))
    return result


if __name__ == "__main__":
    serve(app, shop.database)
