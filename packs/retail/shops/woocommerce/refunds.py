"""Paying money back once, on a platform that has no idempotency.

Our tag goes in the refund's reason, which WooCommerce saves before it asks the gateway. Metadata would be
saved only afterwards. That still leaves a gap: PHP goes on with a request that we gave up on, and may not
have saved anything when the retry looks. So each attempt first claims the order with a private note. Notes
get rising ids, and only the oldest live claim may send. A claim lives until its refund is paid, it is
withdrawn, or it is too old for its request to be still running.
"""

import asyncio
import secrets
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from decimal import Decimal

import httpx2

from packs.retail.shops.connector import Refused, ShopError
from packs.retail.shops.woocommerce.api import Api, ApiError, Json
from packs.retail.shops.woocommerce.orders import TAG, Ledger, gross, moment, tag, went_back

CLAIM = "Handrail is about to ask for the refund "
CLAIM_LASTS = timedelta(minutes=5)
DECLINED = "woocommerce_rest_cannot_create_order_refund"
REASON_LENGTH = 200  # it is passed on to the gateway, which may have a limit


@dataclass(frozen=True)
class Plan:
    amount: Decimal
    lines: list[Json]
    restock: bool


def for_items(ledger: Ledger, item_ids: list[str]) -> Plan:
    """WooCommerce checks only the order's total, and would refund one unit twice."""
    if ledger.status not in ("pending", "fulfilled", "delivered") or not ledger.order["date_paid_gmt"]:
        raise Refused("the order cannot be refunded as it stands", "wrong_status")
    lines = {str(line["id"]): line for line in ledger.order["line_items"]}
    wanted = Counter(item_ids)
    if not wanted or wanted - Counter({id: len(ledger.open_costs(line)) for id, line in lines.items()}):
        raise Refused("those items are not open on the order", "items_not_open")
    amounts = {id: sum(ledger.open_costs(lines[id])[:count], Decimal(0)) for id, count in wanted.items()}
    if (amount := sum(amounts.values(), Decimal(0))) > ledger.left:
        raise Refused("that is more than is left of the payment", "payment_short")
    parts = [_part(ledger, lines[id], amounts[id], count) for id, count in wanted.items()]
    return Plan(amount, parts, restock=ledger.status == "pending")  # goods that were sent may never come back


def for_all(ledger: Ledger) -> Plan:
    """All that is left. Naming the lines keeps the shop's tax reports right."""
    if ledger.status != "pending":
        raise Refused("only a paid order that has not shipped can be cancelled", "not_cancellable")
    if not all(map(went_back, ledger.refunds)):
        raise Refused(
            "the order has a refund that its payment provider has not confirmed", "refund_unconfirmed"
        )
    parts = [
        _part(ledger, line, sum(costs, Decimal(0)), len(costs))
        for line in ledger.order["line_items"]
        if (costs := ledger.open_costs(line))
    ]
    for line in ledger.order["shipping_lines"] + ledger.order["fee_lines"]:
        if left := gross(line) + sum(map(gross, ledger.taken(line))):
            parts.append(_part(ledger, line, left, 0))
    return Plan(ledger.left, parts, restock=True)


def _part(ledger: Ledger, line: Json, amount: Decimal, quantity: int) -> Json:
    """Each rate gives its share of the tax that is left, so the last unit takes what rounding left over."""
    taken = ledger.taken(line)
    left = (ledger.paid(line) if quantity else gross(line)) + sum(map(gross, taken))
    owed: dict[int, Decimal] = {}
    for tax in (tax for each in (line, *taken) for tax in each["taxes"]):
        owed[tax["id"]] = owed.get(tax["id"], 0) + Decimal(tax["total"] or 0)
    taxes = {id: (tax * amount / left).quantize(ledger.step) for id, tax in owed.items() if left}
    return {
        "id": line["id"],
        "refund_total": float(amount - sum(taxes.values())),
        "refund_tax": [{"id": id, "refund_total": float(tax)} for id, tax in taxes.items()],
    } | ({"quantity": quantity} if quantity else {})


def already_paid(ledger: Ledger, key: str) -> Decimal | None:
    for refund in ledger.refunds:
        if refund["reason"].endswith(tag(key)):
            if not went_back(refund):
                raise ShopError(f"refund {refund['id']} is recorded, but its gateway has not confirmed it")
            return Decimal(refund["amount"])
    return None


async def pay(api: Api, ledger: Ledger, plan: Plan, reason: str, key: str) -> Decimal:
    path = f"orders/{ledger.order['id']}"
    claim = f"{CLAIM}{tag(key)}, attempt {secrets.token_hex(4)}."
    try:
        await _claim(api, ledger, claim)
    except (ShopError, httpx2.HTTPError, asyncio.CancelledError):  # the last when the caller's time is up
        await asyncio.shield(_withdraw(api, path, claim))
        raise
    body = {
        "amount": f"{plan.amount:f}",
        "reason": f"{reason[:REASON_LENGTH]} {tag(key)}",
        "line_items": plan.lines,
        "api_refund": plan.amount > 0,  # without it, no money moves; gateways reject nothing to pay
        "api_restock": plan.restock,
    }
    try:
        refund = await api.call("POST", f"{path}/refunds", body)
    except ApiError as error:
        if error.code not in (DECLINED, "rest_invalid_param") and error.status not in (401, 403):
            raise
        await _withdraw(api, path, claim)
        if error.code == DECLINED:
            raise Refused(error.message) from None
        raise Refused("the shop did not accept the refund", "refund_declined") from None
    except (httpx2.ConnectError, httpx2.ConnectTimeout):  # so it was never sent
        await _withdraw(api, path, claim)
        raise
    if not went_back(refund):
        raise ShopError(f"refund {refund['id']} is recorded, but its gateway has not confirmed it")
    return Decimal(refund["amount"])


async def _claim(api: Api, ledger: Ledger, text: str) -> None:
    path = f"orders/{ledger.order['id']}"
    mine = await api.call("POST", f"{path}/notes", {"note": text})
    notes = await api.call("GET", f"{path}/notes")
    paid = {found for each in ledger.refunds if went_back(each) for found in TAG.findall(each["reason"])[-1:]}
    for note in notes:
        # Both times are the shop's, so our clock does not matter.
        recent = moment(mine["date_created_gmt"]) - moment(note["date_created_gmt"]) < CLAIM_LASTS
        earlier = note["id"] < mine["id"] and note["note"].startswith(CLAIM)
        if earlier and recent and not paid.intersection(TAG.findall(note["note"])):
            raise ShopError("an earlier request for a refund on this order may still be running")
    now = await api.call("GET", path)
    if any(now[part] != ledger.order[part] for part in ("status", "total", "refunds")):
        raise ShopError("the order changed while its refund was being prepared")


async def _withdraw(api: Api, path: str, text: str) -> None:
    """If this fails, the claim only holds the next attempt up until it lapses."""
    with suppress(ShopError, httpx2.HTTPError):
        for note in await api.call("GET", f"{path}/notes"):
            if note["note"] == text:
                await api.call("DELETE", f"{path}/notes/{note['id']}", force="true")
