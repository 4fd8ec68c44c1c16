"""From a question that had no answer to the next customer's automatic one, and back."""

import uuid
from datetime import UTC, datetime
from pathlib import Path

import pytest
from playwright.async_api import expect

from handrail.domain import signals
from handrail.domain.base import Mode
from handrail.domain.edits import in_force
from handrail.domain.entries import Doubt, Entry, TurnEntry
from handrail.domain.payloads import Commit, Journal
from handrail.domain.records import View
from handrail.knowledge import read_entries
from handrail.store import edits, journal, report, reviews
from tests.starter.console.browsing import at_rest, button, leave_question, outgoing
from tests.support import until

QUESTION = "Do you engrave monograms on leather?"
TITLE = "Can you engrave initials?"
ANSWER = "We engrave monograms for free. Call 400-820-8820 to arrange it."


@pytest.fixture
async def store(rig):
    """The list starts empty, whatever other tests' customers have asked."""
    store = rig.conversations.store
    await store.redis.delete(store.key("entries"))
    return store


async def is_tallied(store, cid):
    """A delivery stores its turn's entry again, which would put it on the next test's list."""
    own = [
        each.detail
        async for each in report.entries(store, report.Period(1, UTC))
        if each.conversation_id == cid
    ]
    return all(each.delivered is not False for each in own if isinstance(each, TurnEntry))


async def test_one_review_answers_the_next_customer_and_can_be_undone(rig, store, page, cid):
    await leave_question(rig, cid, f"{QUESTION} ann@example.com")
    draft = (await rig.conversations.view(cid)).questions[0]
    await rig.conversations.act(cid, signals.DecideDraft(draft=draft.id, action="send", text=ANSWER))
    await until(lambda: reviews.waiting(store), lambda items: any(item.answer for item in items))

    await page.goto("/console/review")
    group = page.locator(".group", has_text="monograms")
    await expect(group.locator("li textarea")).to_have_value(f"{QUESTION} ***")
    await expect(group.locator("[name=answer]")).to_have_value(ANSWER.replace("400-820-8820", "***"))
    await button(group, "Learn").click()
    await expect(page.locator("#toast")).to_contain_text("Customers would see the ***")
    await at_rest(page)
    await group.get_by_label("They are the shop's own").check()
    await group.locator("li textarea").fill(f"{QUESTION} 13800138000")
    await button(group, "Learn").click()
    await expect(page.locator("#toast")).to_contain_text("Write the question that customers will see")
    await at_rest(page)
    await group.locator("[name=question]").fill(TITLE)
    await button(group, "Learn").click()
    await expect(group).to_have_count(0)
    assert (await edits.changes(store))[-1].entries[0].questions == [TITLE, f"{QUESTION} ***"]

    async def next_customer():
        await rig.say(new := uuid.uuid4().hex, "do you engrave monograms on leather")
        await until(lambda: is_tallied(store, new))
        return [(message.kind, message.text) for message in await outgoing(rig, new)]

    await until(next_customer, lambda replies: replies == [("auto", f"Q: {TITLE}\nA: {ANSWER}")])
    await at_rest(page)
    await button(page, "Undo").click()
    await expect(group.locator("[name=answer]")).to_have_value(ANSWER.replace("400-820-8820", "***"))
    await until(next_customer, lambda replies: "engrave monograms for free" not in str(replies))


async def test_a_tapped_entry_is_suggested_and_only_an_editor_decides(rig, store, agent, api, page, cid):
    await rig.say(cid, "is the courier any good")
    choice = (await outgoing(rig, cid))[-1].choices[-2]
    await rig.say(cid, choice.label, choice_id=choice.id)
    [item] = await until(lambda: reviews.waiting(store), lambda items: items and "chosen" in items[0].kinds)
    before = in_force(await edits.changes(store))

    ann = await agent("ann")
    await ann.goto("/console/review")
    await expect(ann.locator(".candidate:has(:checked) b")).to_have_text(choice.label)
    await expect(button(ann, "Learn")).to_have_count(0)
    csrf = {"X-CSRF-Token": await ann.locator("body").get_attribute("data-csrf")}
    lesson = {"marks": item.marks, "action": "entry", "texts": [item.words], "answer": "Ask a@example.com"}
    for action in ("learn", "dismiss"):
        assert (await ann.request.post(f"/console/review/{action}", data=lesson, headers=csrf)).status == 403
    refused = await api.post("/console/review/learn", json=lesson)
    assert refused.json()["detail"] == "the answer has a personal detail: a@example.com"

    await page.goto("/console/review")
    await button(page, "Dismiss").click()
    await expect(page.locator(".group")).to_have_count(0)
    assert (await api.post("/console/review/learn", json=lesson | {"answer": "Yes."})).status_code == 409
    assert in_force(await edits.changes(store)) == before
    await at_rest(page)
    await button(page, "Undo").click()
    await page.get_by_label("Find another entry").fill("invoice")
    await page.locator(".candidate", has_text="invoice").first.click()
    await at_rest(page)
    await button(page, "Learn").click()
    await expect(page.locator(".group")).to_have_count(0)
    change = (await edits.changes(store))[-1]
    assert (change.kind, change.texts) == ("phrasings", [item.words]) and change.subject != item.entry_id
    await edits.undo(store, "admin", change.id)


async def test_a_tap_ticks_only_close_lines_and_no_question_gets_two_answers(store, api, page):
    taken, other = read_entries(Path(__file__).parents[3] / "packs/retail/knowledge/faq.en.csv")[:2]
    lines = ["Do you offer a student discount?", "student discounts?", "Do you offer equipment rental?"]
    for kind, words in zip(["chosen", "weak", "weak"], lines, strict=True):
        cid, turn = uuid.uuid4().hex, TurnEntry(doubts=[Doubt(kind=kind, words=words, entry_id=taken.id)])
        noted = Journal(entries=[Entry(id=cid, conversation_id=cid, at=datetime.now(UTC), detail=turn)])
        await journal.record(store, Commit(view=View(id=cid, mode=Mode.AI_AUTO), journal=noted))
    before = await edits.changes(store)

    await page.goto("/console/review")
    await expect(page.locator(".group")).to_have_count(1)
    for words, ticked in zip(lines, [True, True, False], strict=True):
        await expect(page.get_by_label(f"Include: {words}")).to_be_checked(checked=ticked)
    await page.get_by_text("New entry").click()
    await page.fill("[name=question]", taken.questions[0].upper())
    await page.fill("[name=answer]", "Ten percent.")
    await page.reload()
    await expect(page.locator("[name=answer]")).to_have_value("Ten percent.")
    await button(page, "Learn").click()
    await expect(page.locator("#toast")).to_contain_text("Another entry already answers")

    lesson = {"marks": ["a.0"], "action": "phrasing", "target": other.id, "texts": taken.questions[:1]}
    assert "already answers" in (await api.post("/console/review/learn", json=lesson)).json()["detail"]
    assert await edits.changes(store) == before
