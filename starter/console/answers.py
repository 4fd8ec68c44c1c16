"""Text that an agent can insert: the team's saved replies, and the answers in the pack's knowledge."""

import asyncio
import logging
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import StringConstraints

from handrail.domain.base import Language
from handrail.errors import Problem
from handrail.knowledge.entries import Stamp, read_entries, stamp_files
from handrail.language.text import normalise
from handrail.store import saved
from starter.api.auth import Desk
from starter.api.staff import NewReply
from starter.console.pages import Me, Page, Site, render
from starter.conversations import Conflict

log = logging.getLogger(__name__)
router = APIRouter(prefix="/console", route_class=Page)

LISTED = 30


class NewSaved(NewReply):
    title: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=saved.MAX_TITLE)]


@dataclass
class Answer:
    titles: list[str]
    text: str
    language: Language | None = None
    saved_id: str | None = None

    def __post_init__(self) -> None:
        self.title = self.titles[0]
        self.headings = normalise("\n".join(self.titles))
        self.everything = f"{self.headings}\n{normalise(self.text)}"


@lru_cache(maxsize=1)
def _knowledge(path: Path, _: Stamp) -> list[Answer]:
    try:
        return [Answer(entry.questions, entry.answer, entry.language) for entry in read_entries(path)]
    except Problem as problem:
        log.error("Agents are offered no knowledge answers, because %s", problem)
        return []


def _find(site: Site, replies: list[saved.SavedReply], query: str, language: Language) -> list[Answer]:
    """Those that have every word. Saved replies come first, then the customer's language, then titles."""
    path = site.packs.folder / site.packs.current().knowledge
    answers = [Answer([each.title], each.text, language, each.id) for each in replies]
    answers += _knowledge(path, stamp_files(path))
    words = normalise(query).split()
    found = [each for each in answers if all(word in each.everything for word in words)]
    found.sort(
        key=lambda it: (not it.saved_id, it.language != language, -sum(word in it.headings for word in words))
    )
    return found[:LISTED]


@router.get("/answers")
async def answers(
    request: Request,
    desk: Desk,
    _: Me,
    q: Annotated[str, Query(max_length=200)] = "",
    language: Language = "en",
) -> Response:
    replies = await saved.everything(desk.store)
    found = await asyncio.to_thread(_find, request.app.state.console, replies, q, language)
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
