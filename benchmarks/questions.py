"""Casual questions that the retail FAQ covers, with no model: `python -m benchmarks.questions`.

Each is the first message of a conversation. See docs/design/understanding.md.
"""

import argparse
import asyncio
import json
from collections import Counter
from pathlib import Path

from handrail.authoring.runner.conversation import Conversation
from handrail.authoring.scenarios.shop import demo_shop
from handrail.domain.base import Json, Mode
from handrail.domain.signals import CustomerMessage
from handrail.knowledge.entries import Entry, read_entries
from handrail.packfiles import find_pack, load_pack
from handrail.services import Services
from handrail.settings import Settings

QUESTIONS = Path(__file__).with_name("casual_questions.jsonl")


async def outcome(services: Services, row: Json, entries: list[Entry], writing: set[str]) -> str:
    conversation = Conversation(services)
    await conversation.say(
        CustomerMessage(message_id="1", customer_id="demo", text=row["text"], channel="api")
    )
    replies = await conversation.collect()
    text = "\n".join(reply.text for reply in replies)
    labels = {choice.label for reply in replies for choice in reply.choices}
    answered = {entry.id for entry in entries if entry.answer in text}
    if any(event.machine == "task" and event.subject in writing for event in conversation.store.audit):
        return "started a write"
    if answered & set(row["answers"]):
        return "answered"
    if any(entry.id in row["answers"] and entry.questions[0] in labels for entry in entries):
        return "offered"
    return "answered wrongly" if answered else "neither"


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, nargs="?", default=QUESTIONS)
    parser.add_argument("--misses", action="store_true", help="print the questions that went wrong")
    options = parser.parse_args()
    rows = [json.loads(line) for line in options.file.read_text(encoding="utf-8").splitlines()]
    folder = find_pack("retail")
    pack = load_pack(folder)
    entries = read_entries(folder / pack.knowledge)
    writing = {name for name, flow in pack.flows.items() if flow.writes}
    counts: dict[str, Counter[str]] = {row["language"]: Counter() for row in rows}
    with demo_shop(folder, pack) as shop:
        settings = Settings(pack="retail", mode=Mode.AI_AUTO, mcp_url=shop.url, anthropic_api_key=None)
        async with Services(settings) as services:
            for row in rows:
                counts[row["language"]][ended := await outcome(services, row, entries, writing)] += 1
                if options.misses and ended not in ("answered", "offered"):
                    print(ended, row["answers"], row["text"])
    for language, count in counts.items():
        print(language, ", ".join(f"{number} {ended}" for ended, number in count.most_common()))


if __name__ == "__main__":
    asyncio.run(main())
