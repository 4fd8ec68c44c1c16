"""What is sent is what the agent meant."""

import uuid

import pytest
from playwright.async_api import expect

from handrail.domain import signals
from handrail.store import desk
from tests.starter.console.browsing import (
    answer_next_question,
    at_rest,
    button,
    held_up,
    leave_question,
    open_draft,
    outgoing,
    reply,
    staff_texts,
    visit,
    waits,
)

LONG = "你好" + "\n。" * 60


async def notes(rig, cid):
    return [note.text for note in await desk.notes(rig.conversations.store, cid)]


async def test_typing_never_changes_who_reads_it_and_no_key_sends_other_text(page, rig, cid):
    await open_draft(page, rig, cid, "台灯到哪了")
    await page.locator(".composer").get_by_text("Note", exact=True).click()
    await page.keyboard.type("Customer is a serial refunder")
    await expect(page.get_by_text("The customer will not see it")).to_be_visible()

    await page.click("#transcript")
    await page.keyboard.type("repeat and/or never? ")
    await page.keyboard.press("Control+Enter")
    await expect(page.locator("#toast")).to_contain_text("Nothing was sent")
    await expect(page.locator("#note")).to_be_focused()
    await page.reload()
    await expect(page.locator("#reply")).to_be_hidden()
    await page.press("#draft", "Control+Enter")
    await expect(page.locator("#note")).to_be_focused()
    await page.keyboard.press("Control+Enter")
    await expect(page.locator(".message.note")).to_have_count(1)
    await at_rest(page)

    await button(page, "Discard").focus()
    await page.keyboard.type("pin this for later")
    await page.keyboard.press("Control+Enter")
    await expect(page.locator("#toast")).to_contain_text("not in a box")
    assert await notes(rig, cid) == ["Customer is a serial refunder"]
    assert len(await outgoing(rig, cid)) == 1 and await waits(rig, cid) == ["draft"]


@pytest.mark.parametrize(("said", "action"), [("你好", "Take over"), ("转人工", "Claim")])
async def test_a_note_stays_a_note_through_claiming_the_conversation(page, rig, cid, said, action):
    await rig.say(cid, said)
    await visit(cid, page)
    await page.locator(".composer").get_by_text("Note", exact=True).click()
    await page.keyboard.type("Serial refunder, ")
    await button(page, action).click()
    await page.keyboard.type("watch ")
    await expect(button(page, action)).to_have_count(0)
    await at_rest(page)
    await page.keyboard.type("out")
    await page.keyboard.press("Control+Enter")
    await expect(page.locator(".message.note")).to_contain_text("Serial refunder, watch out")
    assert await staff_texts(rig, cid) == []


async def test_neither_a_card_that_goes_nor_a_refused_key_nor_a_reload_leaves_the_note(page, rig, cid):
    await leave_question(rig, cid, "火星上的气压是多少？")
    await visit(cid, page)
    await page.keyboard.press("Alt+p")
    await page.fill(".question textarea", "half an answer")
    draft = (await rig.conversations.view(cid)).draft
    await rig.conversations.act(cid, signals.DecideDraft(draft=draft.id, action="discard"))
    await expect(page.locator("#reply")).to_have_value("half an answer")
    await expect(page.locator("#reply")).to_be_hidden()

    await open_draft(page, rig, cid, "台灯到哪了")
    await page.press("#draft", "Control+Enter")
    await expect(page.locator("#toast")).to_contain_text("Nothing was sent")
    await expect(page.locator("#reply")).to_be_hidden()

    await page.route("**/*.js", lambda route: route.abort())
    await page.reload()
    await expect(page.locator("#note")).to_be_visible()


async def test_a_colleague_settling_a_question_does_not_turn_a_note_into_a_reply(page, rig, cid):
    await leave_question(rig, cid, "火星上的气压是多少？")
    await visit(cid, page)
    await page.fill(".question textarea", "half an answer")
    await page.keyboard.press("Alt+p")
    await page.keyboard.type("only ")
    draft = (await rig.conversations.view(cid)).draft
    await rig.conversations.act(cid, signals.DecideDraft(draft=draft.id, action="discard"))
    await expect(page.locator("#reply")).to_have_value("half an answer")
    await page.keyboard.type("for us")
    await expect(page.locator("#note")).to_have_value("only for us")


