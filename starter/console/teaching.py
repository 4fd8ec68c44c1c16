"""What an editor does to the knowledge. Each change is checked against the knowledge as it stands."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from fastapi import APIRouter, Request
from pydantic import BaseModel

from handrail.domain.base import Language
from handrail.domain.edits import Written
from handrail.knowledge.index import already_asked
from handrail.knowledge.languages import language_of_answer, look_alike, written_in
from handrail.knowledge.overlay import fingerprint
from handrail.knowledge.terms import check_answer
from handrail.store import edits
from starter.api.auth import Desk, Editor
from starter.client.conversations import Conflict
from starter.console.library import Library, library_of
from starter.console.pages import Page, pack_of

router = APIRouter(prefix="/console/knowledge", route_class=Page)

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
        if written_in(new) in fields.get("unchanged", {}).get(new.id, []):
            continue
        old = library.entries.get(new.id, {}).get(written_in(new))
        if old and (fields["kind"] == "edit" or (old.questions, old.answer) != (new.questions, new.answer)):
            found.append(old)
    return [Written(id=it.id, questions=it.questions, answer=it.answer, language=it.language) for it in found]


def _check_seen(library: Library, body: Seen) -> None:
    if body.id not in library.entries or fingerprint(library.entries[body.id].values()) != body.seen:
        raise Conflict("the entry has changed since this page was loaded")


def bases(library: Library, ids: set[str]) -> dict[str, str]:
    return {id_: fingerprint(library.in_files[id_].values()) for id_ in ids & library.in_files.keys()}


def refuse_taken(library: Library, entry_id: str, questions: list[str]) -> None:
    """Two answers to one question conflict, and then neither is sent."""
    own = {asked for it in library.entries.get(entry_id, {}).values() for asked in it.questions}
    others = [it for it in library.overlaid.entries if it.id != entry_id and it.audience != "staff"]
    if taken := already_asked(others, [asked for asked in questions if asked not in own]):
        raise Conflict(f"another entry already answers: {taken}")


@router.post("/save")
async def save(body: Form, request: Request, me: Editor) -> dict[str, str]:
    entry = edits.written(body.questions.splitlines(), body.answer, body.id)
    check_answer(entry.answer, pack_of(request))
    languages = pack_of(request).languages
    language = language_of_answer(entry.answer, entry.questions[0], languages)
    # Of two languages in one script, the form knows better than a guess does.
    if body.language and body.language in languages and look_alike(body.language, language):
        language = body.language
    entry.language = language

    def plan(library: Library) -> Fields:
        if body.id:
            _check_seen(library, body)
            if language != body.language:
                raise Conflict("the answer is not in this form's language")
        refuse_taken(library, entry.id, entry.questions)
        kind = "edit" if body.id else "add"
        return {"kind": kind, "subject": entry.id, "entries": [entry], "bases": bases(library, {entry.id})}

    await store_change(request, me.name, plan)
    return {"id": entry.id}


@router.post("/retire", status_code=204)
async def retire(body: Seen, request: Request, me: Editor) -> None:
    def plan(library: Library) -> Fields:
        _check_seen(library, body)
        titles = [entry.questions[0] for entry in library.entries[body.id].values()]
        return {"kind": "retire", "subject": body.id, "texts": titles, "bases": bases(library, {body.id})}

    await store_change(request, me.name, plan)


@router.post("/undo", status_code=204)
async def undo(body: Undo, desk: Desk, me: Editor) -> None:
    await edits.undo(desk.store, me.name, body.change)
