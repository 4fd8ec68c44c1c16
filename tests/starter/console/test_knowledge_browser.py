"""Teaching from the console. With no embedder, the worker's index is rebuilt in a moment."""

import asyncio
import shutil
from pathlib import Path

import pytest
from playwright.async_api import expect

from handrail.knowledge import read_entries
from handrail.store import edits
from starter.api.app import create_app
from starter.api.server import listen, serving
from starter.cli.exporting import export_changes
from starter.stack import rig as rigs
from tests.starter.console.browsing import answer_next_question, button

PACK = Path(__file__).parents[3] / "handrail/authoring/drafting/example"  # small, so that retraining is quick
ASKED, ANSWER = "Where do old batteries go", "Drop them in the <b>green</b> box at any shop."


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    folder = shutil.copytree(PACK, tmp_path_factory.mktemp("packs") / "library")
    settings = folder / "pack.yaml"
    settings.write_text(settings.read_text().replace("languages: [en]", "languages: [en, zh]"))
    return folder


@pytest.fixture(scope="module")
async def on(servers, naive_url, pack):
    """A rig of its own, since changes reach every conversation."""
    async with (
        rigs.rig(servers, pack=str(pack), mcp_url=naive_url, embedding_model="off") as own,
        serving(create_app(own.conversations), listen("127.0.0.1", 0)) as url,
    ):
        yield own, url


async def tried(page):
    await page.goto(f"/console/knowledge/try?ask={ASKED}")
    return await page.locator("main").inner_text()


async def answer(page, action):
    """Each answer to the upload's questions brings a new preview."""
    async with page.expect_response("**/upload?*audience=*"):
        await action
    await expect(page.locator("main.busy")).to_have_count(0)


async def post(page, path, data):
    headers = {"X-CSRF-Token": await page.locator("body").get_attribute("data-csrf")}
    return await page.request.post(f"/console/knowledge/{path}", data=data, headers=headers)


async def test_an_entry_is_taught_guarded_retired_and_replaced_by_an_upload(agent, on, tmp_path, pack):
    rig, page = on[0], await agent("lead", "approver", on=on)
    await page.goto("/console/knowledge/entry")
    await page.fill("[name=questions]", ASKED)
    await page.fill("[name=answer]", ANSWER)
    await button(page, "Save").click()
    await expect(page.locator("#changes")).to_contain_text("lead")
    address, form = page.url, page.locator("[data-in=en]")
    assert ANSWER in await tried(page)
    assert ANSWER in await rig.say("after", ASKED)
    assert "green" in await (await page.request.get("/console/answers?q=batteries")).text()

    await page.goto(address)
    phrasing = {"kind": "phrasings", "subject": address.split("=")[1], "texts": ["Dead cells?"]}
    other = await edits.append(rig.conversations.store, "bob", **phrasing)
    await form.locator("[name=answer]").fill("Bin them.")
    await button(form, "Save").click()
    await expect(page.locator("#refused")).to_contain_text("Someone changed this entry")
    await expect(form.locator("[name=answer]")).to_have_value("Bin them.")

    await page.reload()
    await expect(form.locator("[name=answer]")).to_have_value("Bin them.")
    await expect(form.locator("[name=questions]")).to_have_value(f"{ASKED}\nDead cells?")
    asked = answer_next_question(page, True)
    await page.click("#retire")
    await asked
    await expect(page.locator("main")).to_contain_text("This entry is retired")
    assert ANSWER not in await tried(page)
    await page.goto("/console/knowledge/history")
    await button(page, "Undo").first.click()
    await expect(page.locator(".undone")).to_have_count(1)

    table = f"question,answer,notes\n{ASKED},Post them to us.,\n" + f",,{'x' * 1000}\n" * 300  # past 256 KB
    await page.set_input_files("#file", {"name": "a.csv", "mimeType": "text/csv", "buffer": table.encode()})
    await answer(page, page.get_by_label("For customers").check())
    await button(page, "Upload").click()
    await expect(page.locator("#files")).to_contain_text("a.csv")
    await page.goto("/console/knowledge?find=ＤＥＡＤ cells")
    await expect(page.locator(".entry")).to_contain_text(["Post them to us."])
    assert "at most 5 MB" in await (await post(page, "upload?name=a.txt", b"x" * 5_000_001)).text()
    assert (await post(page, "save", {"questions": ASKED.upper(), "answer": "No."})).status == 409

    export = await asyncio.to_thread(export_changes, rig.settings, tmp_path)
    assert [it.answer for it in read_entries(tmp_path)] == ["Post them to us."]
    assert export[-1] == f"Put these in {pack / 'knowledge'}."

    await agent("lead", "agent", on=on)  # the same login, with a lesser role
    assert "Post them to us." in await tried(page)
    await expect(button(page, "Upload a file")).to_have_count(0)
    for path in ("save", "retire", "undo", "mark", "remove", "upload?name=a.csv"):
        assert (await post(page, path, {"change": other, "questions": "a", "answer": "b"})).status == 403


