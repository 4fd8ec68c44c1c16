"""The kinds of fault, and the order in which a campaign deals them."""

import random
from dataclasses import dataclass
from typing import Literal

How = Literal["kill", "freeze", "reset", "black-hole", "renumber", "drop", "upgrade"]
Target = Literal["worker", "workers", "api", "temporal", "redis", "shop", "imap", "smtp"]
# "mid-call" is as a worker's request leaves for the shop. "after commit" is between the shop's saving a
# write and its answer. A fault on one worker at either moment hits the worker that made the call.
# "mid-sweep" is while a new worker replaces the release's runs, and "mid-adoption" while it reads them.
# "after fetch" is just as a mail has reached `serve`, which has yet to signal it or to note that it has.
Moment = Literal["", "mid-call", "after commit", "after fetch", "mid-sweep", "mid-adoption"]


@dataclass(frozen=True)
class Fault:
    how: How
    target: Target
    moment: Moment = ""
    only: Literal["one worker", "api"] | None = None  # a cut that leaves the other processes connected
    brief: bool = False  # over before any timeout

    def __str__(self) -> str:
        words = self.how, self.target, self.only and f"for {self.only}", self.moment, self.brief * "briefly"
        return " ".join(filter(None, words))

    @property
    def needs(self) -> str:
        """What no other fault may have meanwhile."""
        return self.target.replace("workers", "worker")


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
    Fault("black-hole", "temporal", "after commit", only="one worker"),
    Fault("reset", "redis"),
    Fault("kill", "api"),
    Fault("freeze", "worker"),
    Fault("black-hole", "shop", "mid-call"),
    Fault("reset", "temporal"),
    Fault("kill", "redis"),
    Fault("freeze", "redis"),
    Fault("black-hole", "redis", "mid-call", only="one worker"),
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
    Fault("reset", "redis", "after commit", only="one worker"),
)
# While the faults above last, little gets done. These fall between them, on work that is moving.
BRIEF = (
    *(
        Fault("reset", server, "mid-call", "one worker", brief=True)
        for server in ("temporal", "redis", "shop")
    ),
    *(Fault("reset", server, only="one worker", brief=True) for server in ("temporal", "redis")),
    *(Fault("reset", server, only="api", brief=True) for server in ("temporal", "redis")),
    *(Fault("black-hole", server, only="api", brief=True) for server in ("temporal", "redis")),
    *(Fault("black-hole", server, only="one worker", brief=True) for server in ("temporal", "redis", "shop")),
    *(Fault("freeze", server, brief=True) for server in ("worker", "api", "temporal", "redis", "shop")),
    Fault("reset", "shop", brief=True),
)
# These count only if they meet a customer who writes by mail. The release has no such channel.
MAIL = (
    Fault("kill", "api", "after fetch"),
    Fault("renumber", "imap"),
    Fault("kill", "imap"),
    Fault("reset", "imap", "after fetch"),
    Fault("drop", "smtp"),
    Fault("kill", "smtp"),
)
UPGRADE = (  # always in this order
    Fault("upgrade", "workers", "after commit"),
    Fault("kill", "worker", "mid-sweep"),
    Fault("freeze", "worker", "mid-sweep"),
    Fault("kill", "worker", "mid-adoption"),
    Fault("upgrade", "api"),
)


def deal(kinds: tuple[Fault, ...], count: int, draw: random.Random) -> list[Fault]:
    """Round after round of every kind, so that a run which is cut short has the same mix."""
    plan: list[Fault] = []
    while some := list(kinds[: count - len(plan)]):
        draw.shuffle(some)
        plan += some
    return plan
