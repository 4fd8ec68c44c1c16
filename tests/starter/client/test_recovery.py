"""Redis wiped, restored from an old backup, or full. These tests have a Redis of their own."""

import asyncio

import pytest

from handrail.domain import signals
from handrail.domain.knowledge import Query
from handrail.domain.terms import Edited
from handrail.errors import Problem
from handrail.settings import Settings
from handrail.store import edits, integrity, outbox, terms, trials, writes
from handrail.store.connection import DataLost
from starter import console
from starter.cli import examining
from starter.client import rebuilding
from starter.client.conversations import Conflict, connected
from starter.client.terms import confirm
from starter.stack import rig as rigs
from starter.stack.servers import RedisServer
from tests.standins.shop import REFUND, structured
from tests.support import TOKENS, Talk, admin_client, until


@pytest.fixture(scope="module")
def redis_server(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("redis"), Settings().cache_dir) as running:
        yield running


@pytest.fixture
async def own(servers, redis_server, naive_url):
    settings = {"redis_url": redis_server.url, "mcp_url": naive_url, "embedding_model": "off"}
    async with rigs.rig(servers, **settings, **TOKENS) as running:
        await integrity.check(running.conversations.store)  # as it does within a second of a first install
        yield running


@pytest.fixture
async def http(own):
    async with admin_client(own) as client:
        yield client


async def rebuild(rig, conversations):
    query = f"TaskQueue = '{rig.settings.task_queue}' AND WorkflowType = '{signals.WORKFLOW}'"
    await until(
        lambda: rig.conversations.temporal.count_workflows(query), lambda it: it.count >= conversations
    )
    return await rebuilding.rebuild(rig.conversations, "ops")


async def said_by_doctor(rig):
    with pytest.raises(Problem) as problem:
        await examining.CHECKS["Redis"](rig.settings)
    return str(problem.value)


async def test_a_wipe_stops_everything_and_a_rebuild_brings_it_back(own, http, naive, cid):
    desk, store = own.conversations, own.conversations.store
    agreeing, unknown, handed, closed = (Talk(own, cid) for _ in range(4))
    await agreeing.say(REFUND.replace("kettle", "lamp"))
    await unknown.say(REFUND)
    naive.commits, naive.answer = False, structured({})
    await unknown.say("yes")
    [block] = await writes.blocks(store, 10)
    await handed.say("转人工", message_id="asked")
    await handed.act(signals.StaffReply(agent="ann", message_id="unsent", text="One moment"))
    await closed.say("hello")
    await closed.handle.cancel()
    await closed.until(lambda view: view.closed)
    before, arrived = await handed.view(), len(naive.arrived)

    await store.redis.flushdb()
    for talk in (handed, closed):
        with pytest.raises(Conflict, match="another customer"):
            await desk.deliver(talk.id, talk.message("hello", customer_id="stranger"))
    assert await desk.deliver(agreeing.id, agreeing.message("yes"))
    assert await desk.deliver(closed.id, closed.message("hello again"))
    for method, path in [
        ("GET", "/healthz"),
        ("GET", f"/v1/conversations/{unknown.id}"),
        ("POST", "/v1/automation/resume"),
    ]:
        answer = await http.request(method, path)
        assert answer.status_code == 503 and "handrail rebuild" in answer.text
    assert await outbox.paused_by(store)
    assert "Redis has lost data" in (await http.get("/console/login")).text
    assert "handrail rebuild" in await said_by_doctor(own)

    done = await rebuild(own, 4)
    assert (done.open, done.closed, done.blocking, done.unread) == (3, 1, 1, {})
    assert await outbox.paused_by(store) == "ops" and (await http.get("/healthz")).status_code == 200
    assert [(it.id, it.records) for it in await writes.blocks(store, 10)] == [(block.id, block.records)]
    assert await handed.view() == before
    assert not await desk.deliver(handed.id, handed.message("转人工", message_id="asked"))
    assert await handed.receive() == "One moment"
    with pytest.raises(Conflict, match="another customer"):
        await desk.deliver(unknown.id, unknown.message("hello", customer_id="stranger"))
    # What was said meanwhile is answered now, with drafts, and the yes meets the restored block.
    assert (await closed.until(lambda view: view.draft)).draft.question == "hello again"
    assert not (await agreeing.until(lambda view: view.draft)).tasks
    assert await agreeing.audit("record") and len(naive.arrived) == arrived
    await unknown.act(signals.DecideProposal(proposal=block.id, action="not_done"))
    await until(lambda: writes.blocks(store, 10), lambda blocks: not blocks)
    await desk.pause(None)
    assert await Talk(own, cid).say("hello")


