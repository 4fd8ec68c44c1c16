"""The console's pages and exports, over HTTP."""

import csv
import io
import re
from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta
from typing import get_args

import httpx2
import pytest
from markupsafe import escape

from handrail.domain import gate, machines
from handrail.domain.base import Choice, Mode
from handrail.domain.entries import (
    Doubt,
    DraftEntry,
    Entry,
    FirstReplyEntry,
    HandoffEntry,
    RequestEntry,
    ResolutionEntry,
    SummaryEntry,
    TurnEntry,
)
from handrail.domain.payloads import Commit, Journal
from handrail.domain.records import AuditEvent, DraftView, Message, ProposalView, TaskView, View, Wait
from handrail.domain.signals import Attachment
from handrail.domain.understanding import Tokens
from handrail.store import journal, ratings, report
from starter import console
from starter.api.app import create_app
from starter.api.server import listen, serving
from starter.console.words import WORDS, Words
from starter.stack import rig as rigs

KINDS = get_args(Wait.model_fields["kind"].annotation)


@asynccontextmanager
async def logged_in(desk, url):
    async with httpx2.AsyncClient(base_url=url, follow_redirects=True) as client:
        page = await client.get(await console.login_link(desk, url))
        client.headers["X-CSRF-Token"] = re.search(r'data-csrf="(\w+)"', page.text)[1]
        client.desk = desk
        yield client


@pytest.fixture
async def staff(rig, base_url):
    async with logged_in(rig.conversations, base_url) as client:
        yield client


@pytest.fixture
async def bare(servers):
    """A production console over an empty store, with no worker."""
    async with (
        rigs.rig(servers, work=False, temporal_ui_url="http://temporal.example/") as empty,
        serving(create_app(empty.conversations), listen("127.0.0.1", 0)) as url,
        logged_in(empty.conversations, url) as client,
    ):
        yield client


async def record(client, conversation_id, details=(), days_ago=0, **view):
    at = datetime.now(UTC) - timedelta(days=days_ago)
    entries = [
        Entry(id=str(number), conversation_id=conversation_id, at=at, detail=detail)
        for number, detail in enumerate(details)
    ]
    view = View(id=conversation_id, mode=Mode.AI_AUTO, **view)
    await journal.record(client.desk.store, Commit(view=view, journal=Journal(entries=entries)))


async def listed(client, region, **query):
    page = (await client.get("/console", params=query)).text
    return re.findall(
        r'href="/console/conversations/([^"?]+)', page.split(f'id="{region}"')[1].split("</div>")[0]
    )


async def test_the_timeline_names_a_request_that_belongs_to_no_flow(bare):
    event = {"at": datetime.now(UTC), "machine": "task", "from": None, "trigger": "customer_message"}
    left = AuditEvent.model_validate(event | {"to": "left for staff", "reason": "SHOP_LACKS_TOOL"})
    view = View(id="left", mode=Mode.AI_AUTO, audit_count=1)
    await journal.record(bare.desk.store, Commit(view=view, journal=Journal(audit=[left])))
    page = (await bare.get("/console/conversations/left")).text
    assert "<span>Request ·</span>" in page and "<b>Left for staff</b>" in page


async def test_the_queue_has_every_kind_of_wait_longest_first(bare):
    for minutes, kind in enumerate(KINDS):
        since = datetime.now(UTC) - timedelta(minutes=minutes)
        await record(bare, kind, waits=[Wait(kind=kind, since=since, overdue=kind == "draft")])
    await record(bare, "content")
    assert await listed(bare, "queue") == list(reversed(KINDS))
    assert await listed(bare, "queue", only="failures") == ["unknown_send", "failed_send", "unknown_write"]
    assert "content" in await listed(bare, "recent")
    page = (await bare.get("/console")).text
    assert page.count("Overdue") == 1 and "No worker is running" in page

    page = (await bare.get("/console/conversations/draft")).text
    assert 'id="next" href="/console/conversations/reply"' in page
    assert "http://temporal.example/namespaces/default/workflows/conversation%2Fdraft" in page
    assert (await bare.get("/console/conversations/nobody")).status_code == 404
    assert (await bare.get("/chat")).status_code == 404


