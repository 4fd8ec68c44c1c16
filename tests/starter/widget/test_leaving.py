"""Nothing of a customer's is left for the next person at the same computer."""

import asyncio
import json
import time

import httpx2
import pytest
from playwright.async_api import expect

from handrail.store import footprint, visits
from starter.stack import rig as rigs
from tests.starter.console.browsing import button
from tests.starter.widget.test_widget_browser import (
    PHONE,
    SET_HIDDEN,
    another_tab,
    box,
    mine,
    rows,
    say,
    serious_faults,
    write,
)
from tests.starter.widget.visitor import PNG, Visitor
from tests.support import TOKENS, until

PROOF, WHERE, CARRIER = "ORD-20261003 13800138000", "ORD-20261003 到哪了", "顺丰"
IDLE = 15


async def end_chat(page):
    await button(page, "End chat").click()
    await button(page.get_by_role("group", name="End this chat?"), "End chat").click()


@pytest.fixture(autouse=True)
async def nobody_has_left(widget):
    store = widget.rig.conversations.store
    yield
    await store.redis.delete(store.key("left", "demo"))


@pytest.fixture(scope="module")
async def hasty(servers, serve_widget):
    async with rigs.rig(servers, guest_seconds=IDLE, **TOKENS) as rig, serve_widget(rig) as served:
        yield served


async def proved_page(visit, **how):
    page = await visit(**how)
    await say(page, WHERE)
    await say(page, PROOF)
    await expect(rows(page)).to_contain_text(CARRIER)
    return page


async def proved(http):
    guest = await Visitor.arrive(http)
    await guest.say(WHERE)
    assert CARRIER in str(await guest.say(PROOF))
    return guest


async def token_of(page):
    async with page.expect_request("**/v1/widget/messages") as sent:
        await say(page, "hello")
    return {"Authorization": (await sent.value).headers["authorization"]}


async def is_revoked(http, token):
    return await until(
        lambda: http.get("/v1/widget/messages", headers=token), lambda it: it.status_code == 401
    )


@pytest.mark.parametrize("customer", [None, "demo"])
async def test_signing_out_and_closing_the_tab_revokes_the_token(visit, widget, http, customer):
    page = await visit(customer) if customer else await proved_page(visit)
    token = await token_of(page)
    await page.evaluate("Handrail.identify(null)")
    await is_revoked(http, token)
    await page.close()
    tab = await another_tab(page, widget.page())
    await say(tab, WHERE)
    await expect(mine(tab)).to_have_text([WHERE])
    await expect(rows(tab)).not_to_contain_text(CARRIER)


async def test_a_customers_token_ends_with_its_page(visit, http):
    page = await visit("demo")
    token = await token_of(page)
    await page.reload()
    await is_revoked(http, token)
    await expect(mine(page)).to_have_text(["hello"])


async def test_signing_out_before_the_chat_has_loaded_is_finished_by_the_next_page(visit, http):
    page = await visit()
    token = await token_of(page)
    await page.route("**/chat.js", lambda route: None)
    await page.reload(wait_until="commit")
    await page.wait_for_function("Boolean(window.Handrail?.identify)")
    await page.evaluate("Handrail.identify(null)")
    await page.close()
    tab = await another_tab(page)
    await is_revoked(http, token)
    await expect(mine(tab)).to_have_count(0)


async def test_end_chat_clears_every_tab_even_offline_and_a_new_proof_brings_it_back(visit, http):
    page = await proved_page(visit)
    token, tab = await token_of(page), await another_tab(page)
    await expect(rows(tab)).to_contain_text(CARRIER)
    await box(page).fill("my address")
    await page.context.set_offline(True)
    await button(page, "End chat").click()
    await button(page, "Keep chatting").click()
    await expect(box(page)).to_have_value("my address")
    await end_chat(page)
    for each in (page, tab):
        await expect(each.locator(".message")).to_have_count(1)
        await expect(box(each)).to_have_value("")
        await expect(button(each, "End chat")).to_have_count(0)
    await page.context.set_offline(False)
    await is_revoked(http, token)

    await say(page, "ORD-20261010 到哪了")
    await expect(rows(page)).not_to_contain_text(CARRIER)
    await write(page, "13800138000")
    await expect(mine(page)).to_have_text([WHERE, PROOF, "hello", "ORD-20261010 到哪了", "13800138000"])


