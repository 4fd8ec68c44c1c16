"""Our values, and a customer's text, in the forms that Shopify takes."""

import re
from decimal import Decimal

import i18naddress

from packs.retail.shops.connector import Refused
from packs.retail.shops.records import Address, Item, minor_unit
from packs.retail.shops.shopify.admin import Json
from packs.retail.shops.shopify.reading import money


def gid(kind: str, number: str) -> str | None:
    return f"gid://shopify/{kind}/{number}" if re.fullmatch(r"[0-9]{1,18}", number) else None


def order_search(order_id: str) -> str:
    quoted = order_id.replace("\\", "\\\\").replace('"', '\\"')
    return f'name:"{quoted}" OR name:"#{quoted}"'


def product_search(text: str) -> str:
    """Only words are kept, so that no text can search by tag or status."""
    words = [word.removesuffix("s") or word for word in re.findall(r"\w+", text.lower())[:10]]
    wanted = " OR ".join(f"title:{word}*" for word in words)
    return "status:active published_status:published" + (f" ({wanted})" if words else "")


def address(new: Address, old: Json) -> Json:
    """Every field is sent, so that no part of the old place stays."""
    first, last = new.names() if new.name else (old.get("firstName"), old.get("lastName"))
    if not (country := new.country or old.get("countryCodeV2")):
        raise Refused("the address needs a country", "country_needed")
    return {
        "firstName": first,
        "lastName": last,
        "phone": new.phone or old.get("phone"),
        "address1": new.line1,
        "address2": new.line2 or "",
        "city": new.city,
        "provinceCode": _province(new.region or "", country),
        "zip": new.postcode or "",
        "countryCode": country,
    }


def _province(region: str, country: str) -> str:
    """Nevada is NV. Where the code is not known, Shopify judges the region as it was written."""
    choices = i18naddress.get_validation_rules({"country_code": country}).country_area_choices
    codes = (code for code, name in choices if region.casefold() in (code.casefold(), name.casefold()))
    return next((code for code in codes if code.isascii() and code.isupper()), region)


def payouts(suggested: Decimal, transactions: list[Json], items: list[Item], currency: str) -> list[Json]:
    """The payments that Shopify suggests for a refund, each with its `amount`, `parentId` and `gateway`.

    Shopify may give a line's odd cent to another unit than we do. The customer gets what they were shown.
    """
    parents = [each["parentTransaction"] for each in transactions]
    if any(parent is None or parent["manualPaymentGateway"] for parent in parents):
        raise Refused("the order was not paid online, so staff must send the money back", "paid_offline")
    amounts = [money(each["amountSet"]) for each in transactions]
    shown = sum((each.paid for each in items if each.paid), Decimal(0))
    rounding = len(items) * minor_unit(currency)
    due = shown if abs(shown - suggested) <= rounding else suggested
    if not amounts or abs(due - sum(amounts)) > rounding:
        raise Refused("the order's payment does not cover this refund", "payment_short")
    amounts[0] += due - sum(amounts)
    return [
        {"amount": f"{amount:f}", "parentId": parent["id"], "gateway": each["gateway"]}
        for amount, parent, each in zip(amounts, parents, transactions, strict=True)
    ]
