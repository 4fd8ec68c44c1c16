"""Turn 2,000 of one conversation against turn 20, in time and in the size of its state."""

import json
from statistics import median

from benchmarks.speed.sides import Chat, handrail
from benchmarks.speed.table import Row
from starter.stack.rig import Servers

YOUNG = 20
WINDOW = 20  # a young conversation is timed from turn 11 to turn 30


async def state_bytes(chat: Chat) -> int:
    """The pack is left out, for being constant."""
    carry = await chat.workflow.query("state")
    return len(json.dumps(carry["conversation"], ensure_ascii=False, separators=(",", ":")).encode())


async def measure(servers: Servers, quick: bool) -> list[Row]:
    # Six windows span several of the old conversation's runs, so it is timed at every length of history.
    age, windows = (150, 3) if quick else (2000, 6)
    async with handrail(servers) as side:
        old, pairs = Chat(side), []
        await old.hurry_to(age - windows * WINDOW // 2)
        for young in (Chat(side) for _ in range(windows)):
            await young.hurry_to(YOUNG - WINDOW // 2)
            pairs += [(await old.turn(), await young.turn()) for _ in range(WINDOW)]
        await old.expect_tier("rules")
        old_bytes = await state_bytes(old)
        young = Chat(side)
        for _ in range(YOUNG):
            await young.turn()
        young_bytes = await state_bytes(young)
    times = map(median, zip(*pairs, strict=True))
    return [
        Row(f"turn {age:,} against turn {YOUNG}, p50", "ms", *times, at_most=1.2),
        Row(f"state at turn {age:,} against turn {YOUNG}", "bytes", old_bytes, young_bytes, at_most=1.2),
    ]
