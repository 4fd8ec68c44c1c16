import base64
import json

import httpx2
import pytest
from google.protobuf import json_format
from temporalio.api.common.v1 import Payload, Payloads
from temporalio.api.enums.v1 import EventType
from temporalio.client import Client
from temporalio.common import RawValue

import worker
from handrail.errors import Problem
from handrail.settings import Settings
from handrail.store import accounts
from starter.api.app import create_app
from starter.api.auth import COOKIE
from starter.client.codec import ENCRYPTED, KEY_ID, Codec
from starter.client.temporal import connect
from starter.stack import rig as rigs
from tests.support import ADMIN, GATEWAY, TOKENS, Talk, until

OLD, NEW = (base64.b64encode(bytes([byte]) * 32).decode() for byte in (1, 2))
ADDRESS = "上海市徐汇区漕溪北路999号"
UI = "https://temporal.example.com"


@pytest.fixture(scope="module")
async def sealed(servers):
    settings = {"encryption_keys": OLD, "history_events": 30, "temporal_ui_url": f"{UI}/namespaces/shop"}
    async with rigs.rig(servers, embedding_model="off", **TOKENS, **settings) as running:
        yield running


@pytest.fixture(scope="module")
async def outsider(servers):
    """A client with no codec, like the Temporal CLI."""
    return await Client.connect(servers.temporal.address)


async def raw_events(client, conversation_id):
    events, run_id = [], None
    while run_id != "":
        history = await client.get_workflow_handle(
            f"conversation/{conversation_id}", run_id=run_id
        ).fetch_history()
        events += history.events
        run_id = history.events[0].workflow_execution_started_event_attributes.continued_execution_run_id
    return events


def readable(events, *texts):
    raw = b"".join(event.SerializeToString() for event in events)
    return [text for text in texts if text.encode() in raw or json.dumps(text)[1:-1].encode() in raw]


def with_keys(settings, keys):
    return Settings(**dict(settings) | {"encryption_keys": keys})


async def signal_directly(client, rig, conversation_id, argument):
    await client.start_workflow(
        "Conversation",
        id=f"conversation/{conversation_id}",
        task_queue=rig.settings.task_queue,
        start_signal="customer_message",
        start_signal_args=[argument],
    )


async def test_no_run_of_a_conversation_holds_readable_text(sealed, rig, outsider):
    private = ("漕溪北路", "ORD-20261010", "确认")
    found = {}
    for name, on in {"plain": rig, "sealed": sealed}.items():
        talk = Talk(on)
        on.set_shop_data()
        await talk.say("改一下订单 ORD-20261010 的地址")
        await talk.say(ADDRESS)
        assert ADDRESS in await talk.say("确认")
        if on is sealed:
            await until(talk.handle.describe, lambda run: run.run_id != run.raw_info.first_run_id)
        events = await raw_events(outsider, talk.id)
        found[name] = readable(events, *private)
    assert found == {"plain": list(private), "sealed": []}
    kinds = {event.event_type for event in events}
    assert {
        EventType.EVENT_TYPE_MARKER_RECORDED,
        EventType.EVENT_TYPE_WORKFLOW_EXECUTION_CONTINUED_AS_NEW,
    } <= kinds


async def test_a_failure_that_quotes_its_input_is_encrypted(sealed, outsider):
    talk, store = Talk(sealed, "garbled"), sealed.conversations.store
    await store.redis.set(store.key("person", "garbled"), '{"memory": "Maple Street"}')
    await talk.desk.deliver(talk.id, talk.message("hello"))

    def failures(events):
        markers = [event.marker_recorded_event_attributes for event in events]
        return [marker.failure for marker in markers if marker.HasField("failure")]

    events = await until(lambda: raw_events(outsider, talk.id), failures)
    await talk.handle.terminate()
    assert readable(events, "Maple") == []
    assert "Maple" in str(await talk.desk.temporal.data_converter.decode_failure(failures(events)[0]))