async def test_a_discarded_draft_leaves_the_customer_in_the_queue_until_resolved(page, rig, cid):
    await open_draft(page, rig, cid, "Where is my desk lamp?")
    await page.keyboard.press("Alt+x")
    await expect(page.locator("#draft")).to_be_hidden()
    await page.goto("/console")
    row = page.locator(f"#queue a[href*='{cid}']")
    await expect(row).to_contain_text("Needs a reply")
    await row.click()
    page.on("dialog", lambda dialog: dialog.accept())
    resolve = page.get_by_role("button", name="Resolve", exact=True)
    await expect(resolve).to_be_visible()
    await resolve.click()
    await expect(resolve).to_be_hidden()
    assert (await rig.conversations.view(cid)).waits == []


async def test_an_edit_that_went_stale_while_away_comes_back_with_its_warning(page, rig, cid):
    await rig.say(cid, LONG)
    await open_draft(page, rig, cid, "台灯到哪了")
    await page.fill("#draft", "my edit")
    await page.goto("/console")
    await rig.say(cid, "我要退无线鼠标")
    for come_back in (page.go_back, page.reload):
        await come_back()
        await expect(page.locator("#outdated")).to_be_visible()
        await expect(page.locator("#draft")).to_have_value("my edit")
        await expect(page.locator("#reply")).to_have_value("")
        await expect(page.locator(".message.customer").last).to_be_in_viewport(ratio=1)
    await page.press("#draft", "Control+Enter")
    await expect(page.locator("#toast")).to_contain_text("Nothing was sent, because this draft was replaced")
    await button(page, "Drop my edit").click()
    await expect(page.locator("#draft")).to_have_value((await rig.conversations.view(cid)).draft.text)
    assert len(await outgoing(rig, cid)) == 2


async def test_a_reply_does_not_answer_a_message_that_has_only_just_appeared(page, rig, cid):
    await rig.say(cid, "人工")
    await page.clock.install()
    await visit(cid, page)
    await page.fill("#reply", "It ships today.")
    await page.evaluate(
        """new MutationObserver((_, observer) => {
            if (document.querySelectorAll(".customer").length < 2) return;
            observer.disconnect();
            const keys = {key: "Enter", ctrlKey: true, shiftKey: true, bubbles: true};
            setTimeout(() => reply.dispatchEvent(new KeyboardEvent("keydown", keys)), 250);
        }).observe(transcript, {childList: true})"""
    )
    await rig.say(cid, "等等，我不要了")
    await expect(page.locator("#toast")).to_contain_text("still needs a reply")
    assert await waits(rig, cid) == ["reply"] and cid in page.url

    await page.clock.fast_forward(2000)
    await reply(page, "Understood, I'll cancel it.")
    assert await waits(rig, cid) == [] and len(await staff_texts(rig, cid)) == 2


async def test_a_reply_does_not_answer_a_message_that_is_out_of_view(page, rig, cid):
    await rig.say(cid, LONG)
    await rig.say(cid, "人工")
    await page.clock.install()
    await visit(cid, page)
    await page.eval_on_selector("#transcript", "box => { box.scrollTop = 0 }")
    await rig.say(cid, "等等，我不要了")
    await expect(page.locator("#newer")).to_be_visible()
    await page.clock.fast_forward(5000)
    await reply(page, "It ships today.")
    await expect(page.locator(".message.customer").last).to_be_in_viewport()
    assert await waits(rig, cid) == ["reply"] and await staff_texts(rig, cid) == ["It ships today."]


