"""The calls to Medusa.

Its Admin API has no idempotency keys, so each write leaves ours on what it makes, and looks for it first.
Looking is not enough while a dead caller's request is still running. So a write first leaves a sign, which is
a draft return or a mark on the order, and whoever finds a recent sign waits before doing the work again.
"""

import asyncio
import json
from collections import Counter
from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from decimal import Decimal
from typing import Any
from urllib.parse import quote

import httpx2

from packs.retail.shops.connector import (
    Connector,
    Refused,
    ShopError,
    ShopSettings,
    agreed,
    fingerprint,
    signed,
)
from packs.retail.shops.medusa import reading
from packs.retail.shops.medusa.reading import Json
from packs.retail.shops.records import Address, Customer, Event, Item, Order, Product, Return, StartedReturn

MARK = "handrail"  # in a record's metadata
PAGE = 50
DECLINED = (400, 404, 422)
NEEDED = ("orders", "returns", "payments", "customers", "products", "stores", "stock-locations")


class Shop(Connector):
    def __init__(self, settings: ShopSettings) -> None:
        super().__init__(settings)
        self.http.auth = httpx2.BasicAuth(settings.secret, "")

    async def get_order(self, order_id: str) -> Order | None:
        order = await self._find(order_id)
        return reading.as_order(order) if order else None

    async def list_orders(self, customer_id: str) -> list[Order]:
        newest = {"order": "-created_at", "limit": PAGE, "fields": reading.ORDER_FIELDS}
        found = await self._get("orders", customer_id=customer_id, **newest)
        return [reading.as_order(each) for each in found["orders"]]

    async def get_customer(self, customer_id: str) -> Customer | None:
        if (found := await self._account(id=customer_id)) is None:
            return None
        return Customer(
            customer_id=found["id"],
            name=reading.full_name(found),
            email=found["email"],
            address_fields=reading.as_address(_default_address(found)),
        )

    async def find_customer(self, email: str) -> str | None:
        found = await self._account(email=list({email, email.lower()}))
        return found["id"] if found else None

    async def search_products(self, query: str) -> list[Product]:
        found = await self._products(q=query, limit=20)
        return [Product(product_id=each["id"], name=each["title"]) for each in found]

    async def get_product(self, product_id: str) -> Product | None:
        if not (found := await self._products(id=product_id)):
            return None
        path = f"products/{found[0]['id']}/variants"
        variants = (await self._get(path, fields=reading.VARIANT_FIELDS, limit=500))["variants"]
        currencies = (await self._get("stores"))["stores"][0]["supported_currencies"]
        currency = next(each["currency_code"] for each in currencies if each["is_default"])
        name = found[0]["title"]
        return Product(product_id=product_id, name=name, variants=reading.as_variants(variants, currency))

    async def get_return(self, return_id: str) -> Return | None:
        if (order := await self._find(return_id.rpartition("-")[0])) is None:
            return None
        for each in order["returns"]:
            if reading.return_number(order, each["id"]) == return_id:
                status = {"received": "received", "canceled": "cancelled"}.get(each["status"], "requested")
                whose = {"order_id": reading.number(order), "customer_id": reading.owner(order)}
                return Return.model_validate(whose | {"return_id": return_id, "status": status})
        return None

    async def change_address(self, order_id: str, address: Address, key: str) -> None:
        order = await self._order(order_id)
        old = order.get("shipping_address") or {}
        if _mark(old).get("key") == fingerprint(key):
            return
        _require(order, "pending")
        new = reading.from_address(address) | {"metadata": _marked(old, key)}
        if new.get("country_code", old.get("country_code")) != old.get("country_code"):
            raise Refused("an order cannot be sent to another country", "other_country")
        await self._post(f"orders/{order['id']}", shipping_address=new)

    async def change_customer_address(self, customer_id: str, address: Address, key: str) -> None:
        if (customer := await self._account(id=customer_id)) is None:
            raise Refused("there is no such customer", "no_customer")
        path, new = f"customers/{customer['id']}/addresses", reading.from_address(address)
        if old := _default_address(customer):
            if _mark(old).get("key") != fingerprint(key):
                await self._post(f"{path}/{old['id']}", **new, metadata=_marked(old, key))
        else:
            name = {each: customer[each] for each in ("first_name", "last_name")}
            await self._post(path, **name | new, metadata=_marked({}, key), is_default_shipping=True)

    async def cancel_order(self, order_id: str, reason: str, key: str, amount: Decimal | None) -> Decimal:
        order = await self._at_rest(order_id, key, lambda it: it["status"] == "canceled")
        currency, ours = order["currency_code"], reading.refunds(order, key)
        earlier = reading.summed(reading.refunds(order)) - reading.summed(ours)
        owed = reading.total(order) - reading.rounded(earlier, currency)
        if reading.status(order) == "cancelled" and (ours or _mark(order).get("key") == fingerprint(key)):
            return owed
        try:
            _require(order, "pending")
            agreed(amount, owed)
            await self._begin(order, key)
            # Medusa's own cancellation refunds too, but goes on if the payment provider declines.
            for payment in reading.payments(order):
                if reading.rounded(left := reading.refundable(payment), currency) > 0:
                    await self._refund(order, payment, left, reading.note(key, [], reason))
            await self._post(f"orders/{order['id']}/cancel")
        except Refused as refusal:
            if reading.refunds(await self._read(order["id"]), key):
                raise ShopError(f"the order was refunded, but not cancelled: {refusal}") from None
            raise
        return owed

    async def refund_items(
        self, order_id: str, item_ids: list[str], reason: str, key: str, amount: Decimal | None
    ) -> Decimal:
        def paid(order: Json) -> bool:
            return any(reading.settled(order, each) for each in reading.refunds(order, key))

        order = await self._at_rest(order_id, key, paid)
        currency = order["currency_code"]
        if ours := reading.refunds(order, key):
            return reading.rounded(reading.summed(ours), currency)
        if reading.status(order) == "pending":  # a refund alone would leave the item to be sent
            raise Refused(
                "only a colleague can take an item off an order before it ships, so ask for a human",
                "staff_remove_items",
            )
        _require(order, "delivered")
        chosen = _choose(order, item_ids, returning=False)
        owed = sum((unit.paid or Decimal(0) for _, unit in chosen), Decimal(0))
        agreed(amount, owed)
        covering = [
            each
            for each in reading.payments(order)
            if reading.rounded(reading.refundable(each), currency) >= owed
        ]
        if not owed or not covering:
            raise Refused("the order has no captured payment that this refund can come from", "payment_short")
        await self._begin(order, key)
        note = reading.note(key, [line for line, _ in chosen], reason)
        await self._refund(order, covering[0], min(owed, reading.refundable(covering[0])), note)
        return owed

    async def start_return(self, order_id: str, item_ids: list[str], reason: str, key: str) -> StartedReturn:
        order = await self._order(order_id)
        # A draft that was cut short blocks every other change to its order.
        while drafts := [each for each in order["returns"] if each["status"] == "open" and _mark(each)]:
            if reading.recent(drafts[0]["created_at"]):
                await asyncio.sleep(1)
            else:
                await self._discard(drafts[0])
            order = await self._read(order["id"])
        made = next((each for each in order["returns"] if _mark(each).get("key") == fingerprint(key)), None)
        made = made or await self._request_return(order, item_ids, reason, key)
        number = reading.return_number(order, made["id"])
        places = await self._get("stock-locations", id=made["location_id"] or "none", fields="name,*address")
        for place in places["stock_locations"]:
            if address := reading.as_address(place["address"]):
                where = address.model_copy(update={"name": place["name"], "phone": None}).line()
                return StartedReturn(return_id=number, return_to=where)
        return StartedReturn(return_id=number)

    async def diagnose(self) -> list[str]:
        problems = []
        for name in NEEDED:
            answer = await self.http.get(f"/admin/{name}", params={"limit": 1, "fields": "id"})
            if answer.status_code == 401:
                return ["Medusa does not accept HANDRAIL_SHOP_SECRET. It must be a secret API key (sk_...)."]
            if answer.status_code == 403:
                problems.append(f"The key in HANDRAIL_SHOP_SECRET may not read {name}.")
            elif not answer.is_success or "json" not in answer.headers.get("content-type", ""):
                return ["HANDRAIL_SHOP_URL must be the address of Medusa 2's server, with no /app or /admin."]
        if problems:
            return problems
        places = (await self._get("stock-locations", fields="name,*address"))["stock_locations"]
        return [
            f"The location {each['name']} has no address, so customers are not told where to send a return."
            for each in places
            if not (each["address"] or {}).get("address_1")
        ]

    async def read_webhook(self, headers: Mapping[str, str], body: bytes) -> list[Event] | None:
        """Medusa itself sends none. This is what the subscriber in the guide sends."""
        if not signed(self.settings.secret, body, headers.get("x-handrail-signature")):
            return None
        sent = json.loads(body)
        order = await self._get(f"orders/{quote(sent['order_id'], safe='')}", fields=reading.ORDER_FIELDS)
        return [
            Event(
                event_id=f"{each['id']}:{each['status']}",
                key=reading.return_number(order["order"], each["id"]),
            )
            for each in order["order"]["returns"]
            if each["id"] == sent["return_id"]
        ]

    async def _request_return(self, order: Json, item_ids: list[str], reason: str, key: str) -> Json:
        _require(order, "delivered")
        counts = Counter(line for line, _ in _choose(order, item_ids, returning=True))
        await self._unchanging(order)
        source = next(each["location_id"] for each in order["fulfillments"] if not each["canceled_at"])
        begun = await self._post(
            "returns", order_id=order["id"], location_id=source, description=reason, metadata=_marked({}, key)
        )
        draft: Json = begun["return"]
        items = [{"id": line, "quantity": n, "internal_note": reason} for line, n in counts.items()]
        try:
            await self._post(f"returns/{draft['id']}/request-items", items=items)
            await self._post(f"returns/{draft['id']}/request")
        except Refused:
            await self._discard(draft)
            raise
        return draft

    async def _discard(self, draft: Json) -> None:
        (await self.http.delete(f"/admin/returns/{draft['id']}/request")).raise_for_status()

    async def _at_rest(self, order_id: str, key: str, done: Callable[[Json], bool]) -> Json:
        """The order, once an earlier attempt with this key has finished or can no longer be running."""
        order = await self._order(order_id)
        while (mark := _mark(order)).get("key") == fingerprint(key) and reading.recent(mark["at"]):
            if done(order):
                break
            await asyncio.sleep(1)
            order = await self._read(order["id"])
        return order

    async def _begin(self, order: Json, key: str) -> None:
        await self._unchanging(order)
        await self._post(f"orders/{order['id']}", metadata=_marked(order, key))

    async def _unchanging(self, order: Json) -> None:
        """During another change, Medusa can pay a refund and then fail to book it."""
        for pause in (0, 1, 2):
            await asyncio.sleep(pause)
            found = await self._get(f"orders/{order['id']}/changes", fields="status")
            if not any(each["status"] in ("pending", "requested") for each in found["order_changes"]):
                return
        raise Refused("our staff are in the middle of changing this order", "being_changed")

    async def _refund(self, order: Json, payment: Json, amount: Decimal, note: str) -> None:
        try:
            await self._post(f"payments/{payment['id']}/refund", amount=float(amount), note=note)
        except Refused:
            # A later step of Medusa's can fail when the money has already gone.
            now = next(
                it for it in reading.payments(await self._read(order["id"])) if it["id"] == payment["id"]
            )
            if not any(each["note"] == note for each in now["refunds"]):
                raise

    async def _order(self, order_id: str) -> Json:
        if (order := await self._find(order_id)) is None:
            raise Refused("there is no such order", "no_order")
        return order

    async def _find(self, number: str) -> Json | None:
        """Medusa cannot filter by an order's number. Its search also finds that in addresses and phones."""
        offset, search = 0, {"q": number, "order": "display_id", "fields": "display_id,custom_display_id"}
        while number and (page := (await self._get("orders", **search, limit=PAGE, offset=offset))["orders"]):
            for each in page:
                if reading.number(each) == number:
                    return await self._read(each["id"])
            if len(page) < PAGE or not number.isdecimal() or page[-1]["display_id"] > int(number):
                break
            offset += PAGE
        return None

    async def _read(self, inner_id: str) -> Json:
        order: Json = (await self._get(f"orders/{inner_id}", fields=reading.ORDER_FIELDS))["order"]
        return order

    async def _account(self, **filters: Any) -> Json | None:
        fields = "email,first_name,last_name,*addresses"
        found = (await self._get("customers", **filters, has_account="true", fields=fields))["customers"]
        return found[0] if len(found) == 1 else None

    async def _products(self, **filters: Any) -> list[Json]:
        found = await self._get("products", **filters, **{"status[]": "published"}, fields="title")
        return list(found["products"])

    async def _get(self, path: str, **params: Any) -> Json:
        return _parsed(await self.http.get(f"/admin/{path}", params=params))

    async def _post(self, path: str, **body: Any) -> Json:
        answer = await self.http.post(f"/admin/{path}", json=body)
        if answer.status_code in DECLINED:
            raise Refused(answer.json()["message"])
        return _parsed(answer)


