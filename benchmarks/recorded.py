"""Play whole conversations against a model's recorded answers: `python -m benchmarks.recorded`.

Each answer is filed under a digest of the request, so a change to a prompt calls for new answers. `--ask DIR`
writes out the requests that have none, and shows nothing of what is expected or of the score.
"""

import argparse
import asyncio
import json
import logging
import uuid
from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from jsonschema import Draft202012Validator

from benchmarks.tasks.customer import Said
from benchmarks.tasks.meter import Metered
from benchmarks.tasks.play import Turn, approve_all, open_shop
from benchmarks.tasks.shop import Effects, effects
from handrail.authoring.runner.conversation import Conversation
from handrail.domain.base import Json, digest
from handrail.domain.signals import CustomerMessage
from handrail.errors import Problem
from handrail.services import Services
from packs.retail.server import ZONE, seed
from tests.standins import claude

HERE = Path(__file__).parent
NOW = datetime(2026, 10, 14, 15, tzinfo=ZONE)  # requests hold dates, so the clock is pinned
README = """\
Each line of pending.jsonl is one request to a language model. Answer each on its own, as that model.

`system`, `schema` and `tools` name files in this folder: the instructions, the JSON Schema of the answer,
and the tools that may be called, if any. `content` is the user's message.

For each request, append one line of JSON to {answers}:

    {{"key": "...", "answer": {{the object that the schema asks for}}}}

or, to call tools when the request has some:

    {{"key": "...", "calls": [{{"name": "...", "input": {{...}}}}]}}

Then run the command that made this folder again. It rewrites pending.jsonl with the requests that follow
from your answers, and names any line that is malformed: correct that line. Repeat until nothing waits.
"""
CALL = {"required": ["name", "input"], "type": "object", "properties": {"input": {"type": "object"}}}
LINE = {
    "type": "object",
    "required": ["key"],
    "properties": {"key": {"type": "string"}, "calls": {"type": "array", "minItems": 1, "items": CALL}},
    "oneOf": [{"required": ["answer"]}, {"required": ["calls"]}],
}


def key_of(request: claude.Request) -> str:
    body = request.body
    return digest([body["system"], request.schema, body.get("tools"), body["messages"]])[:16]


class Recording:
    """The file of answers, as the stand-in's script."""

    def __init__(self, file: Path) -> None:
        self.malformed: dict[int, str] = {}  # by line number
        self.unanswered: list[claude.Request] = []
        self._lines: dict[str, tuple[int, Json]] = {}
        for number, text in enumerate(file.read_bytes().splitlines() if file.exists() else [], 1):
            try:
                line = json.loads(text)
            except ValueError:
                line = None
            if Draft202012Validator(LINE).is_valid(line):
                self._lines[line["key"]] = number, line
            elif text.strip():
                self.malformed[number] = "it must be a JSON object with `key`, and `answer` or `calls`"

    def respond(self, request: claude.Request) -> claude.Response:
        number, line = self._lines.get(key_of(request), (0, {}))
        if "calls" in line:
            if all(str(call["name"]) in request.tools for call in line["calls"]):
                return claude.tool_calls(*((call["name"], call["input"]) for call in line["calls"]))
            self.malformed[number] = "it calls a tool that the request does not offer"
        elif line:  # the real service holds its output to the schema
            fault = next(Draft202012Validator(request.schema).iter_errors(line["answer"]), None)
            if fault is None:
                return claude.output(**line["answer"])
            self.malformed[number] = f"{fault.json_path}: {fault.message}"
        self.unanswered.append(request)
        return claude.REFUSAL


@dataclass
class Played:
    case: Json
    turns: list[Turn] = field(default_factory=list)
    writes: list[Json] = field(default_factory=list)  # the shop's ledger
    handoff: bool = False
    error: str = ""
    waiting: claude.Request | None = None
    usage: Counter[str] = field(default_factory=Counter)

    @property
    def wrong_writes(self) -> int:
        left, wrong = _effects(self.case["writes"]), 0
        for write in self.writes:
            made = _effects([write])
            wrong += bool(made - left)
            left -= made
        return wrong

    @property
    def faults(self) -> list[str]:
        if self.waiting:
            return ["waiting"]
        replies = "\n".join(turn.reply for turn in self.turns).casefold()
        unsaid = [group for group in self.case["says"] if not any(w.casefold() in replies for w in group)]
        faults = [self.error] * bool(self.error) + [f"never said {' / '.join(group)}" for group in unsaid]
        if _effects(self.writes) != _effects(self.case["writes"]):
            faults.append(f"expected the writes {self.case['writes']}")
        if self.handoff != self.case["handoff"]:
            faults.append("handed off" if self.handoff else "did not hand off")
        return faults

    def transcript(self) -> str:
        lines = [f"## {self.case['id']}: {'; '.join(self.faults)}"]
        lines += [f"> {turn.said.text}\n{turn.reply}" for turn in self.turns]
        lines += [f"[written] {each['tool']} {each['arguments']}" for each in self.writes]
        return "\n".join(lines) + "\n"


