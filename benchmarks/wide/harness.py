"""What the parts share: a worker and `serve` on real servers, words to say, and the stopwatch."""

import json
import random
import statistics
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import httpx2

from benchmarks.faults.cluster import TOKEN, WIDGET, Handrail, environment
from handrail.packfiles import find_pack
from handrail.processes.server import free_port
from handrail.settings import Settings
from starter.stack import rig

Row = tuple[str, float, float | None]
Times = dict[str, float]
ROUNDS = 5


@contextmanager
def deployed(more: dict[str, str] | None = None) -> Iterator[tuple[httpx2.Client, Settings]]:
    """The retail pack with no model. The client has the admin's token, and raises at any refusal."""
    with rig.servers() as servers:
        env = environment(servers.temporal, servers.redis, servers.shop(find_pack("retail"))[0])
        del env["HANDRAIL_EMBEDDING_MODEL"]
        env |= WIDGET | (more or {})
        with (
            Handrail("worker", servers.folder, env),
            Handrail("api", servers.folder, env, free_port()) as api,
            httpx2.Client(
                base_url=api.url,
                timeout=120,
                headers={"Authorization": f"Bearer {TOKEN}"},
                event_hooks={"response": [_accepted]},
            ) as http,
        ):
            yield http, Settings(redis_url=servers.redis.url)


def _accepted(answer: httpx2.Response) -> None:
    if answer.is_error:
        raise SystemExit(f"{answer.url.path} gave {answer.status_code}: {answer.read().decode()[:300]}")


@cache
def questions(language: str) -> list[str]:
    lines = (Path(__file__).parents[1] / "casual_questions.jsonl").read_text(encoding="utf-8").splitlines()
    return [each["text"] for each in map(json.loads, lines) if each["language"] == language]


def prose(chance: random.Random, sentences: int = 1, language: str = "en") -> str:
    return ". ".join(chance.choices(questions(language), k=sentences))


def once(act: Callable[..., object], *arguments: object, **named: object) -> float:
    began = time.perf_counter()
    act(*arguments, **named)
    return time.perf_counter() - began


def median(act: Callable[..., object], *arguments: object, **named: object) -> float:
    return statistics.median(once(act, *arguments, **named) for _ in range(ROUNDS))


def medians(play: Callable[[], Times]) -> Times:
    """For steps that must be taken in order."""
    rounds = [play() for _ in range(ROUNDS)]
    return {name: statistics.median(each[name] for each in rounds) for name in rounds[0]}


def compared(usual: Times, large: Times) -> list[Row]:
    return [(name, seconds, large.get(name)) for name, seconds in usual.items()]
