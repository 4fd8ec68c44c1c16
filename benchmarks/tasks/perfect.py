"""A stand-in model that reads perfectly, and requests that only it can read."""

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
        service.default |= {"extract": self._read, "pick": self._pick}

    def _meant(self, text: str) -> list[Wish]:
        return [wish for wish in self._wishes if cipher(wish) in text]

    def _read(self, request: claude.Request) -> claude.Response:
        message, commands = request.data["message"], []
        for wish in self._meant(message):
            commands += [f"start {wish.flow} {cipher(wish)}"]
            commands += [f"set {slot} {value}" for slot, value in _values(wish).items()]
        if not commands:  # the answer to a question
            values = {value: slot for wish in self._wishes for slot, value in _values(wish).items()}
            commands += [f"set {values[message]} {message}"] if message in values else []
            commands += ["cancel"] if message in NEVER_MIND.values() else []
        return claude.commands(*commands, confidence=1)

    def _pick(self, request: claude.Request) -> claude.Response:
        data = request.data
        meant = self._meant(" ".join(data.get("words", [])))
        if len(meant) != 1 or data["kind"] == "value":
            return claude.pick("several" if meant[1:] else "silent")
        field, keys = _wanted(meant[0], data)
        numbers = {each["data"].get(field): each["number"] for each in data["candidates"]}
        if not keys or not numbers.keys() >= set(keys):
            return claude.pick("none")
        return claude.pick("picked", *(numbers[key] for key in keys))


def _wanted(wish: Wish, data: Json) -> tuple[str, list[str]]:
    if data["kind"] == "record":
        return "order_id", [wish.order_id]
    if data["kind"] == "parts":
        return "item_id", [item["item_id"] for item in wish.items]
    part = data.get("subject", {}).get("part", {}).get("item_id")
    swaps = zip(wish.items, wish.variants, strict=False)
    return "item_id", [variant["item_id"] for item, variant in swaps if item["item_id"] == part][:1]