@pytest.mark.parametrize("arrives", [True, False])
async def test_the_same_words_after_a_lost_answer_are_a_second_message_if_the_first_arrived(
    page, rig, cid, arrives
):
    async def lose(route):
        if arrives:
            await route.fetch()
        await route.abort()

    await rig.say(cid, "人工")
    await visit(cid, page)
    await page.route("**/replies", lose, times=1)
    await reply(page, "Are you there?")
    await expect(page.locator("#toast")).to_contain_text("had arrived" if arrives else "safe to try again")
    await expect(page.locator("#reply")).to_have_value("" if arrives else "Are you there?")
    await at_rest(page)
    await reply(page, "Are you there?")
    assert await staff_texts(rig, cid) == ["Are you there?"] * (1 + arrives)


async def test_what_is_typed_while_a_draft_is_sent_is_kept_and_a_long_paste_is_refused_whole(page, rig, cid):
    draft = await open_draft(page, rig, cid, "台灯到哪了")
    async with held_up(page, "**/send"):
        await page.keyboard.press("Alt+e")
        await page.keyboard.press("Control+End")
        await page.keyboard.press("Control+Enter")
        await page.keyboard.type("One more")
    await expect(page.locator("#draft")).to_have_count(0)
    await page.keyboard.type(" thing")
    await expect(page.locator("#reply")).to_have_value("One more thing")
    assert (await outgoing(rig, cid))[-1].text == draft.text

    await at_rest(page)
    await page.keyboard.insert_text("长" * 4000)
    await page.keyboard.press("Control+Enter")
    await expect(page.locator("#toast")).to_contain_text("Take out 14 characters")
    await expect(page.locator("#reply")).to_have_value("One more thing" + "长" * 4000)
    await reply(page, "😀" * 4000)
    assert await staff_texts(rig, cid) == ["😀" * 4000]


async def test_a_conversation_is_worked_from_the_keyboard(page, rig, cid):
    await open_draft(page, rig, cid, "台灯到哪了")
    await page.keyboard.press("?")
    await expect(page.get_by_role("dialog", name="Keys")).to_contain_text("Hand it back")
    await page.keyboard.press("Escape")
    await page.keyboard.press("Alt+x")
    await expect(page.locator("#draft")).to_have_count(0)
    await at_rest(page)
    await page.keyboard.press("Alt+c")
    await expect(page.locator("#owner")).to_contain_text("With you")
    await expect(page.locator("#reply")).to_be_focused()
    await at_rest(page)
    await page.keyboard.press("Alt+h")
    await expect(button(page, "Take over")).to_be_visible()
    assert (await rig.conversations.view(cid)).mode == "AI_ASSIST"


async def test_saved_replies_are_shared_and_inserted_like_knowledge(agent, rig, cid):
    await rig.say(cid, "I want to talk to a human")
    ann, bob = await agent("ann"), await agent("bob")
    await visit(cid, ann, bob)
    title, text = f"Sorry {uuid.uuid4().hex[:6]}", "So sorry <b>about</b> the wait."
    await ann.fill("#reply", text)
    await ann.keyboard.press("Alt+s")
    await ann.get_by_text("Save a new reply").click()
    await ann.get_by_label("Title").fill(title)
    await button(ann, "Save").click()
    await expect(ann.get_by_role("option")).to_have_count(1)

    async def insert(words):
        await bob.keyboard.press("Alt+s")
        await bob.keyboard.insert_text(words)
        await bob.keyboard.press("Enter")
        await expect(bob.locator("#picker")).to_be_hidden()

    await insert(title.upper())
    await expect(bob.locator("#reply")).to_have_value(text)
    await bob.keyboard.type(" ")
    await insert("ｒｅｔｕｒｎ policy")
    assert (await bob.input_value("#reply")).startswith(f"{text} You can return an item for any reason")
    await bob.keyboard.press("Alt+p")
    await insert("退貨政策")
    assert (await bob.input_value("#note")).startswith("收到商品後 7 天內")
    assert await staff_texts(rig, cid) == []

    asked = answer_next_question(ann, agree=True)
    await button(ann, "Delete").click()
    assert title in await asked
    await expect(ann.get_by_role("option", name=title)).to_have_count(0)
    assert title not in await (await bob.request.get("/console/answers")).text()
