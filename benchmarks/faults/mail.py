"""Customers who write by mail, into a real Dovecot, and get what a real SMTP server was given."""

import asyncio
import imaplib
import time
from collections.abc import Callable
from contextlib import suppress
from email.message import EmailMessage

import httpx2

from benchmarks.faults.calls import insist
from benchmarks.faults.cast import Case
from benchmarks.faults.check import Mailed, Sent, Story
from benchmarks.faults.staff import Colleague
from handrail.channels.mail import threads
from handrail.channels.mail.reading import Letter, read_mail
from handrail.domain.base import Json
from tests.standins import mailbox

BYSTANDER = "bystander@elsewhere.example"  # in the Reply-To and Cc of every mail, and never to be written to
STAFF_SECONDS = 4  # between staff's looks at a conversation whose customer is waiting


class Correspondent:
    """One customer's mail program."""

    def __init__(
        self,
        api: httpx2.AsyncClient,
        box: mailbox.Mailbox,
        case: Case,
        story: Story,
        show: Callable[[Sent], None],
    ) -> None:
        self._api, self._box, self._case, self._story, self._show = api, box, case, story, show
        self._colleague, self._reading = Colleague(api, story), asyncio.Lock()
        self._written: dict[str, str] = {}  # the text of each message, by its id in the story
        self._ids: dict[str, str] = {}  # the transcript's id for each Message-ID that came
        self._last: EmailMessage | None = None
        self._mails: dict[str, EmailMessage] = {}
        story.address = case.address

    async def say(self, message_id: str, text: str) -> None:
        """Returns once the mail is in the shop's inbox. Saying it again delivers it again."""
        self._written[message_id] = text
        await self._put(message_id, text)

    async def be_away(self, text: str) -> None:
        """Their out-of-office reply, which must count for nothing whatever it says."""
        await self._put("away", text, Auto_Submitted="auto-replied")

    async def _put(self, name: str, text: str, **headers: str) -> None:
        mail = self._mails.setdefault(name, self._write(name, text, headers))
        while True:
            with suppress(OSError, imaplib.IMAP4.error, AssertionError):  # Dovecot is down, or going down
                return await asyncio.to_thread(self._box.put, mail)
            await asyncio.sleep(0.3)

    def _write(self, name: str, text: str, headers: dict[str, str]) -> EmailMessage:
        case = self._case
        if self._last:
            quoted = self._last.get_body(("plain",)).get_content().splitlines()
            text += f"\n\nOn {self._last['Date']}, Shop <{mailbox.ADDRESS}> wrote:\n"
            text += "".join(f"> {line}\n" for line in quoted)
        headers |= {"Message_ID": f"<{name}.{case.address}>", "Reply_To": BYSTANDER, "Cc": BYSTANDER}
        mail = mailbox.mail(text, case.address, "", self._last, case.mail == "known", **headers)
        if not self._mails:  # its first mail decides which conversation staff would open
            letter = read_mail(bytes(mail), mailbox.ADDRESS, mailbox.AUTHSERV_ID)
            assert isinstance(letter, Letter)
            self._story.id = threads.address_of(letter).conversation_id
        return mail

    async def take(self, sent: mailbox.Sent, at: float) -> None:
        """Find which message of the transcript a mail is. One that is none of them counts as a double."""
        mail, own_id = sent.mail, str(sent.mail["Message-ID"])
        named = [str(value) for name in ("To", "Cc", "Bcc") for value in mail.get_all(name, [])]
        answers = str(mail["In-Reply-To"]).strip()
        self._story.mails.append(
            Mailed(id=own_id, recipients=sent.recipients, named=named, answers=answers, text=sent.text)
        )
        async with self._reading:
            taken = set(self._ids.values()) - {self._ids.get(own_id)}
            ours = (it for it in await self._messages() if it["role"] != "customer" and it["id"] not in taken)
            same = (it for it in ours if it["status"] != "voided" and it["text"].strip() in sent.text)
            message = next(same, {"id": own_id, "text": sent.text})
            self._ids[own_id], self._last = message["id"], mail
            self._show(Sent(**message | {"at": at}))

    async def look(self) -> None:
        """Staff settle each mail that Handrail could not be sure of having sent."""
        async with self._reading:
            messages = await self._messages()
        for message in messages:
            arrived = any(
                message["text"].strip() in each.text for each in self._story.mails[len(self._ids) :]
            )
            if message["status"] in ("unknown", "failed") and not arrived:  # or it is about to be read
                await self._colleague.settle(message, again=True)

    def recognise(self, transcript: list[Json]) -> None:
        """Give the customer's messages the ids that the story knows them by, going by their words."""
        unseen = dict(self._written)
        for message in transcript:
            if message["role"] == "customer":
                known = (*unseen.items(), *self._written.items())
                message["id"] = next((name for name, text in known if text == message["text"]), message["id"])
                unseen.pop(message["id"], None)

    async def _messages(self) -> list[Json]:
        answer = await insist(self._api, "GET", f"/v1/conversations/{self._story.id}")
        return [] if answer.status_code == 404 else list(answer.raise_for_status().json()["messages"])


class Postman:
    """Carries what the SMTP server accepted to each of the envelope's recipients."""

    def __init__(self, box: mailbox.Mailbox, correspondents: dict[str, Correspondent]) -> None:
        self._box, self._correspondents = box, correspondents
        self.strays: list[str] = []

    async def run(self) -> None:
        carried = 0
        async with asyncio.TaskGroup() as reading:
            while True:
                for sent in self._box.sent[carried:]:
                    carried += 1
                    for address in sent.recipients:
                        if correspondent := self._correspondents.get(address):
                            reading.create_task(correspondent.take(sent, time.time()))
                        else:
                            self.strays.append(f"{sent.mail['Message-ID']} went to {address}")
                await asyncio.sleep(0.05)