async def test_a_write_of_unknown_outcome_can_be_settled_and_not_approved(bare):
    proposal = ProposalView(
        id="p", tool="refund_items", arguments={"item_ids": ["A", "B"]}, summary="Two units"
    )
    task = TaskView(flow="refund", state="OUTCOME_UNKNOWN", slots={}, proposal=proposal)
    await record(bare, "c", tasks=[task], waits=[Wait(kind="unknown_write", since=datetime.now(UTC), id="p")])
    page = (await bare.get("/console/conversations/c")).text
    assert re.findall(r"/v1/conversations/c/proposals/p/(\w+)", page) == ["not_done", "done"]
    assert "Two units" in page and "A, B" in page


async def test_labels_and_questions_stay_text(rig, staff):
    markup, cid, at = '"><img src=x>{{ 7*7 }}', "web-00000000cafe", datetime.now(UTC)
    sent = {"role": "ai", "kind": "auto", "status": "sent", "at": at, "channel": "webchat"}
    messages = [Message(id="list", text="Which?", choices=[Choice(id="c-1", label=markup)], **sent)]
    question = DraftView(id="q", text=markup, question=markup, reasons=["evidence"], checks={})
    view = View(id=cid, mode=Mode.AI_AUTO, draft=question, questions=[question])
    await journal.record(staff.desk.store, Commit(view=view, journal=Journal(messages=messages)))
    desk = (await staff.get(f"/console/conversations/{cid}")).text
    assert f'<li dir="auto">{escape(markup)}</li>' in desk and desk.count("/drafts/q/send") == 1
    assert "<img src=x" not in desk


async def test_search_finds_ids_as_people_type_them(bare):
    await record(bare, "a?b #1", customer_id="Emma", records=["#W2378156"])
    await record(bare, "another", customer_id="other")
    for typed in (" emma ", "w2378156", "＃Ｗ２３７８１５６", "A?B #1"):
        assert await listed(bare, "found", q=typed) == ["a%3Fb%20%231"]
    assert await listed(bare, "found", q="*") == []
    assert (await bare.get("/console/conversations/a%3Fb%20%231")).status_code == 200


async def test_a_note_is_private_and_shown_once(rig, staff, cid):
    await rig.say(cid, "你好")
    url = f"/console/conversations/{cid}"
    stamp = re.search(r'data-stamp="([^"]+)"', (await staff.get(url)).text)[1]
    for _ in range(2):
        await staff.post(f"/console/notes/{cid}", json={"message_id": "1", "text": "only for us"})
    assert (await staff.get(url, headers={"X-Stamp": stamp})).text.count("only for us") == 1
    assert "only for us" not in (await staff.get(f"/v1/conversations/{cid}")).text


async def test_only_web_addresses_become_links(rig, staff, cid):
    safe = ["https://example.com/a.jpg", "/media/1"]
    unsafe = ["javascript:alert(1)", "data:text/html,x", "//example.com", "/\\example.com", "/\t/example.com"]
    await rig.say(cid, "", attachments=[{"url": url} for url in safe + unsafe])
    page = await staff.get(f"/console/conversations/{cid}")
    assert re.findall(r'class="file" href="([^"]*)"', page.text) == safe
    assert "default-src 'none'" in page.headers["Content-Security-Policy"]


