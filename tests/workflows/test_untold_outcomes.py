"""An outcome that cannot reach a customer is told once, at their next visit, and to nobody else."""

import asyncio

import pytest

from handrail.domain import signals
from handrail.domain.state import Carry
from handrail.store import erasure, footprint, restoring
from starter.stack import rig as rigs
from tests.standins.shop import REFUND
from tests.support import Talk, until

AWAY = "We couldn't reach you on"


@pytest.fixture(scope="module")
async def own(servers, naive_url):
    async with rigs.rig(servers, mcp_url=naive_url) as running:
        yield running


async def rejected(rig, customer, channel=None):
    """A conversation with the news in its outbox that staff have rejected its refund."""
    talk = Talk(rig, customer)
    talk.channel = channel or talk.channel
    await talk.say(REFUND)
    await talk.desk.pause("ann")
    await talk.say("yes")
    await talk.desk.pause(None)
    view = await talk.view()
    await talk.act(signals.DecideDraft(draft=view.draft.id, action="discard"))
    await talk.act(signals.Resume(settled=True))  # their yes needs no reply
    await talk.act(
        signals.DecideProposal(proposal=view.proposal.id, action="reject", reason="It is scratched")
    )
    await talk.until(lambda view: view.messages[-1].status == "queued")
    return talk


async def test_a_failed_outcome_is_told_once_though_two_conversations_race(own, naive, cid):
    first = await rejected(own, cid)
    assert "It is scratched" in await first.receive("failed")
    await until(lambda: first.audit("outcome"))
    view = await first.view()
    assert (view.mode, view.waits) == ("AI_AUTO", [])

    assert AWAY not in await Talk(own, "someone else").say("hello")
    assert AWAY not in await Talk(own, cid).say("hello", anonymous=True)  # a channel's id that spells theirs
    replies = await asyncio.gather(*(Talk(own, cid).say("hello") for _ in range(3)))
    assert "\n".join(replies).count("It is scratched") == 1
    assert AWAY not in await first.say("hello")


async def test_one_that_fails_again_is_still_kept_and_a_rebuild_puts_it_back(own, naive, cid):
    talk, store = await rejected(own, cid), own.conversations.store
    await talk.receive("failed")
    await talk.post("hello")
    [again, reply] = await talk.claim()
    await talk.desk.ack(again.id, again.lease, "failed")
    await talk.desk.ack(reply.id, reply.lease, "sent")
    await until(lambda: talk.audit("outcome"), lambda kept: len(kept) == 2)

    carry = Carry.model_validate(await talk.handle.query("state"))
    await erasure.erase(store, await footprint.of(store, cid, "account"))
    assert not await store.redis.exists(store.key("untold", cid))
    await restoring.conversation(store, carry)
    told = await Talk(own, cid).say("hello")
    assert (told.count(AWAY), told.count("It is scratched")) == (1, 1)


async def test_one_that_waits_in_a_closed_widget_is_told_elsewhere_instead(own, naive, cid):
    widget = await rejected(own, cid, signals.WIDGET_CHANNEL)
    assert "It is scratched" in await Talk(own, cid).say("hello")
    assert await widget.desk.collect(widget.id, widget.channel) == []
    assert AWAY not in await widget.say("hello")
    assert (await widget.view()).mode == "AI_AUTO"
