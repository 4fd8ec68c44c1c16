import asyncio
import json
import logging
import sys

import httpx2
import pytest

from benchmarks.faults.cluster import TOKEN, Handrail, environment
from handrail.logs import Formatter
from handrail.processes.server import free_port
from handrail.settings import Settings
from starter.stack import rig as rigs
from tests.support import until

PHONE = "13912345678"
RUN = "01234567-1234-1234-1234-123456789012"


def line(message, *arguments, name="worker", error=None, **settings):
    record = logging.LogRecord(name, logging.ERROR, "", 0, message, arguments, error)
    return Formatter(Settings(**settings)).format(record)


@pytest.mark.parametrize(
    ("given", "shown"),
    [
        ("redis://user:p@ss/word@db:6379/0 is down", "redis://***@db:6379/0 is down"),
        ("GET https://example.com/send?access_token=abc failed", "GET https://example.com/send?*** failed"),
        ("from +86 139-1234-5678, (202) 555-0142 or a.b@example.com", "from ***, (*** or ***"),
        (f"in whatsapp-{PHONE}", "in whatsapp-***"),
        ("the token is s3cret-token", "the token is ***"),
        (f"run {RUN} on 2026-12-25 10:00 at http://127.0.0.1:8000", None),
    ],
)
def test_what_looks_private_is_masked(given, shown):
    assert json.loads(line("%s", given, admin_token="s3cret-token"))["message"] == (shown or given)


@pytest.mark.parametrize("log_format", ["json", "text"])
def test_an_exception_shows_its_kind_and_place_and_never_its_words(log_format):
    try:
        try:
            int("Maple Street")
        except ValueError as error:
            raise ExceptionGroup("Maple", [KeyError("Maple")]) from error
    except ExceptionGroup:
        shown = line("Failed: Maple %s", "Maple", name="asyncio", error=sys.exc_info(), log_format=log_format)
    assert "Maple" not in shown
    assert all(word in shown for word in ("Failed", "ValueError", "KeyError", "test_logs.py:"))


@pytest.fixture
async def deployed(servers, tmp_path):
    """`handrail worker` and `handrail serve`, as processes."""
    async with rigs.rig(servers, work=False) as idle:
        env = environment(servers.temporal, servers.redis, idle.shop) | {
            "HANDRAIL_TASK_QUEUE": idle.settings.task_queue,
            "HANDRAIL_REDIS_PREFIX": idle.settings.redis_prefix,
            "HANDRAIL_MCP_URL": f"{idle.shop.url}?token=mcp-secret",
        }
        worker, serve = Handrail("worker", tmp_path, env), Handrail("serve", tmp_path, env, free_port())
        try:
            await asyncio.gather(asyncio.to_thread(worker.start), asyncio.to_thread(serve.start))
            headers = {"Authorization": f"Bearer {TOKEN}"}
            async with httpx2.AsyncClient(base_url=serve.url, headers=headers, timeout=60) as api:
                yield idle, worker, serve, api
        finally:
            worker.kill()
            serve.kill()


async def say(api, conversation, text, wait=30, customer="demo"):
    body = {"message_id": text, "customer_id": customer, "text": text}
    return await api.post(f"/v1/conversations/{conversation}/messages?wait={wait}", json=body)


async def test_real_processes_log_their_failures_and_nothing_private(deployed):
    idle, worker, serve, api = deployed
    store, temporal = idle.conversations.store, idle.conversations.temporal
    conversation, address = f"wa-{PHONE}", f"311 Maple Street, Springfield, IL 62704, phone {PHONE}"
    await say(api, conversation, "change the address of order ORD-20261010")
    assert "Maple" in (await say(api, conversation, address)).text

    # A tool, a request, an activity and a workflow task each fail over something private.
    idle.shop.data_file.write_text("Maple")
    assert "passed this to" in (await say(api, conversation, "yes")).text
    idle.set_shop_data()
    # Not the conversation above, whose worker could mend its view.
    await store.redis.hset(store.key("conversation", f"damaged-{PHONE}"), "view", address)
    unshared = {"Connection": "close"}  # the server drops a connection after an error, so none may reuse it
    assert (await api.get(f"/v1/conversations/damaged-{PHONE}", headers=unshared)).status_code == 500
    await store.redis.set(store.key("person", PHONE), address)
    await say(api, f"other-{PHONE}", "Maple", wait=0, customer=PHONE)
    broken = await temporal.start_workflow(
        "Conversation",
        {"state": address},
        id=f"conversation/Maple: {PHONE}",
        task_queue=idle.settings.task_queue,
    )

    async def logged():
        return worker.output() + serve.output()

    expected = ['"activity": "lookup"', '"activity": "advance"', "ASGI", "ValidationError"]
    expected.append(broken.result_run_id)
    text = await until(logged, lambda text: all(each in text for each in expected))
    assert [each for each in ("Maple", "62704", PHONE, "ORD-2026", TOKEN, "mcp-secret") if each in text] == []
    assert all(json.loads(each)["level"] for each in text.splitlines())


async def test_sigterm_lets_a_write_and_a_request_finish(deployed, cid):
    idle, worker, serve, api = deployed
    await say(api, cid, "cancel order ORD-20261010")
    idle.set_shop_data(idle.shop_data() | {"faults": {"delay_after_write_seconds": 1.5}})
    polls = [
        asyncio.create_task(api.post("/v1/outbox/claim", json={"channel": cid, "wait_seconds": seconds}))
        for seconds in (3, 60)
    ]
    await say(api, cid, "yes", wait=0)
    await until(lambda: asyncio.to_thread(idle.shop_data), lambda data: data["ledger"])

    stopping = [each._process for each in (worker, serve)]
    for process in stopping:
        process.terminate()
    assert [await asyncio.to_thread(process.wait, 30) for process in stopping] == [0, 0]
    assert [(await poll).status_code for poll in polls] == [200, 503]
    history = await idle.conversations.temporal.get_workflow_handle(f"conversation/{cid}").fetch_history()
    [write] = [
        e for e in history.events if e.activity_task_scheduled_event_attributes.activity_type.name == "write"
    ]
    assert write.event_id in [
        e.activity_task_completed_event_attributes.scheduled_event_id for e in history.events
    ]
    assert '"level": "error"' not in worker.output()
