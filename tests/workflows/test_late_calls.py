"""A worker that was frozen or cut off finishes a workflow task that another has done since."""

from datetime import UTC, datetime

import pytest
from temporalio.api.enums.v1 import EventType

from handrail.domain.payloads import Commit, Journal, Origin, Statement, Sync
from handrail.store import journal
from tests.support import Talk, until


@pytest.fixture
async def answered(rig):
    """A conversation whose reply is queued, and its first workflow task."""
    talk = Talk(rig)
    await talk.claim()
    await talk.desk.deliver(talk.id, talk.message("无线鼠标那个订单到哪了"))
    store, seen = talk.desk.store, talk.desk.store.key("conversation", talk.id)
    await until(lambda: store.redis.hexists(seen, "view"))
    await talk.until(lambda view: not view.working and view.messages[-1].status == "queued")
    events = (await talk.handle.fetch_history()).events
    first = next(each for each in events if each.event_type == EventType.EVENT_TYPE_WORKFLOW_TASK_STARTED)
    stored = Origin.model_validate_json(await store.redis.hget(seen, "origin"))
    assert stored.events > first.event_id

    return talk, stored.model_copy(update={"events": first.event_id})


async def test_a_late_sync_takes_back_no_reply(answered):
    talk, origin = answered
    nothing = Statement(owner="demo", nonce="", at=datetime.now(UTC), writes=[])
    recall = Sync(conversation_id=talk.id, customer_id="demo", channel="api", recall=True, statement=nothing)
    await journal.sync(talk.desk.store, recall.model_copy(update={"origin": origin}))
    assert (await talk.view()).messages[-1].status == "queued"
    await journal.sync(talk.desk.store, recall)
    assert (await talk.view()).messages[-1].status == "voided"


@pytest.mark.parametrize(
    ("run", "later", "stored"), [(None, 0, False), ("earlier", -1, False), ("next", 1, True)]
)
async def test_a_late_record_replaces_no_view(answered, run, later, stored):
    talk, origin = answered
    origin = Origin(run=run or origin.run, began=origin.began + later, events=origin.events)
    view = (await talk.desk.view(talk.id)).model_copy(update={"working": True})
    await journal.record(talk.desk.store, Commit(view=view, journal=Journal(), origin=origin))
    assert (await talk.desk.view(talk.id)).working is stored
