import time
import uuid
from datetime import timedelta

import pytest

from handrail.authoring.runner.conversation import Conversation
from handrail.domain import signals
from handrail.domain.tools import NOT_SENT, UNAVAILABLE
from handrail.errors import CallFailed, Problem

CANCEL = "取消订单 ORD-20261010"


@pytest.fixture
def talk(shop, services):
    shop.reset()
    return Conversation(services)


def message(text, **fields):
    own = {"message_id": uuid.uuid4().hex, "customer_id": "demo", "channel": "api"}
    return signals.CustomerMessage(text=text, **own | fields)


async def say(talk, text):
    await talk.say(message(text))
    return "\n".join(each.text for each in await talk.collect())


def fail_writes(monkeypatch, services, cause, times):
    """Gives the attempts, as they are made."""
    attempts, write = [], services.shop.write

    async def failing(call):
        attempts.append(call)
        if len(attempts) <= times:
            raise CallFailed(cause, "down")
        return await write(call)

    monkeypatch.setattr(services.shop, "write", failing)
    return attempts


async def test_a_confirmed_write_is_made_once_though_the_yes_is_repeated(talk):
    await say(talk, CANCEL)
    yes = message("确认")
    for _ in range(2):
        await talk.say(yes)
        await talk.collect()
    assert [call.tool for call in talk.writes] == ["cancel_order"]
    assert [each.role for each in talk.store.transcript.values()] == ["customer", "ai", "customer", "ai"]
    assert "已取消" in list(talk.store.transcript.values())[-1].text


async def test_a_yes_to_a_proposal_that_never_went_out_is_no_consent(talk):
    await talk.say(message(CANCEL))
    await say(talk, "确认")
    assert talk.writes == []
    assert [m.status for m in talk.store.transcript.values() if m.role == "ai"] == ["voided", "sent"]


async def test_a_takeover_voids_a_queued_reply(talk):
    await talk.say(message(CANCEL))
    await talk.act(signals.Takeover())
    assert [each.kind for each in await talk.collect()] == ["notice"]


async def test_a_refused_action_says_why(talk):
    await say(talk, CANCEL)
    with pytest.raises(Problem, match="not waiting for this decision"):
        await talk.act(signals.DecideProposal(proposal="none", action="approve"))


async def test_days_pass_at_once_and_each_timer_fires_at_its_own_moment(talk):
    await say(talk, CANCEL)
    shown, began = talk.now, time.monotonic()
    await talk.wait(3 * 86_400)
    assert time.monotonic() - began < 10
    fired = {event.trigger: round((event.at - shown).total_seconds()) for event in talk.store.audit}
    assert (fired["timer: confirmation reminder"], fired["timer: confirmation expiry"]) == (300, 900)
    assert talk.store.view.closed


async def test_a_message_after_idle_close_goes_on_in_the_saved_mode(talk):
    await say(talk, "你好")
    await talk.act(signals.SetMode(mode="AI_ASSIST"))
    await talk.wait(2 * 86_400)
    assert talk.store.view.closed
    assert await say(talk, CANCEL) == ""
    assert talk.store.view.draft and talk.store.view.audit_count == len(talk.store.audit)


async def test_a_write_is_retried_on_the_virtual_clock(talk, services, monkeypatch):
    attempts = fail_writes(monkeypatch, services, NOT_SENT, times=6)
    await say(talk, CANCEL)
    agreed = talk.now
    assert "已取消" in await say(talk, "确认")
    assert (len(attempts), len(talk.writes)) == (7, 1)
    assert talk.now - agreed > timedelta(seconds=25)
    assert any(event.trigger == "timer: slow write" for event in talk.store.audit)


async def test_a_write_of_unknown_outcome_blocks_its_record(talk, services, monkeypatch):
    fail_writes(monkeypatch, services, UNAVAILABLE, times=1000)
    await say(talk, CANCEL)
    await talk.say(message("确认"), seconds=200)
    await talk.collect()
    assert [wait.kind for wait in talk.store.view.waits] == ["unknown_write"]
    await say(talk, "我要退无线鼠标，因为买重复了")
    assert any((event.machine, event.to) == ("record", "blocked") for event in talk.store.audit)
