"""The "To review" page: what the AI was unsure of, and the click that teaches it."""

import asyncio
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, Field, StringConstraints

from handrail.domain.base import Language
from handrail.domain.edits import Written
from handrail.domain.pack import Pack
from handrail.domain.review import Item
from handrail.errors import Problem
from handrail.knowledge.entries import MAX_ANSWER, MAX_QUESTION, Entry
from handrail.knowledge.grouping import MEMBERS, Group, Member, groups_of, nearest_first
from handrail.knowledge.languages import language_of, language_of_answer
from handrail.knowledge.terms import check_answer
from handrail.language import masking
from handrail.store import edits, reviews
from handrail.store.connection import Store
from starter.api.auth import Desk, Editor
from starter.client.conversations import Conflict
from starter.console.library import Library, library_of
from starter.console.pages import Me, Page, pack_of, render, render_for
from starter.console.teaching import Fields, refuse_taken, store_change

router = APIRouter(prefix="/console/review", route_class=Page)

FOUND = 5
LONGEST_TITLE = 60  # of a line that is offered as one. A longer line tends to tell a story.
LONGEST_PHONE = 14  # digits. A card or an identity number has more, and is never kept.

Action = Literal["entry", "phrasing", "example"]
Mark = Annotated[str, StringConstraints(pattern=r"^[\w-]{1,64}\.\d{1,2}$")]


class Marks(BaseModel):
    marks: list[Mark] = Field(min_length=1, max_length=5 * reviews.MAX_ENTRIES)


class Lesson(Marks):
    action: Action
    texts: list[Annotated[str, StringConstraints(max_length=MAX_QUESTION)]] = Field(max_length=MEMBERS)
    target: str = Field("", max_length=1000)  # the entry's id, or the flow
    title: str = Field("", max_length=MAX_QUESTION)  # the one question of a new entry that customers see
    answer: str = Field("", max_length=MAX_ANSWER)
    own_details: bool = False  # the answer's phone numbers, addresses and codes are the shop's


@dataclass
class Card:
    """A group, and how its form starts out."""

    group: Group
    action: Action
    entry: Entry | None
    ticked: list[Member]
    title: str
    answer: str
    answer_with_details: str


def _mask(pack: Pack, text: str, keep: frozenset[str] = frozenset()) -> str:
    return masking.mask(text, pack.region, masking.shapes_of(pack), keep)


def _might_be_the_shops(pack: Pack, text: str) -> frozenset[str]:
    found = masking.details(text, pack.region, masking.shapes_of(pack))
    return frozenset(
        it.text for it in found if it.kind != "name" and sum(map(str.isdigit, it.text)) <= LONGEST_PHONE
    )


def _in_language(entries: list[Entry], language: Language) -> dict[str, Entry]:
    return {it.id: it for it in sorted(entries, key=lambda it: it.language == language)}


def _card(pack: Pack, group: Group, entries: list[Entry]) -> Card:
    entry_id, language = group.entry_id, language_of(group.members[0].text, pack.languages)
    entry = _in_language([it for it in entries if it.id == entry_id], language).get(entry_id or "")
    # The search's own guess is usually wrong, so only a customer's choice is filled in.
    chose = [item for item in group.items if "chosen" in item.kinds]
    action: Action
    if entry and (proven := [item for item in chose if item.entry_id == entry.id]):
        action = "phrasing"
    elif group.flow in pack.flows and (proven := [item for item in chose if item.flow == group.flow]):
        action = "example"
    else:
        action, proven = "entry", [group.answered or group.items[0]]
    ticked = group.close_to(proven)
    plain = [it.text for it in ticked if masking.MASK not in it.text and len(it.text) <= LONGEST_TITLE]
    title = min(plain, key=len, default="")
    answer, asked = (group.answered.answer or "", group.answered.words) if group.answered else ("", "")
    keep = _might_be_the_shops(pack, answer) - _might_be_the_shops(pack, asked)
    return Card(group, action, entry, ticked, title, _mask(pack, answer), _mask(pack, answer, keep))


def _cards(pack: Pack, items: list[Item], entries: list[Entry]) -> list[Card]:
    return [_card(pack, group, entries) for group in groups_of(items, partial(_mask, pack))]


