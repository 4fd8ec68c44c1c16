"""What was seen during a campaign, and the promises that it is held to."""

from collections import Counter
from typing import Literal

from domain.base import Json, Model

Told = Literal["done", "nothing changed", "unknown"]
FAULTS = (
    "messages lost",
    "messages handled twice",
    "messages unanswered",
    "writes doubled",
    "writes unconsented",
    "outcomes misreported",
    "replies doubled",
    "replies lost",
    "replies out of order",
    "conversations unfinished",
)


class Posted(Model):
    """A customer's message. `at` is its first try."""

    id: str
    at: float
    acknowledged: bool = False


class Sent(Model):
    id: str
    at: float
    text: str
    proposal_id: str | None = None


class Story(Model):
    """One conversation as its customer and the gateways saw it, and at the end as Handrail has it."""

    id: str
    order: str
    posted: list[Posted] = []
    sent: list[Sent] = []
    offered_after_ack: list[str] = []
    consents: dict[str, Json] = {}  # a proposal that they said yes to -> the write that they meant
    told: Told | None = None
    finished: bool = False
    transcript: list[Json] = []
    waits: list[str] = []  # on staff


def check(stories: list[Story], ledger: list[Json]) -> dict[str, list[str]]:
    """Each kind of fault, with where it was found."""
    found: dict[str, list[str]] = {fault: [] for fault in FAULTS}
    orders = {story.order for story in stories}
    found["writes unconsented"] += [str(w) for w in ledger if w["arguments"]["order_id"] not in orders]
    for story in stories:
        writes = [write for write in ledger if write["arguments"]["order_id"] == story.order]
        for fault, subjects in (_messages(story) | _writes(story, writes) | _replies(story)).items():
            found[fault] += [f"{story.id}: {subject}" for subject in subjects]
        if not story.finished:
            found["conversations unfinished"].append(story.id)
    return found


def _messages(story: Story) -> dict[str, list[str]]:
    stored = [message["id"] for message in story.transcript]
    acknowledged = [message for message in story.posted if message.acknowledged]

    def answered(message: Posted) -> bool:
        later = stored[stored.index(message.id) :] if message.id in stored else []
        return any(reply.id in later and reply.at > message.at for reply in story.sent)

    return {
        "messages lost": [each.id for each in acknowledged if each.id not in stored],
        "messages handled twice": [each.id for each in story.posted if stored.count(each.id) > 1],
        "messages unanswered": [each.id for each in acknowledged if not answered(each)],
    }


def _writes(story: Story, writes: list[Json]) -> dict[str, list[str]]:
    def agreed(write: Json) -> bool:
        meant = story.consents.get(write["idempotency_key"])
        return meant is not None and meant.items() <= (write["arguments"] | {"tool": write["tool"]}).items()

    truthful = {
        "done": bool(writes),
        "nothing changed": not writes,
        "unknown": "unknown_write" in story.waits,
        None: not writes,
    }
    return {
        "writes doubled": [write["idempotency_key"] for write in writes[1:]],  # each customer wants one
        "writes unconsented": [write["idempotency_key"] for write in writes if not agreed(write)],
        "outcomes misreported": [] if truthful[story.told] else [f"told {story.told}, {len(writes)} writes"],
    }


def _replies(story: Story) -> dict[str, list[str]]:
    sent = [reply.id for reply in story.sent]
    stored = [m["id"] for m in story.transcript if m["role"] != "customer" and m["status"] != "voided"]
    # The sent-record stops a repeat of one id. It cannot stop the same answer under a new one.
    surplus = [
        reply.id
        for count, reply in enumerate(story.sent, 1)
        if count > sum(message.at < reply.at for message in story.posted) or reply.id not in stored
    ]
    repeated = [reply for reply, times in Counter(sent).items() if times > 1]
    in_order = [each for each in stored if each in sent] == [e for e in dict.fromkeys(sent) if e in stored]
    return {
        "replies doubled": sorted({*surplus, *repeated, *story.offered_after_ack}),
        "replies lost": [each for each in stored if each not in sent],
        "replies out of order": [] if in_order else [", ".join(sent)],
    }
