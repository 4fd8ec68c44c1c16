"""What Temporal and its operators rely on: updates that act once, searches, and a bounded history."""

import asyncio
from functools import partial
from pathlib import Path
from typing import get_args

from temporalio.client import WorkflowExecutionStatus

from handrail.domain import signals
from handrail.domain.records import Wait
from starter.stack import rig as rigs
from starter.stack.servers import RedisServer
from tests.support import Talk, until


async def test_a_retried_action_acts_once(api, rig):
    talk = Talk(rig)
    await talk.say("你好")
    url, key = f"/v1/conversations/{talk.id}", {"Idempotency-Key": "one"}
    assert (await api.post(f"{url}/takeover", headers=key)).is_success
    assert (await api.post(f"{url}/resume")).is_success
    assert (await api.post(f"{url}/takeover", headers=key)).is_success
    assert (await talk.view()).handoff is None
    assert (await api.post(f"{url}/takeover")).is_success
    assert (await talk.view()).handoff


async def test_a_retried_action_acts_once_across_continue_as_new(servers):
    async with rigs.rig(servers, history_events=20) as rig:
        talk = Talk(rig)
        await talk.say("你好")
        await talk.desk.act(talk.id, signals.Takeover(), "one")
        first = (await talk.handle.describe()).run_id
        await talk.act(signals.Resume())

        async def run_after_a_turn():
            await talk.say("你好")
            return (await talk.handle.describe()).run_id

        await until(run_after_a_turn, lambda run: run != first)  # turns with no pause put off a run's end
        await talk.desk.act(talk.id, signals.Takeover(), "one")
        assert (await talk.view()).handoff is None


async def file_a_refund(rig):
    talk = Talk(rig, "emma")
    await talk.say("I want a refund for the headphones because they crackle")
    await talk.say("yes")
    return talk


async def test_every_wait_can_be_searched_for(rig):
    talk = await file_a_refund(rig)
    await talk.act(signals.SetMode(mode="AI_ASSIST"))
    await talk.say("hello")
    for query in ("HandrailWaits='approval'", "HandrailWaits='draft'", "HandrailWaitingOn='draft'"):
        running = f"{query} AND WorkflowId='{talk.handle.id}' AND ExecutionStatus='Running'"
        found = partial(talk.desk.temporal.count_workflows, running)
        await until(found, lambda answer: answer.count == 1)
    await talk.handle.cancel()


async def test_the_guides_query_finds_what_waits_on_a_human(rig):
    guide = (Path(__file__).parents[2] / "docs/guides/operating.md").read_text()
    query = next(line for line in guide.splitlines() if "waits on a human" in line).split("`")[1]
    assert all(f'"{kind}"' in query for kind in get_args(Wait.model_fields["kind"].annotation))
    talk = Talk(rig)
    await talk.say("hello")
    await talk.act(signals.SetMode(mode="AI_ASSIST"))
    await talk.say("Where is my desk lamp?")
    await talk.act(signals.DecideDraft(draft=(await talk.view()).draft.id, action="discard"))
    count, own = talk.desk.temporal.count_workflows, f" AND WorkflowId='{talk.handle.id}'"
    await until(partial(count, f"{query} AND HandrailWaitingOn='reply'{own}"), lambda it: it.count == 1)
    await talk.act(signals.StaffReply(message_id="1", text="It comes today."))
    await until(partial(count, query + own), lambda it: it.count == 0)


async def test_a_cancelled_workflow_closes_in_good_order(rig):
    talk = await file_a_refund(rig)
    await talk.handle.cancel()
    told = await talk.receive()
    assert "Your refund for " in told and "was not carried out" in told
    await until(talk.handle.describe, lambda run: run.status is WorkflowExecutionStatus.CANCELED)
    view = await talk.view()
    assert (view.waits, view.tasks, view.closed) == ([], [], True)
    assert await talk.say("hello")


async def test_while_redis_is_down_the_history_does_not_grow_and_nothing_is_lost(servers, tmp_path):
    with RedisServer(tmp_path, rigs.Settings().cache_dir) as redis:
        async with rigs.rig(servers, redis_url=redis.url) as rig:
            talk = Talk(rig)
            await talk.say("取消订单 ORD-20261010")
            redis.kill()
            await talk.desk.signal(talk.id, talk.message("确认"))

            def tried(times):
                return lambda run: any(
                    each.attempt >= times for each in run.raw_description.pending_activities
                )

            early = await until(talk.handle.describe, tried(3), seconds=60)
            late = await until(talk.handle.describe, tried(5), seconds=60)
            assert late.history_length == early.history_length
            await asyncio.to_thread(redis.start)
            await talk.until(lambda view: view.task is None)
            assert len(rig.shop_data()["ledger"]) == 1
