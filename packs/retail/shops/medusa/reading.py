"""Medusa's JSON as the retail pack's records. No I/O."""

from collections import Counter
from datetime import UTC, datetime, timedelta
from decimal import ROUND_HALF_UP, Decimal
from typing import Any

from packs.retail.shops.connector import fingerprint
from packs.retail.shops.records import Address, Item, Order, Parcel, Refund, Variant, minor_unit, units

Json = dict[str, Any]

ORDER_FIELDS = (
    "id,display_id,custom_display_id,status,email,customer_id,customer.has_account,currency_code,created_at,"
    "metadata,total,*items,*items.detail,items.variant.options.value,items.variant.options.option.title,"
    "*shipping_address,billing_address.phone,*fulfillments,*fulfillments.labels,*returns,*returns.items,"
    "*payment_collections.payments,*payment_collections.payments.captures,"
    "*payment_collections.payments.refunds,transactions.reference_id,returns.exchange.id"
)
VARIANT_FIELDS = (
    "title,thumbnail,manage_inventory,allow_backorder,inventory_quantity,*prices,"
    "options.value,options.option.title"
)
# Medusa goes on with a call whose caller has died. After this long, such a call is taken to be over.
IN_FLIGHT = timedelta(seconds=20)
PAID = ("authorized", "captured", "partially_refunded", "refunded")
NOTE = "Handrail"


def recent(moment: str) -> bool:
    return datetime.now(UTC) - datetime.fromisoformat(moment) < IN_FLIGHT


def note(key: str, line_ids: list[str], reason: str) -> str:
    """A Medusa refund is only an amount, so its note holds our key and the line of each unit."""
    return f"{' '.join([NOTE, fingerprint(key), *line_ids])}\n{reason}"


def _noted(refund: Json) -> list[str]:
    words = (refund["note"] or "").partition("\n")[0].split()
    return words[1:] if words[:1] == [NOTE] else []


def number(order: Json) -> str:
    return str(order["custom_display_id"] or order["display_id"])


def return_number(order: Json, return_id: str) -> str:
    """Medusa's admin shows a return by the last seven characters of its id."""
    return f"{number(order)}-{return_id[-7:]}"


def owner(order: Json) -> str | None:
    """Medusa makes a customer for a guest's e-mail address too, but that is nobody's account."""
    return order["customer_id"] if (order.get("customer") or {}).get("has_account") else None


def rounded(amount: Decimal | int, currency: str) -> Decimal:
    """Medusa keeps fractions of a cent."""
    return Decimal(amount).quantize(minor_unit(currency), ROUND_HALF_UP)


def summed(entries: list[Json]) -> Decimal:
    return sum((each["amount"] for each in entries), Decimal(0))


def payments(order: Json) -> list[Json]:
    return [payment for each in order["payment_collections"] for payment in each["payments"]]


def refundable(payment: Json) -> Decimal:
    return summed(payment["captures"]) - summed(payment["refunds"])


def refunds(order: Json, key: str | None = None) -> list[Json]:
    found = [refund for payment in payments(order) for refund in payment["refunds"]]
    return [each for each in found if key is None or _noted(each)[:1] == [fingerprint(key)]]


def settled(order: Json, refund: Json) -> bool:
    """Medusa lists a refund before it asks the payment provider, and deletes it if the provider declines."""
    booked = {each["reference_id"] for each in order["transactions"]}
    return refund["id"] in booked or order["status"] == "canceled" or not recent(refund["created_at"])


def lines(order: Json) -> list[tuple[Json, list[Item]]]:
    """Each line of the order, with its units."""
    currency, found, before = order["currency_code"], [], Decimal(0)
    refunded = Counter(line for it in refunds(order) if settled(order, it) for line in _noted(it)[1:])
    exchanged: Counter[str] = Counter()
    for each in order["returns"]:
        if each.get("exchange") and not each["canceled_at"]:
            exchanged.update({item["item_id"]: item["quantity"] for item in each["items"]})
    for line in sorted(order["items"], key=lambda it: it["id"]):
        # A line's total falls as its units come back.
        after = before + line["total"] + line["return_received_total"] + line["return_dismissed_total"]
        # Rounding the running sum keeps the lines from adding up to more than was paid.
        paid, before = rounded(after, currency) - rounded(before, currency), after
        item = Item(
            item_id=line["variant_id"] or line["id"],
            product_id=line["product_id"],
            name=line["product_title"] or line["title"],
            options=_options(line.get("variant") or {}),
            price=line["unit_price"],
            picture=line["thumbnail"],
        )
        made = units(item, line["quantity"], paid, currency, refunded[line["id"]])
        for unit in made[refunded[line["id"]] :][: exchanged[line["id"]]]:
            unit.status = "exchanged"
        found.append((line, made))
    return found


