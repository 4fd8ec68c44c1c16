"""Which conversation a mail belongs to: one for each thread, From address and level of trust.

Nothing is looked up, so this holds when Redis has lost data. Our Message-IDs name their conversation, and end
in a random part that only their recipient knows.
"""

import re
import secrets
from typing import TYPE_CHECKING

from handrail.channels.base import Address
from handrail.channels.mail.settings import NAME
from handrail.domain.base import digest

if TYPE_CHECKING:  # the store imports this, and needs no parser
    from handrail.channels.mail.reading import Letter

_OURS = re.compile(r"<([0-9a-f]{16})\.([0-9a-f]{16})\.[0-9a-f]{24}@[^<>]+>")


def _address(thread: str, writer: str) -> Address:
    return Address(channel=NAME, account=thread, peer=writer, limit=0)  # a letter is never cut into parts


def address_of(letter: "Letter", *apart: str) -> Address:
    """`apart` gives the same sender a second conversation in the thread."""
    named = [*letter.references, *filter(None, [letter.in_reply_to])]
    ours = next(filter(None, map(origin, reversed(named))), None)
    thread = ours.account if ours else digest([*named, letter.id][0])[:16]
    return _address(thread, digest(letter.address, letter.authenticated, *apart)[:16])


def address_named(conversation_id: str) -> Address | None:
    channel, *parts = conversation_id.split("-")
    return _address(*parts) if channel == NAME and len(parts) == 2 else None


def new_message_id(to: Address, own_address: str) -> str:
    return f"<{to.account}.{to.peer}.{secrets.token_hex(12)}@{own_address.rpartition('@')[2]}>"


def origin(message_id: str) -> Address | None:
    """The conversation that a Message-ID claims to be from. Anyone can make up such a claim."""
    found = _OURS.fullmatch(message_id)
    return _address(found[1], found[2]) if found else None
