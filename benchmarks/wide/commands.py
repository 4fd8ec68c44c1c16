"""Each command as a user runs it, in a new process, with the caches warm."""

import asyncio
import json
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.wide import large_api
from handrail.packfiles import find_pack
from handrail.settings import Settings
from starter.client.conversations import connected
from starter.stack import local
from starter.stack.rig import Rig

HANDRAIL = (sys.executable, "-c", "from starter.cli import main; main()")
LINES = ("你好", "我的订单到哪了", "退货政策是什么", "运费谁承担", "Do you ship abroad?", "谢谢")
CONVERSATIONS, TURNS, RESOURCES, FILES = 4, 3, 15, 3  # the usual size
Timings = Iterator[tuple[str, float]]


def ran(folder: Path, *arguments: object, **settings: str) -> float:
    environment, began = os.environ | {"HANDRAIL_DATA_DIR": str(folder)} | settings, time.monotonic()
    done = subprocess.run([*HANDRAIL, *map(str, arguments)], env=environment, capture_output=True, text=True)
    if done.returncode:
        raise RuntimeError(f"{arguments} failed:\n{done.stdout}{done.stderr}")
    return time.monotonic() - began


@contextmanager
def started(folder: Path, until: str, *arguments: str, typed: str = "") -> Iterator[float]:
    """The seconds until it prints a line that begins so. It runs until the block ends."""
    command, began = [*HANDRAIL, *arguments, "--data-dir", str(folder)], time.monotonic()
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        try:
            print(typed, file=process.stdin, flush=True)
            if not any(line.startswith(until) for line in process.stdout):
                raise RuntimeError(f"{arguments} ended before it printed {until!r}")
            yield time.monotonic() - began
        finally:
            process.terminate()


async def converse(folder: Path, times: int, chance: random.Random) -> None:
    """Short conversations with a customer each, and a long one with the demo's."""
    settings = local.attached(Settings(data_dir=folder))
    async with connected(settings) as conversations:
        rig, gate = Rig(settings, conversations), asyncio.Semaphore(5)

        async def talk(name: str, lines: list[str]) -> None:
            async with gate:
                for line in lines:
                    await rig.say(name, line, name)

        turns = {"demo": TURNS * times} | {f"c{number}": TURNS for number in range(CONVERSATIONS * times)}
        await asyncio.gather(*(talk(name, chance.choices(LINES, k=count)) for name, count in turns.items()))


def serving(folder: Path, times: int, chance: random.Random) -> Timings:
    """The size is the number of conversations, and the length of the one that is shown and exported."""
    with started(folder, "Handrail is running", "up", "--port", "0"):
        asyncio.run(converse(folder, times, chance))
        yield "handrail show", ran(folder, "show", "demo", "--audit")
        yield "handrail export", ran(folder, "export", "demo", folder / "export.json")
        yield "handrail rehearse", ran(folder, "rehearse", "retail")
        yield "handrail doctor", ran(folder, "doctor")
    with started(folder, "Handrail is running", "up", "--port", "0") as seconds:
        yield "handrail up, until ready", seconds
    with started(folder, "ai>", "chat", typed=chance.choice(LINES[1:5])) as seconds:
        yield "handrail chat, until its first reply", seconds


def authoring(folder: Path, times: int, chance: random.Random) -> Timings:
    """The size is the number of an API's operations, or of a pack's scenarios."""
    api, source = large_api.document(RESOURCES * times, chance), folder / "api.json"
    source.write_text(json.dumps(api))
    draft, only = folder / "draft", [f"--only={noun}" for noun in large_api.NAMED]
    yield "handrail init, from OpenAPI", ran(folder, "init", draft, "--from", source, *only)
    yield "handrail check, against OpenAPI", ran(folder, "check", draft, HANDRAIL_OPENAPI=str(source))
    cars = find_pack("car_sales")
    pack = shutil.copytree(cars, folder / "cars", ignore=shutil.ignore_patterns("scenarios"))
    (pack / "scenarios").mkdir()
    for number, file in enumerate(chance.choices(sorted(cars.glob("scenarios/*.yaml")), k=FILES * times)):
        shutil.copy(file, pack / "scenarios" / f"{number}.yaml")
    if times == 1:
        ran(folder, "test", pack)  # trains its classifier
    yield "handrail test", ran(folder, "test", pack)


def measure(seed: int) -> list[tuple[str, float, float | None]]:
    chance, found = random.Random(seed), {}
    for times in (1, 10):
        with tempfile.TemporaryDirectory() as scratch:
            for part in (serving, authoring):
                for name, seconds in part(Path(scratch), times, chance):
                    found.setdefault(name, []).append(seconds)
    with tempfile.TemporaryDirectory() as scratch:
        check = ("handrail check retail", ran(Path(scratch), "check", "retail"), None)
    return [*((name, usual, large) for name, (usual, large) in found.items()), check]
