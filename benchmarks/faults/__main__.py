"""The fault campaign: `python -m benchmarks.faults`. It exits with 1 if any promise was broken.

The seed fixes who says what and the order of the kills. Where each kill lands also depends on timing.
"""

import asyncio
import tempfile
from collections import Counter
from pathlib import Path
from statistics import median
from typing import Annotated

import typer

from benchmarks.faults import campaign
from benchmarks.faults.cluster import Backend


def main(
    customers: Annotated[int, typer.Option(min=1)] = 160,
    kills: Annotated[int, typer.Option(min=1)] = 40,
    seed: int = 1,
    backend: Backend = "mcp",
) -> None:
    folder = Path(tempfile.mkdtemp(prefix="handrail-faults-"))
    print(f"Logs, data and result.json go to {folder}", flush=True)
    result = asyncio.run(campaign.run(folder, customers, kills, seed, backend))
    (folder / "result.json").write_text(result.model_dump_json(indent=1))

    def counted(counts: Counter[str]) -> str:
        return ", ".join(f"{count} {name}" for name, count in counts.most_common())

    messages = sum(len(story.posted) for story in result.stories)
    replies = sum(len(story.sent) for story in result.stories)
    races, quirks = sum(case.races for case in result.cases), sum(bool(case.quirk) for case in result.cases)
    print(f"{customers} customers and {campaign.PROBES} probes, seed {seed}, on {backend}")
    print(f"{len(result.stories)} conversations, {races} races, {quirks} orders with a quirk")
    print(f"{messages} messages, {replies} replies ({result.offered_again} offered again)")
    print(f"{len(result.ledger)} writes; customers were last told: {counted(result.endings)}")
    print(f"staff decided: {counted(Counter(story.staff for story in result.stories if story.staff))}")
    print(f"{len(result.kills)} kills: {counted(Counter(kind for _, kind in result.kills))}")
    if times := result.recoveries:
        print(f"next answer after a worker died: median {median(times):.1f} s, worst {max(times):.1f} s")
    for fault, found in result.faults.items():
        print(f"{len(found):5} {fault}", *found[:5], sep="\n        ")
    raise typer.Exit(any(result.faults.values()))


if __name__ == "__main__":
    typer.run(main)
