"""What the built-in packs' scenarios cost in model calls, extraction tokens and retrievals.

python -m benchmarks.model_cost

They run through the real workflow against a stand-in for the Messages API. It answers an extraction with
the local tier's reading and a question with the best passage, so each scenario keeps its course.
Tokens are estimated from the request and response bodies, schema included, with no discount for caching:
one for each character outside ASCII, and one for every 3.5 others.
"""

import asyncio
from collections import Counter
from datetime import UTC, datetime
from pathlib import Path

from redis import Redis

import packs
from handrail.domain.records import Entry, TurnEntry
from handrail.domain.understanding import Command, Scene
from handrail.language.embedding import load_embedder
from handrail.language.understanding import Understanding
from handrail.models import extraction
from handrail.packfiles import PackSource, load_pack
from handrail.settings import Settings
from starter import rig, scenarios
from tests.standins import claude


def as_said(command: Command, message: str) -> dict[str, str]:
    """A command as the model would give it. For a parsed value, it quotes the whole message."""
    fields = command.model_dump()
    value = fields.get("value")
    quote = fields.get("words") or (value and (value if str(value) in message else message))
    verb = "first" if fields.get("first") else "human" if command.do == "escalate" else command.do
    said = {
        "do": verb,
        "name": fields.get("flow") or fields.get("slot") or fields.get("topic"),
        "quote": quote,
    }
    return {name: text for name, text in said.items() if text}


async def measure(folder: Path) -> Counter[str]:
    settings, counts = Settings(), Counter[str]()
    local = Understanding(PackSource(folder), load_embedder(settings), settings.cache_dir)

    def read_locally(request: claude.Request) -> claude.Response:
        data = request.data
        confirming = data.get("asking") == "confirmation"
        scene = Scene(
            text=data.get("message", ""),
            now=datetime.now(UTC),
            flow=data.get("task"),
            slots=data.get("slots", {}),
            asking=None if confirming else data.get("asking"),
            confirming=confirming,
            queued=data.get("queued", []),
        )
        read = local.read(scene).extraction
        said = [as_said(command, scene.text) for command in read.commands]
        response = claude.output(
            commands=said, confidence=round(read.confidence, 2), sentiment=read.sentiment
        )
        counts["input"] += request.tokens
        counts["output"] += claude.estimate_tokens(response.content[0]["text"])
        return response

    with claude.ClaudeStandIn() as service, rig.servers() as servers:
        service.default["extract"] = read_locally
        async for name, fault in scenarios.play_all(servers, folder, **service.settings):
            counts["scenarios"] += 1
            if fault:
                counts["failed"] += 1
                print(f"{folder.name}: {name} stopped early\n{fault}\n")
        counts.update(request.kind for request in service.requests)
        with Redis.from_url(servers.redis.url) as redis:
            bodies = [body for key in redis.scan_iter("*entries:*") for body in redis.hvals(key)]
    for body in bodies:
        turn = Entry.model_validate_json(body).detail
        if isinstance(turn, TurnEntry) and turn.tier:  # no tier: staff or a timer began it
            counts["turns"] += 1
            counts["unretrieved"] += not turn.retrievals
    return counts


def report(name: str, counts: Counter[str]) -> None:
    turns, extractions = max(1, counts["turns"]), counts["extract"]
    calls = counts["extract"] + counts["compose"] + counts["summarise"]
    tokens = counts["input"] + counts["output"]
    kinds = ", ".join(f"{counts[kind]} {kind}" for kind in ("extract", "compose", "summarise"))
    print(f"{name}: {counts['scenarios']} scenarios ({counts['failed']} failed), {counts['turns']} turns")
    print(f"  model calls a turn        {calls / turns:.2f} ({kinds})")
    print(f"  extraction tokens a turn  {tokens / turns:.0f}")
    if extractions:
        print(f"  extraction tokens a call  {tokens / extractions:.0f}")
    print(f"  turns with no retrieval   {counts['unretrieved'] / turns:.0%}")


async def main() -> None:
    total = Counter[str]()
    for file in sorted(Path(packs.__file__).parent.glob("*/pack.yaml")):
        counts = await measure(file.parent)
        report(file.parent.name, counts)
        empty = extraction.request(Scene(text="", now=datetime.now(UTC)), load_pack(file.parent))
        fixed = claude.estimate_tokens(empty.fixed) + claude.estimate_tokens(empty.schema)
        print(f"  fixed part of a call      {fixed}")
        total += counts
    report("all", total)


if __name__ == "__main__":
    asyncio.run(main())
