"""The widget's language: where it starts, what it tells the conversation, and how it follows it."""

import re
import shutil

import pytest
from playwright.async_api import expect

from handrail.packfiles import find_pack

# A language that Handrail lacks, written right to left, and with few of its words translated.
HEBREW = """
about: {name: עברית, english_name: Hebrew}
wording: {greeting: שלום}
widget: {send: שליחה, launcher: {open: פתיחה}}
"""


@pytest.fixture(scope="module")
async def shop(serve_widget, tmp_path_factory):
    """Only this web server has the pack's further languages, which is enough for the widget's own words."""
    pack = tmp_path_factory.mktemp("languages") / "pack"
    (pack / "locales").mkdir(parents=True)
    shutil.copytree(find_pack("retail"), pack, dirs_exist_ok=True)
    (pack / "locales/he.yaml").write_text(HEBREW)
    lines = [it for it in (pack / "pack.yaml").read_text().splitlines() if not it.startswith("languages:")]
    (pack / "pack.yaml").write_text("\n".join([*lines, "languages: [zh, zh-Hant, en, he]"]))
    async with serve_widget(pack=str(pack)) as running:
        yield running


async def test_it_starts_in_the_nearest_language_and_loads_only_its_words(new_page, shop):
    page, asked = await new_page(shop.host.url, locale="zh-HK"), []
    page.on("request", lambda it: "/words/" in it.url and asked.append(it.url.rpartition("/")[2]))
    starts = {
        ("he-IL", "en"): "he",
        ("ru", "en"): "en",
        ("no tag!", "zh-SG"): "zh",
        ("", "ru"): "zh-Hant",
    }
    for (language, lang), nearest in starts.items():
        await page.goto(shop.page(lang=lang, language=language))
        await page.locator(".launcher").click()
        await expect(page.get_by_role("dialog")).to_have_attribute("lang", nearest)
        await expect(page.get_by_role("dialog")).to_have_css("direction", "rtl" if nearest == "he" else "ltr")
        await page.keyboard.press("Escape")
    assert asked == list(starts.values())


async def test_an_id_keeps_its_order_in_text_that_runs_right_to_left(visit, shop):
    page = await visit(on=shop, lang="he")
    await page.locator(".line textarea").fill("#1001-2 ההזמנה שלי מיום 2026-03-01")
    await page.get_by_role("button", name="שליחה").click()
    bubble = page.locator(".customer .bubble")
    await expect(bubble).to_have_css("direction", "rtl")
    await expect(bubble.locator("[dir=ltr]")).to_have_text(["#1001-2", "2026-03-01"])


async def test_the_conversation_starts_in_the_pages_language_and_the_panel_then_follows_it(visit):
    page = await visit(lang="en")
    box, replies = page.locator(".line textarea"), page.locator(".message.ai")
    await box.fill("12345")  # it shows no language, and the pack starts in Chinese
    await box.press("Enter")
    await expect(replies).to_have_count(2)
    await expect(replies.last.locator(".bubble").first).to_contain_text(re.compile("^[A-Za-z]"))

    await box.fill("你好，我想查一下我的订单")
    await box.press("Enter")
    await page.keyboard.type("half")
    await expect(page.get_by_role("button", name="发送", exact=True)).to_be_visible()
    await expect(page.locator(".launcher")).to_have_attribute("aria-label", "收起在线客服")
    await expect(box).to_be_focused()
    await expect(box).to_have_value("half")
