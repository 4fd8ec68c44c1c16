"""Ten days of conversations, stored through the script that workflows use."""

import asyncio
import random
from datetime import UTC, datetime, timedelta
from typing import Any

from benchmarks.wide.harness import prose, questions
from handrail.domain.base import Json, Mode, digest
from handrail.domain.payloads import Commit
from handrail.store import Store, indexing, ratings
from handrail.store.journal import record

WAITS = ("handoff", "draft", "approval", "unknown_write")
TOGETHER = 20  # so that they share Redis's wait for the disk
RARE = "The parrot arrived"  # in one of 200 conversations


def _doubted(chance: random.Random, language: str) -> str:
    """Half of one question and half of another, since few customers use the very same words."""
    first, second = chance.sample(questions(language), 2)
    return first[: len(first) // 2] + second[len(second) // 2 :]


def _details(chance: random.Random, language: str, turns: int) -> list[Json]:
    """One turn in ten is to be reviewed, and one conversation in five has a draft that staff edited."""
    found: list[Json] = [
        {"entry": "first_reply", "seconds": chance.uniform(0.1, 5)},
        {"entry": "request", "flow": "refund", "end": chance.choice(["finished", "rules", "handoff"])},
        {"entry": "resolution", "resolution": chance.choice(["alone", "staffed", "unfinished"])},
    ]
    for _ in range(turns):
        doubts = [{"kind": "unanswered", "words": _doubted(chance, language)}] * (chance.random() < 0.1)
        found.append({"entry": "turn", "decision": "AUTO_SEND", "delivered": True, "doubts": doubts})
    if chance.random() < 0.2:
        texts = {name: _doubted(chance, language) for name in ("question", "suggestion", "final")}
        found.append({"entry": "draft", "outcome": "edited", "agent": "li", **texts})
    return found


def conversation(chance: random.Random, number: int, turns: int = 5) -> Commit:
    name, language = f"c{number}", chance.choice(["zh", "en"])
    at = datetime.now(UTC) - timedelta(days=chance.uniform(0, 10))
    texts = [prose(chance, 1, language) for _ in range(2 * turns)]
    texts[0] = f"{'订单' if language == 'zh' else 'order'} #W{7_000_000 + number}"
    texts[1] = texts[1] if number % 200 else RARE
    sent = {"role": "ai", "kind": "auto", "status": "sent", "at": at, "channel": "web"}
    view: dict[str, Any] = {"id": name, "customer_id": f"u{number}", "mode": Mode.AI_AUTO}
    view["waits"] = [{"kind": chance.choice(WAITS), "since": at}]
    if chance.random() < 0.5:
        view["handoff"] = {"reason": "TAKEOVER", "status": "active", "at": at, "agent": "admin"}
    journal = {
        "messages": [sent | {"id": digest(name, n), "text": text} for n, text in enumerate(texts)],
        "entries": [
            {"id": digest(name, n), "conversation_id": name, "at": at, "detail": detail}
            for n, detail in enumerate(_details(chance, language, turns))
        ],
    }
    return Commit.model_validate({"view": view, "journal": journal})


async def fill(store: Store, chance: random.Random, numbers: range, turns: int = 5) -> None:
    """All of them wait for staff, which is the queue's worst case."""
    for first in range(0, len(numbers), TOGETHER):
        commits = [conversation(chance, number, turns) for number in numbers[first : first + TOGETHER]]
        await asyncio.gather(*(record(store, each) for each in commits))
        for commit in commits[::5]:
            score, at = chance.randint(1, 5), commit.journal.entries[0].at
            rating = ratings.Rating(conversation_id=commit.view.id, score=score, staffed=False, at=at)
            await ratings.add(store, rating)
    while await indexing.follow(store):
        await asyncio.sleep(0.5)  # the worker does most of it
