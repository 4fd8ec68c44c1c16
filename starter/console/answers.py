"""Text that an agent can insert: the team's saved replies, and the answers in the pack's knowledge."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import StringConstraints

from handrail.domain.base import Language
from handrail.domain.languages import COMMON
from handrail.errors import Problem
from handrail.knowledge.entries import Entry
from handrail.language.text import normalise
from handrail.store import saved, terms
from starter.api.auth import Desk
from starter.api.staff import NewReply
from starter.client.conversations import Conflict
from starter.console.library import Library, library_of
from starter.console.pages import Me, Page, pack_of, render
from starter.console.terms import as_told

router = APIRouter(prefix="/console", route_class=Page)

LISTED = 30


class NewSaved(NewReply):
    title: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=saved.MAX_TITLE)]


@dataclass
class Answer:
    title: str
    text: str
    language: Language | None = None
    saved_id: str | None = None


def _find(
    library: Library,
    told: Callable[[Entry], str | None],
    replies: list[saved.SavedReply],
    query: str,
    language: Language,
) -> list[Answer]:
    """Those that have every word. Saved replies come first, then the customer's language, then titles."""
    words = normalise(query).split()
    answers = [
        (Answer(it.title, it.text, language, it.id), normalise(it.title), normalise(f"{it.title}\n{it.text}"))
        for it in replies
    ]
    answers += [
        (Answer(entry.questions[0], text, entry.language), asked, everything)
        for entry, asked, everything in library.searchable
        if entry.id in library.entries and entry.audience != "staff" and (text := told(entry))
    ]
    found = [
        (it, sum(word in titles for word in words))
        for it, titles, everything in answers
        if all(word in everything for word in words)
    ]
    found.sort(key=lambda it: (not it[0].saved_id, it[0].language != language, -it[1]))
    return [answer for answer, _ in found[:LISTED]]


@router.get("/answers")
async def answers(
    request: Request,
    desk: Desk,
    _: Me,
    q: Annotated[str, Query(max_length=200)] = "",
    language: Language = COMMON,
) -> Response:
    replies = await saved.everything(desk.store)
    told = partial(as_told, pack=pack_of(request), edited=await terms.read(desk.store))
    found = await asyncio.to_thread(_find, await library_of(request), told, replies, q, language)
    return render(request, "answers.html", found=found)


@router.post("/saved", status_code=204)
async def save(body: NewSaved, desk: Desk, me: Me) -> None:
    reply = saved.SavedReply(id=body.message_id, title=body.title, text=body.text, author=me.name)
    try:
        await saved.put(desk.store, reply)
    except Problem as full:
        raise Conflict(str(full)) from full


@router.post("/saved/{id:path}/remove", status_code=204)
async def remove(id: str, desk: Desk, _: Me) -> None:
    await saved.remove(desk.store, id)
