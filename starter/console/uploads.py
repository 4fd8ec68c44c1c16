"""Uploading a file: whom it is for, which file it replaces, and what it would change."""

import asyncio
from collections import Counter, defaultdict
from datetime import UTC, datetime
from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, Field

from handrail.domain.edits import Change
from handrail.errors import Problem
from handrail.knowledge import uploading
from handrail.knowledge.entries import Entry, read_file
from handrail.knowledge.overlay import Overlaid
from handrail.knowledge.terms import check_entries
from handrail.store import edits
from starter.api.auth import Editor
from starter.client.conversations import Conflict
from starter.console.library import Library, library_of
from starter.console.pages import Page, pack_of, render
from starter.console.teaching import Fields, bases, refuse_taken, store_change
from starter.console.terms import stater

router = APIRouter(prefix="/console/knowledge", route_class=Page)

UPLOAD = "/console/knowledge/upload"
MAX_UPLOAD = 5_000_000
LISTED = 200  # entries of each kind in a preview
Meant = Literal["customers", "staff"]


class Sent(BaseModel):
    name: str = Field(min_length=1, max_length=200)
    audience: Meant | None = None  # if not said, that of the file which it replaces
    replaces: str | None = None  # "" for none. A file of the same name is always replaced.
    preview: bool = False
    seen: str | None = None  # the log's head when the preview was made


class Named(BaseModel):
    name: str


class Mark(Named):
    audience: Meant


@router.post("/upload")
async def upload(sent: Annotated[Sent, Query()], request: Request, me: Editor) -> Response:
    """The body is the file. Nothing is kept of a preview, so the file comes again when it is confirmed."""
    data = bytearray()
    async for chunk in request.stream():
        data += chunk
        if len(data) > MAX_UPLOAD:
            raise Problem(f"a file has at most {MAX_UPLOAD // 10**6} MB")
    found = await asyncio.to_thread(read_file, sent.name, bytes(data), pack_of(request).languages)
    if not found:
        raise Problem("the file holds nothing to answer from")
    check_entries(found, pack_of(request))
    if sent.preview:
        values = await asyncio.to_thread(_preview, await library_of(request), sent, found)
        return render(request, "knowledge_upload.html", stated=await stater(request), **values)

    def plan(library: Library) -> Fields:
        fields = _plan(library, sent, found)
        _, after = _foreseen(library, fields)
        kinds = (it.kind for it in uploading.differences(library.overlaid, after, sent.name))
        return fields | {"counts": Counter(kinds)}

    await store_change(request, me.name, plan)
    return Response(status_code=204)


@router.post("/mark", status_code=204)
async def mark(body: Mark, request: Request, me: Editor) -> None:
    def plan(library: Library) -> Fields:
        _check_uploaded(library, body.name)
        ids = sorted(library.overlaid.ids_from(body.name))
        if body.audience == "customers":
            _refuse_rivals(library, ids)
        return {"kind": "mark", "subject": body.name, "audience": body.audience, "ids": ids}

    await store_change(request, me.name, plan)


@router.post("/remove", status_code=204)
async def remove(body: Named, request: Request, me: Editor) -> None:
    def plan(library: Library) -> Fields:
        _check_uploaded(library, body.name)
        now = library.overlaid
        ids = now.ids_from(body.name) - now.uploads[body.name].bases.keys()  # the pack's own come back
        return {"kind": "remove", "subject": body.name, "ids": sorted(ids)}

    await store_change(request, me.name, plan)


def _check_uploaded(library: Library, name: str) -> None:
    if name not in library.overlaid.uploads:
        raise Conflict(f"no uploaded file is named {name}")


def _refuse_rivals(library: Library, ids: list[str]) -> None:
    """While it was for staff, a table could ask what another entry does. Then neither would be sent."""
    entries = (it for id_ in ids for it in library.entries.get(id_, {}).values())
    asked = [q for it in entries if it.audience == "staff" and not it.excerpt for q in it.questions]
    refuse_taken(library, "", asked)


def _plan(library: Library, sent: Sent, found: list[Entry]) -> Fields:
    now = library.overlaid
    if sent.seen not in (None, edits.head(library.log)):
        raise Conflict("someone else changed the knowledge just now; try again")
    replaces = sent.name if sent.name in now.uploads else sent.replaces or None
    if replaces:
        _check_uploaded(library, replaces)
    audience = sent.audience or (now.audiences[replaces] if replaces else "unmarked")
    try:
        fitted = uploading.fit(sent.name, found, now, replaces, for_staff=audience == "staff")
    except uploading.Clash as clash:
        raise Conflict(str(clash)) from clash
    return {
        "kind": "upload",
        "subject": sent.name,
        "audience": audience,
        "replaces": replaces,
        "entries": fitted.entries,
        "unchanged": fitted.unchanged,
        "texts": fitted.replaced,
        "bases": bases(library, {it.id for it in fitted.entries}),
    }


def _foreseen(library: Library, fields: Fields) -> tuple[Change, Overlaid]:
    """The change is laid over the log as it would be once stored, so the two cannot differ."""
    change = Change(id="", author="", at=datetime.now(UTC), **fields)
    return change, library.files.under([*library.log, change])


def _preview(library: Library, sent: Sent, found: list[Entry]) -> dict[str, Any]:
    now, name = library.overlaid, sent.name
    change, after = _foreseen(library, _plan(library, sent, found))
    groups = defaultdict(list)
    for it in uploading.differences(now, after, name):
        groups[it.kind].append(it)
    listed = [*groups["changed"][:LISTED], *groups["added"][:LISTED]]
    written = [it.after for it in listed if it.after and it.after.audience != "staff"]
    alike = [] if name in now.uploads else uploading.lookalikes(name, found, now)
    return {
        "change": change,
        "groups": groups,
        "most": LISTED,
        "overlaps": uploading.overlaps(written, after, name),
        "alike": alike,
        "others": [] if name in now.uploads else sorted(now.uploads, key=lambda it: (it not in alike, it)),
        "undecided": bool(alike) and sent.replaces is None,
        "is_document": found[0].excerpt,
        "seen": edits.head(library.log),
    }
