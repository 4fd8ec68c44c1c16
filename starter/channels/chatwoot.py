"""Chatwoot's webhook."""

import asyncio
import time
from datetime import UTC, datetime
from typing import Annotated, Any

from fastapi import APIRouter, BackgroundTasks, Header, HTTPException, Request
from fastapi.exceptions import RequestValidationError
from pydantic import AwareDatetime, Field, TypeAdapter, ValidationError

from handrail.channels.base import Address, ChannelError, Holder
from handrail.channels.chatwoot import MARK, Chatwoot
from handrail.channels.chatwoot_text import WIDGET
from handrail.domain.base import Json, Model
from handrail.domain.signals import Attachment
from handrail.store import channels
from handrail.store.connection import Store
from starter.api.gateway import Done
from starter.channels.inbound import Inbound, is_fresh
from starter.channels.loops import report
from starter.client.conversations import OUTAGES, Conflict, Conversations

ANSWER_SECONDS = 4  # Chatwoot hangs up after five, and does not retry that
HOLDERS: dict[str, Holder] = {"pending": "bot", "resolved": "closed"}
MOVES = ("conversation_status_changed", "conversation_opened", "conversation_resolved")
NOT_VOUCHED = (
    "Handrail has stopped answering, because Chatwoot no longer vouches for the customer who began this "
    "conversation. Check who is writing before you discuss an order."
)
MERGED = (
    "Handrail has stopped answering, because this conversation has moved to another contact since the "
    "customer proved who they are. That contact's browsers can write here too. Check who is writing before "
    "you hand it back."
)


class _Named(Model):
    id: int
    name: str | None = None
    type: str | None = None


class _Event(Model):
    event: str
    account: _Named | None = None


class _ContactInbox(Model):
    """One browser, phone number or email address in one inbox."""

    id: int
    contact_id: int | None = None
    inbox_id: int | None = None
    hmac_verified: bool | None = None


class _Contact(Model):
    id: int
    identifier: str | None = None
    email: str | None = "not given"  # only Chatwoot's own word that there is none counts
    phone_number: str | None = "not given"


class _Meta(Model):
    sender: _Contact | None = None


class _Conversation(Model):
    id: int
    status: str
    channel: str | None = None
    updated_at: float | None = None
    contact_inbox: _ContactInbox | None = None
    meta: _Meta = _Meta()
    additional_attributes: Json | None = None

    @property
    def language(self) -> str | None:
        """That of the visitor's browser, in a website inbox."""
        return str((self.additional_attributes or {}).get("browser_language") or "")[:200] or None

    def signed_in_as(self, inbox: int | None) -> str | None:
        """The identifier that the shop signed for this conversation's browser, if that is certain.

        `hmac_verified` says that the browser once gave a good signature, and not for which identifier. It
        stays true when the visitor types someone else's email or phone number and is merged into their
        contact. So the identifier counts only on a contact that has neither.
        """
        source, contact = self.contact_inbox, self.meta.sender
        if not (inbox and source and contact and self.channel == WIDGET):
            return None
        verified = source.hmac_verified and (source.inbox_id, source.contact_id) == (inbox, contact.id)
        if not verified or contact.email or contact.phone_number:
            return None
        return contact.identifier if 0 < len(contact.identifier or "") <= 200 else None


class _File(Model):
    file_type: str = "file"
    data_url: str | None = None
    fallback_title: str | None = None

    def attachment(self) -> Attachment:
        url = self.data_url or ""
        kind = self.file_type if self.file_type in ("image", "audio", "video", "file") else "other"
        usable = url.startswith(("https://", "http://")) and len(url) <= 1000
        name = (self.fallback_title or self.file_type)[:200]
        return Attachment.model_validate({"kind": kind, "name": name, "url": url if usable else ""})


class _Tap(Model):
    title: str = ""
    value: str = Field(default="", max_length=100)


class _Message(Model):
    id: int
    conversation: _Conversation
    message_type: str
    created_at: AwareDatetime
    content: str | None = None
    content_type: str | None = None
    private: bool = False
    sender: _Named | None = None
    attachments: list[_File] = []
    content_attributes: Json | None = None
    additional_attributes: Json | None = None

    def attribute(self, *path: str) -> Any:
        found: Any = (self.additional_attributes or {}) | (self.content_attributes or {})
        for name in path:
            found = found.get(name) if isinstance(found, dict) else None
        return found


def routes(conversations: Conversations, chatwoot: Chatwoot) -> APIRouter:
    router = APIRouter(tags=["channels"])

    @router.post("/webhooks/chatwoot")
    async def chatwoot_webhook(
        request: Request,
        afterwards: BackgroundTasks,
        x_chatwoot_signature: Annotated[str, Header()] = "",
        x_chatwoot_timestamp: Annotated[str, Header()] = "",
    ) -> Done:
        """200 once Temporal has the event. An outage is a 500, since Chatwoot does not retry a 503."""
        body = await request.body()
        if not chatwoot.signed(x_chatwoot_signature, x_chatwoot_timestamp, body):
            raise HTTPException(401, "the signature does not match HANDRAIL_CHATWOOT_SECRET")
        if not is_fresh(x_chatwoot_timestamp):
            raise HTTPException(401, "the signature's time is over five minutes from ours")
        try:
            async with asyncio.timeout(ANSWER_SECONDS):
                await _receive(conversations, chatwoot, body, afterwards)
        except ValidationError as error:
            raise RequestValidationError(error.errors()) from None
        except (*OUTAGES, TimeoutError, ChannelError) as error:
            report("A Chatwoot event was not stored", error)
            raise HTTPException(500, "the event could not be stored; try again") from None
        return Done()

    return router


