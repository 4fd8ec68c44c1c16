"""The terminal chat."""

import asyncio
import re
import sys
import threading
import unicodedata
import uuid
from contextlib import suppress
from datetime import UTC, datetime

import httpx2
from pydantic import ValidationError
from rich.console import Console
from rich.table import Table
from rich.text import Text

from handrail.backend.shop import Shop
from handrail.channels.base import numbered
from handrail.domain import calls, hours
from handrail.domain.base import Choice
from handrail.domain.languages import COMMON, near
from handrail.domain.pack import Pack
from handrail.domain.postal import text_of
from handrail.domain.records import Message, View
from handrail.domain.signals import CustomerMessage
from handrail.domain.templates import render_wording
from handrail.errors import CallFailed
from handrail.knowledge.languages import language_of
from handrail.settings import Settings
from starter import console
from starter.client.conversations import Conversations, TooMany
from starter.stack import local

CHANNEL = "terminal"
screen = Console(highlight=False, markup=False, emoji=False, soft_wrap=not sys.stdout.isatty())


def printable(text: str) -> str:
    """Without control characters, which a terminal would obey."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "", text)


def unlisted(reply: Message) -> dict[str, Choice]:
    """By their numbers, the choices that the text does not list. A listed number is read like any message."""
    if all(line in reply.text for line in numbered(reply.choices)):
        return {}
    return {str(number): choice for number, choice in enumerate(reply.choices, 1)}


def spoken(reply: Message) -> str:
    lines = numbered(reply.choices) if unlisted(reply) else []
    return printable("\n".join([f"{reply.role}> {reply.text}", *lines]))


def describe(view: View) -> list[str]:
    lines = [
        f"{view.mode} · {view.task.state if view.task else 'IDLE'}"
        + (f" · {view.stage}" if view.stage else "")
    ]
    for task in view.tasks:
        lines.append(f"{task.flow}: {task.state}" + (f", else {task.fallback}" if task.fallback else ""))
        lines += [
            f"  {name} = {text_of(value)}" for name, value in task.slots.items() if name not in view.slots
        ]
    lines += [f"{name} = {value}" for name, value in view.slots.items()]
    if view.draft and view.draft not in view.questions:
        lines.append(f"draft ({', '.join(view.draft.reasons) or 'held'}): {view.draft.text}")
    lines += [f"left for staff ({', '.join(each.reasons)}): {each.question}" for each in view.questions]
    if view.handoff:
        lines.append(f"handoff: {view.handoff.reason}, {view.handoff.status}")
    return lines


async def chat(
    settings: Settings,
    pack: Pack,
    stack: local.Local,
    customer: str | None,
    conversation: str | None,
    language: str | None,
) -> None:
    if language and not near(language, pack.languages):
        screen.print(
            f"The {pack.name} pack has no {language}, only {', '.join(pack.languages)}.", style="dim"
        )
    language = language and pack.nearest(language)
    desk, url = stack.conversations, stack.url
    if settings.shop and not customer:
        screen.print(f"To be one of the {settings.shop} shop's customers, give their id in --customer.")
    customer = customer or (pack.demo.customer if pack.demo else "demo")
    happenings = pack.demo.happenings if pack.demo and not settings.has_backend else {}
    commands = {f"/{name}": f"{url}/chat/happenings/{name}" for name in happenings}
    talk = _Chat(desk, conversation or f"chat-{uuid.uuid4().hex[:8]}", customer, commands, language)
    await _welcome(desk.settings, pack, customer, language)
    if happenings:
        screen.print("To play the shop:", style="bold")
        screen.print(
            "\n".join(f"  /{name}  {words.of(language or COMMON)}" for name, words in happenings.items())
        )
    screen.print(
        f"Conversation {talk.id}. Staff console: {await console.login_link(desk, url)}",
        style="dim",
        soft_wrap=True,
    )
    await talk.run()


async def _welcome(settings: Settings, pack: Pack, customer: str, language: str | None) -> None:
    screen.print(f"You are the customer {customer!r} of the {pack.name} pack. Ctrl-D leaves.", style="bold")
    suggestions = pack.demo.customers("en").get(customer) if pack.demo and not settings.shop else None
    language = pack.nearest(
        language or (language_of(suggestions[0], pack.languages) if suggestions else None)
    )
    given = pack.speaking(language) | hours.clock(pack, datetime.now(UTC))
    async with Shop(settings) as shop:
        for slot in pack.records.values():
            call = calls.for_records(pack, slot, {"customer_id": customer}, customer, many=True)
            with suppress(CallFailed):  # the conversation will say that the shop is down
                for record in ((await shop.lookup(call)).data.get(slot.all.field) or [])[:10]:
                    screen.print(
                        printable(f"  {render_wording(slot.label.of(language), given | {'it': record})}")
                    )
    if suggestions:
        screen.print("Things to try:", style="bold")
        screen.print("\n".join(f"  {each}" for each in suggestions))


class _Chat:
    def __init__(
        self,
        desk: Conversations,
        conversation_id: str,
        customer: str,
        commands: dict[str, str],
        language: str | None = None,
    ) -> None:
        """`commands` are lines that are not messages, each with the address that makes it happen."""
        self._commands, self._language = commands, language
        self.desk, self.id, self.customer = desk, conversation_id, customer
        self._taps: dict[str, Choice] = {}
        self._seen = "" if sys.stdin.isatty() else None  # the newest reply that has been printed

    async def run(self) -> None:
        lines: asyncio.Queue[tuple[str, str | None] | None] = asyncio.Queue()
        loop = asyncio.get_running_loop()

        def read() -> None:
            with (
                open(0, encoding="utf-8-sig", errors="replace", closefd=False) as stdin,
                suppress(RuntimeError),
            ):
                for line in stdin:
                    loop.call_soon_threadsafe(lines.put_nowait, (line.strip(), self._seen))
                loop.call_soon_threadsafe(lines.put_nowait, None)

        threading.Thread(target=read, daemon=True).start()  # so that Ctrl-C need not wait for a line
        self._prompt()
        while True:
            try:
                line = await asyncio.wait_for(lines.get(), 0.5)
            except TimeoutError:  # staff, or a timer, may have written
                if later := await self.desk.collect(self.id, CHANNEL):
                    screen.print()
                    await self._show(later)
                    self._prompt()
                continue
            if line is None:
                return
            text, seen = line
            if text in self._commands:
                await self._happen(text)
            elif text:  # piped lines are all read at once, and each is meant to follow the reply to the last
                await self._say(text, seen if sys.stdin.isatty() else None)
            self._prompt()

    def _prompt(self) -> None:
        if sys.stdin.isatty():
            screen.print("\nyou> ", end="", style="bold cyan")

    async def _happen(self, command: str) -> None:
        if not sys.stdin.isatty():
            screen.print(f"\nyou> {command}", style="bold cyan")
        try:
            async with httpx2.AsyncClient(trust_env=False, timeout=30) as web:
                answer = await web.post(self._commands[command], params={"customer": self.customer})
            happened = answer.raise_for_status().json()["happened"]
        except httpx2.HTTPError as error:
            screen.print(f"The demo shop could not do that: {error}", style="red")
            return
        if not happened:
            screen.print("Nothing is waiting for that yet.", style="yellow")
            return
        for _ in range(50):  # a piped chat would end before the news came
            if replies := await self.desk.collect(self.id, CHANNEL):
                await self._show(replies)
                return
            await asyncio.sleep(0.2)
        screen.print("Done. It brought no news to this conversation.", style="yellow")

    async def _say(self, text: str, seen: str | None = None) -> None:
        """`seen` is for a line that may have been typed before the newest reply was printed."""
        if not sys.stdin.isatty():
            screen.print(printable(f"\nyou> {text}"), style="bold cyan")
        seen, choice = self._seen if seen is None else seen, None
        if seen == self._seen:
            choice, self._taps = self._taps.get(unicodedata.normalize("NFKC", text)), {}
        try:
            message = CustomerMessage(
                message_id=uuid.uuid4().hex,
                customer_id=self.customer,
                text=choice.label if choice else text,
                choice_id=choice.id if choice else None,
                seen=seen,
                channel=CHANNEL,
                language=self._language,
            )
            replies = await self.desk.converse(self.id, message, 60)
        except ValidationError as error:
            screen.print(f"Not sent. {error.errors()[0]['msg']}.", style="red")
        except TooMany as problem:
            screen.print(f"Not sent: {problem}.", style="red")
        else:
            if replies is None:
                screen.print("No reply yet. The message is stored, and will be answered.", style="yellow")
            await self._show(replies or [])

    async def _show(self, replies: list[Message]) -> None:
        view = await self.desk.view(self.id)
        for reply in replies:
            if reply.choices or reply.role == "staff":  # a reminder leaves the choices standing
                self._taps = unlisted(reply)
        said = Text("\n".join(map(spoken, replies)))
        if view.waits:
            kinds = ", ".join(dict.fromkeys(wait.kind for wait in view.waits))
            said.append(
                "\n" * bool(replies) + f"(Waiting on staff: {kinds}. Play them in the console.)", "yellow"
            )
        state = [printable(line) for line in describe(view)]
        if screen.is_terminal and screen.width >= 100:
            table = Table.grid(padding=(0, 3), expand=True)
            table.add_column(ratio=3, overflow="fold")
            table.add_column(ratio=2, style="dim", overflow="fold")
            table.add_row(said, Text("\n".join(state)))
            screen.print(table)
        else:
            screen.print(said)
            screen.print(f"    [{' | '.join(line.strip() for line in state)}]", style="dim")
        self._seen = replies[-1].id if replies else self._seen
