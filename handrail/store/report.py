"""Reading the report's entries, and adding them up by day."""

from collections import Counter, defaultdict
from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta, tzinfo
from statistics import median

from handrail.domain import entries as kinds
from handrail.domain.entries import Detail, Entry
from handrail.store.connection import Store, millis

MAX_ENTRIES = 100_000
BATCH = 500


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
        if isinstance(detail, kinds.HandoffEntry):
            self.handoffs[detail.reason] += 1
        elif isinstance(detail, kinds.DraftEntry):
            self.drafts[detail.outcome] += 1
        elif isinstance(detail, kinds.FirstReplyEntry):
            self.first_replies.append(detail.seconds)
        elif isinstance(detail, kinds.RequestEntry):
            self.requests[detail.flow][detail.end, detail.slot] += 1
        elif isinstance(detail, kinds.ResolutionEntry):
            self.resolutions[detail.resolution] += 1
        else:
            self.tokens += detail.tokens.total
        if isinstance(detail, kinds.TurnEntry):
            self.decisions.update([detail.decision] if detail.decision else [])
            self.automatic += detail.decision == "AUTO_SEND" and detail.delivered is not False
            self.unanswered += bool(detail.unanswered)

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


async def entries(store: Store, period: Period) -> AsyncIterator[Entry]:
    """The period's entries, newest first. Those of erased conversations are left out."""
    index = store.key("entries")
    members = await store.redis.zrevrangebyscore(index, "+inf", period.start, start=0, num=MAX_ENTRIES)
    for first in range(0, len(members), BATCH):
        reads = store.redis.pipeline(transaction=False)
        for member in members[first : first + BATCH]:
            entry_id, _, conversation_id = member.partition(":")
            reads.hget(store.key("entries", conversation_id), entry_id)
        for found in filter(None, await reads.execute()):
            yield Entry.model_validate_json(found)


async def read(store: Store, period: Period) -> Report:
    whole, by_day = Tally(), {day: Tally() for day in period.dates}
    async for entry in entries(store, period):
        if tally := by_day.get(entry.at.astimezone(period.zone).date()):
            tally.add(entry.detail)
            whole.add(entry.detail)
    count = await store.redis.zcount(store.key("entries"), period.start, "+inf")
    return Report(whole, by_day, count > MAX_ENTRIES)
