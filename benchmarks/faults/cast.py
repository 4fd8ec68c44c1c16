"""Who comes in each wave, what they want, and how the shop treats their order."""

import random
from dataclasses import dataclass
from itertools import cycle
from typing import Literal

from benchmarks.faults.plan import MAIL, Fault
from benchmarks.faults.shop import QUIRKS
from benchmarks.faults.words import ITEMS, RELEASED_LANGUAGES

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


@dataclass(frozen=True)
class Parcel:
    """What becomes of a returned item, and what events the warehouse posts about it."""

    fate: Literal["received", "rejected", "lost"]
    events: Literal["prompt", "early", "late", "repeated", "false", "none"]
    seconds: float = 30  # in the post, at most. Half take under an eighth of that.


PARCELS = (
    Parcel("received", "prompt"),
    Parcel("received", "none"),
    Parcel("rejected", "repeated"),
    Parcel("received", "early"),
    Parcel("lost", "false"),
    Parcel("received", "repeated"),
    Parcel("received", "late"),
    Parcel("received", "false"),
    Parcel("rejected", "none"),
    Parcel("received", "prompt"),
    Parcel("rejected", "early"),
)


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
    widget: bool = False  # their first conversation is in the widget
    takeover: Literal["at the proposal", "at the yes"] | None = None
    # Where the conversation waits for the upgrade: for the customer's answer, or for staff to act.
    lingers: Literal["at the proposal", "with staff"] | None = None
    parcel: Parcel | None = None  # the order was delivered, so each refund is a return
    by_staff: bool = False  # an agent runs the flow, and agrees for the customer
    # Their first conversation is by mail, whose sender our server vouches for, or does not.
    mail: Literal["known", "guest"] | None = None

    @property
    def address(self) -> str:
        return f"{self.name}@home.example"

    @property
    def races(self) -> bool:
        return len(self.items) > 1


def new_case(kind: str, number: int, draw: random.Random) -> Case:
    language = draw.choice(RELEASED_LANGUAGES)
    return Case(f"{kind}-{number}", f"ORD-{20270000 + number}", language, draw.choice(TOOLS))


def waves(plan: list[Fault], numbers: range, draw: random.Random, mixed: bool) -> list[list[Case]]:
    """A wave for each fault. Races, quirks and habits are dealt in turn, so that a campaign has them all.

    A `mixed` campaign also has takeovers and the widget.
    """
    kinds = cycle(("race", "quirk", "habit", "habit", "quirk", *["takeover"] * 2 * mixed))
    habits, quirks = cycle(HABITS), cycle(QUIRKS)
    # Half of the races also meet a quirk. The quirks are dealt from the end of their list, so that even a
    # short campaign has a late commit, which is the hardest on a race.
    races = cycle(
        (same, quirk) for odd in reversed(QUIRKS) for quirk in (None, odd) for same in (False, True)
    )
    found: list[list[Case]] = [[] for _ in plan]
    for place, number in enumerate(numbers):
        case = new_case("customer", number, draw)
        case.widget = mixed and draw.random() < 1 / 3
        found[place % len(plan)].append(case)
        if place < len(plan) and (plan[place].moment == "after commit" or plan[place] in MAIL):
            continue  # this fault waits for a write or a mail, so its wave needs a plain customer
        if (kind := next(kinds)) == "race":
            (same, case.quirk), count = next(races), draw.choice((2, 3))
            case.tool, case.items = "refund_items", case.items * count if same else tuple(ITEMS)[:count]
        elif kind == "quirk":
            case.quirk = next(quirks)
        elif kind == "takeover":
            case.takeover = "at the proposal" if draw.random() < 1 / 3 else "at the yes"
        else:
            case.habit = next(habits)
            case.tool = "change_address" if case.habit == "corrects" else case.tool
    return found


def add_returns_and_staff(cases: list[Case], draw: random.Random) -> None:
    """Of those who would agree, a third return an item, and staff act for some. The release has neither."""
    parcels = cycle(PARCELS)
    willing = [case for case in cases if case.habit.startswith("agrees") and not (case.races and case.quirk)]
    for case in willing[::3]:
        case.tool, case.parcel = "refund_items", next(parcels)
    for case in willing:
        case.by_staff = not (case.races or case.takeover) and draw.random() < 1 / 4


def add_mail(waves: list[tuple[Fault, list[Case]]], draw: random.Random) -> None:
    """Each fault of the mail's own meets someone who writes by mail, and so do a tenth of the others."""
    for fault, cases in waves:
        for case in cases:
            willing = case.habit not in ("thanks", "digresses") and not (case.takeover or case.by_staff)
            if (fault in MAIL and case is cases[0]) or (willing and draw.random() < 1 / 10):
                case.mail, case.widget, case.by_staff = draw.choice(("known", "guest")), False, False


def add_spanish(cases: list[Case], draw: random.Random) -> None:
    """With no model, Spanish is read only in set phrases, so those who speak it keep to them."""
    for case in cases:
        if case.habit not in ("thanks", "digresses", "corrects") and draw.random() < 1 / 3:
            case.language = "es"


def crowd(arrivals: list[list[Case]], count: int, draw: random.Random) -> list[Case]:
    """Take customers out of their waves, to meet the upgrade. Each wave keeps its first."""
    spare = [case for wave in arrivals for case in wave[1:]]
    taken = draw.sample(spare, min(count, len(spare)))
    for wave in arrivals:
        wave[:] = [case for case in wave if case not in taken]
    return taken


def linger(cases: list[Case], draw: random.Random) -> None:
    """Have some of those who meet the release still wait, in each way, when it is replaced."""
    for case in cases:
        case.lingers = draw.choice(("at the proposal", "with staff", "with staff", None))
