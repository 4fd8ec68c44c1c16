"""Who may open the widget's conversations.

A *visit* is such a conversation as the widget knows it. It begins with a session, before any message:

- `visit:ID` holds its customer, and its `account` once they have signed in.
- `tokens:ID` holds the hashes of the tokens that open it, scored by when they end.
- `visits:ACCOUNT` holds an account's conversations, scored by when the customer last wrote. One that the
  business began has the score 1 until a session opens it.
- `left:ACCOUNT` holds the conversations that a guest ended after proving that account.
- `accepted:ID` holds the messages that Temporal has taken and no worker has read.

A token is its conversation's id and a secret, so erasing the conversation's keys also ends its tokens.
"""

import hashlib
import secrets
from datetime import UTC, datetime
from typing import TypeVar

from handrail.domain.base import Json, Model, digest
from handrail.domain.records import Message, View
from handrail.errors import Problem
from handrail.store import photos
from handrail.store.allowances import Allowance
from handrail.store.connection import Store

VISITOR = "widget-visitor:"  # begins an anonymous visitor's id, and no account's
ANONYMOUS_MS = 30 * 86_400_000  # since they last wrote, or resumed the session
SIGNED_IN_MS = 12 * 3_600_000
MAX_TOKENS = 100  # of one conversation; the oldest give way
MAX_OTHERS = 50  # of an account's conversations that its customer can read again
KINDS = ("visit", "tokens", "accepted")


class NoSession(Problem):
    def __init__(self, message: str = "this token has ended or never was one; start a new session") -> None:
        super().__init__(message)


class Thread(Model):
    """A conversation that a token can read. Only `standing` gives more than its id."""

    id: str
    view: View | None = None
    names: list[str] = []  # of the transcript's latest messages
    undelivered: bool = False  # something is in its outbox


class Visit(Thread):
    customer: str
    account: str | None = None
    proof_until: datetime | None = None  # when a guest's proof lapses
    locked: bool = False  # it has
    earlier: list[Thread] = []  # those that they ended, which their proof opens too

    @property
    def anonymous(self) -> bool:
        """Whether its messages are under a visitor's id, as they stay after a visitor signs in."""
        return self.customer != self.account


class Standing(Visit):
    accepted: list[Message]
    unanswered: bool  # the turn for the customer's latest message is not over
    ask_after: str | None = None  # the message after which they are asked for a rating
    rated: bool


Kind = TypeVar("Kind", bound=Visit)


class Started(Model):
    token: str
    conversation_id: str
    linked: bool = False  # a conversation that is under way has just become the account's


def _hashed(token: str) -> dict[str, str]:
    conversation, _, secret = token.encode("ascii", "replace").rpartition(b".")
    return {"conversation": conversation.decode(), "token": hashlib.sha256(secret).hexdigest()}


async def start(store: Store, account: str | None, held: str | None, allowance: Allowance) -> Started:
    """Begin or resume a session. `held` is the browser's last token. Only a new visitor is counted."""
    secret = secrets.token_urlsafe(32)
    answer = await store.run(
        "visit_open",
        account=account,
        held=_hashed(held) if held else None,
        conversation=f"widget-{secrets.token_hex(10)}",
        visitor=VISITOR + secrets.token_hex(10),
        token=_hashed(secret)["token"],
        lasts_ms=SIGNED_IN_MS if account else ANONYMOUS_MS,
        max_tokens=MAX_TOKENS,
        allowance=allowance.argument(store),
    )
    allowance.check(answer)
    token = held if held and "resumed" in answer else f"{answer['conversation']}.{secret}"
    return Started(token=token, conversation_id=answer["conversation"], linked="linked" in answer)


async def invite(store: Store, conversation_id: str, account: str) -> bool:
    """Begin a visit for a customer who is not there. False if it is somebody else's."""
    return bool(await store.run("visit_invite", conversation=conversation_id, account=account))


async def end(store: Store, token: str) -> None:
    await store.run("visit_end", **_hashed(token))


def _thread(found: Json) -> Json:
    view = View.model_validate_json(found["view"]) if "view" in found else None
    return found | {"view": view, "names": list(found.get("names", []))}


async def _read(store: Store, token: str, kind: type[Kind], limit: int | None = None) -> Kind:
    found = await store.run("visit_read", **_hashed(token), limit=limit)
    if not found:
        raise NoSession
    accepted = sorted(map(Message.model_validate_json, found.get("accepted", [])), key=lambda each: each.at)
    visit = kind.model_validate(
        _thread(found) | {"accepted": accepted, "earlier": list(map(_thread, found["earlier"]))}
    )
    if visit.account:
        visit.proof_until = None
    elif visit.proof_until and visit.proof_until <= datetime.now(UTC):
        visit.locked, visit.earlier = True, []
    return visit


async def whose(store: Store, token: str) -> Visit:
    return await _read(store, token, Visit)


async def standing(store: Store, token: str, limit: int) -> Standing:
    return await _read(store, token, Standing, limit)


async def before_saying(
    store: Store, token: str, message_id: str, photo_ids: list[str], allowance: Allowance
) -> None:
    """Raises unless the message may be delivered. A repeated one is not counted."""
    held = _hashed(token)
    answer = await store.run(
        "visit_say",
        **held,
        anonymous_ms=ANONYMOUS_MS,
        seen=digest(held["conversation"], message_id),
        photos=[photos.key(store, held["conversation"], each) for each in photo_ids],
        allowance=allowance.argument(store),
    )
    if answer == "gone":
        raise NoSession
    if answer == "no_photo":
        raise Problem("a photo in this message has expired or was never uploaded; upload it again")
    allowance.check(answer)


async def accept(store: Store, conversation_id: str, message: Message) -> None:
    seen = digest(conversation_id, message.id)
    await store.run("visit_note", conversation=conversation_id, seen=seen, body=message.model_dump_json())


async def ask_for_rating(store: Store, conversation_id: str, after: str) -> str | None:
    """Gives the message after which they are asked, which is the first that was ever named."""
    first: str | None = await store.run("visit_note", conversation=conversation_id, ask_after=after)
    return first


async def others(store: Store, visit: Visit) -> list[str]:
    """The other conversations of a customer whose identity the shop signed. A guest's proof opens none."""
    if visit.account is None:
        return []
    return list(
        await store.run("visit_others", conversation=visit.id, account=visit.account, limit=MAX_OTHERS)
    )


async def of_account(store: Store, account: str) -> dict[str, str | None]:
    """An account's conversations, each with its customer's id unless the visit has expired."""
    ids = await store.redis.zrange(store.key("visits", account), 0, -1)
    return {each: await store.redis.hget(store.key("visit", each), "customer") for each in ids}


async def unwritten(store: Store, account: str) -> set[str]:
    """Those of an account's conversations that a session began, and nobody has written in."""
    return set(await store.redis.zrangebyscore(store.key("visits", account), "-inf", 0))
