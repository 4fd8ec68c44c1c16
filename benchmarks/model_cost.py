"""Model calls and tokens a turn, against the LangGraph agent: `python -m benchmarks.model_cost FOLDER`.

Both sides do τ-bench's retail tasks for the same messages, each with a stand-in model that makes no mistake.
FOLDER is as for `benchmarks.tasks`. See docs/design/performance.md.
"""

import argparse
import asyncio
import tempfile
import uuid
from collections import Counter
from pathlib import Path

from benchmarks.speed import agent
from benchmarks.tasks.perfect import Opaque
from benchmarks.tasks.rows import Bench, bench
from benchmarks.tasks.shop import TOOLS, Data, Task, Wish, changes
from tests.standins import claude


def calls(*made: tuple[str, dict]) -> claude.Response:
    response = claude.tool_calls(*made)
    for block in response.content:
        block["id"] = f"toolu_{uuid.uuid4().hex[:24]}"
    return response


def script(wishes: list[Wish], read: set[str]) -> list[claude.Response]:
    """The agent's model reads nothing twice, looks up all products at once, and replies in one word."""
    responses = [] if read else [calls(("list_orders", {"customer_id": wishes[0].order["customer_id"]}))]
    products = sorted({item["product_id"] for wish in wishes if wish.variants for item in wish.items} - read)
    read |= {"orders", *products}
    if products:
        responses.append(calls(*(("get_product", {"product_id": key}) for key in products)))
    return [*responses, *(calls((TOOLS[wish.flow], wish.arguments)) for wish in wishes), claude.text("Done.")]


async def langgraph(made: Bench, tasks: list[Task]) -> Counter[str]:
    counts = Counter[str]()
    with tempfile.TemporaryDirectory() as folder:
        settings = made.shop.settings(**made.model.settings)
        async with agent.running(settings, Path(folder) / "checkpoints.sqlite") as theirs:
            for task in tasks:
                before, read = made.data.shop(task), set[str]()
                made.shop.fill(before)
                made.model.reset()
                for request in Opaque().requests(task.wishes, made.dice(task)):
                    made.model.script("other", *script(request.wishes, read))
                    for text in [request.text, *["yes"] * len(request.wishes)]:
                        await theirs.turn(str(task.id), task.customer, "en", text)
                        counts["turns"] += 1
                counts.update(made.model.usage, right=changes(before, made.shop.read()) == task.effects)
    return counts


def report(name: str, counts: Counter[str]) -> None:
    turns = counts["turns"]
    calls, tokens, fixed = (counts[each] / turns for each in ("calls", "tokens", "fixed"))
    print(
        f"| {name} | {counts['right']} | {turns} | {calls:.2f} | {tokens:,.0f} | {fixed:,.0f} |", flush=True
    )


async def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.model_cost", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--every", type=int, default=10, metavar="N", help="run every Nth task (default: 10)")
    options = parser.parse_args()
    if options.every < 1:
        parser.error("--every must be at least 1")
    try:
        data = Data.load(options.folder)
    except OSError as error:
        parser.error(f"cannot read the τ-bench retail data: {error}")
    tasks = data.tasks[:: options.every]
    print(f"| | right, of {len(tasks)} | turns | calls a turn | tokens a turn | of which fixed |")
    print("|---|---|---|---|---|---|")
    async with bench(data) as made:
        report("Handrail", (await made.perfect(tasks)).counts)
        report("LangGraph", await langgraph(made, tasks))


if __name__ == "__main__":
    asyncio.run(main())
