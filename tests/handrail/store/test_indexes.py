"""The queue's views, search, and what else the console reads, on Redis alone."""

import asyncio
import uuid
from datetime import UTC, datetime, timedelta

import pytest

from handrail.domain.payloads import Commit, Journal
from handrail.domain.records import Handoff, Message, View, Wait
from handrail.errors import Problem
from handrail.settings import Settings
from handrail.store import (
    Store,
    desk,
    erasure,
    indexing,
    journal,
    presence,
    queue,
    reading,
    saved,
    search,
    words,
)
from handrail.store.queue import Filter
from tests.fixtures.released import restore
from tests.support import until

START = datetime.now(UTC) - timedelta(days=1)


@pytest.fixture
async def store(servers):
    async with Store(Settings(redis_url=servers.redis.url, redis_prefix=uuid.uuid4().hex)) as opened:
        yield opened


async def record(store, name, *texts, waits=(), minute=0, agent=None, **view):
    at = START + timedelta(minutes=minute)
    view = View(
        id=name,
        mode="AI_AUTO",
        waits=[Wait(kind=kind, since=at, id=kind) for kind in waits],
        handoff=agent and Handoff(reason="TAKEOVER", status="active", at=at, agent=agent),
        **view,
    )
    messages = [
        Message(id=uuid.uuid4().hex, role="ai", kind="auto", text=text, status="sent", at=at, channel="web")
        for text in texts
    ]
    await journal.record(store, Commit(view=view, journal=Journal(messages=messages)))
    await asyncio.sleep(0.001)  # so that no two share a millisecond
    return view


async def listed(store, *filter):
    return [view.id for view in await queue.page(store, Filter(*filter), 1000)]


async def found(store, text, limit=100):
    return [hit.view.id for hit in await search.search(store, text, limit)]


async def test_a_conversation_moves_between_views_with_its_waits_and_its_holder(store):
    await record(store, "a", waits=["handoff", "approval"], minute=1)
    await record(store, "b", waits=["unknown_write"], agent="li")
    assert await listed(store) == ["b", "a"]
    assert await listed(store, "unassigned", "approvals") == ["a"]
    assert await queue.counts(store, Filter("mine", "failures", "li")) == queue.Counts(
        {"all": 1, "mine": 1, "unassigned": 0},
        {"": 1, "handoffs": 0, "drafts": 0, "approvals": 0, "failures": 1},
    )
    await record(store, "a", waits=["reply"], minute=1, agent="li")
    await record(store, "b", agent="li")
    assert await listed(store, "unassigned") == await listed(store, "all", "approvals") == []
    assert await listed(store, "mine", "", "li") == await listed(store) == ["a"]
    assert [view.id for view in await queue.held(store, "li", 10)] == ["a", "b"]


async def test_next_keeps_the_place_of_a_conversation_that_has_left_and_wraps_round(store):
    places = {}
    for name, minute in {"a": 0, "b": 1, "c": 1, "d": 2}.items():
        places[name] = queue.place(await record(store, name, waits=["draft"], minute=minute))
    await record(store, "b")
    following = [await queue.following(store, Filter(), name, since) for name, since in places.items()]
    assert following == ["c", "c", "d", "a"]
    assert await queue.following(store, Filter(), "c", None) == "d"
    assert await queue.following(store, Filter(group="approvals"), "c", None) is None


async def test_only_new_work_counts_as_an_arrival(store):
    numbers = []
    for waits in (["draft"], ["draft"], ["draft", "approval"], ["approval"], []):
        await record(store, "a", waits=waits)
        numbers.append(await queue.newest(store, Filter()))
    assert numbers == [1, 1, 2, 2, 2]


