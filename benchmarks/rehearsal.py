"""Conversations through the real stack, and then `handrail rehearse` on the same pack and on a lower limit.

`python -m benchmarks.rehearsal [CONVERSATIONS]`. A rehearsal's time is the whole command's, with start-up.
"""

import asyncio
import json
import os
import shutil
import sys
import tempfile
import time
import uuid
from pathlib import Path

from handrail.domain import signals
from handrail.domain.base import Json
from handrail.packfiles import find_pack
from starter.stack import rig as rigs
from starter.stack.rig import Rig

LIMIT, LOWER = 500, 200
PRICES = (99, 200, 201, 399, 500, 501, 650)
# `tap` takes the last reply's first choice, and `approve` is staff's if the write waits for them.
SCRIPTS = (
    ("我要退无线鼠标，因为买重复了", "确认", "approve", "谢谢"),
    ("你好", "我的订单到哪了", "退货政策是什么", "谢谢"),
    ("我要退款", "买重复了", "tap", "approve"),
    ("我要改地址", "北京市海淀区中关村大街 59 号", "确认"),
    ("我要退无线鼠标，因为买重复了", "算了", "转人工"),
)


def stock(rig: Rig, names: list[str]) -> None:
    """A customer for each conversation, with one order of one mouse."""
    shop = rig.shop_data()
    model = next(order for order in shop["orders"] if order["order_id"] == "ORD-20261010")
    shop["orders"] = [
        model
        | {"order_id": f"ORD-{30000000 + number}", "customer_id": name}
        | {"items": [model["items"][0] | {"price": PRICES[number % len(PRICES)]}]}
        for number, name in enumerate(names)
    ]
    rig.set_shop_data(shop)


async def talk(rig: Rig, name: str, script: tuple[str, ...]) -> None:
    desk = rig.conversations
    for line in script:
        if line == "approve":
            for wait in (await desk.view(name)).waits:
                with desk.store.watching(f"conversation:{name}") as watch:
                    await desk.act(name, signals.DecideProposal(proposal=wait.id or "", action="approve"))
                    while not await desk.collect(name, "api"):
                        await watch.changed(1)
        elif line == "tap":
            choice = (await desk.snapshot(name)).messages[-1].choices[0]
            await rig.say(name, choice.label, name, choice_id=choice.id)
        else:
            await rig.say(name, line, name)


async def converse(rig: Rig, count: int, at_once: int = 10) -> set[str]:
    """Gives the conversations that the lower limit affects, by the scripts and prices alone."""
    prefix, gate = uuid.uuid4().hex[:6], asyncio.Semaphore(at_once)
    names = [f"{prefix}-{number}" for number in range(count)]
    stock(rig, names)

    async def one(number: int) -> None:
        async with gate:
            await talk(rig, names[number], SCRIPTS[number % len(SCRIPTS)])

    await asyncio.gather(*map(one, range(count)))
    return {
        name
        for number, name in enumerate(names)
        if "approve" in SCRIPTS[number % len(SCRIPTS)] and LOWER < PRICES[number % len(PRICES)] <= LIMIT
    }


def edited(folder: Path, file: str, old: str, new: str) -> Path:
    """A copy of the retail pack with one change."""
    pack = shutil.copytree(find_pack("retail"), folder / uuid.uuid4().hex)
    text = (pack / file).read_text()
    assert old in text
    (pack / file).write_text(text.replace(old, new))
    return pack


def lowered(folder: Path) -> Path:
    return edited(folder, "terms.yaml", f"CNY: {LIMIT}", f"CNY: {LOWER}")


async def command(rig: Rig, pack: Path, out: Path) -> tuple[int, Json, float]:
    """The exit code, the findings and the seconds."""
    settings = rig.settings
    environment = os.environ | {
        "TEMPORAL_ADDRESS": str(settings.temporal_address),
        "HANDRAIL_REDIS_URL": str(settings.redis_url),
        "HANDRAIL_REDIS_PREFIX": settings.redis_prefix,
        "HANDRAIL_DATA_DIR": str(out.parent),
    }
    if settings.encryption_keys:
        environment["HANDRAIL_ENCRYPTION_KEYS"] = settings.encryption_keys.get_secret_value()
    began = time.monotonic()
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-c", "from starter.cli import main; main()", "rehearse", pack, "--json", out),
        env=environment,
        stdout=asyncio.subprocess.DEVNULL,
    )
    return await process.wait(), json.loads(out.read_bytes()), time.monotonic() - began


def load() -> str:
    return f"load {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores"


async def main(on: rigs.Servers, count: int, folder: Path) -> bool:
    async with rigs.rig(on) as rig:
        began = time.monotonic()
        affected = await converse(rig, count)
        stack = time.monotonic() - began
        print(f"{count} conversations through the stack, ten at once: {stack:.1f} s; {load()}", flush=True)
        right = True
        for label, pack, expected in (
            ("unchanged", find_pack("retail"), set()),
            (f"limit {LOWER}", lowered(folder), affected),
        ):
            code, found, seconds = await command(rig, pack, folder / f"{label}.json")
            listed = {each["conversation_id"] for each in found["differences"]}
            right &= listed == expected and found["conversations"] == count and code == bool(expected)
            print(
                f"{label}: {seconds:.1f} s, {seconds / stack:.1%} of the stack's; "
                f"{found['conversations']} rehearsed, {found['turns']} turns, "
                f"{len(found['not_judged'])} not judged, {len(found['stopped'])} stopped; "
                f"{len(listed)} listed, {len(expected - listed)} missed, {len(listed - expected)} wrongly; "
                f"{load()}",
                flush=True,
            )
        return right


if __name__ == "__main__":
    with rigs.servers() as servers, tempfile.TemporaryDirectory() as scratch:
        sys.exit(not asyncio.run(main(servers, int(sys.argv[1]) if sys.argv[1:] else 500, Path(scratch))))
