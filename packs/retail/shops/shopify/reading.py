"""Shopify's records as ours. Amounts are in the presentment currency, which the customer paid in."""

from collections import Counter
from decimal import Decimal
from typing import Literal

from packs.retail.shops.records import Address, Item, Order, Parcel, Refund, units
from packs.retail.shops.shopify.admin import Json

UNTRACKED = ("FULFILLED", "MARKED_AS_FULFILLED")  # no carrier has said anything of the parcel
PAID = ("PAID", "PARTIALLY_REFUNDED", "REFUNDED", "AUTHORIZED")
REFUND_STATUSES: dict[str, Literal["completed", "failed", "unconfirmed"]] = {
    "SUCCESS": "completed",
    "FAILURE": "failed",
    "ERROR": "failed",
    "UNKNOWN": "unconfirmed",
}
GONE_BACK = ("completed", "pending")  # a card's refund is pending for days


def money(bag: Json) -> Decimal:
    return Decimal(bag["presentmentMoney"]["amount"])


def number(record: Json) -> str:
    """The end of an id such as gid://shopify/LineItem/42."""
    return str(record["id"]).rpartition("/")[2]


def owner(order: Json) -> str | None:
    return order["customer"]["legacyResourceId"] if order["customer"] else None


def options(variant: Json | None) -> dict[str, str]:
    chosen = variant["selectedOptions"] if variant else []
    return {each["name"]: each["value"] for each in chosen if each["value"] != "Default Title"}


def address(found: Json | None) -> Address | None:
    if found is None:
        return None
    return Address(
        name=found["name"],
        phone=found["phone"],
        line1=found["address1"],
        line2=found["address2"],
        city=found["city"],
        region=found["provinceCode"],
        postcode=found["zip"],
        country=found["countryCodeV2"],
    )


def order(found: Json) -> Order:
    parcels = [each for each in found["fulfillments"] if each["status"] == "SUCCESS"]
    status = _status(found, parcels)
    return Order(
        order_id=found["name"].removeprefix("#"),
        customer_id=owner(found),
        status=status,
        placed_at=found["createdAt"],
        # The first parcel's date, or a late one would lengthen the return window of the others.
        delivered_at=min(filter(None, (each["deliveredAt"] for each in parcels)), default=None)
        if status == "delivered"
        else None,
        currency=found["presentmentCurrencyCode"],
        total=money(found["totalPriceSet"]),
        payment=_payment(found["transactions"]),
        address_fields=address(found["shippingAddress"]),
        items=_items(found),
        refunds=[each for refund in found["refunds"] for each in payments(refund)],
        tracking=[
            Parcel(
                carrier=it["company"],
                number=it["number"],
                url=it["url"],
                status=_words(each["displayStatus"]),
            )
            for each in parcels
            for it in each["trackingInfo"]
        ],
    )


def contacts(found: Json) -> list[str | None]:
    """A gift's recipient is not the buyer, so the shipping address's phone is left out."""
    return [found["email"], found["phone"], (found["billingAddress"] or {}).get("phone")]


def payments(refund: Json) -> list[Refund]:
    """To Shopify a refund is any removal of items, with or without money."""
    return [
        Refund(
            amount=money(each["amountSet"]),
            status=REFUND_STATUSES.get(each["status"], "pending"),
            at=refund["createdAt"],
        )
        for each in refund["transactions"]["nodes"]
        if each["kind"] == "REFUND"
    ]


def repaid(refunds: list[Json]) -> Decimal:
    return sum((it.amount for each in refunds for it in payments(each) if it.status in GONE_BACK), Decimal(0))


def failed(refund: Json) -> bool:
    return any(each.status not in GONE_BACK for each in payments(refund))


def owed(found: Json) -> Decimal:
    """What the shop still holds of the customer's money."""
    return money(found["totalReceivedSet"]) - repaid(found["refunds"])


def return_status(found: Json) -> Literal["requested", "received", "rejected", "cancelled"]:
    """Shopify has no status for a parcel that has come. Its units are disposed of, or processed."""
    if found["status"] in ("DECLINED", "CANCELED"):
        return "rejected" if found["status"] == "DECLINED" else "cancelled"
    disposed: Counter[str] = Counter()
    for parcel in found["reverseFulfillmentOrders"]["nodes"]:
        for line in parcel["lineItems"]["nodes"]:
            for each in line["dispositions"]:
                disposed[each["type"]] += each["quantity"]
    if disposed["MISSING"]:
        return "rejected"
    lines = found["returnLineItems"]["nodes"]
    arrived = max(
        disposed["RESTOCKED"] + disposed["NOT_RESTOCKED"], sum(it["processedQuantity"] for it in lines)
    )
    if lines and arrived >= sum(each["quantity"] for each in lines):
        return "received"
    return "cancelled" if found["status"] == "CLOSED" else "requested"


def _status(found: Json, parcels: list[Json]) -> str:
    if found["cancelledAt"]:
        return "cancelled" if owed(found) <= 0 else "closed, and not refunded in full"
    if found["lineItems"]["pageInfo"]["hasNextPage"]:
        return "too long to show"
    if not parcels:
        if found["displayFinancialStatus"] not in PAID:
            return "awaiting payment"
        stage = found["displayFulfillmentStatus"]  # IN_PROGRESS, for one, is with the warehouse already
        return "pending" if stage in ("UNFULFILLED", "OPEN", "RESTOCKED") else _words(stage)
    if any(line["unfulfilledQuantity"] for line in found["lineItems"]["nodes"]):
        return "shipped"
    away = [each for each in parcels if each["displayStatus"] not in ("DELIVERED", "PICKED_UP")]
    if not away:
        return "delivered"
    return "fulfilled" if all(each["displayStatus"] in UNTRACKED for each in away) else "shipped"


def _items(found: Json) -> list[Item]:
    refunded: Counter[str] = Counter()
    removed: Counter[str] = Counter()  # by an edit of the order
    for refund in found["refunds"]:
        if failed(refund) or (not payments(refund) and (refund["return"] or found["cancelledAt"])):
            continue  # no money went back, and this was no edit
        for each in refund["refundLineItems"]["nodes"]:
            (refunded if payments(refund) else removed)[number(each["lineItem"])] += each["quantity"]
    items = []
    for line in found["lineItems"]["nodes"]:
        item = Item(
            item_id=number(line),
            product_id=line["product"] and line["product"]["legacyResourceId"],
            name=line["title"],
            options=options(line["variant"]),
            price=money(line["originalUnitPriceSet"]),
            picture=line["image"] and line["image"]["url"],
        )
        paid = item.price * line["quantity"]
        paid -= sum(money(each["allocatedAmountSet"]) for each in line["discountAllocations"])
        if not found["taxesIncluded"]:
            paid += sum(money(each["priceSet"]) for each in line["taxLines"])
        whole = units(item, line["quantity"], paid, found["presentmentCurrencyCode"], refunded[item.item_id])
        items += whole[: line["quantity"] - removed[item.item_id]]
    return items


def _payment(transactions: list[Json]) -> str | None:
    for each in transactions:
        if each["status"] == "SUCCESS" and each["kind"] in ("SALE", "AUTHORIZATION"):
            ending = (each["accountNumber"] or "")[-4:]
            return f"card ending {ending}" if ending.isdigit() else each["formattedGateway"] or None
    return None


def _words(name: str | None) -> str:
    return (name or "").lower().replace("_", " ")