async def test_the_report_adds_up_by_day(bare, monkeypatch):
    turns = [TurnEntry(decision=each) for each in ("AUTO_SEND", "AUTO_SEND", "AUTO_SEND", "AI_DRAFT", None)]
    drafts = [DraftEntry(outcome=each, question="", suggestion="") for each in ("sent", "edited", "stale")]
    replies = [FirstReplyEntry(seconds=seconds) for seconds in (1, 180, 900)]
    await record(bare, "a:b", [*turns, *drafts, *replies, SummaryEntry(tokens=Tokens(input=1000, output=5))])
    await record(bare, "c", [TurnEntry(decision="HANDOFF"), HandoffEntry(reason="HIGH_RISK")], days_ago=2)
    await record(bare, "too old", [HandoffEntry(reason="POLICY_BAN")], days_ago=20)
    await record(bare, "erased", [HandoffEntry(reason="POLICY_BAN")])
    await bare.desk.store.redis.delete(bare.desk.store.key("entries", "erased"))

    page = (await bare.get("/console/report")).text
    assert re.findall(r"<p><b>(.*?)</b>", page) == ["–", "60%", "50%", "3 min", "1", "1,005"]
    assert re.findall(r"<title>[\d-]+: (\d+%)", page) == ["0%", "75%", "50%"]
    assert "Complaint or legal risk: 1" in page and "Banned topic" not in page and "left out" not in page
    monkeypatch.setattr(report, "MAX_ENTRIES", 13)
    page = (await bare.get("/console/report")).text
    assert "left out" in page and "Complaint" not in page


async def test_the_report_says_where_requests_stopped(bare):
    ends = [{"end": "finished"}, {"end": "question", "slot": "reason"}, {"end": "question", "slot": "reason"}]
    resolutions = [ResolutionEntry(resolution=each) for each in ("alone", "staffed", "unfinished", "alone")]
    await record(bare, "a", [*(RequestEntry(flow="refund", **each) for each in ends), *resolutions])
    page = (await bare.get("/console/report")).text
    assert "2 of 4 conversations; 1 were left unfinished" in page
    assert "<td>3</td><td>1</td>" in page and "At a question · Reason <b>2</b>" in page


async def rate(client, conversation_id, score, days_ago=0, staffed=False, comment=""):
    at = datetime.now(UTC) - timedelta(days=days_ago)
    rating = ratings.Rating(
        conversation_id=conversation_id, score=score, comment=comment, staffed=staffed, at=at
    )
    assert await ratings.add(client.desk.store, rating) == "stored"


async def test_satisfaction_is_split_by_staff_and_links_to_the_poor_ratings(bare):
    given = {"a": (5,), "b": (4,), "c": (3,), "d/1": (2, 1), "e": (1, 0, True, "<i>slow"), "old": (1, 20)}
    for name, rating in given.items():
        await record(bare, name)
        await rate(bare, name, *rating)
    figures, poor = (await bare.get("/console/report")).text.split('id="satisfaction"')[1].split('id="poor"')
    assert re.findall(r"<b>(.*?)</b>", figures) == ["40%", "50%", "0%"]
    assert re.findall(r"(\d) rated, with a mean of ([\d.]+)", figures) == [
        ("5", "3.0"),
        ("4", "3.5"),
        ("1", "1.0"),
    ]
    assert re.findall(r'href="/console/conversations/(.*?)"', poor) == ["e", "d%2F1"]
    assert "&lt;i&gt;slow" in poor


async def test_a_transcript_shows_this_sites_photos_and_the_rating_where_it_was_given(rig, staff, cid):
    urls = ["/v1/conversations/c/photos/1", "https://other.example/2.png", "//other.example/3.png"]
    files = [*(Attachment(kind="image", url=url) for url in urls), Attachment(kind="file", url="/4.pdf")]
    await rig.say(cid, "Look", attachments=files)
    await rate(staff, cid, 2, comment="<i>slow")
    await rig.say(cid, "One more thing")
    page = (await staff.get(f"/console/conversations/{cid}")).text.split('id="transcript"')[1]
    assert re.findall(r'<img src="(.*?)"', page) == urls[:1]
    assert re.findall(r'class="file" href="(.*?)"', page) == [urls[1], "/4.pdf"]
    assert re.findall("Look|2 out of 5|&lt;i&gt;slow|One more", page)[:4] == [
        "Look",
        "2 out of 5",
        "&lt;i&gt;slow",
        "One more",
    ]


