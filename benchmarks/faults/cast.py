"""Who comes in each wave, what they want, and how the shop treats their order."""

import random
from dataclasses import dataclass
from itertools import cycle

from benchmarks.faults.shop import QUIRKS
from benchmarks.faults.words import ITEMS, WORDS

TOOLS = ("change_address", "cancel_order", "refund_items")
HABITS = {  # what a customer says to each proposal in turn; the last is repeated
    "thanks": ("relief", "ok", "drop"),
    "digresses": ("track", "ok", "yes"),
    "agrees twice": ("yes",),
    "corrects": ("instead", "yes"),
    "declines": ("no",),
    "goes silent": (),
    "agrees": ("yes",),
}


@dataclass
class Case:
    """A customer with one order. They open a conversation for each of `items`, and several of those race."""

    name: str
    order: str
    language: str
    tool: str = "change_address"
    habit: str = "agrees"
    items: tuple[str, ...] = ("KEYBOARD",)
    quirk: str | None = None

    @property
    def races(self) -> bool:
        return len(self.items) > 1


def new_case(kind: str, number: int, draw: random.Random) -> Case:
    return Case(f"{kind}-{number}", f"ORD-{20270000 + number}", draw.choice(list(WORDS)), draw.choice(TOOLS))


def waves(kills: list[str], numbers: range, draw: random.Random) -> list[list[Case]]:
    """A wave for each kill. Races, quirks and habits are dealt in turn, so that a campaign has them all."""
    kinds = cycle(("race", "quirk", "habit", "habit", "quirk"))
    habits, quirks = cycle(HABITS), cycle(QUIRKS)
    # Half of the races also meet a quirk. The quirks are dealt from the end of their list, so that even a
    # short campaign has a late commit, which is the hardest on a race.
    races = cycle(
        (same, quirk) for odd in reversed(QUIRKS) for quirk in (None, odd) for same in (False, True)
    )
    found: list[list[Case]] = [[] for _ in kills]
    for place, number in enumerate(numbers):
        case = new_case("customer", number, draw)
        found[place % len(kills)].append(case)
        if place < len(kills) and kills[place].endswith("commit"):
            continue  # this kill waits for a write, so its wave needs a plain customer who makes one
        if (kind := next(kinds)) == "race":
            (same, case.quirk), count = next(races), draw.choice((2, 3))
            case.tool, case.items = "refund_items", case.items * count if same else tuple(ITEMS)[:count]
        elif kind == "quirk":
            case.quirk = next(quirks)
        else:
            case.habit = next(habits)
            case.tool = "change_address" if case.habit == "corrects" else case.tool
    return found
