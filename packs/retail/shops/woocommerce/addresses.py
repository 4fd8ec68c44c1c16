"""Reading and changing addresses.

When an order's address changes, WooCommerce works its taxes and total out again, though no money moves.
So a change is tried, and then kept or undone. The trial is noted on the order by the same call that makes
it, and a retry finishes from that note.
"""

import html
from decimal import Decimal

from packs.retail.shops.connector import Refused, ShopError, fingerprint
from packs.retail.shops.records import Address
from packs.retail.shops.woocommerce.api import Api, Json, meta

NOTE = "handrail_address_"  # a leading "_" would make it protected, and it must be read back from a customer
TRIAL = "_handrail_address_trial"
KEPT, UNDONE = "kept", "undone"
TAXED_OTHERWISE = "the tax would be different at that address, so a colleague must make this change"


def read_address(stored: Json) -> Address | None:
    if not stored["address_1"]:
        return None
    return Address(
        name=f"{stored['first_name']} {stored['last_name']}".strip() or None,
        phone=stored.get("phone") or None,
        line1=stored["address_1"],
        line2=stored["address_2"] or None,
        city=stored["city"] or None,
        region=stored["state"] or None,
        postcode=stored["postcode"] or None,
        country=stored["country"] or None,
    )


def settled_shipping(order: Json) -> Json:
    """An address that is on trial is not shown, or it would pass for evidence that the change was made."""
    shipping: Json = order["shipping"]
    trial = meta(order, TRIAL)
    if trial and not meta(order, trial["note"]) and trial["new"].items() <= shipping.items():
        return dict(trial["old"])
    return shipping


def note_key(key: str) -> str:
    return NOTE + fingerprint(key)


async def to_store(api: Api, address: Address, country: str) -> Json:
    """Every part is written, so that no flat number or company is left from the old address."""
    if not (country := address.country or country):
        raise Refused("the address needs a country", "country_needed")
    stored = {
        "company": "",
        "address_1": address.line1,
        "address_2": address.line2 or "",
        "city": address.city,
        "state": await _state(api, country, address.region or ""),
        "postcode": address.postcode or "",
        "country": country,
    }
    if address.name:
        stored["first_name"], stored["last_name"] = address.names()
    return stored | ({"phone": address.phone} if address.phone else {})


async def redirect(api: Api, order: Json, address: Address, key: str, *, pending: bool) -> None:
    note = note_key(key)

    async def put(notes: Json, **changes: Json) -> Json:
        body = {**changes, "meta_data": [{"key": name, "value": value} for name, value in notes.items()]}
        changed: Json = await api.call("PUT", f"orders/{order['id']}", body)
        return changed

    if (verdict := meta(order, note)) == KEPT:
        return
    if verdict == UNDONE:
        raise Refused(TAXED_OTHERWISE, "tax_differs")
    if not (trial := meta(order, TRIAL)) or trial["note"] != note:
        old = order["shipping"]
        if not pending or not old["address_1"]:
            raise Refused("the order is not waiting to be shipped", "not_pending")
        if settled_shipping(order) != old:
            raise Refused(
                "an earlier change of this address is not finished, so a colleague must look at it",
                "change_unfinished",
            )
        if address.country not in (None, "", old["country"]):
            raise Refused(
                "shipping abroad costs differently, so a colleague must make this change", "shipping_differs"
            )
        new = await to_store(api, address, old["country"])
        trial = {"note": note, "old": old, "new": new, "total": order["total"]}
        order = await put({TRIAL: trial}, shipping=new)
    if not trial["new"].items() <= order["shipping"].items() and order["shipping"] != trial["old"]:
        raise ShopError("the shop now has an address that is neither the old one nor the new")
    total = Decimal(trial["total"])
    if Decimal(order["total"]) == total and trial["new"].items() <= order["shipping"].items():
        await put({TRIAL: "", note: KEPT})
        return
    if Decimal((await put({}, shipping=trial["old"]))["total"]) != total:
        raise ShopError(f"the order has its old address again, but its total is no longer {total}")
    await put({TRIAL: "", note: UNDONE})
    raise Refused(TAXED_OTHERWISE, "tax_differs")


async def _state(api: Api, country: str, region: str) -> str:
    """Tax rates and shipping zones know a state only by WooCommerce's code for it."""
    known = await api.find(f"data/countries/{country}") if country.isascii() and country.isalpha() else None
    if known is None:
        raise Refused("the shop does not know that country", "unknown_country")
    if not known["states"] or not region:
        return region
    for state in known["states"]:
        # A name may be in two scripts, as "Zhejiang / 浙江" is, and then lacks its suffix.
        names = [str(state["code"]), *html.unescape(state["name"]).split(" / ")]
        if any(
            region.lower() == name.lower() or (not name.isascii() and region.startswith(name))
            for name in names
        ):
            return str(state["code"])
    raise Refused(f"the shop does not know the state or province {region}", "unknown_region", region=region)
