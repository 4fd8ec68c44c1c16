"""Staff read a conversation in their own language, and answer in the customer's."""

import pytest
from playwright.async_api import expect

from handrail.store import translations
from starter import console
from starter.api.app import create_app
from starter.api.server import listen, serving
from starter.stack import rig as rigs
from tests.standins import claude as api
from tests.starter.console.browsing import at_rest, button, staff_texts, visit
from tests.support import TOKENS


@pytest.fixture
async def with_model(servers):
    with api.ClaudeStandIn() as model:
        async with (
            rigs.rig(servers, **TOKENS, **model.settings, token_budget=20_000, embedding_model="off") as rig,
            serving(create_app(rig.conversations, local=True), listen("127.0.0.1", 0)) as url,
        ):
            yield model, rig, url


async def test_a_translation_is_shown_as_text_and_goes_only_when_it_is_sent(with_model, new_page, cid):
    model, rig, url = with_model
    english = {"你们周末发货吗": "<b>Do you ship at weekends?</b>", "我不确定。": "I am not sure."}
    model.script("converse", api.commands(say="我不确定。"))
    model.default["other"] = lambda asked: api.output(
        translations=[english.get(it, it) for it in asked.data["texts"]]
    )
    await rig.say(cid, "你们周末发货吗")
    page = await new_page(url)
    await page.request.get(await console.login_link(rig.conversations, url), max_redirects=0)
    await visit(cid, page)
    await button(page, "Translate conversation").click()
    await expect(page.locator(".translated")).to_have_text(list(english.values()))
    assert [it.data["into"] for it in model.asked("other")] == ["English"]

    model.script("other", *(api.output(translations=[f"我们会退 {it} 美元。"]) for it in (94, 49)))
    await page.fill("#reply", "We will refund $49.")
    await button(page, "Translate").click()
    await expect(page.get_by_text("A figure or a date differs")).to_be_visible()
    await button(page, "Translate").click()
    await expect(page.locator("#translation .text")).to_have_text("我们会退 49 美元。")
    await expect(page.get_by_text("A figure or a date differs")).to_be_hidden()
    await button(page, "Put it in the reply box").click()
    await expect(page.locator("#translation")).to_be_hidden()
    assert await staff_texts(rig, cid) == []

    english["我们会退 49 美元。"] = "We will refund $49."
    await at_rest(page)
    await button(page, "Send").click()
    await expect(page.locator(".staff .translated")).to_have_text("We will refund $49.")
    assert await staff_texts(rig, cid) == ["我们会退 49 美元。"]

    store = rig.conversations.store
    assert await translations.spent(store, cid) > 0
    await store.redis.incrby(store.key("translating", cid), 20_000)
    await page.fill("#reply", "Anything else?")
    await button(page, "Translate").click()
    await expect(page.locator("#toast")).to_contain_text("token budget")
    assert not any("Anything else?" in it.data["texts"] for it in model.asked("other"))