async def test_search_finds_words_however_they_are_typed(store):
    await record(store, "zh", "转人工，订单ORD-20261003的鍵盤壞了", customer_id="Demo")
    await record(store, "en", "My Kettle leaks, order #W２３７８１５６", "a refund please")
    await record(store, "near", "键盘很好，盘坏了")
    await desk.add_note(store, "en", desk.Note(id="1", agent="li", text="Serial refunder 老客户", at=START))
    expected = {
        "zh": [
            "键盘坏",
            "鍵盤壞了",
            "订",
            "ord-20261003",
            "#２０２６１００３",
            "人工 键盘",
            "人工键盘",
            "demo",
        ],
        "en": [
            "KETTLES",
            "leak",
            "#W2378156",
            "w2378156",
            "2378156",
            "refund kettle",
            "客户",
            "serial leaks",
        ],
    }
    for name, queries in expected.items():
        for text in queries:
            assert await found(store, text) == [name], text
    for text in ("", "#", "*", "kettle 键盘", "盘键", "2026100", "\0\ud800"):
        assert await found(store, text) == [], text
    assert await found(store, "键盘") == ["near", "zh"]
    [hit] = await search.search(store, "refunder", 10)
    assert (hit.snippet, hit.in_note) == ("Serial refunder 老客户", True)


async def test_search_finds_an_address_and_a_phone_number_however_it_is_grouped(store):
    await record(store, "us", "It's Emma.Jones+shop@example.com, or +1 (415) 555-0134 2 days a week")
    await record(store, "other", "emma@example.org, 212-555-0134")
    await record(store, "cn", "电话13800138000，邮箱li_na88@例子.cn")
    await record(store, "uk", "ring 020 7946 0958")
    expected = {
        "us": ["emma.jones+shop@example.com", "4155550134", "+14155550134", "415.555.0134"],
        "cn": ["li_na88@例子.cn", "138 0013 8000", "+86 138-0013-8000", "８６１３８００１３８０００"],
        "uk": ["02079460958", "+44 20 7946 0958"],
    }
    for name, queries in expected.items():
        for text in queries:
            assert await found(store, text) == [name], text
    for text in ("emma@example.com", "6465550134", "13900138000"):
        assert await found(store, text) == [], text


