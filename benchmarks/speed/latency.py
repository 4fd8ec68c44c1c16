"""From message in to reply claimed, one turn at a time, the sides taking turns."""

from statistics import median, quantiles

from benchmarks.speed.sides import Chat, floor, handrail
from benchmarks.speed.table import Row
from starter.stack.rig import Servers

WARM_UP = 20
# Small talk that no rule matches, so that the classifier and its embedding must read it.
UNUSUAL = ("you have been a real star today", "多亏有你帮忙", "hope your morning is going well", "你人真不错")


async def measure(servers: Servers, quick: bool) -> list[Row]:
    async with floor(servers) as bare, handrail(servers) as ours:
        chats = Chat(bare), Chat(ours), Chat(ours, UNUSUAL)
        for chat in chats:
            await chat.hurry_to(WARM_UP)
        rounds = [[await chat.turn() for chat in chats] for _ in range(40 if quick else 150)]
        await chats[1].expect_tier("rules")
        await chats[2].expect_tier("classifier")
    least, rules, classified = zip(*rounds, strict=True)
    tails = (quantiles(times, n=20)[-1] for times in (rules, least))
    return [
        Row(
            "turn that rules answer, p50, against the floor", "ms", median(rules), median(least), at_most=1.7
        ),
        Row("the same, p95", "ms", *tails),
        Row("turn that needs the classifier, p50", "ms", median(classified), median(least), at_most=2.5),
    ]
