"""Reading an order: what each unit cost, what has gone back, and how far it has come."""

import html
import re
from dataclasses import dataclass
from datetime import UTC, datetime
from decimal import Decimal

from packs.retail.shops.connector import fingerprint
from packs.retail.shops.records import Item, Order, Parcel, Refund
from packs.retail.shops.woocommerce.addresses import read_address, settled_shipping
from packs.retail.shops.woocommerce.api import Api, Json, entries, is_id, meta

UNPLACED = ("trash", "checkout-draft", "auto-draft")
LINES = ("line_items", "shipping_lines", "fee_lines")
TAG = re.compile(r"\[Handrail [0-9a-f]{12}\]")
# WooCommerce's `pending` is not the retail pack's. `completed` means sent, and says nothing of arrival.
STATUSES = {"pending": "awaiting payment", "on-hold": "on hold", "completed": "fulfilled"}


def tag(key: str) -> str:
    """A write's key, short enough to stand in a refund's reason, which the customer can see."""
    return f"[Handrail {fingerprint(key)}]"


async def find_order(api: Api, number: str) -> Json | None:
    """A plug-in may number orders apart from their ids, so that one order's number is another's id."""
    found = await api.find(f"orders/{number}") if is_id(number) else None
    if found is None or str(found["number"]) != number:
        hits = await api.listed("orders", pages=3, search=number, _fields="id,number")
        ids = [hit["id"] for hit in hits if str(hit["number"]).removeprefix("#").lower() == number.lower()]
        found = await api.find(f"orders/{ids[0]}") if len(ids) == 1 else None
    return found if found and found["status"] not in UNPLACED else None


def went_back(refund: Json) -> bool:
    """Anything else is a mere record, or a refund whose gateway has not answered yet."""
    return bool(refund["refunded_payment"]) or not Decimal(refund["amount"])


def gross(line: Json) -> Decimal:
    return Decimal(line["total"]) + Decimal(line["total_tax"])


def moment(gmt: str) -> datetime:
    return datetime.fromisoformat(gmt).replace(tzinfo=UTC)


