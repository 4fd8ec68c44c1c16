"""The mail channel, as the Pusher uses it: each message of the outbox leaves as one letter."""

from collections.abc import Sequence

from handrail.channels.base import Address, Holder, Refused
from handrail.channels.mail import threads
from handrail.channels.mail.oauth import Tokens
from handrail.channels.mail.settings import NAME, MailSettings
from handrail.channels.mail.smtp import Smtp
from handrail.channels.mail.writing import write_letter
from handrail.domain.base import Choice
from handrail.domain.templates import render_wording
from handrail.packfiles import PackSource
from handrail.store import Store, channels, mail, reading


class Mail:
    name = NAME
    repeatable = False
    announces_moves = False

    def __init__(self, settings: MailSettings, store: Store, packs: PackSource) -> None:
        self.settings, self.tokens, self._store, self._packs = settings, Tokens(settings), store, packs
        self._smtp = Smtp(settings, self.tokens)

    def split(self, to: Address, text: str) -> list[str]:
        return [text]

    async def send(self, to: Address, text: str, key: str, choices: Sequence[Choice] = ()) -> None:
        store, settings, conversation_id = self._store, self.settings, to.conversation_id
        thread = await mail.thread(store, conversation_id)
        found = await reading.messages(store, [await channels.message_of(store, conversation_id, key) or ""])
        if thread is None or not found:
            raise Refused("its address is not known until the customer writes again")
        [message] = found
        automatic = message.kind not in ("staff", "draft")
        limits = settings.replies_per_hour, settings.replies_per_day
        if automatic and not await mail.spend_reply(store, thread, message.id, *limits):
            raise Refused(
                "this sender has had {} automatic mails in an hour or {} in a day, and may be a robot. "
                "Staff can still write".format(*limits)
            )

        pack, views = self._packs.current(), await reading.views(store, [conversation_id])
        language = (views and views[0].language) or pack.language
        shop = settings.name or settings.address.rpartition("@")[2]

        def words(name: str) -> str:
            values = {"name": thread.name, "shop": shop} | pack.speaking(language)
            return render_wording(pack.wording[name].of(language), values)

        fresh = threads.new_message_id(to, settings.address)
        greeting = closing = ""
        if message.kind != "staff":  # who write their own
            greeting = words("letter_greeting_named" if thread.name else "letter_greeting")
            closing = words("letter_closing")
        letter = write_letter(
            own_address=settings.address,
            own_name=shop,
            to=thread.address,
            subject=thread.subject or words("letter_subject"),
            message_id=await mail.name_ours(store, conversation_id, mail.Ours(id=message.id, key=key), fresh),
            in_reply_to=thread.message_id,
            references=thread.references,
            greeting=greeting,
            text=text,
            closing=closing,
            language=language,
            automatic=automatic,
        )
        await mail.add_text(store, conversation_id, f"{greeting}\n\n{text}\n\n{closing}")
        await self._smtp.send(letter, thread.address)

    async def note(self, to: Address, text: str) -> None:
        """A mailbox has no desk. Staff work in the console."""

    async def move(self, to: Address, holder: Holder) -> Holder:
        return holder

    async def check(self) -> str:
        return await self._smtp.check()

    async def close(self) -> None:
        """Each send has a connection of its own."""
