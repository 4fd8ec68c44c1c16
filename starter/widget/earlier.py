"""A signed-in customer's other conversations. Reading one delivers nothing, and changes nothing."""

from handrail.store import accounts, reading, visits
from handrail.store.connection import Store
from starter.client.conversations import NotFound
from starter.widget import shown
from starter.widget.feed import LATEST

OPENING = 10  # the messages in which a conversation's title is sought
TITLE_LENGTH = 100


async def listed(store: Store, visit: visits.Visit) -> shown.Earlier:
    """One whose text retention has erased is left out."""
    found = []
    for each in await visits.others(store, visit):
        if opening := list(filter(shown.is_theirs, await reading.opening(store, each, OPENING))):
            first = next((it for it in opening if it.role == "customer" and it.text.strip()), opening[0])
            found.append(shown.Listed(id=each, at=opening[0].at, title=first.text[:TITLE_LENGTH]))
    return shown.Earlier(conversations=sorted(found, key=lambda it: it.at, reverse=True))


async def read(store: Store, visit: visits.Visit, conversation_id: str) -> shown.Past:
    """Someone else's reads exactly like a missing one."""
    own = conversation_id in await visits.others(store, visit)
    stored = await reading.transcript(store, conversation_id, LATEST) if own else []
    if not (messages := list(filter(shown.is_theirs, stored))):
        raise NotFound("no such conversation")
    display_names = await accounts.display_names(store, (it.agent for it in messages if it.agent))
    return shown.past(messages, await reading.views(store, [conversation_id]), display_names)
