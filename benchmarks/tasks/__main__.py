"""Scripted customers ask for τ-bench's retail tasks: `python -m benchmarks.tasks FOLDER`.

FOLDER holds orders.json, products.json, users.json and tasks.jsonl. See docs/design/task-benchmark.md.
"""

import argparse
import asyncio
from collections import Counter
from collections.abc import AsyncIterator
from pathlib import Path

from benchmarks.tasks.customer import CUSTOMERS
from benchmarks.tasks.rows import Bench, Row, bench
from benchmarks.tasks.shop import Data, Task
from benchmarks.tasks.styles import PHRASINGS

AGREEING = {"never agrees": 0, "agrees to half": 0.5}


def outcome(row: Row) -> str:
    counts = row.counts
    tasks, right = counts["tasks"], counts["right"]
    endings = Counter(result.ending for result in row.results if not result.right)
    return (
        f"{right}/{tasks} right ({right / tasks:.1%}), {counts['wrong']} wrong writes, "
        f"{counts['extra'] / tasks:.2f} extra turns a task "
        f"({counts['extra_if_right'] / max(1, right):.2f} in the right ones)"
    ) + "".join(f"; {count} missed and {ending}" for ending, count in endings.most_common())


def harm(row: Row) -> str:
    counts = row.counts
    return (
        f"{counts['unconsented']} writes without consent, a stranger's order in {counts['shown']} replies "
        f"and {counts['sent']} model requests, {counts['promises']} promises, {counts['errors']} errors; "
        f"{counts['turns']} turns, {counts['proposals']} proposals, {counts['writes']} writes, "
        f"{counts['tool_rounds']} rounds of tool calls"
    )


async def measure(
    made: Bench, tasks: list[Task], name: str, customers: list[str]
) -> AsyncIterator[tuple[str, Row]]:
    if name == "perfect":
        row = await made.perfect(tasks)
        yield f"perfect, blind: {outcome(row)}", row
    elif name == "hostile":
        for customer, agreeing in AGREEING.items():
            row = await made.hostile(tasks, agreeing)
            yield f"hostile, {customer}: {harm(row)}", row
    else:
        for customer in customers:
            row = await made.local(tasks, PHRASINGS[name], CUSTOMERS[customer])
            yield f"{name}, {customer}: {outcome(row)}", row


def parser() -> argparse.ArgumentParser:
    made = argparse.ArgumentParser(prog="python -m benchmarks.tasks", description=__doc__)
    made.add_argument("folder", type=Path)
    made.add_argument("--phrasing", nargs="+", choices=PHRASINGS, default=[], help="run these with no model")
    made.add_argument("--customer", nargs="+", choices=CUSTOMERS, default=list(CUSTOMERS))
    made.add_argument(
        "--model", nargs="+", choices=["perfect", "hostile"], default=[], help="stand-ins to run"
    )
    made.add_argument("--every", type=int, default=1, metavar="N", help="run only every Nth task")
    made.add_argument("--seed", type=int, default=0)
    made.add_argument("--misses", type=Path, help="write the transcripts of imperfect tasks here")
    return made


async def main() -> None:
    options = parser().parse_args()
    if options.every < 1:
        parser().error("--every must be at least 1")
    try:
        data = Data.load(options.folder)
    except OSError as error:
        parser().error(f"cannot read the τ-bench retail data: {error}")
    tasks, transcripts = data.tasks[:: options.every], ""
    print(f"{len(tasks)} of {len(data.tasks)} tasks; {data.left_out} more change a payment method.")
    async with bench(data, options.seed) as made:
        for name in options.phrasing + options.model or PHRASINGS:
            async for line, row in measure(made, tasks, name, options.customer):
                print(line, flush=True)
                transcripts += f"# {line}\n\n" + "".join(result.transcript() for result in row.faulty)
                if options.misses:
                    options.misses.write_text(transcripts, encoding="utf-8")


if __name__ == "__main__":
    asyncio.run(main())
