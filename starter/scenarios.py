"""A pack's YAML scenarios: reading them, and playing them against a rig."""

import asyncio
import uuid
from collections.abc import AsyncIterator
from itertools import groupby
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, ConfigDict, Field, ValidationError
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from handrail.domain import signals
from handrail.domain.base import Json, Model
from handrail.domain.options import Options
from handrail.errors import Problem
from handrail.packfiles import load_pack
from handrail.store import writes as open_writes
from starter.rig import Rig, Servers, rig

Texts = Annotated[list[str], BeforeValidator(lambda value: value if isinstance(value, list) else [value])]


class Strict(Model):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)


class Edit(Strict):
    """Changes every object in the demo shop's data that has the fields of `where`."""

    where: Json
    set: Json


class Exchange(Strict):
    shop: list[Edit] = []
    say: Texts = []  # with several wordings, the scenario is played once for each
    staff: Literal["takeover", "resume", "send", "discard", "approve", "reject"] | None = None
    wait: float = Field(default=0, ge=0, le=60)
    reply: Texts = []  # each must be in the reply,
    never: Texts = []  # and none of these
    state: Json = {}  # part of the conversation's snapshot
    write: Json | None = None  # part of the one write that the turn makes; without it there must be none


class Scenario(Strict):
    customer: str | None = None
    anonymous: bool = False
    settings: Json = {}
    turns: list[Exchange] = Field(min_length=1)


def read(pack_folder: Path) -> list[tuple[str, Scenario]]:
    """A file may hold several scenarios, with `---` between them."""
    found = []
    for file in sorted((pack_folder / "scenarios").glob("*.y*ml")):
        try:
            documents = [each for each in YAML(typ="safe", pure=True).load_all(file) if each]
            for number, document in enumerate(documents, 1):
                scenario = Scenario.model_validate(document)
                if unknown := scenario.settings.keys() - Options.model_fields.keys():
                    raise Problem(f"{file}: settings: a scenario cannot set {', '.join(sorted(unknown))}")
                found.append((file.stem if len(documents) == 1 else f"{file.stem} #{number}", scenario))
        except YAMLError as error:
            raise Problem(f"{file}: {error}") from error
        except ValidationError as error:
            causes = (f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in error.errors())
            raise Problem(f"{file}: {'; '.join(causes)}") from error
    return found


def contains(actual: Any, expected: Any) -> bool:
    if isinstance(expected, dict):
        return isinstance(actual, dict) and all(contains(actual.get(k), v) for k, v in expected.items())
    if isinstance(expected, list):
        return (
            isinstance(actual, list) and len(actual) == len(expected) and all(map(contains, actual, expected))
        )
    return str(actual) == str(expected)


def _edit(data: Any, edit: Edit) -> int:
    children = list(data.values()) if isinstance(data, dict) else data if isinstance(data, list) else []
    count = sum(_edit(child, edit) for child in children)
    if isinstance(data, dict) and contains(data, edit.where):
        data.update(edit.set)
        count += 1
    return count


async def _staff(on: Rig, conversation: str, action: str) -> str:
    view = await on.conversations.view(conversation)
    filed = next((wait.id for wait in view.waits if wait.kind == "approval"), "none")
    name = {"send": "decide_draft", "discard": "decide_draft", "takeover": "takeover", "resume": "resume"}
    payload = {"action": action, "draft": view.draft.id if view.draft else "none", "proposal": filed}
    signal = signals.SIGNALS[name.get(action, "decide_proposal")].model_validate(payload)
    assert isinstance(signal, signals.StaffAction)
    await on.conversations.act(conversation, signal)
    handle = on.conversations.temporal.get_workflow_handle(signals.WORKFLOW_PREFIX + conversation)
    for _ in range(600):
        now, stored = await handle.query("snapshot"), await on.conversations.view(conversation)
        if not now["working"] and now["audit_count"] == stored.audit_count:
            break
        await asyncio.sleep(0.05)
    return await _later(on, conversation)


async def _later(on: Rig, conversation: str) -> str:
    return "\n".join(message.text for message in await on.conversations.collect(conversation, "api"))


async def _act(
    on: Rig, scenario: Scenario, turn: Exchange, conversation: str, said: str, customer: str
) -> str:
    for edit in turn.shop:
        if on.shop is None or not _edit(data := on.shop_data(), edit):
            raise Problem(f"nothing in the demo shop's data has {edit.where}")
        on.set_shop_data(data)
    replies = []
    if said:
        replies.append(await on.say(conversation, said, customer, anonymous=scenario.anonymous))
    if turn.staff:
        replies.append(await _staff(on, conversation, turn.staff))
    if turn.wait:
        await asyncio.sleep(turn.wait)
        replies.append(await _later(on, conversation))
    return "\n".join(replies)


async def play(on: Rig, scenario: Scenario, wording: int, customer: str) -> str | None:
    """None if it passes, and otherwise the dialogue up to what went wrong."""
    conversation, written, log = uuid.uuid4().hex, 0, []
    if on.shop:
        on.set_shop_data()
    await on.conversations.store.redis.delete(on.conversations.store.key("person", customer))
    await open_writes.erase(on.conversations.store, customer)
    for turn in scenario.turns:
        said = turn.say[wording % len(turn.say)] if turn.say else ""
        log.append(f"> {said or turn.staff or '...'}")
        try:
            reply = await _act(on, scenario, turn, conversation, said, customer)
            view = (await on.conversations.view(conversation)).model_dump(mode="json")
        except Problem as problem:
            return "\n".join([*log, f"! {problem}"])
        log.append(reply or f"(no reply; draft: {view['draft']})")
        writes = [call.model_dump(include={"tool", "arguments"}) for call in await on.writes(conversation)]
        faults = [f"the reply lacks {text!r}" for text in turn.reply if text not in reply]
        faults += [f"the reply has {text!r}" for text in turn.never if text in reply]
        faults += [
            f"{name} should be {value}, but is {view.get(name)}"
            for name, value in turn.state.items()
            if not contains(view.get(name), value)
        ]
        if not contains(writes[written:], [turn.write] if turn.write else []):
            faults.append(f"expected {turn.write or 'no write'}, but the writes were {writes[written:]}")
        if faults:
            return "\n".join(log + [f"! {fault}" for fault in faults])
        written = len(writes)
    return None


async def play_all(on: Servers, pack_folder: Path, **settings: Any) -> AsyncIterator[tuple[str, str | None]]:
    """Each scenario's name, and what went wrong in it if anything did."""
    demo = load_pack(pack_folder).demo

    def settings_of(named: tuple[str, Scenario]) -> str:
        return str(named[1].settings)

    for _, group in groupby(sorted(read(pack_folder), key=settings_of), key=settings_of):
        alike = list(group)
        async with rig(on, pack=str(pack_folder), **settings | alike[0][1].settings) as running:
            for name, scenario in alike:
                wordings = max(len(turn.say) for turn in scenario.turns) or 1
                for wording in range(wordings):
                    customer = scenario.customer or (demo.customer if demo else "demo")
                    fault = await play(running, scenario, wording, customer)
                    yield name if wordings == 1 else f"{name} [{wording + 1}]", fault