def _parsed(answer: httpx2.Response) -> Json:
    found: Json = answer.raise_for_status().json(parse_float=Decimal)
    return found


def _mark(record: Json) -> Json:
    return (record.get("metadata") or {}).get(MARK) or {}


def _marked(record: Json, key: str) -> Json:
    mark = {"key": fingerprint(key), "at": datetime.now(UTC).isoformat()}
    # Metadata is the merchant's too, and was parsed with exact decimals, which JSON cannot write.
    kept: Json = json.loads(json.dumps(record.get("metadata") or {}, default=float))
    return kept | {MARK: mark}


def _default_address(customer: Json) -> Json | None:
    return next((each for each in customer["addresses"] if each["is_default_shipping"]), None)


def _require(order: Json, status: str) -> None:
    if reading.status(order) != status:
        raise Refused(f"the order's status is {reading.status(order)}", "wrong_status")


def _choose(order: Json, item_ids: list[str], *, returning: bool) -> list[tuple[str, Item]]:
    """A unit for each id, with its line. One that came back is refunded first, and not returned again."""
    found = []
    for line, made in reading.lines(order):
        back = sum(line["detail"][f"return_{how}_quantity"] for how in ("received", "dismissed"))
        taken = back + line["detail"]["return_requested_quantity"]
        if returning:  # a unit may also have been refunded and kept
            made = made[taken:]
        found += [(n >= back, line["id"], unit) for n, unit in enumerate(made) if unit.status is None]
    left = [(line, unit) for _, line, unit in sorted(found, key=lambda it: it[0])]
    if not item_ids or Counter(item_ids) - Counter(unit.item_id for _, unit in left):
        raise Refused("those items are not open on the order", "items_not_open")
    return [left.pop([unit.item_id for _, unit in left].index(item_id)) for item_id in item_ids]
