"""Customers' profiles as they are stored. `person_key` in shared.lua chooses between the two kinds of key."""

from handrail.domain.records import Person
from handrail.store.connection import Store

KINDS = ("person", "namesake")


class Stored(Person):
    anonymous: bool | None = None  # whether it is a channel user's. The first release did not say.


async def profiles(store: Store, customer: str, anonymous: bool) -> dict[str, Stored]:
    """Those under an id that may be of that kind of customer, by key."""
    keys = [store.key(kind, customer) for kind in KINDS]
    found = zip(keys, await store.redis.mget(keys), strict=True)
    people = {key: Stored.model_validate_json(stored) for key, stored in found if stored}
    return {key: person for key, person in people.items() if person.anonymous in (anonymous, None)}


async def linked(store: Store, user: str) -> str | None:
    """The account that a channel's user has proved."""
    return next((each.linked for each in (await profiles(store, user, True)).values() if each.linked), None)
