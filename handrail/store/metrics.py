"""Prometheus metrics, read from Redis: any `serve` process gives the whole picture, even with no worker."""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime

from prometheus_client import generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily, Metric

from handrail.domain.entries import Detail, HandoffEntry, SummaryEntry, TurnEntry
from handrail.domain.signals import WIDGET_CHANNEL
from handrail.store import mail
from handrail.store.connection import Store

BUCKETS = (50, 100, 250, 500, 1000, 2500, 5000, 10_000, 30_000)  # milliseconds
COUNTERS = {
    "turns": ("Turns, by what became of the reply.", ["decision"]),
    "decisions": ("Decisions, once for each of their reasons.", ["decision", "reason"]),
    "handoffs": ("Conversations handed to staff.", ["reason"]),
    "model_fallbacks": ("Turns in which the local tier stood in for the model.", ["cause"]),
    "tool_failures": ("Turns in which every attempt at a tool failed.", ["tool"]),
    "tokens": ("Model tokens.", ["direction"]),
    "ignored_mails": ("Mails that were left unanswered, such as robots'.", ["cause"]),
}


def counts(detail: Detail) -> dict[str, int]:
    """What a report entry adds to each counter. The keys are JSON lists of a counter's name and labels.

    `record.lua` adds them only when the entry is new, so a retry does not count twice.
    """
    added: dict[tuple[str, ...], int] = {}
    if isinstance(detail, TurnEntry):
        decision = detail.decision or "SUPERSEDED"
        added["turns", decision] = 1
        added |= {("decisions", decision, reason): 1 for reason in detail.reasons or ["none"]}
        added |= {("tool_failures", tool): 1 for tool in detail.tool_failures}
        added["millis",] = detail.millis
        added["bucket", next((str(most) for most in BUCKETS if detail.millis <= most), "more")] = 1
        if detail.fallback:
            added["model_fallbacks", detail.fallback] = 1
    if isinstance(detail, TurnEntry | SummaryEntry):
        added |= {("tokens", "input"): detail.tokens.input, ("tokens", "output"): detail.tokens.output}
    if isinstance(detail, HandoffEntry):
        added["handoffs", detail.reason] = 1
    return {json.dumps(name): amount for name, amount in added.items()}


async def count_ignored_mail(store: Store, cause: str) -> None:
    await store.redis.hincrby(store.key("counts"), json.dumps(["ignored_mails", cause]))


def _counters(stored: dict[str, str]) -> Iterator[Metric]:
    totals: defaultdict[str, dict[tuple[str, ...], int]] = defaultdict(dict)
    for field, amount in sorted(stored.items()):
        name, *labels = json.loads(field)
        totals[name][tuple(labels)] = int(amount)
    for name, (meaning, names) in COUNTERS.items():
        counter = CounterMetricFamily(f"handrail_{name}", meaning, labels=names)
        for values, total in totals[name].items():
            counter.add_metric(values, total)
        yield counter
    buckets: list[tuple[str, float]] = []
    so_far = 0
    for most in BUCKETS:
        so_far += totals["bucket"].get((str(most),), 0)
        buckets.append((str(most / 1000), so_far))
    yield HistogramMetricFamily(
        "handrail_turn_seconds",
        "From the start of a turn to its decision.",
        buckets=[*buckets, ("+Inf", sum(totals["bucket"].values()))],
        sum_value=totals["millis"].get((), 0) / 1000,
    )


def _gauge(name: str, meaning: str, label: str, values: dict[str, float]) -> Metric:
    gauge = GaugeMetricFamily(f"handrail_{name}", meaning, labels=[label])
    for key, value in sorted(values.items()):
        gauge.add_metric([key], value)
    return gauge


@dataclass
class _Collected:
    metrics: list[Metric]

    def collect(self) -> list[Metric]:
        return self.metrics


async def exposition(store: Store) -> bytes:
    now, down = await store.run("gauges"), await mail.mailbox_down(store)
    clock = datetime.now(UTC)
    ages = {
        channel: max([0, *((clock - datetime.fromisoformat(at)).total_seconds() for at in times)])
        for channel, times in now["queued_at"].items()
        if channel != WIDGET_CHANNEL  # its replies wait for customers who are away, which is no fault
    }
    gauges = [
        _gauge("oldest_unanswered_seconds", "The longest that a customer has waited.", "on", now["waited"]),
        _gauge("unanswered", "Messages that wait on a worker; conversations on staff.", "on", now["waiting"]),
        _gauge("outbox_age_seconds", "The age of the oldest unsent message.", "channel", ages),
        _gauge("outbox_conversations", "Conversations with an unsent message.", "channel", now["depth"]),
        GaugeMetricFamily("handrail_waits", "Requests that wait for the shop.", now["waits"]),
        GaugeMetricFamily("handrail_oldest_wait_seconds", "The longest of those waits.", now["longest_wait"]),
        GaugeMetricFamily("handrail_worker_up", "1 if a worker has reported in five seconds.", now["worker"]),
        GaugeMetricFamily("handrail_paused", "1 while staff have paused automation.", now["paused"]),
        GaugeMetricFamily("handrail_mailbox_down", "1 if the last look at the mailbox failed.", int(down)),
    ]
    return generate_latest(_Collected([*gauges, *_counters(await store.redis.hgetall(store.key("counts")))]))
