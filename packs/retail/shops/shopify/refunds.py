"""Working out a refund and sending it: through the return that holds the units, or else by the order's lines.

Each way leaves the write's mark on the order before it sends. `shop` says what a mark is for.
"""

from collections import Counter
from decimal import Decimal

from packs.retail.shops.connector import Refused, agreed
from packs.retail.shops.records import Item
from packs.retail.shops.shopify import inputs, queries, reading
from packs.retail.shops.shopify.admin import Admin, Json

SIGNATURE = "Handrail ref."  # in each note of ours, so it tells our returns from those of staff


def made(order: Json, mark: str) -> list[Json]:
    """The refunds of one write. A return's refund has no note of ours, so the metafield names the return."""
    named = order["metafield"] and {"id": order["metafield"]["value"]}
    return [
        each
        for each in order["refunds"]
        if mark in (each["note"] or "") or (named and each["return"] == named and reading.payments(each))
    ]


async def pay(
    admin: Admin, order: Json, items: list[Item], note: str, mark: str, amount: Decimal | None
) -> None:
    wanted = Counter(each.item_id for each in items)
    left = {reading.number(it): it["refundableQuantity"] for it in order["lineItems"]["nodes"]}
    if wanted - Counter(left):
        raise Refused(
            "staff have already taken those items off the order, and must refund them",
            "items_removed",
        )
    if sent_back := await _return_to_refund(admin, order, wanted, Counter(left)):
        await _refund_return(admin, order, sent_back, items, mark, amount)
    else:
        await _refund_lines(admin, order, items, note, mark, amount)


async def returns_of(admin: Admin, order: Json) -> list[Json]:
    """Each has `marked`: whether a mark names it, as one does before we refund it."""
    found = (await admin.ask(queries.RETURNS, id=order["id"]))["order"]
    marks = {each["value"] for each in found["metafields"]["nodes"]}
    return [each | {"marked": each["id"] in marks} for each in found["returns"]["nodes"]]


async def _return_to_refund(
    admin: Admin, order: Json, wanted: Counter[str], left: Counter[str]
) -> Json | None:
    """The return that holds just these units, or None if they are refunded apart from any return."""
    returns = await returns_of(admin, order)
    if order["metafield"]:  # a retry goes the same way, or it could pay for a like unit as well
        return next((each for each in returns if each["id"] == order["metafield"]["value"]), None)
    waiting = [each for each in returns if each["status"] == "OPEN"]
    fitting = [each for each in waiting if _unprocessed(each) == wanted]
    for each in fitting:
        if reading.return_status(each) == "received":
            return each
    settled = [each["return"]["id"] for each in order["refunds"] if each["return"]]
    for each in returns:
        # Staff got to the parcel first. The like unit that is still open is one that the customer kept.
        if each["id"] in settled and not each["marked"] and _started_for(each, wanted):
            raise Refused("staff have settled the return in Shopify already", "return_settled")
    if not wanted - (left - sum(map(_unprocessed, waiting), Counter[str]())):
        return None
    if not fitting:
        raise Refused("those items are part of a return, which staff must settle", "in_a_return")
    return fitting[0]


async def _refund_return(
    admin: Admin, order: Json, sent_back: Json, items: list[Item], mark: str, amount: Decimal | None
) -> None:
    """It processes all that is left of the return, which Shopify lets happen only once."""
    if _unprocessed(sent_back) != Counter(each.item_id for each in items):
        raise Refused("the return has been processed already", "return_settled")
    lines = [
        {"id": each["id"], "quantity": n}
        for each in sent_back["returnLineItems"]["nodes"]
        if (n := each["quantity"] - each["processedQuantity"])
    ]
    found = await admin.ask(queries.SUGGEST_OUTCOME, id=sent_back["id"], lines=lines)
    if not (outcome := found["return"]["suggestedFinancialOutcome"]["financialTransfer"]):
        raise Refused("nothing is owed for this return", "nothing_owed")
    currency = order["presentmentCurrencyCode"]
    payouts = inputs.payouts(
        reading.money(outcome["amount"]), outcome["suggestedTransactions"], items, currency
    )
    agreed(amount, sum((Decimal(each["amount"]) for each in payouts), Decimal(0)))
    moves = [
        {
            "parentId": it["parentId"],
            "transactionAmount": {"amount": it["amount"], "currencyCode": currency},
        }
        for it in payouts
    ]
    await admin.mark(order, mark, sent_back["id"])
    asked = {
        "returnId": sent_back["id"],
        "returnLineItems": lines,
        "financialTransfer": {"issueRefund": {"orderTransactions": moves}},
        "notifyCustomer": True,
    }
    await admin.change(queries.PROCESS_RETURN, input=asked)


async def _refund_lines(
    admin: Admin, order: Json, items: list[Item], note: str, mark: str, amount: Decimal | None
) -> None:
    restock = "CANCEL" if reading.order(order).status == "pending" else "NO_RESTOCK"
    lines = [
        {"lineItemId": inputs.gid("LineItem", item_id), "quantity": n, "restockType": restock}
        for item_id, n in Counter(each.item_id for each in items).items()
    ]
    found = await admin.ask(queries.SUGGEST_REFUND, id=order["id"], lines=lines)
    plan, currency = found["order"]["suggestedRefund"], order["presentmentCurrencyCode"]
    payouts = inputs.payouts(reading.money(plan["amountSet"]), plan["suggestedTransactions"], items, currency)
    agreed(amount, sum((Decimal(each["amount"]) for each in payouts), Decimal(0)))
    await admin.mark(order, mark, "refund")
    asked = {
        "orderId": order["id"],
        "currency": currency,
        "note": note,
        "notify": True,
        "refundLineItems": [
            {
                "lineItemId": each["lineItem"]["id"],
                "quantity": each["quantity"],
                "restockType": each["restockType"] if each["location"] else "NO_RESTOCK",
                "locationId": each["location"] and each["location"]["id"],
            }
            for each in plan["refundLineItems"]
        ],
        "transactions": [each | {"orderId": order["id"], "kind": "REFUND"} for each in payouts],
    }
    await admin.change(queries.REFUND, input=asked, key=mark)


def _unprocessed(sent_back: Json) -> Counter[str]:
    left: Counter[str] = Counter()
    for each in sent_back["returnLineItems"]["nodes"]:
        if shipped := each.get("fulfillmentLineItem"):
            left[reading.number(shipped["lineItem"])] += each["quantity"] - each["processedQuantity"]
    return +left


def _started_for(sent_back: Json, wanted: Counter[str]) -> bool:
    return any(
        SIGNATURE in each["returnReasonNote"]
        and reading.number(each["fulfillmentLineItem"]["lineItem"]) in wanted
        for each in sent_back["returnLineItems"]["nodes"]
    )
