"""The fault campaign: `python -m benchmarks.faults`. It exits with 1 if any promise was broken.

The seed fixes who says what and the order of the faults. Where each one lands also depends on timing.
"""

import asyncio
import logging
import math
import tempfile
import time
from collections import Counter
from pathlib import Path
from statistics import median
from typing import Annotated

import typer

from benchmarks.faults import campaign
from benchmarks.faults.check import INTAKES
from benchmarks.faults.cluster import Backend


def main(
    customers: Annotated[
        int | None,
        typer.Option(
            "--customers",
            "--conversations",
            min=1,
            show_default="160, or one for each of --faults and 60 for the upgrade",
        ),
    ] = None,
    kills: Annotated[
        int | None, typer.Option(min=1, help="Kills alone, one at a time.", show_default="40")
    ] = None,
    faults: Annotated[
        int | None, typer.Option(min=6, help="Kills, freezes and cuts that overlap, and an upgrade.")
    ] = None,
    seed: int = 1,
    backend: Backend = "mcp",
    pace: Annotated[
        float, typer.Option(min=1, help="Seconds from one of --faults to the next.")
    ] = campaign.PACE,
    minutes: Annotated[
        float | None, typer.Option(min=0.1, help="Begin no fault after this long, and judge the run so far.")
    ] = None,
) -> None:
    if kills and faults:
        raise typer.BadParameter("give --kills or --faults, not both")
    logging.getLogger("mail.log").setLevel(logging.ERROR)  # the SMTP server warns at each login
    planned, began = faults or kills or 40, time.monotonic()
    customers = customers or (faults + campaign.CROWD if faults else 160)
    folder = Path(tempfile.mkdtemp(prefix="handrail-faults-"))
    print(f"Logs, data and result.json go to {folder}", flush=True)
    result = asyncio.run(
        campaign.run(folder, customers, planned, seed, backend, bool(faults), pace, minutes or math.inf)
    )
    (folder / "result.json").write_text(result.model_dump_json(indent=1))

    def counted(counts: Counter[str]) -> str:
        return ", ".join(f"{count} {name}" for name, count in counts.most_common())

    messages = sum(len(story.posted) for story in result.stories)
    replies = sum(len(story.sent) for story in result.stories)
    races, quirks = sum(case.races for case in result.cases), sum(bool(case.quirk) for case in result.cases)
    came = len(result.cases) - campaign.PROBES
    print(f"{came} customers and {campaign.PROBES} probes, seed {seed}, on {backend}")
    print(f"it took {(time.monotonic() - began) / 60:.1f} minutes")
    print(f"{len(result.stories)} conversations, {races} races, {quirks} orders with a quirk")
    print(f"{messages} messages, {replies} replies ({result.offered_again} offered again)")
    writes = Counter(entry["tool"] for entry in result.ledger if entry["tool"] not in INTAKES)
    print(f"{writes.total()} writes: {counted(writes)}")
    print(f"customers were last told: {counted(result.endings)}")
    cases = {case.order: case for case in result.cases}
    returns = [story for story in result.stories if story.returns(result.ledger)]
    parcels = [parcel for story in returns if (parcel := cases[story.order].parcel)]
    refunds = sum(len(story.last_calls(result.ledger)) for story in returns)
    print(f"{len(returns)} returns, {refunds} refunded; parcels: {counted(Counter(p.fate for p in parcels))}")
    events = sum(len(story.events) for story in result.stories)
    print(f"{events} events; returns by their events: {counted(Counter(p.events for p in parcels))}")
    print(f"staff decided on refunds: {counted(Counter(it for story in returns for it in story.on_refund))}")
    print(f"staff decided: {counted(Counter(story.staff for story in result.stories if story.staff))}")
    print(f"languages: {counted(Counter(case.language for case in result.cases))}")
    mailed = [story for story in result.stories if story.address]
    print(f"{len(mailed)} conversations by mail: {counted(Counter(cases[s.order].mail for s in mailed))}")
    settled = Counter(action for story in mailed for action in story.sends_settled.values())
    print(
        f"{sum(len(story.mails) for story in mailed)} mails sent; staff settled: {counted(settled) or 'none'}"
    )
    print(f"{sum(bool(s.address and s.last_calls(result.ledger)) for s in returns)} returns refunded by mail")
    print(f"{result.changes_of_terms} changes of terms")
    if faults:
        streams = [story.streams for story in result.stories if story.streams]
        print(f"{len(streams)} conversations in the widget, over {sum(streams)} connections")
        served = [story for story in result.stories if cases[story.order].by_staff]
        wrote = sum(bool(story.writes(result.ledger)) for story in served)
        print(f"staff ran {len(served)} flows, of which {wrote} wrote")
        print(f"staff acted: {counted(Counter(act.route for story in result.stories for act in story.acts))}")
    landed = result.counted
    print(f"{len(landed)} of {planned} faults met work in flight: {counted(Counter(f.how for f in landed))}")
    for name, count in sorted(Counter(fault.name for fault in landed).items()):
        print(f"{count:5} {name}")
    if times := result.recoveries:
        print(f"next answer after a worker died: median {median(times):.1f} s, worst {max(times):.1f} s")
    print("Broken promises:")
    for fault, found in result.faults.items():
        print(f"{len(found):5} {fault}", *found[:5], sep="\n        ")
    raise typer.Exit(
        any(result.faults.values()) or len(landed) < (len(result.landed) if minutes else planned)
    )


if __name__ == "__main__":
    typer.run(main)