async def _receive(
    conversations: Conversations, chatwoot: Chatwoot, body: bytes, afterwards: BackgroundTasks
) -> None:
    head = _Event.model_validate_json(body)
    if head.account and head.account.id != chatwoot.settings.account_id:
        raise HTTPException(403, f"account {head.account.id} is not HANDRAIL_CHATWOOT_ACCOUNT_ID")
    if head.event in MOVES:
        message, conversation = None, _Conversation.model_validate_json(body)
    elif head.event in ("message_created", "message_updated"):
        message = _Message.model_validate_json(body)
        conversation = message.conversation
    else:
        return
    inbound = Inbound(conversations, chatwoot.address(conversation.id, conversation.channel))
    store = conversations.store
    account = conversation.signed_in_as(chatwoot.settings.identity_inbox)
    if account and not await chatwoot.vouches():
        account = None
    # A conversation's events can arrive at once, at different processes. The lock makes them take turns,
    # because each reads what the one before it stored.
    async with store.redis.lock(store.key("lock", inbound.id), timeout=ANSWER_SECONDS + 1, sleep=0.02):
        # Every event carries the status, so a message that arrives before the status change is still handled
        # under the new status.
        holder = HOLDERS.get(conversation.status, "human")
        await inbound.held_by(holder, conversation.updated_at or time.time(), moved=message is None)
        if await _merged_since_a_proof(store, inbound, conversation) and await inbound.leave_to_staff():
            afterwards.add_task(_warn_staff, chatwoot, inbound.to, MERGED)
        if conversation.meta.sender:
            await channels.update_link(store, inbound.id, contact=conversation.meta.sender.id)
        if message is not None and not message.private:
            try:
                await _pass_on(conversations, inbound, message, account, head.event == "message_created")
            except Conflict:  # it is a signed-in customer's conversation, and this may be someone else
                if await inbound.leave_to_staff():
                    afterwards.add_task(_warn_staff, chatwoot, inbound.to, NOT_VOUCHED)


async def _merged_since_a_proof(store: Store, inbound: Inbound, conversation: _Conversation) -> bool:
    """All of a contact's verified browsers share its conversations, and no event says which one wrote."""
    source, contact = conversation.contact_inbox, conversation.meta.sender
    if not (source and source.hmac_verified and contact):
        return False
    before = (await channels.read_link(store, inbound.id)).contact
    return before not in (None, contact.id) and await inbound.proved()


async def _warn_staff(chatwoot: Chatwoot, to: Address, note: str) -> None:
    try:
        await chatwoot.note(to, note)
    except ChannelError as error:
        report(f"Staff were not told that {to.conversation_id} is no longer vouched for", error)


async def _pass_on(
    conversations: Conversations, inbound: Inbound, message: _Message, account: str | None, is_new: bool
) -> None:
    """Act on a message by who wrote it: Handrail itself, the customer, or a person in Chatwoot."""
    if key := message.attribute(MARK):
        error = message.attribute("external_error")
        cause = f"Chatwoot could not pass it on: {error}"[:300] if error else ""
        await inbound.part_ended(str(key), "failed" if error else "sent", cause)
        if message.content_type == "input_select" and (values := message.attribute("submitted_values")):
            await _tapped(inbound, message, TypeAdapter(list[_Tap]).validate_python(values)[0], account)
    elif is_new and message.message_type == "incoming":
        await _from_customer(inbound, message, account)
    elif is_new and await _by_a_human(conversations, inbound, message):
        files = [each.attachment() for each in message.attachments]
        lines = [message.content or "", *(f"[{each.name}] {each.url}" for each in files)]
        name = message.sender.name if message.sender else None
        await inbound.human_wrote(str(message.id), name, "\n".join(lines))


async def _from_customer(inbound: Inbound, message: _Message, account: str | None) -> None:
    if message.attribute("email", "auto_reply"):
        return  # two machines would answer each other for ever
    # Despite its name, `quoted` is an email without the thread that it quotes.
    email = (message.attribute("email", form, "quoted") for form in ("text_content", "html_content"))
    text = str(next(filter(None, email), message.content or ""))
    files = [each.attachment() for each in message.attachments]
    if not (text.strip() or files):
        files = [Attachment(name=f"a message that only Chatwoot can show ({message.content_type})"[:200])]
    user, language = _user(inbound, message), message.conversation.language
    await inbound.customer_wrote(
        str(message.id), user, text, files, message.created_at, account=account, language=language
    )


async def _tapped(inbound: Inbound, message: _Message, tap: _Tap, account: str | None) -> None:
    """A tap is an update of our own message. It has no id or time, and every later update repeats it."""
    tap_id, user = f"{message.id}:{tap.value}", _user(inbound, message)
    await inbound.customer_wrote(tap_id, user, tap.title, [], datetime.now(UTC), tap.value, account)


def _user(inbound: Inbound, message: _Message) -> str:
    # The customer's id comes from `contact_inbox` and not from the contact. Chatwoot merges a visitor into
    # whichever contact has the email that they type, so they could inherit that contact's verified identity.
    # A verified browser can write under its contact's other ids, so a proof holds in one conversation only.
    source = message.conversation.contact_inbox
    return str(source.id) if source else inbound.id


async def _by_a_human(conversations: Conversations, inbound: Inbound, message: _Message) -> bool:
    automatic = message.attribute("automation_rule_id") or message.attribute("campaign_id")
    if message.message_type != "outgoing" or automatic:
        return False
    if message.sender:
        return message.sender.type == "user"
    # A message with no sender was typed on a phone that is paired with the inbox, unless it is the messaging
    # network's echo of something that we have just sent, whose spacing may have changed.
    return not await channels.remembered(conversations.store, inbound.id, *(message.content or "").split())
