"""Whose an order is: the ids of guests, and the contact that proves who someone is."""

import hmac
import re
from collections.abc import Iterable

GUEST = "guest:"
PHONE_DIGITS = 7  # fewer, such as a form's "0", prove nothing


def guest_id(order_id: str, secret: str) -> str:
    """It opens one order. It is sealed, so that no signed-in customer's id can be the same."""
    seal = hmac.digest(secret.encode(), f"{GUEST}{order_id}".encode(), "sha256").hex()[:20]
    return f"{GUEST}{order_id}:{seal}"


def guests_order(customer_id: str) -> str | None:
    """The order that a guest's id names, or None if it is no guest's."""
    return customer_id.removeprefix(GUEST).rpartition(":")[0] if customer_id.startswith(GUEST) else None


def proves(contact: str, known: Iterable[str | None]) -> bool:
    return _plain(contact) in {_plain(each) for each in known if each} - {""}


def _plain(contact: str) -> str:
    """An e-mail address in lower case, or a phone number without its punctuation and country code."""
    if "@" in contact:
        return contact.strip().lower()
    digits = re.sub(r"\D", "", contact)
    return digits[-10:] if len(digits) >= PHONE_DIGITS else ""
