"""Customers arrive in waves, and each wave meets a fault."""

import asyncio
import math
import random
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

import httpx2

from benchmarks.faults.calls import PATIENCE, insist, until
from benchmarks.faults.cast import (
    Case,
    Parcel,
    add_mail,
    add_returns_and_staff,
    add_spanish,
    crowd,
    linger,
    new_case,
    waves,
)
from benchmarks.faults.check import Story, check
from benchmarks.faults.cluster import TOKEN, Backend, Cluster, cluster, released_source, start
from benchmarks.faults.lead import Lead
from benchmarks.faults.mail import Postman
from benchmarks.faults.people import CHANNEL, Customer, Gateways, conversations
from benchmarks.faults.plan import BRIEF, KILLS, MAIL, MIXED, UPGRADE, Fault, deal
from benchmarks.faults.saboteur import Landed, Saboteur
from benchmarks.faults.shop import QUIRKS
from handrail.domain.base import Json, Model
from tests.standins.mailbox import DOVECOT

PROBES = 3  # long conversations that ask something just as a fault lands
PACE = 1.5  # seconds, on average, from one fault of a mixed campaign to the next
AHEAD = 48  # a fault whose target is busy is passed by at most this many, so that the mix stays even
CATCH_UP_SECONDS = 60  # of lost pace that is made up afterwards
BACKLOG_SECONDS = 30  # no fault begins while a customer has waited this long, or none would ever be served
ON_THE_RELEASE = 12  # faults before the upgrade, at most
CROWD, CROWD_PACE = 60, 0.6  # customers who arrive around the upgrade, at most, and the seconds between them
TERMS_SECONDS = 5  # within which a changed term is in force, and a new `serve` has opened its mailbox
Wave = tuple[Fault, list[Case]]


@dataclass
class Plan:
    """The faults in order, each with the customers who meet it. Only a mixed campaign has an upgrade."""

    before: list[Wave]
    crowd: list[Case]
    after: list[Wave]
    pace: float = PACE
    stop_at: float = math.inf  # on the monotonic clock. No fault begins later.


class Result(Model):
    faults: dict[str, list[str]]
    landed: list[Landed]
    recoveries: list[float]  # for each worker killed, seconds until everyone then waiting had an answer
    offered_again: int
    changes_of_terms: int
    cases: list[Case]
    stories: list[Story]
    ledger: list[Json]

    @property
    def endings(self) -> Counter[str]:
        return Counter(story.told for story in self.stories if story.told)

    @property
    def counted(self) -> list[Landed]:
        return [fault for fault in self.landed if fault.in_flight]


async def _read_back(api: httpx2.AsyncClient, customer: Customer) -> None:
    """Read the conversation's transcript into its story, once it is idle or a minute has passed."""
    story = customer.story
    for _ in range(120):
        found = (await insist(api, "GET", f"/v1/conversations/{story.id}?limit=5000")).json()
        story.transcript = found.get("messages", [])
        story.waits = [wait["kind"] for wait in found.get("waits", [])]
        story.waiting = any(task["state"] == "WAITING" for task in found.get("tasks", []))
        await customer.look()
        unsent = ["queued", "leased"]
        if customer.mail:
            customer.mail.recognise(story.transcript)
            unsent += ["unknown", "failed"]
        if not (found.get("working") or any(m["status"] in unsent for m in story.transcript)):
            return
        await asyncio.sleep(0.5)


async def _last_words(on: Cluster, everyone: list[Customer]) -> None:
    """Give late commits time to land, and Handrail time to see them and say so."""
    await asyncio.sleep(
        max((QUIRKS[each.case.quirk].late for each in everyone if each.case.quirk), default=0)
    )
    ledger, deadline = on.ledger(), time.monotonic() + PATIENCE / 2
    untold = [each for each in everyone if each.story.last_calls(ledger)]
    while (untold := [each for each in untold if each.story.told != "done"]) and time.monotonic() < deadline:
        await asyncio.gather(asyncio.sleep(0.1), *(each.look() for each in untold))


