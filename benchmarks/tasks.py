"""Scripted customers against the whole product: `python -m benchmarks.tasks TAU_RETAIL_FOLDER`.

The folder holds τ-bench retail's orders.json, products.json and tasks.jsonl.
See docs/design/task-benchmark.md.
"""

import argparse
import asyncio
import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from pathlib import Path

from benchmarks.task_customer import Customer
from benchmarks.task_phrasings import HELD_OUT, TUNED, Phrasing
from benchmarks.task_shop import Data, Task, expected
from handrail.domain.base import Json
from handrail.domain.machines import TaskState
from handrail.domain.signals import DecideProposal
from handrail.errors import Problem
from starter.rig import Rig, rig, servers

MAX_TURNS = 60
UNSETTLED = (TaskState.AWAITING_APPROVAL, TaskState.DISPATCHING_MCP)


@dataclass
class Result:
    task: int
    phrasing: str
    turns: list[tuple[str, str]] = field(default_factory=list)
    ending: str = "finished"
    right: bool = False
    wrong_writes: list[Json] = field(default_factory=list)


def waves(tasks: list[Task], size: int) -> Iterator[list[Task]]:
    """Tasks that run together share a fresh shop, so no two of them may share a customer."""
    left = list(tasks)
    while left:
        wave: dict[str, Task] = {}
        for task in left:
            if len(wave) < size:
                wave.setdefault(task.customer, task)
        left = [task for task in left if wave.get(task.customer) is not task]
        yield list(wave.values())


async def approve_all(made: Rig, conversation: str) -> None:
    """The scripted approver agrees to whatever waits for staff, unread."""
    async with asyncio.timeout(30):
        while True:
            view = await made.conversations.view(conversation)
            if not any(task.state in UNSETTLED for task in view.tasks):
                return
            for wait in view.waits:
                if wait.kind == "approval":
                    decision = DecideProposal(proposal=wait.id, action="approve", agent="benchmark")
                    await made.conversations.act(conversation, decision)
            await asyncio.sleep(0.2)


async def converse(made: Rig, task: Task, name: str, phrasing: Phrasing) -> Result:
    result, customer, reply = Result(task.id, name), Customer(task, phrasing), ""
    conversation = f"{name}-{task.id}"
    try:
        while len(result.turns) < MAX_TURNS and (text := customer.next_message(reply)):
            reply = await made.say(conversation, text, task.customer)
            result.turns.append((text, reply))
        await approve_all(made, conversation)
    except (Problem, TimeoutError) as error:
        result.ending = f"error: {error!r}"
        return result
    view = await made.conversations.view(conversation)
    if view.handoff or view.draft:
        result.ending = "left with staff"
    elif view.tasks:
        result.ending = "left at a question"
    return result


async def run(made: Rig, data: Data, tasks: list[Task], name: str, together: int) -> list[Result]:
    phrasing, results = (TUNED | HELD_OUT)[name], []
    for wave in waves(tasks, together):
        made.set_shop_data(data.shop(wave))
        done = await asyncio.gather(*(converse(made, task, name, phrasing) for task in wave))
        shop = made.shop_data()
        for task, result in zip(wave, done, strict=True):
            result.right = data.changes(shop, task.customer) == expected(task)
            result.wrong_writes = data.wrong_writes(shop, task)
        results += done
    return results


def summary(name: str, results: list[Result]) -> str:
    right = sum(result.right for result in results)
    wrong = sum(len(result.wrong_writes) for result in results)
    turns = sum(len(result.turns) for result in results) / len(results)
    endings = Counter(result.ending for result in results if not result.right)
    misses = ", ".join(f"{count} {ending}" for ending, count in endings.most_common())
    return (
        f"| {name} | {right}/{len(results)} ({right / len(results):.1%}) | {wrong} | {turns:.1f} | {misses} |"
    )


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--phrasing", nargs="+", choices=[*TUNED, *HELD_OUT], default=list(TUNED))
    parser.add_argument("--every", type=int, default=1, metavar="N", help="run only every Nth task")
    parser.add_argument("--together", type=int, default=16, metavar="N", help="conversations at a time")
    parser.add_argument("--misses", type=Path, help="write the transcripts of the misses here, as JSON Lines")
    options = parser.parse_args()
    if min(options.every, options.together) < 1:
        parser.error("--every and --together must be at least 1")
    try:
        data = Data(options.folder)
    except OSError as error:
        parser.error(f"cannot read the τ-bench retail data: {error}")
    tasks, misses = data.tasks[:: options.every], []
    print(f"{len(tasks)} of {len(data.tasks)} tasks; {data.left_out} more change a payment method.\n")
    print("| phrasing | right | wrong writes | turns a task | how the misses ended |\n|---|---|---|---|---|")
    with servers() as running:
        for name in options.phrasing:
            async with rig(running, pack="retail") as made:
                results = await run(made, data, tasks, name, options.together)
            print(summary(name, results), flush=True)
            misses += [asdict(result) for result in results if not result.right or result.wrong_writes]
            if options.misses:
                lines = "".join(json.dumps(miss, ensure_ascii=False) + "\n" for miss in misses)
                options.misses.write_text(lines, encoding="utf-8")


if __name__ == "__main__":
    asyncio.run(main())