@dataclass(frozen=True)
class Ledger:
    """An order and its refunds, as WooCommerce gave them."""

    order: Json
    refunds: list[Json]

    @classmethod
    async def read(cls, api: Api, order: Json) -> "Ledger":
        return cls(order, await api.listed(f"orders/{order['id']}/refunds") if order["refunds"] else [])

    @property
    def left(self) -> Decimal:
        return Decimal(self.order["total"]) - sum(Decimal(each["amount"]) for each in self.refunds)

    @property
    def step(self) -> Decimal:
        """The smallest amount in the shop's own number of decimals, which every total is written to."""
        return Decimal(1).scaleb(-len(self.order["total"].partition(".")[2]))

    @property
    def status(self) -> str:
        status: str = self.order["status"]
        paid, sent = self.order["date_paid_gmt"], self.order["date_completed_gmt"]
        repaid = self.left <= 0 and all(map(went_back, self.refunds))
        if status == "cancelled" and paid and not repaid:
            return "cancelled, with no refund confirmed"
        if status == "refunded" and not repaid:
            return "marked as refunded"
        if status == "refunded" and sent:
            return "fulfilled"
        if status in ("processing", "refunded") and self.parcels():
            return "shipped"
        if status in ("processing", "refunded") and paid:  # cash on delivery is `processing`, and not paid
            return "pending"
        return STATUSES.get(status, status)

    def taken(self, line: Json, refunds: list[Json] | None = None) -> list[Json]:
        """The refunds' own lines for this one. Their quantities and amounts are negative."""
        return [
            each
            for refund in (self.refunds if refunds is None else refunds)
            for kind in LINES
            for each in refund.get(kind, [])
            if str(meta(each, "_refunded_item_id")) == str(line["id"])
        ]

    def paid(self, line: Json) -> Decimal:
        """Each line's price and tax are rounded apart, so together they can miss the order's total."""
        drift = Decimal(self.order["total"]) - sum(gross(each) for kind in LINES for each in self.order[kind])
        steps, goods = int(drift / self.step), [each for each in self.order["line_items"] if gross(each)]
        # `price` is not rounded. The lines that rounding moved furthest make up the difference.
        goods.sort(key=lambda each: steps * (float(each["total"]) - float(each["price"]) * each["quantity"]))
        if abs(steps) <= len(goods) and line in goods[: abs(steps)]:
            return gross(line) + self.step.copy_sign(drift)
        return gross(line)

    def open_costs(self, line: Json) -> list[Decimal]:
        """What each unit would give back that no refund, of any kind, has counted yet."""
        taken = self.taken(line)
        shares = self._shares(self.paid(line), line["quantity"])[-sum(each["quantity"] for each in taken) :]
        # Staff may have given back part of the line's price, with no unit.
        left = max(self.paid(line) + sum(map(gross, taken)), Decimal(0))
        return shares if sum(shares) <= left else self._shares(left, len(shares))

    def _shares(self, amount: Decimal, quantity: int) -> list[Decimal]:
        """In the shop's decimals, which need not be the currency's, since a refund is rounded to them."""
        each, odd = divmod(int(amount / self.step), max(quantity, 1))
        return [(each + (n < odd)) * self.step for n in range(quantity)]

    def items(self, line: Json) -> list[Item]:
        options = {
            html.unescape(each["display_key"]): html.unescape(each["display_value"])
            for each in line["meta_data"]
            if not each["key"].startswith("_") and isinstance(each["display_value"], str)
        }
        item = Item(
            item_id=line["id"],
            product_id=line["product_id"] or None,
            name=html.unescape(line.get("parent_name") or line["name"]),
            options=options,
            price=(Decimal(line["subtotal"]) / max(line["quantity"], 1)).quantize(self.step),
            picture=line.get("image", {}).get("src") or None,
        )
        refunded = -sum(each["quantity"] for each in self.taken(line, list(filter(went_back, self.refunds))))
        still_open = self.open_costs(line)
        costs = self._shares(self.paid(line), line["quantity"])
        costs[len(costs) - len(still_open) :] = still_open
        return [
            item.model_copy(update={"paid": cost, "status": "refunded" if n < refunded else None})
            for n, cost in enumerate(costs)
        ]

    def parcels(self) -> list[Parcel]:
        """WooCommerce has no tracking. Shipment Tracking, and the plug-ins that copy it, keep it here."""
        return [
            Parcel(
                carrier=each.get("custom_tracking_provider") or each.get("tracking_provider") or None,
                number=each.get("tracking_number") or None,
                url=each.get("custom_tracking_link") or None,
            )
            for each in entries(meta(self.order, "_wc_shipment_tracking_items"))
            if isinstance(each, dict)
        ]

    def record(self) -> Order:
        order, billing = self.order, self.order["billing"]
        items = [item for line in order["line_items"] for item in self.items(line)]
        nothing_paid = order["status"] == "cancelled" and not order["date_paid_gmt"]
        return Order(
            order_id=str(order["number"]).removeprefix("#"),
            customer_id=order["customer_id"] or None,
            status=self.status,
            placed_at=moment(order["date_created_gmt"]),
            # The nearest that is known, and never later than the delivery.
            delivered_at=moment(sent) if (sent := order["date_completed_gmt"]) else None,
            currency=order["currency"],
            total=Decimal(0 if nothing_paid else order["total"]),
            payment=order["payment_method_title"] or None,
            address_fields=read_address(settled_shipping(order)),
            items=items,
            refunds=[_refund(each) for each in reversed(self.refunds)],
            tracking=self.parcels(),
            contacts=[billing["email"], billing["phone"]],
        )


def _refund(refund: Json) -> Refund:
    return Refund(
        amount=Decimal(refund["amount"]),
        status="completed" if went_back(refund) else "unconfirmed",
        at=moment(refund["date_created_gmt"]),
    )
