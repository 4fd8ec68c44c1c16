import asyncio

import httpx2
import pytest
from prometheus_client.parser import text_string_to_metric_families

import worker
from handrail.domain import signals
from handrail.domain.entries import Entry, SummaryEntry, TurnEntry
from handrail.domain.payloads import Commit, Journal
from handrail.domain.understanding import Tokens
from handrail.store import metrics
from handrail.store.journal import record
from starter.api.app import create_app
from starter.stack import rig as rigs
from tests.support import ADMIN, GATEWAY, TOKENS, Talk, until


@pytest.fixture
async def idle(servers):
    async with rigs.rig(
        servers, work=False, embedding_model="off", metrics_token="scraper", **TOKENS
    ) as made:
        yield made


def working(on):
    return worker.running(on.settings, on.conversations.temporal)


async def scrape(on):
    """Each sample by its name and its labels' values."""
    text = (await metrics.exposition(on.conversations.store)).decode()
    samples = [sample for family in text_string_to_metric_families(text) for sample in family.samples]
    return {" ".join([s.name.removeprefix("handrail_"), *s.labels.values()]): s.value for s in samples}


async def test_a_customer_is_seen_to_wait_on_a_worker_then_a_gateway_then_staff(idle):
    talk = Talk(idle, "13800138000")
    await talk.claim()
    await talk.desk.deliver(talk.id, talk.message("转人工"))
    await asyncio.sleep(0.2)
    seen = await scrape(idle)
    assert seen["oldest_unanswered_seconds worker"] >= 0.2 and seen["worker_up"] == 0

    async with working(idle):
        await until(lambda: scrape(idle), lambda seen: seen["unanswered worker"] == 0)
        [notice] = await talk.claim(wait=30, lease=60)
        await asyncio.sleep(0.2)
        seen = await scrape(idle)
        assert seen["oldest_unanswered_seconds worker"] == 0 and seen["worker_up"] == 1
        assert seen[f"outbox_age_seconds {talk.channel}"] >= 0.2  # a lease does not hide it
        assert seen["oldest_unanswered_seconds staff"] >= 0.2
        assert seen["handoffs_total " + (await talk.view()).handoff.reason] == 1
        assert not any("13800138000" in name for name in seen)

        await talk.desk.ack(notice.id, notice.lease, "sent")
        await talk.act(signals.StaffReply(message_id="1", text="您好"))
        await talk.receive()
        seen = await scrape(idle)
        assert seen["oldest_unanswered_seconds staff"] == seen[f"outbox_age_seconds {talk.channel}"] == 0


async def test_a_turn_counts_once_through_a_repeat_and_a_replay(idle):
    talk = Talk(idle)
    async with working(idle):
        for _ in range(2):
            await talk.say("查一下订单 ORD-20261003", message_id="first")
        await talk.act(signals.SetMode(mode="AI_ASSIST"))
    async with working(idle):  # a new worker replays the first turn
        await talk.say("查一下订单 ORD-20261003")
    seen, [reason] = await scrape(idle), (await talk.view()).draft.reasons
    assert seen["turns_total AUTO_SEND"] == seen[f"decisions_total AI_DRAFT {reason}"] == 1
    assert seen["turn_seconds_count"] == 2


async def test_a_retried_activity_counts_nothing_again(rig, idle):
    talk = Talk(rig)
    await talk.say("你好")
    view = await talk.desk.view(talk.id)
    at = (await talk.view()).messages[0].at
    turn = TurnEntry(decision="AUTO_SEND", millis=700, tokens=Tokens(input=90, output=7), fallback="BadKey")
    details = [turn, SummaryEntry(tokens=Tokens(input=10, output=3))]
    entries = [Entry(id=str(n), conversation_id=view.id, at=at, detail=d) for n, d in enumerate(details)]
    for _ in range(2):
        await record(idle.conversations.store, Commit(view=view, journal=Journal(entries=entries)))
    expected = {
        "tokens_total input": 100,
        "tokens_total output": 10,
        "model_fallbacks_total BadKey": 1,
        "turn_seconds_bucket 0.5": 0,
        "turn_seconds_bucket 1.0": 1,
        "turn_seconds_bucket +Inf": 1,
        "turn_seconds_sum": 0.7,
    }
    assert expected.items() <= (await scrape(idle)).items()


async def test_the_metrics_token_reads_metrics_and_nothing_else(idle):
    scraper, transport = (
        {"Authorization": "Bearer scraper"},
        httpx2.ASGITransport(create_app(idle.conversations)),
    )
    async with httpx2.AsyncClient(transport=transport, base_url="http://handrail.test") as api:
        answers = [await api.get("/metrics", headers=headers) for headers in (scraper, ADMIN, GATEWAY, {})]
        assert [answer.status_code for answer in answers] == [200, 200, 401, 401]
        assert "handrail_worker_up 0.0" in answers[0].text
        assert (await api.get("/v1/automation", headers=scraper)).status_code == 401
