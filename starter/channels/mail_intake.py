"""Turning one mail into one customer's message, or into news of a letter of ours. Safe to repeat."""

import asyncio
import hashlib
import logging

from handrail.backend.shop import Shop
from handrail.channels.base import Address
from handrail.channels.mail import threads
from handrail.channels.mail.body import Body, File, read_body
from handrail.channels.mail.reading import Bounce, Ignored, Letter
from handrail.channels.mail.settings import NAME, MailSettings
from handrail.domain.base import digest
from handrail.domain.signals import MAX_TEXT, Attachment, CustomerMessage
from handrail.domain.tools import ToolCall
from handrail.errors import CallFailed, Problem
from handrail.store import ingress, mail, metrics, photos
from starter.channels.inbound import MAX_ATTACHMENTS, Inbound
from starter.channels.loops import report
from starter.client.conversations import Conversations, Unavailable

log = logging.getLogger(__name__)

FIND_CUSTOMER = "find_customer"
LONGEST_ADDRESS = 190  # so that it fits in a customer's id
IN_THE_MAILBOX = "read it in the mailbox"


class Intake:
    def __init__(self, conversations: Conversations, settings: MailSettings, shop: Shop) -> None:
        self._conversations, self._store = conversations, conversations.store
        self._settings, self._shop = settings, shop

    async def robot_wrote(self, found: Bounce | Ignored, uid: int) -> None:
        if isinstance(found, Bounce) and (sent := await self._ours(found.message_id)):
            inbound, ours = sent
            await inbound.part_ended(ours.key, "failed", found.cause)
            return
        cause = found.cause if isinstance(found, Ignored) else "it is the bounce of a mail that is not ours"
        log.info("Mail %d is not answered: %s", uid, cause)
        await metrics.count_ignored_mail(self._store, cause)

    async def customer_wrote(self, letter: Letter, too_large: int | None, patient: bool) -> None:
        """`too_large` is its size, if only its start was read. If `patient`, it can wait for the shop."""
        store, address = self._store, letter.address
        guest = f"{NAME}:{address if len(address) <= LONGEST_ADDRESS else digest(address)}"
        to, account = threads.address_of(letter), None
        owner = await ingress.owner(store, to.conversation_id)
        if letter.authenticated and owner != guest:
            account = await self._account(address, patient)
        if owner not in (None, guest, account):  # the address is no longer known to be that account's
            to = threads.address_of(letter, account or "")
        inbound = Inbound(self._conversations, to)

        body = await self._body(letter, inbound.id)
        mail_id = digest(letter.id, letter.subject, body.whole)
        if any(
            [
                await mail.has_taken(store, it.conversation_id, mail_id)
                for it in (to, threads.address_of(letter))
            ]
        ):
            return
        seen = ""
        if letter.in_reply_to and (answered := await self._ours(letter.in_reply_to)):
            await answered[0].part_ended(answered[1].key, "sent")
            seen = answered[1].id if answered[0].id == inbound.id else ""
        text, attachments = await self._content(to, mail_id, body, too_large)
        thread = mail.Thread(
            address=address,
            authenticated=letter.authenticated,
            name=letter.name,
            subject=letter.subject[:1000],
            message_id=letter.id,
            references=letter.references or list(filter(None, [letter.in_reply_to])),
        )
        await mail.save_thread(store, inbound.id, thread)
        message = CustomerMessage(
            message_id=mail_id,
            customer_id=guest,
            anonymous=True,
            channel=NAME,
            text=text,
            attachments=attachments,
            seen=seen,
            sender=address,
            language=letter.language,
        )
        await inbound.letter_came(message, account)
        await mail.note_taken(store, inbound.id, mail_id)
        await mail.add_text(store, inbound.id, body.whole)

    async def _ours(self, message_id: str) -> tuple[Inbound, mail.Ours] | None:
        to = threads.origin(message_id)
        ours = to and await mail.ours(self._store, to.conversation_id, message_id)
        return (Inbound(self._conversations, to), ours) if to and ours else None

    async def _account(self, address: str, patient: bool) -> str | None:
        try:
            if not self._shop.configured or FIND_CUSTOMER not in await self._shop.tools():
                return None
            found = await self._shop.lookup(ToolCall(tool=FIND_CUSTOMER, arguments={"email": address}))
        except (Problem, CallFailed) as error:
            cause = error.kind if isinstance(error, CallFailed) else error
            if patient:
                raise Unavailable(f"the shop cannot say whose its address is ({cause})") from None
            log.warning("A sender is taken as a guest, since the shop still cannot name them (%s)", cause)
            return None
        account = found.data.get("customer_id")
        return str(account) if type(account) in (str, int) and account != "" else None

    async def _body(self, letter: Letter, conversation_id: str) -> Body:
        earlier = await mail.texts(self._store, conversation_id)
        try:
            return await asyncio.to_thread(read_body, letter.mail, letter.name, earlier)
        except Exception as error:  # it would fail for ever
            report("A mail's text cannot be read", error)
            return Body("", [], "its text cannot be read", letter.subject)

    async def _content(
        self, to: Address, mail_id: str, body: Body, too_large: int | None
    ) -> tuple[str, list[Attachment]]:
        """An attachment that names a cause sends the mail to staff."""
        text, cause, files = body.text, body.trouble, body.files
        if too_large:
            limit = self._settings.max_bytes
            cause, files = f"it has {too_large:,} bytes, and the size limit is {limit:,}", []
        elif not cause and len(text) > MAX_TEXT:
            cause = f"it is longer than {MAX_TEXT:,} characters"
        elif not cause and len(files) > MAX_ATTACHMENTS:
            cause = f"it has {len(files)} files"
        elif not (cause or text.strip() or files):
            cause = "it has no new text"
        attachments = []
        if cause:
            text = body.whole if body.trouble or not text.strip() else text
            attachments.append(Attachment(name=f"{cause[:170]}; {IN_THE_MAILBOX}"))
        for file in files[: MAX_ATTACHMENTS - len(attachments)]:
            attachments.append(await self._attachment(to.conversation_id, mail_id, file))
        return text if len(text) <= MAX_TEXT else f"{text[: MAX_TEXT - 1]}…", attachments

    async def _attachment(self, conversation_id: str, mail_id: str, file: File) -> Attachment:
        photo_id = digest(mail_id, hashlib.sha256(file.data).hexdigest())
        if photos.type_of(file.data) and await photos.add_mailed(
            self._store, conversation_id, photo_id, file.data
        ):
            return photos.attachment(conversation_id, photo_id)
        return Attachment(kind="file", name=f"{(file.name or file.type)[:170]}; {IN_THE_MAILBOX}")
