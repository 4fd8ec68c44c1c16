"""What a customer is shown, and when."""

import asyncio
from datetime import UTC, datetime

import httpx2
import pytest

from handrail.domain import signals
from handrail.store import erasure, metrics, outbox, ratings, reading, visits
from starter.stack import rig as rigs
from starter.stack.servers import RedisServer
from starter.widget import feed
from tests.starter.widget.visitor import Visitor
from tests.support import until


@pytest.fixture(autouse=True)
def no_keep_alive(monkeypatch):
    """A keep-alive reads Redis too, and would hide a notification that was never sent."""
    monkeypatch.setattr(feed, "KEEP_ALIVE_SECONDS", 10**6)


async def queued(widget, visitor, text):
    """Write, and leave the reply in the outbox."""
    await visitor.send(text, message_id="unread")
    store = widget.rig.conversations.store
    [reply] = await until(lambda: reading.replies_to(store, visitor.id, "unread"))
    return reply


async def test_streams_on_two_servers_carry_a_write_and_ask_for_one_rating(widget, http, serve_widget):
    one = await Visitor.arrive(http, identity=widget.sign("demo"))
    async with serve_widget() as second, httpx2.AsyncClient(base_url=second.url) as other:
        two = await Visitor.arrive(other, identity=widget.sign("demo"))
        assert (await one.post("rating", json={"score": 5})).status_code == 409
        async with one.listening() as first, two.listening() as tab:
            for _ in range(2):
                assert (await one.send("取消订单 ORD-20261010", message_id="m")).status_code == 202
            assert await first.until(lambda it: len(it.messages) == 2)
            proposal = first.messages[1]
            assert first.status["proposals"] == {proposal["proposal_id"]: "open"}
            assert proposal["summary"] in proposal["text"] and first.status["rating"] is None
            await two.send("确认", choice_id=proposal["choices"][0]["id"])
            for each in (first, tab):
                assert await each.until(lambda it: it.status["rating"])
            assert first.status["proposals"] == {proposal["proposal_id"]: "done"}
            ids = [message["id"] for message in (await one.read())["messages"]]
            assert [m["id"] for m in first.messages] == [m["id"] for m in tab.messages] == ids
            assert (len(ids), ids[0], len(await widget.rig.writes(one.id))) == (4, "m", 1)

            answers = [await one.post("rating", json={"score": n, "comment": " 慢 "}) for n in (6, 2, 5)]
            assert [answer.status_code for answer in answers] == [422, 200, 409]
            assert await tab.until(lambda it: it.status["rating"]["given"])
    assert (await one.say("怎么开发票"))["status"]["rating"] == {"after": ids[-1], "given": True}
    latest, *_ = await ratings.since(widget.rig.conversations.store, 0)
    assert (latest.conversation_id, latest.score, latest.comment, latest.staffed) == (one.id, 2, "慢", False)


async def test_after_a_mere_question_the_rating_waits_for_a_pause(http, monkeypatch):
    visitor = await Visitor.arrive(http)
    assert (await visitor.say("怎么开发票"))["status"]["rating"] is None
    monkeypatch.setattr(feed, "PAUSE_SECONDS", 0)
    await until(visitor.read, lambda seen: seen["status"]["rating"])


async def test_a_guest_chat_does_not_hide_the_one_in_which_staff_are_awaited(widget, http, cid):
    first = await Visitor.arrive(http, identity=widget.sign(cid))
    await first.say("转人工")
    guest = await Visitor.arrive(http)
    await guest.say("怎么开发票")
    assert (await Visitor.arrive(http, identity=widget.sign(cid), token=guest.token)).id == guest.id
    assert (await Visitor.arrive(http, identity=widget.sign(cid))).id == first.id


async def test_an_order_number_proves_a_guest_without_its_hash_sign(http):
    guest = await Visitor.arrive(http)
    await guest.say("where is my order w2377402")
    assert "has shipped" in (await guest.say("emma@example.com"))["messages"][-1]["text"]


async def test_a_source_is_the_entry_and_never_its_file(http):
    answer = (await (await Visitor.arrive(http)).say("怎么开发票"))["messages"][-1]
    [source] = answer["sources"]
    assert set(answer) == {"id", "role", "text", "at", "sources"} and set(source) == {"title", "text"}
    assert "发票" in source["title"] and answer["text"] == f"问：{source['title']}\n答：{source['text']}"


async def test_a_reply_that_a_takeover_voided_is_never_shown(widget, http):
    visitor, desk = await Visitor.arrive(http), widget.rig.conversations
    voided = await queued(widget, visitor, "hello")
    await desk.act(visitor.id, signals.Takeover(agent="a.login"))
    await desk.act(visitor.id, signals.StaffReply(agent="a.login", message_id="s", text="Ann here"))
    seen = await visitor.read()
    assert voided not in [message["id"] for message in seen["messages"]]
    assert [seen["messages"][-1][name] for name in ("role", "text")] == ["staff", "Ann here"]
    assert "a.login" not in str(seen)
    assert [seen["status"][name] for name in ("staff", "agent", "working")] == ["joined", None, False]
    await visitor.post("rating", json={"score": 4})
    assert (await ratings.of(desk.store, visitor.id)).staffed