async def _entries(request: Request) -> list[Entry]:
    """Those that can be given a phrasing. A document's passage is no approved answer."""
    entries = (await library_of(request)).overlaid.entries
    return [it for it in entries if not it.excerpt and it.audience != "staff"]


@router.get("")
async def page(request: Request, desk: Desk, me: Me) -> Response:
    store = desk.store
    items, entries = await reviews.waiting(store), await _entries(request)
    cards = await asyncio.to_thread(_cards, pack_of(request), items, entries)
    last = next(reversed((await reviews.outcomes(store)).values()), None)
    change = next((it for it in reversed(await edits.changes(store)) if it.id == last), None)
    values = {"cards": cards, "last": last, "change": change, "days": reviews.DAYS}
    return await render_for(me, request, "review.html", place="review", **values)


@router.get("/entries")
async def find(request: Request, _: Me, q: Annotated[str, Query(max_length=MAX_QUESTION)] = "") -> Response:
    entries = list(_in_language(await _entries(request), language_of(q, pack_of(request).languages)).values())
    texts = [" ".join([*it.questions[:MEMBERS], it.answer[:200]]) for it in entries]
    rows = await asyncio.to_thread(nearest_first, texts, q)
    return render(request, "review_entries.html", found=[entries[row] for row in rows[:FOUND]], checked=False)


async def _refuse_reviewed(store: Store, body: Marks) -> None:
    if not (await reviews.outcomes(store)).keys().isdisjoint(body.marks):
        raise Conflict("those messages have already been reviewed")


def _phrasings(entry_id: str, texts: list[str], library: Library) -> Fields:
    if all(it.excerpt for it in library.entries.get(entry_id, {}).values()):
        raise Problem("choose an entry")
    refuse_taken(library, entry_id, texts)
    return {"kind": "phrasings", "subject": entry_id, "texts": texts}


def _addition(entry: Written, library: Library) -> Fields:
    refuse_taken(library, entry.id, entry.questions)
    return {"kind": "add", "subject": entry.id, "entries": [entry]}


async def _teach(request: Request, store: Store, author: str, lesson: Lesson) -> str:
    pack = pack_of(request)
    texts = [_mask(pack, text) for text in lesson.texts]
    texts = [text for text in texts if any(map(str.isalpha, text))]
    if not texts:
        raise Problem("no words are left to learn")
    if lesson.action == "example":
        if lesson.target not in pack.flows:
            raise Problem("choose a flow")
        return await edits.add_examples(store, author, lesson.target, texts)
    if lesson.action == "phrasing":
        return await store_change(request, author, partial(_phrasings, lesson.target, edits.phrases(texts)))
    if not lesson.answer.strip():
        raise Problem("write the answer")
    # Customers would be sent the stars, so an answer with a detail in it is refused and not just masked.
    keep = _might_be_the_shops(pack, lesson.answer) if lesson.own_details else frozenset()
    for detail in masking.details(lesson.answer, pack.region, masking.shapes_of(pack)):
        if detail.text not in keep:
            raise Problem(f"the answer has a personal detail: {detail.text}")
    if masking.MASK in lesson.answer:
        raise Problem("the answer still has a masked detail")
    if not lesson.title.strip() or masking.MASK in _mask(pack, lesson.title):
        raise Problem("write the question with no personal detail")
    check_answer(lesson.answer, pack)
    entry = edits.written([lesson.title, *texts], lesson.answer)
    entry.language = language_of_answer(entry.answer, lesson.title, pack.languages)
    return await store_change(request, author, partial(_addition, entry))


@router.post("/learn", status_code=204)
async def learn(request: Request, lesson: Lesson, desk: Desk, me: Editor) -> None:
    await _refuse_reviewed(desk.store, lesson)
    try:
        change_id = await _teach(request, desk.store, me.name, lesson)
    except Problem as problem:
        raise Conflict(str(problem)) from problem
    await reviews.settle(desk.store, lesson.marks, change_id)


@router.post("/dismiss", status_code=204)
async def dismiss(body: Marks, desk: Desk, _: Editor) -> None:
    await _refuse_reviewed(desk.store, body)
    await reviews.settle(desk.store, body.marks, None)


@router.post("/{outcome}/undo", status_code=204)
async def undo(outcome: str, desk: Desk, me: Editor) -> None:
    try:
        await reviews.undo(desk.store, me.name, outcome)
    except Problem as problem:
        raise Conflict(str(problem)) from problem