async def test_forged_signals_are_refused_and_plain_ones_are_answered(sealed, rig, outsider):
    [real] = await Codec(sealed.settings).encode([Payload(data=b"{}")])
    forged = [
        Payload(metadata={"encoding": ENCRYPTED}, data=b"not encrypted"),
        Payload(metadata={"encoding": ENCRYPTED, KEY_ID: b"\xff unknown"}, data=real.data),
        Payload(metadata=real.metadata, data=real.data[:-1]),
        Payload(metadata=real.metadata),
    ]
    for on in (sealed, rig):
        talk = Talk(on)
        for payload in forged:
            await signal_directly(outsider, on, talk.id, RawValue(payload))
        plain = {"message_id": "1", "customer_id": "demo", "text": "查一下订单 ORD-20261003"}
        await signal_directly(outsider, on, talk.id, plain)
        shown = await until(lambda t=talk: t.handle.query("snapshot"), lambda s: len(s["messages"]) == 2)
        assert shown["refused"] == len(forged) and "顺丰" in shown["messages"][1]["text"]


@pytest.mark.parametrize("keys", [NEW, None], ids=["another key", "no key"])
async def test_a_message_waits_for_a_missing_key_and_survives_rotation(servers, outsider, keys):
    async with rigs.rig(servers, work=False, encryption_keys=OLD, embedding_model="off") as idle:
        talk = Talk(idle)
        await talk.claim()
        await talk.desk.deliver(talk.id, talk.message("查一下订单 ORD-20261003"))
        lacking, rotated = with_keys(idle.settings, keys), with_keys(idle.settings, f"{NEW}, {OLD}\n")
        async with worker.running(lacking, await connect(lacking)):
            failed = EventType.EVENT_TYPE_WORKFLOW_TASK_FAILED
            await until(
                lambda: raw_events(outsider, talk.id), lambda seen: failed in [e.event_type for e in seen]
            )
        assert (await talk.view()).messages == []
        async with worker.running(rotated, await connect(rotated)):
            assert "顺丰" in await talk.receive()
        [newest] = await Codec(with_keys(idle.settings, NEW)).encode([Payload()])
        assert readable(await raw_events(outsider, talk.id), newest.metadata[KEY_ID].decode())


@pytest.mark.parametrize(
    ("keys", "cause"), [("hunter2", "key 1 "), (f"{NEW},hunter2", "key 2 "), (",", "key 1 ")]
)
async def test_a_bad_key_is_named_and_not_shown(keys, cause):
    with pytest.raises(Problem, match=cause) as raised:
        await connect(Settings(encryption_keys=keys))
    assert "hunter2" not in str(raised.value) and NEW not in str(raised.value)


@pytest.fixture
async def codec(sealed):
    transport = httpx2.ASGITransport(create_app(sealed.conversations))
    async with httpx2.AsyncClient(transport=transport, base_url="http://handrail.test/codec") as client:
        yield client


async def test_the_codec_endpoint_converts_large_payloads_for_the_admin_token_alone(codec):
    body = json_format.MessageToDict(Payloads(payloads=[Payload(data=b"x" * 1_500_000)]))
    encoded = (await codec.post("/encode", json=body, headers=ADMIN)).json()
    assert base64.b64decode(encoded["payloads"][0]["metadata"]["encoding"]) == ENCRYPTED
    assert (await codec.post("/decode", json=encoded, headers=ADMIN)).json() == body
    for headers in ({}, GATEWAY, {"Origin": UI}):
        assert (await codec.post("/decode", json=encoded, headers=headers)).status_code == 401
    for bad in (b"", b"\xff", b"[1]", b'{"payloads": 3}', b'{"payloads": [{"data": 1}]}', b"[" * 100_000):
        assert (await codec.post("/decode", content=bad, headers=ADMIN)).status_code == 400


async def test_a_browser_may_decode_only_as_an_admin_and_from_the_temporal_ui(codec, sealed):
    asking = {
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "content-type,x-namespace",
    }
    allowed = await codec.options("/decode", headers=asking | {"Origin": UI})
    assert allowed.status_code == 200 and allowed.headers["Access-Control-Allow-Origin"] == UI
    assert allowed.headers["Access-Control-Allow-Credentials"] == "true"
    other = await codec.options("/decode", headers=asking | {"Origin": "https://example.com"})
    assert "Access-Control-Allow-Origin" not in other.headers

    store = sealed.conversations.store
    sessions = {}
    for role in ("admin", "agent"):
        await accounts.add(store, f"demo-{role}", role, "a long demo password")
        sessions[role] = await accounts.log_in(store, f"demo-{role}", "a long demo password", "here")
    for role, origin, status in [
        ("admin", UI, 200),
        ("admin", "https://example.com", 401),
        ("agent", UI, 401),
    ]:
        headers = {"Origin": origin, "Cookie": f"{COOKIE}={sessions[role]}"}
        assert (await codec.post("/decode", json={"payloads": []}, headers=headers)).status_code == status
