"""A stand-in model that reads perfectly, and requests that only it can read."""

import json
from random import Random

from benchmarks.tasks.customer import NEVER_MIND
from benchmarks.tasks.phrasings import Phrasing, Request
from benchmarks.tasks.shop import Task, Wish
from handrail.domain.base import Json
from tests.standins import claude

NOUNS = ["otter", "glacier", "meadow", "comet", "walrus", "fern", "volcano", "heron", "lagoon", "thistle"]
NOUNS += ["badger", "canyon", "tulip", "nebula", "moose", "tundra", "acorn", "pelican", "dune", "lichen"]


def cipher(wish: Wish) -> str:
    """Nonsense in English words, which differs from wish to wish and says nothing of it."""
    return "the {} of the {} is with a {} and a {}".format(
        *Random(str(sorted(wish.effects))).sample(NOUNS, 4)
    )


class Opaque(Phrasing):
    """Only a value is in clear, since a model must quote it. Half the tasks put everything in one message."""

    def requests(self, wishes: list[Wish], dice: Random) -> list[Request]:
        each = super().requests(wishes, dice)
        return each if dice.random() < 0.5 else [Request(". ".join(r.text for r in each), wishes)]

    def request(self, wish: Wish, dice: Random) -> Request:
        return Request(", ".join([cipher(wish), *_values(wish).values()]), [wish])


def _values(wish: Wish) -> dict[str, str]:
    if wish.flow == "refund":
        return {"reason": Opaque.reasons[0]}
    return {"address": wish.address} if wish.address else {}


class Perfect:
    """It knows what each cipher means. All else, it takes from the request in hand."""

    def __init__(self, service: claude.ClaudeStandIn, task: Task) -> None:
        self._wishes = task.wishes
        service.reset()
        service.default |= {"converse": self._converse}

    def _meant(self, text: str) -> list[Wish]:
        return [wish for wish in self._wishes if cipher(wish) in text]

    def _converse(self, request: claude.Request) -> claude.Response:
        """It names a variant only once it has read the product, as a real model would have to."""
        data = request.data
        if "round" in data:
            return claude.commands(confidence=1)
        message, meant = data["message"], self._meant(data["message"])
        products = sorted({item["product_id"] for wish in meant if wish.variants for item in wish.items})
        if products and "results" not in data:
            return claude.tool_calls(*(("get_product", {"product_id": key}) for key in products))
        seen = json.dumps([data.get("records"), data.get("results")])
        commands = [claude.command("start", wish.flow, **_slots(wish, seen)) for wish in meant]
        if not commands:  # the answer to a question
            values = {value: slot for wish in self._wishes for slot, value in _values(wish).items()}
            commands += [claude.command("set", **{values[message]: message})] if message in values else []
            commands += [claude.command("cancel")] if message in NEVER_MIND.values() else []
        return claude.commands(*commands, confidence=1)


def _slots(wish: Wish, seen: str) -> Json:
    """Only keys that the request shows."""
    keys = {
        "order": [wish.order_id],
        "items": [item["item_id"] for item in wish.items],
        "variant": [variant["item_id"] for variant in wish.variants],
    }
    return {slot: it for slot, it in keys.items() if it and all(key in seen for key in it)} | _values(wish)
