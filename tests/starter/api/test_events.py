"""The shop's events, and the index of waits through which they find their conversation."""

import base64
import hmac
import socket
from datetime import UTC, datetime, timedelta

import httpx2
import pytest
from mcp import StdioServerParameters

from handrail.backend import connector
from handrail.domain.payloads import OpenWrite, Statement
from handrail.domain.task import OpenWait
from handrail.store import erasure, footprint, waits, writes
from starter.api.app import MAX_BODY, create_app
from starter.api.server import listen, serving
from starter.stack import rig as rigs
from tests.support import GATEWAY, TOKENS, Talk, admin_client


@pytest.fixture
async def idle(servers):
    """With no worker, so that every signal stays in its history."""
    async with rigs.rig(servers, work=False, messages_per_minute=3, events_per_minute=12, **TOKENS) as made:
        yield made


async def state(talk, *keys, days=0, event="return_updated"):
    now = datetime.now(UTC)
    since = now - timedelta(days=days)
    wait = OpenWait(task="t", event=event, since=since, deadline=now, status="On its way")
    stated = [
        OpenWrite(
            id=key, flow="refund", records=["#1"], stage="waiting", wait=wait.model_copy(update={"key": key})
        )
        for key in keys
    ]
    statement = Statement(owner=talk.customer, nonce=talk.id, at=now, writes=stated)
    await writes.state(talk.desk.store, talk.id, statement)


async def waiting(rig, customer, key, days=0):
    talk = Talk(rig, customer)
    await talk.desk.deliver(talk.id, talk.message("hello"))
    await state(talk, key, days=days)
    return talk


async def nudges(talk):
    events = (await talk.handle.fetch_history()).events
    return sum(it.workflow_execution_signaled_event_attributes.signal_name == "nudge" for it in events)


async def post(rig, event_id, key, name="return_updated", headers=GATEWAY):
    body = {"event_id": event_id, "name": name, "key": key}
    return (await admin_client(rig).post("/v1/events", json=body, headers=headers)).status_code


async def test_an_event_wakes_only_what_waits_for_it_and_only_once(idle):
    assert await post(idle, "early", "7") == 202
    ours, other = await waiting(idle, "a:b", "7"), await waiting(idle, "emma", "8")
    assert [await post(idle, "e", 7), await post(idle, "e", "7")] == [202, 202]
    assert [await post(idle, "f", "9"), await post(idle, "g", "7", name="paid")] == [202, 202]
    assert await post(idle, "h", "7", headers={"Authorization": "Bearer wrong"}) == 401
    assert await post(idle, "i", "7" * 201) == 422
    await state(ours)
    await other.handle.terminate()
    assert [await post(idle, "late", "7"), await post(idle, "gone", "8")] == [202, 202]
    assert [await nudges(ours), await nudges(other)] == [1, 0]


async def test_a_platforms_webhook_is_an_event_only_if_its_connector_vouches_for_it(
    servers, monkeypatch, tmp_path
):
    body = b'{"number": "1001"}'
    signature = base64.b64encode(hmac.digest(b"cs_secret", body, "sha256")).decode()
    signed = {"X-WC-Webhook-Signature": signature, "X-WC-Webhook-Resource": "order"}
    with socket.socket() as held:  # the platform is never called
        held.bind(("127.0.0.1", 0))
        shop = {"shop": "woocommerce", "shop_key": "ck", "shop_secret": "cs_secret"}
        shop["shop_url"] = f"http://127.0.0.1:{held.getsockname()[1]}"
        async with rigs.rig(
            servers, work=False, events_per_minute=5, tool_seconds=30, **shop, **TOKENS
        ) as rig:
            talk = await waiting(rig, "7", "1001")
            await state(talk, "1001", event="order_updated")

            async def answers(*bodies):
                async with (
                    serving(create_app(rig.conversations), listen("127.0.0.1", 0)) as url,
                    httpx2.AsyncClient(base_url=url, headers=signed, timeout=40) as web,
                ):
                    return [(await web.post("/v1/shop/webhook", content=it)).status_code for it in bodies]

            with monkeypatch.context() as broken:
                missing = StdioServerParameters(command=str(tmp_path / "missing"))
                broken.setattr(connector, "process", lambda _: missing)
                assert await answers(body, b" " * (MAX_BODY + 1)) == [503, 413]
            assert await nudges(talk) == 0
            assert await answers(b'{"number": "1002"}', body, body, body) == [401, 200, 200, 429]
            assert await nudges(talk) == 1


async def test_a_flood_is_turned_away_by_key_and_then_in_all(idle):
    talk = await waiting(idle, "emma", "7")
    assert [await post(idle, f"e{n}", "7") for n in range(4)] == [202, 202, 202, 429]
    assert [await post(idle, f"f{n}", "8") for n in range(9)] == [202] * 8 + [429]
    assert await nudges(talk) == 3


async def test_waits_are_listed_longest_first_and_forgotten_with_their_customer(idle):
    store = idle.conversations.store
    await waiting(idle, "emma", "7", days=1)
    await waiting(idle, "demo", "8", days=2)
    assert [each.customer_id for each in await waits.page(store, 5)] == ["demo", "emma"]
    metrics = (await admin_client(idle).get("/metrics")).text
    assert "handrail_waits 2.0" in metrics and "handrail_oldest_wait_seconds 1728" in metrics
    await erasure.erase(store, await footprint.of(store, "demo", "account"))
    assert (await waits.count(store), len(await store.redis.keys(store.key("awaited", "*")))) == (1, 1)