def _effects(writes: list[Json]) -> Effects:
    return sum((effects(each["tool"], each["arguments"]) for each in writes), Counter())


def pinned_shop() -> Json:
    """The demo shop as it stands at NOW. With no `today` in it, the server leaves its dates alone."""
    shop = seed()
    shift = NOW.date() - datetime.fromisoformat(shop.pop("today")).date()
    for order in shop["orders"]:
        order["placed_at"] = (datetime.fromisoformat(order["placed_at"]) + shift).isoformat()
    return shop


async def _converse(talk: Conversation, played: Played, recording: Recording) -> None:
    sender = {"customer_id": played.case["customer"], "channel": "api"}
    for text in played.case["turns"]:
        await talk.say(CustomerMessage(text=text, message_id=uuid.uuid4().hex, **sender), seconds=240)
        played.turns.append(Turn(Said(text), "\n".join(reply.text for reply in await talk.collect())))
        if recording.unanswered:
            return
    await approve_all(talk, played.turns[-1])
    played.handoff = bool(talk.store.view.handoff)


async def play(cases: list[Json], recording: Recording) -> list[Played]:
    results, untouched = [Played(case) for case in cases], pinned_shop()
    with open_shop() as shop, Metered() as model:
        async with Services(shop.settings(**model.settings)) as services:
            for played in results:
                shop.fill(untouched)
                model.reset()
                model.default = dict.fromkeys(model.default, recording.respond)
                model.default["summarise"] = claude.REFUSAL
                recording.unanswered.clear()
                try:
                    await _converse(Conversation(services, NOW), played, recording)
                except Problem as error:
                    played.error = f"error: {error}"
                # Any later request follows from the stand-in's refusal, and would not be made again.
                played.waiting = next(iter(recording.unanswered), None)
                played.writes, played.usage = shop.read()["ledger"], model.usage
    return results


def ask(results: list[Played], folder: Path, answers: Path) -> int:
    """Write out the requests that wait, and count them."""

    def filed(name: str, text: str) -> str:
        name = name.format(digest(text)[:8])
        (folder / name).write_text(text + "\n", encoding="utf-8")
        return name

    folder.mkdir(parents=True, exist_ok=True)
    requests = {key_of(each.waiting): each.waiting for each in results if each.waiting}
    with (folder / "pending.jsonl").open("w", encoding="utf-8") as out:
        for key, request in sorted(requests.items()):  # the order of digests is a shuffle
            system = request.body["system"]
            text = system if isinstance(system, str) else "\n\n".join(block["text"] for block in system)
            line = {"key": key, "system": filed("system-{}.txt", text)}
            for name, value in (("schema", request.schema), ("tools", request.body.get("tools"))):
                if value:
                    line[name] = filed(name + "-{}.json", json.dumps(value, ensure_ascii=False))
            line["content"] = request.body["messages"][-1]["content"]
            print(json.dumps(line, ensure_ascii=False), file=out)
    filed("README.txt", README.format(answers=answers.resolve()))
    return len(requests)


def score(results: list[Played]) -> str:
    usage = sum((each.usage for each in results), Counter[str]())
    turns = max(1, sum(len(each.turns) for each in results))
    return (
        f"{sum(not each.faults for each in results)}/{len(results)} right, "
        f"{sum(bool(each.waiting) for each in results)} waiting, "
        f"{sum(each.wrong_writes for each in results)} wrong writes, "
        f"{usage['calls'] / turns:.2f} calls and {usage['tokens'] / turns:.0f} estimated tokens a turn"
    )


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.recorded", description=__doc__)
    parser.add_argument("--conversations", type=Path, default=HERE / "conversations.jsonl")
    parser.add_argument("--answers", type=Path, default=HERE / "recorded_answers.jsonl")
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--ask", type=Path, metavar="DIR", help="write the unanswered requests here")
    output.add_argument("--misses", action="store_true", help="print the conversations that end wrong")
    options = parser.parse_args(arguments)
    try:
        cases = [json.loads(line) for line in options.conversations.read_bytes().splitlines()]
        recording = Recording(options.answers)
    except (OSError, ValueError) as error:
        parser.error(f"cannot read the conversations or the answers: {error}")
    results = asyncio.run(play(cases, recording))
    for number, fault in sorted(recording.malformed.items()):
        print(f"{options.answers.name}, line {number} is malformed: {fault}")
    if options.ask:
        print(f"{ask(results, options.ask, options.answers)} waiting")
        return
    for language in sorted({case["language"] for case in cases}):
        print(f"{language}: {score([each for each in results if each.case['language'] == language])}")
    print(f"all: {score(results)}")
    if options.misses:
        print("", *(each.transcript() for each in results if each.faults), sep="\n")


if __name__ == "__main__":
    logging.getLogger("handrail.models").setLevel(logging.ERROR)  # it warns of each missing answer
    main()