async def test_what_an_earlier_edition_indexed_is_indexed_afresh(store, monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setattr(words, "EDITION", 1)
        earlier.setattr(words, "terms_in", lambda text: words.terms(words.tokens(text)))
        await record(store, "old", "call 415-555-0134")
        await indexing.index(store, ["old"])
    await indexing.index(store, ["old"])
    assert await found(store, "4155550134") == ["old"]


async def test_search_reaches_past_many_near_misses_and_far_into_a_long_conversation(store, monkeypatch):
    monkeypatch.setattr(search, "STEPS", 3)
    await record(store, "old", *["hello"] * 450, "so " * 200 + "red kettle" + " on" * 200)
    for number in range(20):
        await record(store, f"n{number}", ("red", "kettle")[number % 2], minute=number + 1)
    [hit] = await search.search(store, "red kettle", 5)
    assert hit.view.id == "old" and "red kettle" in hit.snippet and len(hit.snippet) < 130
    assert await found(store, "kettle", 4) == ["n19", "n17", "n15", "n13"]


@pytest.mark.parametrize("at_once", [0, 100])
async def test_words_that_seldom_meet_give_their_latest_meetings(store, monkeypatch, at_once):
    monkeypatch.setattr(search, "STEPS", 3)
    monkeypatch.setattr(search, "AT_ONCE", at_once)
    for minute, text in enumerate(["red kettle"] * 3 + ["red", "kettle"] * 4):
        await record(store, f"n{minute}", text, minute=minute)
    assert await found(store, "red kettle", 2) == ["n2", "n1"]


async def test_retention_takes_only_the_old_words_out_of_the_index(store):
    await record(store, "a", "鹦鹉 parrot")
    await record(store, "a", "kettle", minute=10)
    assert await found(store, "鹦鹉") == ["a"]
    await erasure.sweep(store, START + timedelta(minutes=5))
    assert len(await store.redis.keys(store.key("word", "*"))) == 1
    assert (await found(store, "鹦鹉"), await found(store, "kettle")) == ([], ["a"])


async def test_words_that_are_erased_while_they_are_being_indexed_do_not_come_back(store):
    await record(store, "a", "parrot")
    [read] = await store.run("unindexed", conversations=["a"], limit=10, edition=words.EDITION)
    await erasure.sweep(store, datetime.now(UTC))
    await store.run("index", **indexing._changes(read))
    assert await store.redis.keys(store.key("word", "*")) == []


async def test_earlier_conversations_keep_the_two_kinds_of_id_apart(store):
    views = [
        await record(store, "account", customer_id="c30", account="c30"),
        await record(store, "upper", customer_id="C31", account="C31"),
        await record(store, "unproved", customer_id="c30", anonymous=True),
        await record(store, "proved", customer_id="c30", anonymous=True, account="c31"),
        await record(store, "c31", customer_id="c31", account="c31"),
    ]
    earlier = {view.id: [row.view.id for row in await desk.earlier(store, view, 5)] for view in views}
    assert earlier["account"] == earlier["upper"] == []
    assert (earlier["c31"], earlier["proved"]) == (["proved", "unproved"], ["c31", "unproved"])


async def test_presence_lapses_or_is_left(store, monkeypatch):
    assert await presence.look(store, "a", "li") == []
    assert await presence.look(store, "a", "wu") == ["li"]
    await presence.leave(store, "a", "li")
    assert await presence.look(store, "a", "wu") == []
    later = await store.now() + presence.SECONDS * 1000
    monkeypatch.setattr(store, "now", lambda: asyncio.sleep(0, later))
    assert await presence.look(store, "a", "li") == []


async def test_saved_replies_have_limits(store, monkeypatch):
    monkeypatch.setattr(saved, "MAX_REPLIES", 2)
    first, second, third = (saved.SavedReply(id=it, title=it, text="您好", author="li") for it in "bac")
    for reply in (first, second, first):
        await saved.put(store, reply)
    with pytest.raises(Problem, match="at most 2"):
        await saved.put(store, third)
    with pytest.raises(Problem, match="text has 1 to 4000"):
        await saved.put(store, first.model_copy(update={"text": "x" * 4001}))
    assert await saved.everything(store) == [second, first]
    await saved.remove(store, "a")
    assert await saved.everything(store) == [first]


async def test_an_older_release_s_writes_are_indexed_although_it_keeps_no_index(store):
    view = await record(store, "a", "kettle", "lamp", waits=["draft"])
    while await indexing.patrol(store):
        pass
    changed = view.model_copy(update={"waits": [Wait(kind="approval", since=START, id="p")]})
    await store.redis.hset(store.key("conversation", "a"), "view", changed.model_dump_json())
    await store.redis.lpop(store.key("transcript", "a"))
    note = desk.Note(id="1", agent="li", text="parrot", at=START)
    await store.redis.rpush(store.key("notes", "a"), note.model_dump_json())
    await indexing.patrol(store)
    assert (await listed(store, "all", "approvals"), await listed(store, "all", "drafts")) == (["a"], [])
    assert await found(store, "parrot lamp") == ["a"]
    assert len(await store.redis.keys(store.key("word", "*"))) == 2


async def test_the_first_release_s_data_is_indexed_by_workers_that_come_and_go(servers, monkeypatch):
    monkeypatch.setattr(indexing, "HOUR", 0)  # however lately the release was recorded
    settings = Settings(redis_url=servers.redis.url, redis_prefix="retail")
    async with Store(settings) as store:
        await restore(store.redis)
        assert await listed(store, "all", "approvals") == []
        await indexing.patrol(store)
    async with Store(settings) as store:
        working = asyncio.create_task(indexing.keep(store))
        await until(lambda: indexing.built(store), bool)
        working.cancel()
        views = await desk.recent(store, 1000)
        for group, kinds in queue.GROUPS.items():
            expected = {view.id for view in views if kinds & {wait.kind for wait in view.waits}}
            assert expected and set(await listed(store, "all", group)) == expected
        for view in views:
            if agent := queue.holder(view):
                assert view in await queue.held(store, agent, 1000)
            for message in (await reading.transcript(store, view.id, 1000))[:1]:
                assert view.id in await found(store, message.text, 1000)
        assert any(map(queue.holder, views))
