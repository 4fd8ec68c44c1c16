"""The Knowledge pages, which any member of staff may read."""

import asyncio
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Request, Response

from handrail.domain import knowledge
from handrail.domain.base import Language
from handrail.domain.edits import Change, in_force
from handrail.knowledge.entries import MAX_QUESTION, Entry
from handrail.knowledge.languages import language_of
from handrail.knowledge.overlay import fingerprint
from handrail.language.text import normalise
from handrail.store import ingress, terms, trials
from handrail.store.accounts import Staff
from starter.api.auth import Desk
from starter.console import words
from starter.console.differences import differences
from starter.console.library import Library, library_of
from starter.console.pages import Me, Number, Page, pack_of, paged, render_for
from starter.console.terms import stater, today
from starter.console.uploads import MAX_UPLOAD

router = APIRouter(prefix="/console/knowledge", route_class=Page)

Only = Literal["all", "edited", "outdated", "retired"]


async def _render(me: Staff, request: Request, tab: str, library: Library, **values: Any) -> Response:
    shared = {"place": "knowledge", "tab": tab, "library": library, "editor": me.role != "agent"}
    return await render_for(me, request, f"knowledge_{tab}.html", max_upload=MAX_UPLOAD, **shared, **values)


def _find(library: Library, query: str, only: Only, language: Language) -> list[Entry]:
    """Those with every word: by matches in a question, latest change, and the reader's language."""
    wanted, latest = normalise(query).split(), library.latest
    found = [
        (-sum(word in asked for word in wanted), entry)
        for entry, asked, everything in library.searchable
        if (entry.id not in library.entries) == (only == "retired")
        and (only != "edited" or entry.id in latest)
        and (only != "outdated" or entry.language in library.overlaid.outdated.get(entry.id, ()))
        and all(word in everything or word == entry.id.lower() for word in wanted)
    ]
    found.sort(key=lambda it: (it[0], -latest.get(it[1].id, -1), it[1].language != language))
    return [entry for _, entry in found]


@router.get("")
async def listing(
    request: Request,
    me: Me,
    find: Annotated[str, Query(max_length=200)] = "",
    only: Only = "all",
    file: Annotated[str, Query(max_length=200)] = "",
    page: Number = 1,
) -> Response:
    library = await library_of(request)
    found = await asyncio.to_thread(_find, library, find, only, words.language_of(request))
    if file:
        ids = library.overlaid.ids_from(file)
        found = [it for it in found if it.id in ids]
    stale = {id_ for it in library.log if it.id in library.overlaid.stale for id_ in it.entry_ids}
    shown = {"stale": stale, "stated": await stater(request), **paged(found, page)}
    return await _render(me, request, "list", library, find=find, only=only, file=file, **shown)


@router.get("/files")
async def files(request: Request, me: Me) -> Response:
    return await _render(me, request, "files", await library_of(request))


def _history(library: Library, entry_id: str | None, page: int) -> dict[str, Any]:
    """Latest first, each with the change that it comes down to: itself, or for an undo what was undone."""
    roots: dict[str, tuple[Change, bool]] = {}
    rows = []
    for change in library.log:
        root, restores = (
            roots.get(change.subject, (change, False)) if change.kind == "undo" else (change, False)
        )
        roots[change.id] = root, restores = root, not restores
        if entry_id is None or entry_id in root.entry_ids:
            rows.append((change, root, restores))
    shown = paged(rows[::-1], page)
    compared = {it.id: differences(root, entry_id, not restores) for it, root, restores in shown["items"]}
    return {"standing": {it.id for it in in_force(library.log)}, "compared": compared, **shown}


@router.get("/entry")
async def entry(request: Request, me: Me, id: str = "", page: Number = 1) -> Response:
    """With no id, the form for a new one."""
    library = await library_of(request)
    translations = library.entries.get(id, {})
    return await _render(
        me,
        request,
        "entry",
        library,
        id=id,
        translations=translations,
        retired=[it for it in library.overlaid.retired if it.id == id],
        seen=fingerprint(translations.values()),
        unwritten=[language for language in pack_of(request).languages if language not in translations],
        **await asyncio.to_thread(_history, library, id, page),
    )


@router.get("/history")
async def history(request: Request, me: Me, page: Number = 1) -> Response:
    library = await library_of(request)
    return await _render(
        me, request, "history", library, **await asyncio.to_thread(_history, library, None, page)
    )


@router.get("/try")
async def trial(
    request: Request, desk: Desk, me: Me, ask: Annotated[str, Query(max_length=MAX_QUESTION)] = ""
) -> Response:
    tried = None
    if (ask := ask.strip()) and await ingress.has_worker(desk.store):
        edited, day = await terms.read(desk.store), today(pack_of(request))
        query = knowledge.Query(
            text=ask, language=language_of(ask, pack_of(request).languages), terms=edited, today=day
        )
        tried = await trials.ask(desk.store, query)
    return await _render(me, request, "try", await library_of(request), ask=ask, tried=tried)