async def test_a_page_that_the_back_button_restores_shows_nothing_of_a_chat_that_has_ended(visit):
    page = await visit()
    await page.add_init_script("addEventListener('storage', (event) => event.stopImmediatePropagation())")
    await page.reload()  # and from now on it hears of no other tab, like a page that is put away
    await say(page, "hello")
    await box(page).fill("my address")
    await page.evaluate(SET_HIDDEN, True)
    tab = await another_tab(page)
    await end_chat(tab)
    await expect(mine(page)).to_have_text(["hello"])
    await page.wait_for_function("Object.keys(localStorage).some((key) => key.endsWith(':forgotten'))")
    await page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")
    await expect(mine(page)).to_have_count(0)
    await expect(box(page)).to_have_value("")


async def test_an_idle_guests_chat_locks_and_opens_to_a_new_proof(visit, hasty):
    page = await proved_page(visit, on=hasty, options=PHONE)
    await expect(rows(page)).to_contain_text("This chat is locked", timeout=40_000)
    await page.reload()
    await page.locator(".launcher").click()
    await say(page, "ORD-20261010 到哪了")
    await expect(mine(page)).to_have_count(1)
    await expect(rows(page)).not_to_contain_text(CARRIER)
    assert not await serious_faults(page)
    await write(page, PROOF)
    await expect(mine(page)).to_have_text([WHERE, PROOF, "ORD-20261010 到哪了", PROOF])
    await expect(page.locator(".message.ai").last).to_contain_text("ORD-20261010")


async def test_a_tab_that_is_offline_locks_itself_and_drops_the_draft(visit):
    page = await visit()
    await page.clock.install()
    await page.reload()
    await say(page, WHERE)
    await say(page, PROOF)
    await page.wait_for_function("Object.keys(localStorage).some((key) => key.endsWith(':locksAt'))")
    await box(page).fill("my address")
    await page.context.set_offline(True)
    await page.clock.fast_forward("31:00")
    await expect(page.locator(".message")).to_contain_text(["This chat is locked"])
    await expect(mine(page)).to_have_count(0)
    await expect(box(page)).to_have_value("")


async def test_a_locked_chat_gives_out_nothing_until_its_customer_signs_in(hasty):
    async with httpx2.AsyncClient(base_url=hasty.url, timeout=30) as http:
        guest = await proved(http)
        photo = (await guest.post("photos", content=PNG)).json()["id"]
        async with guest.listening() as stream:
            assert await stream.ends()
        locked = await guest.read()
        assert locked["messages"] == [] and locked["status"]["locked"]
        assert (await guest.get(f"photos/{photo}")).status_code == 404
        assert (await guest.post("rating", json={"score": 1})).status_code == 409
        assert CARRIER not in str(await guest.say(WHERE))

        demo = await Visitor.arrive(http, identity=hasty.sign("demo"), token=guest.token)
        await until(demo.read, lambda it: CARRIER in it["messages"][-1]["text"])
        await asyncio.sleep(IDLE)
        assert CARRIER in (await demo.say(WHERE))["messages"][-1]["text"]


@pytest.mark.parametrize(("minutes", "opens"), [(20, True), (31, False)])
async def test_a_proof_that_the_release_stored_lasts_from_the_last_message(widget, http, minutes, opens):
    guest, store = await proved(http), widget.rig.conversations.store
    profile = store.key("person", (await visits.whose(store, guest.token)).customer)
    stored = json.loads(await store.redis.get(profile))
    stored.pop("until", None)
    await store.redis.set(profile, json.dumps(stored))
    [token] = await store.redis.zrange(tokens := store.key("tokens", guest.id), 0, -1)
    await store.redis.zadd(tokens, {token: (time.time() - 60 * minutes) * 1000 + visits.ANONYMOUS_MS})
    await Visitor.arrive(http, token=guest.token)  # which renews the token, and not the proof
    assert (CARRIER in str(await guest.read())) is opens


async def test_an_outcome_that_comes_after_the_chat_ended_reaches_a_new_proof(widget, http, api):
    first = await proved(http)
    await first.say("ORD-20261009 的两台键盘都退了，因为手感不好")
    [proposal] = (await first.say("确认"))["status"]["proposals"]
    for _ in range(2):
        assert (await first.post("end")).status_code == 200
    (await api.post(f"/v1/conversations/{first.id}/proposals/{proposal}/approve")).raise_for_status()
    second = await proved(http)
    shown = await until(second.read, lambda it: "已退款" in str(it["messages"]))
    assert shown["status"]["proposals"] == {proposal: "done"}

    store = widget.rig.conversations.store
    assert store.key("left", "demo") in (await footprint.of(store, "demo", "account")).profiles


async def test_a_profile_that_retention_erases_does_not_leave_the_transcript_open(widget, http):
    guest, store = await proved(http), widget.rig.conversations.store
    await store.redis.delete(store.key("person", (await visits.whose(store, guest.token)).customer))
    assert (await guest.get()).status_code == 401