async def test_a_yes_to_a_proposal_that_was_never_fetched_writes_nothing(widget, http):
    visitor = await Visitor.arrive(http, identity=widget.sign("demo"))
    await queued(widget, visitor, "取消订单 ORD-20261010")
    await visitor.send("确认", message_id="yes")
    await until(lambda: reading.replies_to(widget.rig.conversations.store, visitor.id, "yes"))
    assert list((await visitor.read())["status"]["proposals"].values()) == ["open"]
    assert await widget.rig.writes(visitor.id) == []


async def test_a_reply_whose_claimant_died_comes_when_the_lease_ends(widget, http):
    visitor, store = await Visitor.arrive(http), widget.rig.conversations.store
    reply = await queued(widget, visitor, "hello")
    await outbox.claim(store, signals.WIDGET_CHANNEL, 10, 0.9, conversation_id=visitor.id)
    async with visitor.listening() as stream:
        assert await stream.opened() and len(stream.messages) == 1
        assert await stream.until(lambda it: it.messages[-1]["id"] == reply)
    assert (await reading.messages(store, [reply]))[0].status == "sent"


async def test_a_reply_to_a_visitor_who_left_raises_no_alarm_and_is_not_kept_for_ever(widget, http):
    visitor, desk = await Visitor.arrive(http), widget.rig.conversations
    store, reply = desk.store, await queued(widget, visitor, "hello")
    assert b'outbox_age_seconds{channel="widget"}' not in await metrics.exposition(store)
    await erasure._expire(store, visitor.id, datetime.now(UTC))
    assert (await reading.messages(store, [reply]))[0].status == "queued"

    # As an idle close leaves it.
    await desk.temporal.get_workflow_handle(f"conversation/{visitor.id}").terminate()
    closed = (await desk.view(visitor.id)).model_copy(update={"closed": True})
    await store.redis.hset(store.key("conversation", visitor.id), "view", closed.model_dump_json())
    reopened = await outbox.set_paused(store, "ann")
    await outbox.set_paused(store, None)
    assert visitor.id not in reopened
    await erasure._expire(store, visitor.id, datetime.now(UTC))
    assert await reading.messages(store, [reply]) == []
    assert await store.redis.zscore(store.key("outbox", "widget"), visitor.id) is None


async def test_a_message_that_no_worker_has_read_survives_a_reload(servers, serve_widget):
    async with (
        rigs.rig(servers, work=False) as idle,
        serve_widget(idle) as widget,
        httpx2.AsyncClient(base_url=widget.url) as http,
    ):
        visitor = await Visitor.arrive(http)
        for text in ("one", "two", "one"):
            await visitor.send(text, message_id=text)
        seen = await visitor.read()
        assert [message["id"] for message in seen["messages"]] == ["one", "two"] and seen["status"]["working"]


async def test_a_stream_ends_cleanly_when_its_server_stops(widget, serve_widget):
    server = serve_widget()
    async with (
        httpx2.AsyncClient(base_url=(await server.__aenter__()).url) as http,
        (await Visitor.arrive(http)).listening() as stream,
    ):
        await stream.opened()
        await server.__aexit__(None, None, None)
        assert await stream.ends()  # one that was cut off would raise


async def test_an_idle_stream_leaves_redis_alone_and_ends_with_it(
    servers, serve_widget, tmp_path, rig, monkeypatch
):
    with RedisServer(tmp_path, rig.settings.cache_dir) as redis:
        async with (
            rigs.rig(servers, work=False, redis_url=redis.url) as idle,
            serve_widget(idle) as widget,
            httpx2.AsyncClient(base_url=widget.url) as http,
            (visitor := await Visitor.arrive(http)).listening() as stream,
        ):
            await stream.opened()
            store, scripts = idle.conversations.store, []
            call = store.call
            monkeypatch.setattr(store, "call", lambda *a, **k: scripts.append(a[1]) or call(*a, **k))
            await asyncio.sleep(2.2)
            # Once at most, on subscribing to notifications. The process reads the mark, whatever it serves.
            assert "mark" in scripts
            assert len([name for name in scripts if name != "mark"]) <= 1
            redis.kill()
            assert await stream.ends()
            refused = await visitor.get("events")
            assert (refused.status_code, refused.headers["Retry-After"]) == (503, "5")


async def test_a_stream_is_kept_alive_until_its_token_expires(widget, http, monkeypatch):
    monkeypatch.setattr(feed, "KEEP_ALIVE_SECONDS", 0.1)
    monkeypatch.setattr(visits, "SIGNED_IN_MS", 1500)
    visitor = await Visitor.arrive(http, identity=widget.sign("demo"))
    async with asyncio.timeout(30):
        assert "\n: alive\n" in (await visitor.get("events")).text
    assert (await visitor.get()).status_code == 401
