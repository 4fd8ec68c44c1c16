"""Having the business's notice sent, and learning whether it was."""

import re
import time

from handrail.domain import signals
from handrail.domain.languages import ANY
from handrail.domain.records import View
from handrail.errors import Problem
from handrail.language.understanding.detection import Detector
from handrail.store import ingress, integrity, reading, visits
from starter.client.conversations import Conflict, Conversations, Unavailable

CHECK_SECONDS = 30  # for the shop to answer all that a notice's flow reads
_DETECTOR = Detector()


class Unfit(Problem):
    """The notice's flow and slots lead to no proposal."""


ERRORS = {"invalid": Unfit, "conflict": Conflict, "outage": Unavailable}


async def notify(desk: Conversations, conversation_id: str, notice: signals.Notice) -> None:
    """Once for its id. It returns when the notice is in the outbox."""
    store, name = desk.store, notice.name_in(conversation_id)
    await integrity.check(store)
    view = await reading.view(store, conversation_id, desk.settings.mode)
    if (view is None or view.unheard) and notice.channel == signals.WIDGET_CHANNEL:
        await _invite(desk, conversation_id, notice.customer_id)
    owner = await ingress.bind(store, conversation_id, notice.customer_id)
    if notice.customer_id not in (owner, view and view.account):
        raise Conflict("this conversation belongs to another customer")
    if await reading.messages(store, [name]):
        return
    deadline = time.monotonic() + CHECK_SECONDS
    with store.watching(f"conversation:{conversation_id}") as watch:
        await desk.act(conversation_id, _completed(notice, view))
        while notice.flow and not await reading.messages(store, [name]):
            if unsent := (await desk.view(conversation_id)).unsent.get(name):
                raise ERRORS[unsent.kind](unsent.why)
            if time.monotonic() >= deadline:
                raise Unavailable("the shop is slow, and the notice may still be sent; repeat it to find out")
            await watch.changed(1)


def _completed(notice: signals.Notice, view: View | None) -> signals.Notice:
    channel = notice.channel or (None if view and view.channel else "api")
    shown = None if notice.language else _DETECTOR.shown(notice.text, ANY)
    language = shown.language if shown else notice.language
    return notice.model_copy(update={"channel": channel, "language": language})


async def _invite(desk: Conversations, conversation_id: str, account: str) -> None:
    if desk.settings.widget_secret is None or account.startswith(visits.VISITOR):
        raise Conflict("the widget can begin only for a signed-in customer: see HANDRAIL_WIDGET_SECRET")
    if not re.fullmatch(r"[A-Za-z0-9_.:-]+", conversation_id):  # it is part of a token, and of addresses
        raise Unfit("a widget conversation's id may hold only letters, digits and _ . : -")
    owner = await ingress.owner(desk.store, conversation_id)
    if owner not in (None, account) or not await visits.invite(desk.store, conversation_id, account):
        raise Conflict("this conversation belongs to another customer")