def _draw(customers: int, faults: int, seed: int, mixed: bool) -> tuple[Plan, list[Case]]:
    """The cases begin with the probes."""
    draw = random.Random(seed)
    early = min(ON_THE_RELEASE, (faults - len(UPGRADE)) // 3)
    if mixed:
        later = deal((MAIL if DOVECOT else ()) + MIXED + BRIEF, faults - len(UPGRADE) - early, draw)
        dealt = deal(MIXED, early, draw) + later
    else:
        dealt = deal(KILLS, faults, draw)
    arrivals = waves(dealt, range(PROBES, PROBES + customers), draw, mixed)
    probes = [new_case("probe", number, draw) for number in range(PROBES)]
    cases = probes + [case for wave in arrivals for case in wave]
    paired = list(zip(dealt, arrivals, strict=True))
    if not mixed:
        # One return, with a quick parcel, so that even the shortest campaign has a wait and a second call.
        for case in [wave[0] for fault, wave in paired if fault.moment == "after commit" and wave][:1]:
            case.tool, case.parcel = "refund_items", Parcel("received", "prompt", seconds=0)
        if DOVECOT and Fault("kill", "api") in dealt:  # and the first kill of `serve` meets a mail
            place, writer = dealt.index(Fault("kill", "api")), new_case("customer", len(cases), draw)
            writer.mail = "known"
            paired[place] = MAIL[0], [writer, *arrivals[place]]
            cases.append(writer)
        return Plan([], [], paired), cases
    plan = Plan(paired[:early], crowd(arrivals, min(CROWD, customers // 3), draw), paired[early:])
    linger([case for wave in arrivals[:early] for case in wave] + plan.crowd[: len(plan.crowd) // 3], draw)
    add_returns_and_staff(latecomers := [case for _, wave in plan.after for case in wave], draw)
    add_spanish(latecomers, draw)
    if DOVECOT:
        add_mail(plan.after, draw)
    return plan, cases


async def _in_turn(plan: Plan, admit: Callable[[list[Case]], None], saboteur: Saboteur) -> None:
    """One fault at a time, so that the failover from a killed worker can be timed."""
    for fault, cases in plan.after:
        if time.monotonic() > plan.stop_at:
            return
        if timed := fault == Fault("kill", "worker"):
            await saboteur.calm()
        admit(cases)
        await (saboteur.fail_over if timed else saboteur.strike)(fault)


async def _overlapping(
    plan: Plan, some: list[Wave], admit: Callable[[list[Case]], None], saboteur: Saboteur
) -> None:
    """Every few seconds, the first of the faults that can be made beside those under way."""
    waiting, striking = list(some), dict[asyncio.Task[None], Fault]()
    due = time.monotonic()

    def ready() -> Wave | None:
        busy = {fault.needs for fault in striking.values()}
        return next((wave for wave in waiting[:AHEAD] if wave[0].needs not in busy), None)

    async with asyncio.TaskGroup() as strikes:
        while waiting and time.monotonic() < plan.stop_at:
            await saboteur.calm(BACKLOG_SECONDS)
            if await until(ready, plan.pace) and (wave := ready()):
                waiting.remove(wave)
                admit(wave[1])
                striking[task := strikes.create_task(saboteur.strike(wave[0]))] = wave[0]
                task.add_done_callback(striking.pop)
                due = max(due + plan.pace, time.monotonic() - CATCH_UP_SECONDS)
                await asyncio.sleep(max(due - time.monotonic(), plan.pace / 3))


async def _upgrade(
    cases: list[Case], admit: Callable[[list[Case]], None], saboteur: Saboteur, adopting: asyncio.Event
) -> None:
    """Customers arrive one by one throughout, so that the upgrade finds them at every stage."""

    async def arrive(some: list[Case]) -> None:
        for case in some:
            admit([case])
            await asyncio.sleep(CROWD_PACE)

    half = len(cases) // 2
    await saboteur.calm(BACKLOG_SECONDS)
    await arrive(cases[:half])
    await asyncio.gather(arrive(cases[half:]), saboteur.upgrade(adopting))


async def _play(
    plan: Plan, everyone: list[Customer], on: Cluster, lead: Lead, seed: int, mixed: bool
) -> Saboteur:
    """Start each wave of customers and make its fault. Returns once every conversation has ended."""
    adopting, asking = asyncio.Event(), dict[Customer, asyncio.Task[None]]()
    shop = httpx2.AsyncClient(base_url=f"http://{urlsplit(on.shop.url).netloc}", timeout=20, trust_env=False)
    async with shop, asyncio.TaskGroup() as talking:

        def admit(cases: list[Case]) -> None:
            orders = {case.order for case in cases}
            for customer in everyone:
                if customer.case.order in orders:
                    talking.create_task(converse(customer))

        async def converse(customer: Customer) -> None:
            saboteur.present.add(customer)
            await customer.converse(shop, on.ledger, adopting)
            saboteur.present.remove(customer)

        def probe() -> None:
            for each in everyone[:PROBES]:
                # One that was left unanswered asks no more, so that it stays unfinished.
                if each.story.finished and (each not in asking or asking[each].done()):
                    asking[each] = talking.create_task(each.track())

        saboteur = Saboteur(on, everyone, probe, seed)
        saboteur.present.update(everyone[:PROBES])
        if mixed:
            await _overlapping(plan, plan.before, admit, saboteur)
            await _upgrade(plan.crowd, admit, saboteur, adopting)
        await lead.change()
        changing = talking.create_task(lead.keep_changing())
        if mixed:
            await asyncio.sleep(TERMS_SECONDS)
            await _overlapping(plan, plan.after, admit, saboteur)
        else:
            await _in_turn(plan, admit, saboteur)
        changing.cancel()
    return saboteur


def _process_faults(on: Cluster, saboteur: Saboteur, folder: Path) -> dict[str, list[str]]:
    """Save Handrail's logs, and find the processes that crashed and the lines that leak an address."""
    ours = [on.api, *on.workers]
    logs = [line for each in ours for line in each.output().splitlines()]
    (folder / "handrail.log").write_text("\n".join(logs))
    return {
        "processes crashed": saboteur.crashes + [each.name for each in ours if not each.pid],
        "addresses logged": [line for line in logs if any(w in line for w in ("Maple", "漕溪", r"\u6f15"))],
    }


def _client(on: Cluster, errors: list[str]) -> httpx2.AsyncClient:
    async def note(answer: httpx2.Response) -> None:
        if answer.is_server_error and answer.status_code != 503:
            errors.append(f"{answer.status_code} from {answer.request.url.path}")

    return httpx2.AsyncClient(
        base_url=on.api.url,
        headers={"Authorization": f"Bearer {TOKEN}"},
        timeout=20,
        limits=httpx2.Limits(max_connections=None, max_keepalive_connections=20),
        trust_env=False,
        event_hooks={"response": [note]},
    )


async def run(
    folder: Path,
    customers: int,
    faults: int,
    seed: int,
    backend: Backend = "mcp",
    mixed: bool = False,
    pace: float = PACE,
    minutes: float = math.inf,
) -> Result:
    """Unless it is `mixed`, a campaign has only kills, and no upgrade, takeovers or widget.

    After `minutes`, no more faults begin and no more customers come. Those who have come are judged.
    """
    plan, cases = _draw(customers, faults, seed, mixed)
    plan.pace, plan.stop_at = pace, time.monotonic() + minutes * 60
    errors: list[str] = []
    async with cluster(folder, cases, backend, relayed=mixed) as on:
        release = released_source(folder) if mixed else None
        for process in (on.api, *on.workers):
            process.release = release
        await start(on.temporal, on.redis)
        await start(on.api, *on.workers)
        async with _client(on, errors) as api, asyncio.TaskGroup() as tasks:
            everyone = [each for case in cases for each in conversations(api, on.box, case, seed)]
            gateways = Gateways(api, everyone)
            carrying = [tasks.create_task(gateways.run(seed + number)) for number in (1, 2)]
            lead, strays = Lead(api), list[str]()
            if on.box:
                postman = Postman(on.box, {each.case.address: each.mail for each in everyone if each.mail})
                carrying.append(tasks.create_task(postman.run()))
                strays = postman.strays
            await insist(api, "POST", "/v1/outbox/claim", {"channel": CHANNEL})  # marks the channel as online
            await asyncio.gather(*(probe.track() for probe in everyone[:PROBES]))
            saboteur = await _play(plan, everyone, on, lead, seed, mixed)
            everyone = [each for each in everyone if each.story.posted]
            await _last_words(on, everyone)
            for first in range(0, len(everyone), 10):
                await asyncio.gather(*(_read_back(api, each) for each in everyone[first : first + 10]))
            for task in carrying:
                task.cancel()
        stories = [each.story for each in everyone]
        return Result(
            faults=check(stories, on.ledger())
            | _process_faults(on, saboteur, folder)
            | {"server errors": errors, "mails to strangers": strays, "changes of terms lost": lead.lost},
            landed=saboteur.landed,
            recoveries=saboteur.recoveries,
            offered_again=gateways.offered_again,
            changes_of_terms=len(lead.changes),
            cases=list({each.case.order: each.case for each in everyone}.values()),
            stories=stories,
            ledger=on.ledger(),
        )
