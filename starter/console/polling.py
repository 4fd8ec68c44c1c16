"""A browser polls a page with a stamp, which is a digest of the copy that it has.

If nothing has changed, the answer is 204 and nothing is rendered.
"""

import time
from typing import Annotated

from fastapi import Header

from handrail.store import desk as lists
from starter.api.auth import Desk

Seen = Annotated[str, Header(alias="X-Stamp")]
# Pages are redrawn this often even if the data in their stamp is unchanged, because a stamp does not cover
# the queue beside a conversation, or a gateway's claim.
REDRAW_SECONDS = 5


async def stamp_of(desk: Desk, conversation_id: str | None = None) -> str:
    """Read it before the page's data, so that a change in between is fetched again."""
    return f"{await lists.stamp(desk.store, conversation_id)}-{time.time() // REDRAW_SECONDS:.0f}"