async def test_staff_approve_once_a_customers_total_is_lost(own, naive, cid):
    first, second = Talk(own, cid), Talk(own, cid)
    await first.say(REFUND)
    assert "Done." in await first.say("yes")
    naive.reset(cid)  # so that only the total knew of that refund
    await own.conversations.store.redis.flushdb()
    await rebuild(own, 1)
    await own.conversations.pause(None)
    await second.say(REFUND)
    await second.say("yes")
    assert (await second.view()).proposal.why.cause == "uncounted" and naive.arrived == []


async def test_a_new_process_knows_an_old_backup_and_the_pause_holds(own, naive, cid):
    desk, store, talk, answered = own.conversations, own.conversations.store, Talk(own, cid), Talk(own, cid)
    await talk.say(REFUND)
    await answered.say("转人工")
    await answered.act(signals.StaffReply(agent="ann", message_id="sent", text="Here I am"))
    await back_up(store)
    assert await answered.receive() == "Here I am"
    await answered.act(signals.Resume(settled=True))
    await answered.claim()
    await desk.pause("ann")

    await store.redis.swapdb(0, 1)
    async with connected(own.settings) as started_since:
        with pytest.raises(DataLost):
            await started_since.claim(answered.channel)
    await desk.deliver(talk.id, talk.message("yes"))

    await rebuild(own, 2)
    view = await answered.view()
    assert view.handoff is None and [each.text for each in view.messages].count("Here I am") == 1
    assert "Here I am" not in [each.text for each in await answered.claim()]
    view = await talk.until(lambda view: view.draft)
    assert view.proposal.why.cause == "paused" and naive.arrived == []


async def back_up(store):
    for key in await store.redis.keys(store.key("*")):
        await store.redis.copy(key, key, destination_db=1)


async def test_a_backup_of_a_moment_ago_is_noticed_before_another_conversation_writes(own, naive, cid):
    store, first, second = own.conversations.store, Talk(own, cid), Talk(own, cid)
    await second.say(REFUND)
    await second.until(lambda view: not view.working)
    await back_up(store)
    await first.say("转人工")
    await store.redis.swapdb(0, 1)
    await own.conversations.signal(second.id, second.message("yes"))
    await until(second.handle.describe, lambda run: run.raw_description.pending_activities)
    assert await integrity.fault(store) == "redis_lost" and naive.arrived == []


async def test_a_conversation_finds_out_by_itself_that_redis_is_behind_it(own, naive, cid):
    store, talk = own.conversations.store, Talk(own, cid)
    await talk.say("hello")
    await back_up(store)
    await talk.say(REFUND)
    # As if every process had restarted since, and others had moved the mark on.
    later = await store.now() + 60_000
    await store.redis.pipeline().swapdb(0, 1).set(store.key("mark"), later).execute()
    await own.conversations.signal(talk.id, talk.message("yes"))
    await until(lambda: integrity.fault(store))
    assert naive.arrived == []
    await rebuild(own, 1)
    assert (await talk.until(lambda view: view.draft)).proposal


async def test_a_running_worker_puts_back_what_staff_taught(own):
    store = own.conversations.store
    entry = edits.written(["Do you sell parrots?"], "No.")
    taught = await edits.append(store, "ann", kind="add", subject=entry.id, entries=[entry])
    await trials.ask(store, Query(text="Do you sell parrots?", language="en"))  # so the worker has read it
    await store.redis.flushdb()
    assert await until(lambda: store.redis.hget(store.key("edits", "head"), "id")) == taught


