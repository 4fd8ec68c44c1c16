"""What an editor does to the knowledge. Each change is checked against the knowledge as it stands."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request
from pydantic import BaseModel

from handrail.domain.base import Language, digest
from handrail.domain.edits import Written
from handrail.errors import Problem
from handrail.knowledge.entries import Entry, language_of, read_file
from handrail.knowledge.index import already_asked
from handrail.knowledge.overlay import fingerprint
from handrail.knowledge.terms import check_answer, check_entries
from handrail.language.text import normalise
from handrail.store import edits
from starter.api.auth import Desk, Editor
from starter.client.conversations import Conflict
from starter.console.library import Library, library_of
from starter.console.pages import Page, pack_of

router = APIRouter(prefix="/console/knowledge", route_class=Page)

UPLOAD = "/console/knowledge/upload"
MAX_UPLOAD = 5_000_000
Fields = dict[str, Any]


class Seen(BaseModel):
    id: str = ""  # none for a new entry
    seen: str = ""  # the entry's fingerprint when its page was loaded


class Form(Seen):
    language: Language | None = None
    questions: str  # one on each line
    answer: str


class Undo(BaseModel):
    change: str


async def store_change(request: Request, author: str, plan: Callable[[Library], Fields]) -> str:
    """Store the change that `plan` makes, and give its id. If overtaken, it plans again."""
    store = request.app.state.conversations.store
    for _ in range(5):
        library = await library_of(request)
        fields = await asyncio.to_thread(plan, library)
        before = await asyncio.to_thread(_replaced, library, fields)
        with suppress(edits.Overtaken):
            return await edits.append(store, author, edits.head(library.log), before=before, **fields)
    raise Conflict("someone else changed the knowledge just now; try again")


def _replaced(library: Library, fields: Fields) -> list[Written]:
    """It is stored with the change, since the files that it came from may be rewritten."""
    found = list(library.entries[fields["subject"]].values()) if fields["kind"] == "retire" else []
    for new in fields.get("entries", []):
        old = library.entries.get(new.id, {}).get(language_of(new.answer))
        if old and (fields["kind"] == "edit" or (old.questions, old.answer) != (new.questions, new.answer)):
            found.append(old)
    return [Written(id=it.id, questions=it.questions, answer=it.answer) for it in found]


def _check_seen(library: Library, body: Seen) -> None:
    if body.id not in library.entries or fingerprint(library.entries[body.id].values()) != body.seen:
        raise Conflict("the entry has changed since this page was loaded")


def _bases(library: Library, ids: set[str]) -> dict[str, str]:
    return {id_: fingerprint(library.in_files[id_].values()) for id_ in ids & library.in_files.keys()}


def _letters(question: str) -> str:
    return "".join(filter(str.isalnum, normalise(question))) or question


def _owners(library: Library) -> dict[str, Entry]:
    return {_letters(q): it for it in library.overlaid.entries if not it.excerpt for q in it.questions}


def refuse_taken(library: Library, entry_id: str, questions: list[str]) -> None:
    """Two answers to one question conflict, and then neither is sent."""
    own = {asked for it in library.entries.get(entry_id, {}).values() for asked in it.questions}
    others = [it for it in library.overlaid.entries if it.id != entry_id]
    if taken := already_asked(others, [asked for asked in questions if asked not in own]):
        raise Conflict(f"another entry already answers: {taken}")


@router.post("/save")
async def save(body: Form, request: Request, me: Editor) -> dict[str, str]:
    entry = edits.written(body.questions.splitlines(), body.answer, body.id)
    check_answer(entry.answer, pack_of(request))
    language = language_of(entry.answer)

    def plan(library: Library) -> Fields:
        if body.id:
            _check_seen(library, body)
            if language != body.language:
                raise Conflict("the answer is not in this form's language")
        refuse_taken(library, entry.id, entry.questions)
        kind = "edit" if body.id else "add"
        return {"kind": kind, "subject": entry.id, "entries": [entry], "bases": _bases(library, {entry.id})}

    await store_change(request, me.name, plan)
    return {"id": entry.id}


@router.post("/retire", status_code=204)
async def retire(body: Seen, request: Request, me: Editor) -> None:
    def plan(library: Library) -> Fields:
        _check_seen(library, body)
        titles = [entry.questions[0] for entry in library.entries[body.id].values()]
        return {"kind": "retire", "subject": body.id, "texts": titles, "bases": _bases(library, {body.id})}

    await store_change(request, me.name, plan)


@router.post("/undo", status_code=204)
async def undo(body: Undo, desk: Desk, me: Editor) -> None:
    await edits.undo(desk.store, me.name, body.change)


@router.post("/upload", status_code=204)
async def upload(
    name: Annotated[str, Query(min_length=1, max_length=200)], request: Request, me: Editor
) -> None:
    """The body is the file."""
    data = bytearray()
    async for chunk in request.stream():
        data += chunk
        if len(data) > MAX_UPLOAD:
            raise Problem(f"a file has at most {MAX_UPLOAD // 10**6} MB")
    found = await asyncio.to_thread(read_file, name, bytes(data))
    if not found:
        raise Problem("the file holds nothing to answer from")
    check_entries(found, pack_of(request))
    await store_change(request, me.name, lambda library: _uploaded(library, name, found))


def _uploaded(library: Library, name: str, found: list[Entry]) -> Fields:
    """An entry that asks what an existing one asks takes its place, and keeps its phrasings.

    The file's own ids are not used, because an unrelated file may also number its rows from 1.
    """
    owners, ids = _owners(library), dict[str, str]()
    for entry in (it for it in found if not it.excerpt):
        for owner in filter(None, (owners.get(_letters(asked)) for asked in entry.questions)):
            if ids.setdefault(entry.id, owner.id) != owner.id:
                raise Conflict(f"{entry.source}: its questions belong to two entries. Split it.")
    written: dict[tuple[str, Language], Written] = {}
    replaced = []
    for entry in found:
        id_ = ids.get(entry.id) or f"u{digest(name, entry.id)[:10]}"
        if (id_, entry.language) in written:
            other = written[id_, entry.language].source
            raise Conflict(f"{entry.source}: it would replace the same entry as {other}. Keep one of them.")
        before = library.entries[id_].get(entry.language) if entry.id in ids else None
        replaced += before.questions[:1] if before else []
        questions = list(dict.fromkeys([*entry.questions, *(before.questions if before else [])]))
        written[id_, entry.language] = Written(**asdict(entry) | {"id": id_, "questions": questions})
    bases, entries = _bases(library, set(ids.values())), list(written.values())
    return {"kind": "upload", "subject": name, "entries": entries, "texts": replaced, "bases": bases}
