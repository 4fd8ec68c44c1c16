"""Playing scenarios, turn by turn."""

import uuid
from collections.abc import AsyncIterator
from contextlib import nullcontext
from itertools import groupby
from pathlib import Path
from typing import Any

from handrail.authoring.scenarios import checks, report
from handrail.authoring.scenarios.files import Exchange, Scenario, read, with_terms
from handrail.authoring.scenarios.in_process import InProcess
from handrail.authoring.scenarios.shop import ShopData, demo_shop
from handrail.authoring.scenarios.talk import CHANNEL, Talk, Way
from handrail.domain import signals
from handrail.domain.base import Json, Mode
from handrail.domain.pack import Pack
from handrail.domain.records import Message, View
from handrail.domain.terms import Edited
from handrail.errors import Problem
from handrail.packfiles import load_pack
from handrail.processes.demo_shop import ShopEvent
from handrail.settings import NO_SHOP

STAFF_SIGNALS = {
    "takeover": "takeover",
    "resume": "resume",
    "send": "decide_draft",
    "discard": "decide_draft",
    "approve": "decide_proposal",
    "reject": "decide_proposal",
}


async def play_all(
    way: Way | None, pack_folder: Path, *, only: str = "", **settings: Any
) -> AsyncIterator[tuple[str, str | None]]:
    """Each scenario's name, and a report if it failed. With no `way`, they are played in this process.

    Those that wait for days are left out where the clock is real.
    """
    pack, way = load_pack(pack_folder), way or InProcess()
    settings = {"pack": str(pack_folder), "mode": Mode.AI_AUTO} | settings | NO_SHOP  # never a real shop

    def settings_of(named: tuple[str, Scenario]) -> str:
        return str(named[1].settings)

    with demo_shop(pack_folder, pack) if pack.demo else nullcontext() as shop:
        if shop:  # scenarios make writes, so they never go to a configured server while there is a demo
            settings |= shop.settings
        scripted = [(name, scenario) for name, scenario in read(pack_folder, only) if scenario.turns]
        scripted = [each for each in scripted if way.virtual or not each[1].takes_days]
        for _, group in groupby(sorted(scripted, key=settings_of), key=settings_of):
            alike = list(group)
            async with way.under(**settings | alike[0][1].settings) as new_talk:
                for name, scenario in alike:
                    customer = scenario.customer or (pack.demo.customer if pack.demo else "demo")
                    wordings = max(len(turn.say or turn.choose) for turn in scenario.turns) or 1
                    for wording in range(wordings):
                        async with new_talk() as talk:
                            failure = await _play(talk, pack, shop, scenario, wording, customer)
                        yield name if wordings == 1 else f"{name} [{wording + 1}]", failure


async def _play(
    talk: Talk, pack: Pack, shop: ShopData | None, scenario: Scenario, wording: int, customer: str
) -> str | None:
    """None if it passes, and otherwise the report of its turns up to the one that failed."""
    sender = {"customer_id": customer, "anonymous": scenario.anonymous, "channel": CHANNEL}
    told: list[list[report.Line]] = []
    last: list[Message] = []  # the replies of the latest turn that had any
    if shop:
        shop.reset()
    edited, changed = Edited(), scenario.terms
    for turn in scenario.turns:
        lines: list[report.Line] = []
        told.append(lines)
        try:
            if changed := changed | turn.terms:
                lines.append(("terms", checks.plain(changed)))
                edited, changed = with_terms(pack, edited, changed), {}
            await talk.set_terms(edited)
            _edit(shop, turn, lines)
            events = await _happen(shop, turn, customer, lines)
            replies, unmet = await _exchange(talk, turn, events, _message(turn, wording, sender, last), lines)
            last = replies or last
        except Problem as problem:
            lines += [*report.happenings((await talk.news()).audit), ("STOPPED", str(problem))]
            break
        if unmet:
            lines += [("EXPECTED", each) for each in unmet]
            break
    else:
        return None
    if shop and (error := shop.logged_error()):
        told[-1].append(("server log", error))
    return report.layout(told)


def _message(
    turn: Exchange, wording: int, sender: Json, last: list[Message]
) -> signals.CustomerMessage | None:
    texts = turn.say or turn.choose or [""]
    if not (text := texts[wording % len(texts)]) and not turn.photos:
        return None
    fields = sender | {"message_id": uuid.uuid4().hex, "text": text}
    fields["attachments"] = [{"kind": "image", "url": f"/photo-{n + 1}.jpg"} for n in range(turn.photos)]
    if turn.choose:
        choice = checks.chosen(text, checks.offered(last))
        fields |= {"text": choice.label, "choice_id": choice.id}
    return signals.CustomerMessage.model_validate(fields)


def _edit(shop: ShopData | None, turn: Exchange, lines: list[report.Line]) -> None:
    for edit in turn.shop:
        if shop is None or not shop.edit(edit):
            raise Problem(f"nothing in the demo shop's data has {checks.plain(edit.where)}")
        lines.append(("shop", f"set {checks.plain(edit.set)} where {checks.plain(edit.where)}"))


async def _happen(
    shop: ShopData | None, turn: Exchange, customer: str, lines: list[report.Line]
) -> list[ShopEvent]:
    events = []
    if turn.happen:
        if shop is None or not (events := await shop.happen(turn.happen, customer)):
            raise Problem(f"the demo shop has nothing that {turn.happen!r} could happen to")
        lines.append(("shop", turn.happen))
    return events + ([turn.event] if turn.event else [])


async def _exchange(
    talk: Talk,
    turn: Exchange,
    events: list[ShopEvent],
    message: signals.CustomerMessage | None,
    lines: list[report.Line],
) -> tuple[list[Message], list[str]]:
    """Gives the replies, and what was not met. Adds to `lines` as it goes, so they survive a `Problem`."""
    sent, writes = [], []

    async def note(replies: list[Message]) -> None:
        news, draft = await talk.news(), (await _view(talk)).draft
        lines.extend([*report.happenings(news.audit), *report.outputs(news.writes, replies, draft)])
        sent.extend(replies)
        writes.extend(news.writes)

    for event in events:
        lines.append(("event", f"{event.name} {event.key}"))
        await note(await talk.hear(event))
    if message:
        said = ("[photo] " * len(message.attachments) + message.text).strip()
        lines.append(("taps" if message.choice_id else "customer", said))
        await note(await talk.say(message))
    if turn.staff:
        lines.append(("staff", turn.staff))
        await note(await talk.act(_staff_action(turn.staff, await _view(talk))))
    if turn.wait:
        lines.append(("wait", f"{turn.wait:g} s"))
        await note(await talk.wait(turn.wait))
    if turn.wait_days:
        lines.append(("wait", f"{turn.wait_days:g} days"))
        await note(await talk.wait_days(turn.wait_days))
    return sent, list(checks.unmet(turn, sent, await _view(talk), writes))


async def _view(talk: Talk) -> View:
    if (view := await talk.view()) is None:
        raise Problem("there is no conversation until the customer says something")
    return view


def _staff_action(action: str, view: View) -> signals.StaffAction:
    filed = next((wait.id for wait in view.waits if wait.kind == "approval"), "none")
    payload = {"action": action, "draft": view.draft.id if view.draft else "none", "proposal": filed}
    signal = signals.SIGNALS[STAFF_SIGNALS[action]].model_validate(payload)
    assert isinstance(signal, signals.StaffAction)
    return signal