async def test_an_edit_outlasts_leaving_marks_the_other_language_and_shows_in_history(agent, on):
    page = await agent("editor", "approver", on=on)
    english, chinese = page.locator("[data-in=en]"), page.locator("[data-in=zh]")
    await page.goto("/console/knowledge/entry")
    await page.fill("[name=questions]", "How long is a quote good for?")
    await page.fill("[name=answer]", "It holds for 30 days.")
    await button(page, "Save").click()
    await chinese.locator("[name=questions]").fill("报价多久有效")
    await chinese.locator("[name=answer]").fill("三十天内有效。")
    await english.locator("[name=answer]").fill("It holds for 14 days.")
    await button(chinese, "Save").click()
    await expect(page.locator(".change")).to_have_count(2)
    await expect(page.locator(".outdated-answer")).to_have_count(0)

    address = page.url
    await page.get_by_role("link", name="Try a question").click()
    await page.goto(address)
    await expect(english.locator("[name=answer]")).to_have_value("It holds for 14 days.")
    await expect(english.locator(".unsaved")).to_be_visible()
    await button(english, "Save").click()
    await expect(chinese.locator(".outdated-answer")).to_be_visible()
    await expect(english.locator(".banner:visible")).to_have_count(0)
    await expect(page.locator(".change").first.locator("del, ins")).to_have_text(["30", "14"])

    await english.locator("[name=answer]").fill("It holds for a week.")
    await button(page, "Undo").first.click()
    await expect(english.locator(".overtaken:visible")).to_contain_text("It holds for 30 days.")
    await button(english, "Discard it").click()
    await expect(english.locator(".banner:visible")).to_have_count(0)
    await button(page, "Undo").first.click()
    await expect(english.locator("[name=answer]")).to_have_value("It holds for 14 days.")

    await page.goto("/console/knowledge")
    await page.get_by_role("link", name="Show them").click()
    await expect(page.locator(".entry")).to_contain_text(["三十天内有效"])
    await page.click(".entry")
    await button(chinese, "It is still right").click()
    await expect(page.locator(".change")).to_have_count(6)
    await expect(page.locator(".outdated-answer")).to_have_count(0)


async def test_a_document_answers_customers_only_while_it_is_meant_for_them(agent, on):
    rig, page = on[0], await agent("lead", "approver", on=on)
    text = (
        "Can I reserve a study room?\n\nRooms are <b>free</b> for two hours.\n\nPrinting\n\nA page costs 10p."
    )

    async def choose(name, content):
        await page.set_input_files(
            "#file", {"name": name, "mimeType": "text/plain", "buffer": content.encode()}
        )

    async def got(asked):
        await page.goto(f"/console/knowledge/try?ask={asked}")
        sent = "\n".join(await page.locator("#outcome .sent").all_inner_texts())
        assert sent == await rig.say(
            f"c{len(await edits.changes(rig.conversations.store))}{len(asked)}", asked
        )
        return sent

    await page.goto("/console/knowledge")
    await choose("Policy.txt", text)
    await answer(page, page.get_by_label("For customers").check())
    await button(page, "Upload").click()
    await expect(page.locator("#files")).to_contain_text("Policy.txt")
    assert "<b>free</b> for two hours.”\nSource: Policy.txt" in await got("Can I reserve a study room?")
    assert "10p" in await got("Printing")

    await choose("Policy (1).txt", text.replace("10p", "20p"))
    await expect(page.locator("#uploading")).to_contain_text("Does it replace “Policy.txt”?")
    await page.select_option("[name=replaces]", "Policy.txt")
    await expect(page.locator("#differences del")).to_have_text("A page costs 10p.")
    await button(page, "Upload").click()
    row = page.locator("#files .change", has_text="Policy")
    await expect(row).to_contain_text(["For customers Policy (1).txt"])
    await button(row, "Mark staff only").click()
    await expect(row).to_contain_text("No customer is answered")
    assert "20p" not in await got("Printing")

    await page.goto("/console/knowledge/files")
    asked = answer_next_question(page, True)
    await button(row, "Remove").click()
    await asked
    await expect(row).to_have_count(0)
    await page.goto("/console/knowledge/history")
    await expect(page.locator("#changes")).to_contain_text(
        "Changes: 1 · Unchanged: 1 · in place of Policy.txt"
    )