def as_order(order: Json) -> Order:
    currency = order["currency_code"]
    parcels = [each for each in order["fulfillments"] if not each["canceled_at"]]
    arrivals = [each["delivered_at"] for each in parcels if each["delivered_at"]]
    phones = [(order.get(each) or {}).get("phone") for each in ("shipping_address", "billing_address")]
    return Order(
        order_id=number(order),
        customer_id=owner(order),
        status=status(order),
        placed_at=order["created_at"],
        delivered_at=max(arrivals) if arrivals and status(order) == "delivered" else None,
        currency=currency,
        total=total(order),
        items=[unit for _, made in lines(order) for unit in made],
        can_drop_items=False,
        refunds=[
            Refund(
                amount=rounded(each["amount"], currency),
                status="completed" if settled(order, each) else "pending",
                at=each["created_at"],
            )
            for each in refunds(order)
        ],
        tracking=[
            Parcel(number=label["tracking_number"], url=_link(label["tracking_url"]))
            for each in parcels
            for label in each["labels"]
        ],
        address_fields=as_address(order.get("shipping_address")),
        contacts=[order["email"], *phones],
    )


def total(order: Json) -> Decimal:
    """Medusa's own `total` falls with each return and refund."""
    live = [each for each in payments(order) if each["captures"] or not each["canceled_at"]]
    paid = sum(summed(each["captures"]) or each["amount"] for each in live or payments(order)[-1:])
    return rounded(paid or order["total"], order["currency_code"])


def status(order: Json) -> str:
    if order["status"] == "canceled":
        # Medusa cancels an order even if the payment provider declines its refund.
        held = any(rounded(refundable(each), order["currency_code"]) > 0 for each in payments(order))
        return "cancelled, but not yet refunded" if held else "cancelled"
    sent: str = order["fulfillment_status"]
    if sent not in ("not_fulfilled", "canceled"):
        return sent.replace("fulfilled", "packed").replace("_", " ")
    if order["status"] != "pending":
        return str(order["status"]).replace("_", " ")
    return "pending" if order["payment_status"] in PAID else "awaiting payment"


def as_address(address: Json | None) -> Address | None:
    if not address:
        return None
    return Address(
        name=full_name(address),
        phone=address["phone"],
        line1=address["address_1"],
        line2=address["address_2"],
        city=address["city"],
        region=address["province"],
        postcode=address["postal_code"],
        country=(address["country_code"] or "").upper() or None,
    )


def from_address(address: Address) -> Json:
    """Medusa keeps each field that is left out, so the old place's are emptied."""
    fields = {"address_1": address.line1, "address_2": address.line2, "city": address.city, "company": ""}
    fields |= {"province": address.region, "postal_code": address.postcode}
    if address.name:
        fields["first_name"], fields["last_name"] = address.names()
    if address.phone:
        fields["phone"] = address.phone
    if address.country:
        fields["country_code"] = address.country.lower()
    return {name: value or "" for name, value in fields.items()}


def full_name(person: Json) -> str | None:
    return " ".join(filter(None, [person.get("first_name"), person.get("last_name")])) or None


def as_variants(variants: list[Json], currency: str) -> list[Variant]:
    """Those that have a price for one unit in this currency. A price for anyone comes before a region's."""
    found = []
    for each in variants:
        prices = [it for it in each["prices"] if it["currency_code"] == currency]
        if prices := [it for it in prices if (it["min_quantity"] or 1) <= 1]:
            unlimited = each["allow_backorder"] or not each["manage_inventory"]
            variant = Variant(
                item_id=each["id"],
                options=_options(each),
                price=min(prices, key=lambda it: len(it["rules"]))["amount"],
                available=unlimited or (each.get("inventory_quantity") or 0) > 0,
                picture=each["thumbnail"],
            )
            found.append(variant)
    return found


def _options(variant: Json) -> dict[str, str]:
    """Medusa's admin gives a product with no options one called "Default option"."""
    options = {each["option"]["title"]: each["value"] for each in variant.get("options") or []}
    return {name: value for name, value in options.items() if name != "Default option"}


def _link(url: str | None) -> str | None:
    """Medusa's admin stores "#" for no link."""
    return url if url and url != "#" else None
