"""The kinds of fault, and the order in which a campaign deals them."""

import random
from dataclasses import dataclass
from typing import Literal

How = Literal["kill", "freeze", "reset", "black-hole", "upgrade"]
Target = Literal["worker", "workers", "api", "temporal", "redis", "shop"]
# "mid-call" is as a worker's request leaves for the shop. "after commit" is between the shop's saving a
# write and its answer. A fault on one worker at either moment hits the worker that made the call.
# "mid-sweep" is while a new worker replaces the release's runs, and "mid-adoption" while it reads them.
Moment = Literal["", "mid-call", "after commit", "mid-sweep", "mid-adoption"]


@dataclass(frozen=True)
class Fault:
    how: How
    target: Target
    moment: Moment = ""
    one_worker: bool = False  # a cut that leaves the other worker and the API connected

    def __str__(self) -> str:
        return " ".join(
            filter(None, (self.how, self.target, self.one_worker * "for one worker", self.moment))
        )

    @property
    def needs(self) -> set[str]:
        """What no other fault may have meanwhile. Handrail exits if it starts without Temporal."""
        restarts = self.how == "kill" and self.target in ("worker", "workers", "api")
        return {self.target.replace("workers", "worker"), *["temporal"] * restarts}


KILLS = (
    Fault("kill", "worker"),
    Fault("kill", "api"),
    Fault("kill", "temporal"),
    Fault("kill", "redis"),
    Fault("kill", "shop", "after commit"),
    Fault("kill", "workers", "after commit"),
    Fault("kill", "shop"),
    Fault("kill", "worker"),
)
# Kills, freezes and cuts alternate, so that a short campaign has some of each.
MIXED = (
    Fault("kill", "worker", "mid-call"),
    Fault("freeze", "worker", "after commit"),
    Fault("black-hole", "temporal", "after commit", one_worker=True),
    Fault("reset", "redis"),
    Fault("kill", "api"),
    Fault("freeze", "worker"),
    Fault("black-hole", "shop", "mid-call"),
    Fault("reset", "temporal"),
    Fault("kill", "redis"),
    Fault("freeze", "redis"),
    Fault("black-hole", "redis", "mid-call", one_worker=True),
    Fault("reset", "shop", "after commit"),
    Fault("kill", "temporal"),
    Fault("freeze", "temporal"),
    Fault("black-hole", "temporal"),
    Fault("kill", "shop", "after commit"),
    Fault("freeze", "api"),
    Fault("black-hole", "redis"),
    Fault("kill", "workers", "after commit"),
    Fault("freeze", "shop", "mid-call"),
    Fault("reset", "shop", "mid-call"),
    Fault("kill", "worker"),
    Fault("freeze", "worker", "mid-call"),
    Fault("reset", "redis", "after commit", one_worker=True),
)
UPGRADE = (  # always in this order
    Fault("upgrade", "workers", "after commit"),
    Fault("kill", "worker", "mid-sweep"),
    Fault("freeze", "worker", "mid-sweep"),
    Fault("kill", "worker", "mid-adoption"),
    Fault("upgrade", "api"),
)


def deal(kinds: tuple[Fault, ...], count: int, draw: random.Random) -> list[Fault]:
    plan = [kinds[number % len(kinds)] for number in range(count)]
    draw.shuffle(plan)
    return plan