async def test_exports_open_as_text_in_a_spreadsheet(bare):
    edited = DraftEntry(outcome="edited", question="=1+1", suggestion='好的,"亲"\n再见', final=" ＠SUM(A1)")
    unedited = DraftEntry(outcome="sent", question="q", suggestion="same", final="same")
    await record(bare, "880012345678", [edited, unedited, TurnEntry(unanswered="-2+3 能用吗")])

    async def rows(name):
        content = (await bare.get(f"/console/report/{name}.csv")).content
        assert content.startswith(b"\xef\xbb\xbf")
        return [row[1:] for row in csv.reader(io.StringIO(content.decode("utf-8-sig")))][1:]

    assert await rows("edited-drafts") == [["'880012345678", "'=1+1", '好的,"亲"\n再见', "' ＠SUM(A1)", ""]]
    assert await rows("unanswered-questions") == [["'880012345678", "'-2+3 能用吗", "no answer"]]


async def test_the_unanswered_export_has_those_who_gave_up_at_a_list(bare):
    listed, chose = (TurnEntry(doubts=[Doubt(kind=kind, words="1e5")]) for kind in ("weak", "chosen"))
    await record(bare, "gave up", [listed])
    await record(bare, "chose", [listed, chose])
    await record(bare, "none of these", [listed, TurnEntry(unanswered="1e5")])
    text = (await bare.get("/console/report/unanswered-questions.csv")).text
    rows = list(csv.reader(io.StringIO(text)))[1:]
    assert sorted(row[1:] for row in rows) == [
        ["gave up", "'1e5", "weak match"],
        ["none of these", "'1e5", "no answer"],
    ]
    assert abs(datetime.fromisoformat(rows[0][0]) - datetime.now(UTC)) < timedelta(minutes=5)


@pytest.mark.parametrize(
    ("headers", "heading"),
    [
        ({"Accept-Language": "fr, zh-TW;q=0.9, en;q=0.8"}, "报表"),
        ({"Accept-Language": "en-GB,zh;q=0.5"}, "Report"),
        ({}, "Report"),
    ],
)
async def test_the_language_follows_the_browser(staff, headers, heading):
    assert f"<h1>{heading}</h1>" in (await staff.get("/console/report", headers=headers)).text


def test_every_state_and_condition_has_plain_words_in_both_languages():
    conditions = gate.Conditions(
        mode="AI_AUTO", taken_over=False, paused=False, online=True, min_confidence=0
    )
    assert (
        set(WORDS["en"]["check"]) == set(WORDS["en"]["failed"]) == set(gate.check(gate.Content(), conditions))
    )
    assert {*machines.TASK, *machines.REPLY, *machines.DELIVERY} <= set(WORDS["en"]["state"])
    assert set(WORDS["en"]["wait"]) == set(KINDS) and set(WORDS["en"]["mode"]) == set(Mode)
    blanks = [
        {(group, key): text.count("{") for group in words for key, text in words[group].items() if text}
        for words in WORDS.values()
    ]
    assert all(each == blanks[0] for each in blanks)


@pytest.mark.parametrize(
    ("reason", "chinese"),
    [
        ("149 USD is over the limit of 100", "149 USD 超过了 100 的上限"),
        ("resumed after HIGH_RISK", "交还 AI，此前：投诉或法律风险"),
        ("staff must agree to {0}", "{0} 需要人工审批"),
        ("it is still not settled", "仍未核实"),
        ("something {rare}", "something {rare}"),
    ],
)
def test_a_reason_is_translated_around_the_parts_that_vary(reason, chinese):
    assert Words("zh").reason(reason) == chinese


async def test_pages_are_left_out_of_the_api_schema(staff):
    paths = (await staff.get("/openapi.json")).json()["paths"]
    assert not [path for path in paths if path.startswith(("/console", "/chat"))]
