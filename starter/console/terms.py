"""The Terms page. Any member of staff may read it, and an admin changes a term through `/v1/terms`."""

from collections import defaultdict
from collections.abc import Callable
from datetime import UTC, date, datetime

from fastapi import APIRouter, Request, Response

from handrail.domain import hours, stating
from handrail.domain.base import Language
from handrail.domain.pack import Pack
from handrail.domain.stating import Stated
from handrail.domain.terms import HOURS, BadValue, Edited
from handrail.knowledge.entries import Entry
from handrail.knowledge.languages import language_of as written_in
from handrail.packfiles.terms import exported, flows_using
from handrail.store import terms
from starter.api.auth import Admin, Desk
from starter.client import terms as changing
from starter.client.conversations import Conflict
from starter.console.library import library_of
from starter.console.pages import Me, Number, Page, pack_of, paged, render_for
from starter.console.words import language_of

router = APIRouter(prefix="/console/terms", route_class=Page)


def today(pack: Pack) -> date:
    return hours.local(pack, datetime.now(UTC)).date()


def as_told(entry: Entry, pack: Pack, edited: Edited) -> str | None:
    """The answer as a customer gets it. None if it names a term that the pack lacks."""
    answer, _ = entry.styled()
    if not stating.mentioned(answer):
        return answer
    try:
        return Stated(pack, edited, entry.language, today(pack)).fill(answer)
    except stating.UnknownTerm:
        return None


async def stater(request: Request) -> Callable[[str], str]:
    """Puts the values in force into an answer. One that names an unknown term is left as written."""
    pack, edited = pack_of(request), await terms.read(request.app.state.conversations.store)

    def stated(answer: str) -> str:
        try:
            return Stated(pack, edited, written_in(answer, pack.languages), today(pack)).fill(answer)
        except stating.UnknownTerm:
            return answer

    return stated


def _marked(entry: Entry, name: str, stated: Stated) -> list[tuple[str, bool]]:
    """The answer in pieces, each with whether it is this term's value."""
    return [
        (stated.words(piece), piece.partition(".")[0] == name) if index % 2 else (piece, False)
        for index, piece in enumerate(stating.MENTION.split(entry.answer))
    ]


def _answers(
    entries: list[Entry], pack: Pack, edited: Edited, first: Language
) -> tuple[dict[str, list[tuple[Entry, list[tuple[str, bool]]]]], list[Entry]]:
    """By term, the answers that state it. Also those that name a term which the pack lacks."""
    using, broken = defaultdict(list), []
    for entry in sorted(entries, key=lambda it: it.language != first):
        names = stating.mentioned(entry.answer)
        if names and as_told(entry, pack, edited) is None:
            broken.append(entry)
            continue
        for name in names:
            using[name].append(
                (entry, _marked(entry, name, Stated(pack, edited, entry.language, today(pack))))
            )
    return using, broken


@router.get("")
async def page(request: Request, desk: Desk, me: Me, page: Number = 1) -> Response:
    pack, edited, language = pack_of(request), await terms.read(desk.store), language_of(request)
    answers, broken = _answers((await library_of(request)).overlaid.entries, pack, edited, language)
    history, opening = await terms.history(desk.store), edited.hours or pack.hours
    return await render_for(
        me,
        request,
        "terms.html",
        place="terms",
        lost=edited.lost,
        now=stating.values(pack, edited),
        own=stating.values(pack, Edited()),
        words=Stated(pack, edited, language, date.min).value_in_words,
        flows=flows_using(pack) | {HOURS: []},
        answers=answers,
        broken=broken,
        week=hours.WEEK,
        holidays=stating.runs_of_days(opening.holidays if opening else []),
        latest={it.name: it.id for it in reversed(history)},
        **paged(history, page),
    )


@router.get("/export")
async def export(request: Request, desk: Desk, _: Me) -> Response:
    text = exported(pack_of(request), await terms.read(desk.store))
    headers = {"Content-Disposition": 'attachment; filename="terms.yaml"'}
    return Response(text, media_type="application/yaml", headers=headers)


@router.post("/undo/{change}", status_code=204)
async def undo(change: str, request: Request, desk: Desk, me: Admin) -> None:
    try:
        await changing.undo(desk, pack_of(request), me.name, change)
    except (BadValue, stating.UnknownTerm) as error:
        raise Conflict("the pack no longer allows the earlier value") from error


@router.post("/confirm", status_code=204)
async def confirm(desk: Desk, _: Admin) -> None:
    await changing.confirm(desk)