async def test_a_rebuild_names_a_missing_key_and_restores_the_ids_of_its_own(
    servers, redis_server, naive_url
):
    settings = {"redis_url": redis_server.url, "mcp_url": naive_url, "embedding_model": "off"}
    async with rigs.rig(servers, **settings, encryption_keys="k" * 32) as rig:
        store, talk = rig.conversations.store, Talk(rig)
        await talk.say("转人工")
        known = await store.redis.smembers(store.key("keys"))
        await store.redis.flushdb()
        async with connected(rig.settings.model_copy(update={"encryption_keys": None})) as keyless:
            with pytest.raises(Problem, match="HANDRAIL_ENCRYPTION_KEYS lacks"):
                await rebuild(rigs.Rig(rig.settings, keyless), 1)
        assert (await rebuild(rig, 1)).waiting == 1
        assert await store.redis.smembers(store.key("keys")) == known != set()


async def test_only_temporal_s_mark_tells_a_wipe_from_a_first_install(servers, redis_server):
    async with rigs.rig(servers, work=False, redis_url=redis_server.url) as idle:
        store = idle.conversations.store
        await idle.conversations.deliver("old", Talk(idle).message("hello"))  # data, and no mark
        assert await integrity.fault(store) is None
        await idle.conversations.pause("ann")
        assert await integrity.fault(store) is None
    async with connected(idle.settings) as restarted:
        assert await integrity.fault(restarted.store) is None
    await store.redis.flushdb()
    async with connected(idle.settings) as restarted:
        assert await integrity.fault(restarted.store) == "redis_lost"
        held = await integrity.hold(restarted.store)
        await store.redis.flushdb()
        with pytest.raises(DataLost):  # a second wipe, during the rebuild
            await integrity.mend(restarted.store, held)
    await store.redis.aclose()


async def test_a_full_redis_is_named_and_passes_by_itself(own, http, cid):
    store, talk = own.conversations.store, Talk(own, cid)
    await http.get(await console.login_link(own.conversations, "http://localhost"))
    await store.redis.config_set("maxmemory", 1)
    try:
        message = {"message_id": "1", "customer_id": cid, "text": "hello"}
        for answer in await asyncio.gather(
            http.get("/healthz"), http.post(f"/v1/conversations/{talk.id}/messages", json=message)
        ):
            assert answer.status_code == 503 and "maxmemory" in answer.text
        assert "Redis is full" in (await http.get("/console")).text
        assert "maxmemory" in await said_by_doctor(own)
    finally:
        await store.redis.config_set("maxmemory", 0)
    assert await talk.say("hello") and not await outbox.paused_by(store)


async def test_terms_are_rebuilt_and_staff_approve_while_they_are_in_doubt(own, http, naive, cid):
    desk, talk = own.conversations, Talk(own, cid)
    await http.put("/v1/terms/return_days", json={"value": 20})
    await talk.say("hello")
    await http.put("/v1/terms/return_days", json={"value": 30})  # which no conversation has seen
    await desk.store.redis.flushdb()
    assert (await http.get("/v1/terms")).status_code == 503
    assert not (await rebuild(own, 1)).terms_lost
    assert (await http.get("/v1/terms")).json()["terms"]["return_days"]["value"] == 30

    # A change that reached Redis and a conversation, but not Temporal's copy.
    await terms.replace(desk.store, await terms.read(desk.store), Edited(values={"return_days": 40}))
    await desk.pause(None)
    await talk.say(REFUND)
    await desk.store.redis.flushdb()
    assert (await rebuild(own, 1)).terms_lost
    await desk.pause(None)
    await (other := Talk(own, cid)).say(REFUND)
    await other.say("yes")
    assert (await other.view()).proposal.why.cause == "terms" and naive.arrived == []
    await confirm(desk)
    listed = (await http.get("/v1/terms")).json()
    assert (listed["lost"], listed["terms"]["return_days"]["value"]) == (False, 40)
