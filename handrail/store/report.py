"""Reading the report's entries, and adding them up by day."""

from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta, tzinfo
from statistics import median

from pydantic import TypeAdapter

from handrail.domain.entries import Detail, Entry
from handrail.store.connection import Store, millis

MAX_ENTRIES = 100_000
BATCH = 500
_ENTRIES = TypeAdapter(list[Entry])


@dataclass(frozen=True)
class Period:
    """The last so many calendar days, today included."""

    days: int
    zone: tzinfo

    @property
    def dates(self) -> list[date]:
        today = datetime.now(self.zone).date()
        return [today - timedelta(days=back) for back in reversed(range(self.days))]

    @property
    def start(self) -> int:
        return millis(datetime.combine(self.dates[0], time(), self.zone))


@dataclass
class Tally:
    decisions: Counter[str] = field(default_factory=Counter)
    handoffs: Counter[str] = field(default_factory=Counter)
    drafts: Counter[str] = field(default_factory=Counter)
    first_replies: list[float] = field(default_factory=list)
    resolutions: Counter[str] = field(default_factory=Counter)
    # For each flow, how its requests ended, with the slot if they stopped at a question.
    requests: defaultdict[str, Counter[tuple[str, str | None]]] = field(
        default_factory=lambda: defaultdict(Counter)
    )
    automatic: int = 0  # turns whose automatic reply was delivered
    unanswered: int = 0
    tokens: int = 0

    def add(self, detail: Detail) -> None:
        # By its tag, since `isinstance` of a model is slow when it fails.
        if detail.entry == "turn":
            self.tokens += detail.tokens.total
            if detail.decision:
                self.decisions[detail.decision] += 1
            self.automatic += detail.decision == "AUTO_SEND" and detail.delivered is not False
            self.unanswered += bool(detail.unanswered)
        elif detail.entry == "handoff":
            self.handoffs[detail.reason] += 1
        elif detail.entry == "draft":
            self.drafts[detail.outcome] += 1
        elif detail.entry == "first_reply":
            self.first_replies.append(detail.seconds)
        elif detail.entry == "request":
            self.requests[detail.flow][detail.end, detail.slot] += 1
        elif detail.entry == "resolution":
            self.resolutions[detail.resolution] += 1
        else:
            self.tokens += detail.tokens.total

    @property
    def automation(self) -> float | None:
        return self.automatic / self.decisions.total() if self.decisions else None

    @property
    def resolved_alone(self) -> float | None:
        return self.resolutions["alone"] / self.resolutions.total() if self.resolutions else None

    @property
    def undelivered(self) -> int:
        """Turns whose automatic reply failed, was voided, or is not yet known to have arrived."""
        return self.decisions["AUTO_SEND"] - self.automatic

    @property
    def drafts_sent(self) -> int:
        return self.drafts["sent"] + self.drafts["edited"]

    @property
    def edit_rate(self) -> float | None:
        return self.drafts["edited"] / self.drafts_sent if self.drafts_sent else None

    @property
    def first_reply(self) -> float | None:
        return median(self.first_replies) if self.first_replies else None


@dataclass(frozen=True)
class Report:
    whole: Tally
    by_day: dict[date, Tally]
    cut: bool  # the period has more than MAX_ENTRIES, and the oldest are left out


async def entries(store: Store, period: Period, having: Sequence[str] | None = None) -> AsyncIterator[Entry]:
    """The period's entries, newest first. Those of erased conversations are left out.

    With `having`, so are those whose JSON has none of these pieces. Other requests run between batches.
    """
    names = await store.run("entry_names", since=period.start, limit=MAX_ENTRIES)
    for first in range(0, len(names), BATCH):
        found = await store.call(store.redis, "entries", names=names[first : first + BATCH], having=having)
        for entry in _ENTRIES.validate_json(found):
            yield entry


async def read(store: Store, period: Period) -> Report:
    whole, by_day = Tally(), {day: Tally() for day in period.dates}
    async for entry in entries(store, period):
        if tally := by_day.get(entry.at.astimezone(period.zone).date()):
            tally.add(entry.detail)
            whole.add(entry.detail)
    count = await store.redis.zcount(store.key("entries"), period.start, "+inf")
    return Report(whole, by_day, count > MAX_ENTRIES)
