"""The report page and its exports."""

import asyncio
import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date
from typing import Annotated, Literal
from zoneinfo import ZoneInfo

from fastapi import APIRouter, Depends, Query, Request, Response

from handrail.domain import review
from handrail.domain.entries import DraftEntry, Entry
from handrail.store import ratings, report, reviews
from handrail.store.report import Period, Tally
from starter.api.auth import Desk
from starter.console.pages import Me, Page, pack_of, render_for
from starter.console.satisfaction import satisfaction
from starter.console.words import Words, language_of

router = APIRouter(prefix="/console/report", route_class=Page)

Export = Literal["edited-drafts", "unanswered-questions"]
Rows = Iterator[tuple[Entry, list[str]]]
WHY = {"unanswered": "no answer", "weak": "weak match", "not_understood": "not understood"}
# Cells that a spreadsheet would not leave as text. It runs some as formulas. Others it reads as a number or
# a date, and so drops leading zeros, rounds a long id, or makes 1e5 into 100000.
NOT_TEXT = re.compile(r"\s*[=+\-@]|[\t\r]|\W*\d[\d\WeETZ]*$")


async def _period(request: Request, days: Annotated[int, Query(ge=1, le=90)] = 14) -> Period:
    return Period(days, ZoneInfo(pack_of(request).timezone))


Days = Annotated[Period, Depends(_period)]


@dataclass(frozen=True)
class Plot:
    whole: float | None
    by_day: dict[date, float | None]
    top: float  # of the axis
    show: Callable[[float], str]


def _round_up(value: float, unit: float) -> float:
    """Round up to a top for the axis whose midpoint is also a round number of units."""
    steps = (step * unit * 10.0**power for power in range(15) for step in (2, 4, 6, 10))
    return next(step for step in steps if step >= value)


def _plots(found: report.Report, t: Words) -> dict[str, Plot]:
    def duration(seconds: float) -> str:
        if seconds < 120:
            return t("seconds", f"{round(seconds, 2 if seconds < 1 else 1):g}")
        return t("minutes", f"{round(seconds / 60, 1):g}")

    def plot(read: Callable[[Tally], float | None], show: Callable[[float], str], top: float = 0) -> Plot:
        by_day = {day: read(tally) for day, tally in found.by_day.items()}
        highest = max(value or 0 for value in by_day.values())
        unit = 60 if show is duration and highest > 120 else 1
        return Plot(read(found.whole), by_day, top or _round_up(highest, unit), show)

    percent, count = "{:.0%}".format, "{:,.0f}".format
    return {
        "resolved_alone": plot(lambda tally: tally.resolved_alone, percent, top=1),
        "automation": plot(lambda tally: tally.automation, percent, top=1),
        "edit_rate": plot(lambda tally: tally.edit_rate, percent, top=1),
        "first_reply": plot(lambda tally: tally.first_reply, duration),
        "tokens": plot(lambda tally: tally.tokens or None, count),
        "handoffs": plot(lambda tally: tally.handoffs.total(), count),
    }


@router.get("")
async def page(request: Request, desk: Desk, me: Me, period: Days) -> Response:
    found = await report.read(desk.store, period)
    plots = _plots(found, Words(language_of(request)))
    return await render_for(
        me,
        request,
        "report.html",
        report=found,
        plots=plots,
        rated=satisfaction(await ratings.since(desk.store, period.start)),
        days=period.days,
        most=report.MAX_ENTRIES,
    )


def _edited_drafts(entries: list[Entry]) -> Rows:
    for entry in entries:
        draft = entry.detail
        if (
            isinstance(draft, DraftEntry)
            and draft.suggestion
            and draft.final
            and draft.final != draft.suggestion
        ):
            yield entry, [draft.question, draft.suggestion, draft.final, draft.agent or ""]


def _unanswered(entries: list[Entry]) -> Rows:
    return ((entry, [doubt.words, WHY[doubt.kind]]) for entry, doubt in review.unanswered(entries))


EXPORTS: dict[Export, tuple[list[str], Callable[[list[Entry]], Rows]]] = {
    "edited-drafts": (["question", "suggestion", "final", "agent"], _edited_drafts),
    "unanswered-questions": (["question", "why"], _unanswered),
}


def _as_text(cell: str) -> str:
    return f"'{cell}" if NOT_TEXT.match(unicodedata.normalize("NFKC", cell)) else cell


def _sheet(export: Export, entries: list[Entry], period: Period) -> bytes:
    text = io.StringIO()
    sheet = csv.writer(text, quoting=csv.QUOTE_ALL)
    columns, rows = EXPORTS[export]
    sheet.writerow(["time", "conversation", *columns])
    for entry, cells in rows(entries):
        at = entry.at.astimezone(period.zone).isoformat(" ", "seconds")
        sheet.writerow([at, *map(_as_text, [entry.conversation_id, *cells])])
    # Without the byte order mark, Excel reads Chinese as the system's code page.
    return text.getvalue().encode("utf-8-sig")


@router.get("/{export}.csv")
async def download(export: Export, desk: Desk, _: Me, period: Days) -> Response:
    entries = [it async for it in reviews.telling(desk.store, period)]
    sheet = await asyncio.to_thread(_sheet, export, entries, period)
    saving = {"Content-Disposition": f'attachment; filename="{export}-{period.dates[-1]}.csv"'}
    return Response(sheet, headers=saving, media_type="text/csv")
