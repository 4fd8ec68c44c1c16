"""The console's pages with 1,000 conversations and with 10,000, from the request to the last byte."""

import asyncio
import csv
import io
import random
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import httpx2

from benchmarks.wide import backlog
from benchmarks.wide.harness import Row, Times, compared, deployed, median, once, prose
from handrail.settings import Settings
from handrail.store import Store, accounts

USUAL = 1000
PAGES = {
    "the queue": "",
    "the queue, one's own": "?who=mine",
    "search for an order number": "?q=W7000123",
    "search for a rare word": "?q=parrot",
    "search for a common Chinese word": "?q=订单",
    "search for two common words": "?q=order the",
    "search for two common words that never meet": "?q=order 订单",
    "the report": "/report",
    "to review": "/review",
    "export of edited drafts": "/report/edited-drafts.csv",
    "export of unanswered questions": "/report/unanswered-questions.csv",
    "waits": "/waits",
    "terms": "/terms",
    "export of terms": "/terms/export",
    "the team": "/team",
    "a customer's data": "/privacy?customer=u123",
}
KNOWLEDGE = {
    "the knowledge (100 entries)": "/knowledge",
    "finding an entry": "/knowledge?find=return",
    "the knowledge's history": "/knowledge/history",
    "answers for staff to insert": "/answers?q=return",
    "entries like a reviewed question": "/review/entries?q=can I send it back",
}


async def _fill(settings: Settings, chance: random.Random, numbers: range, scale: int) -> str:
    """Gives a ticket to log in with. The last conversation is `scale` times as long as the others."""
    async with Store(settings) as store:
        await backlog.fill(store, chance, numbers[:-1])
        await backlog.fill(store, chance, numbers[-1:], turns=5 * scale)
        return await accounts.issue_ticket(store)


def _longest_stall(http: httpx2.Client) -> float:
    """The slowest answer that anyone else gets from `serve` while it makes the two heaviest pages."""
    with ThreadPoolExecutor() as pool:
        pages, waits = pool.submit(lambda: [http.get(f"/console/{it}") for it in ("report", "review")]), []
        while not (waits and pages.done()):
            waits.append(once(http.get, "/livez"))
        pages.result()
    return max(waits)


def _pages(http: httpx2.Client, paths: dict[str, str]) -> Times:
    return {name: median(http.get, f"/console{path}") for name, path in paths.items()}


def _knowledge(http: httpx2.Client, chance: random.Random, entries: int) -> Times:
    sheet = io.StringIO()
    rows = [(f"Model {n}: {prose(chance)}", prose(chance, 3)) for n in range(entries)]
    csv.writer(sheet).writerows([("question", "answer"), *rows])
    upload = partial(http.post, "/console/knowledge/upload", content=sheet.getvalue())
    file = {"name": "faq.csv", "audience": "customers"}
    return {
        "an upload's preview (100 entries)": once(upload, params=file | {"preview": "true"}),
        "the upload": once(upload, params=file),
    } | _pages(http, KNOWLEDGE)


def measure(seed: int) -> list[Row]:
    chance, times = random.Random(seed), []
    with deployed() as (http, settings):
        for scale, numbers in ((1, range(USUAL)), (10, range(USUAL, 10 * USUAL))):
            http.get(f"/console/login/{asyncio.run(_fill(settings, chance, numbers, scale))}")
            one = {"a conversation (10 messages)": f"/conversations/c{numbers[-1]}"}
            times.append(_pages(http, one | PAGES))
            times[-1]["others' longest wait during report and review"] = _longest_stall(http)
        for each, entries in zip(times, (100, 1000), strict=True):
            each.update(_knowledge(http, chance, entries))
    return compared(*times)
