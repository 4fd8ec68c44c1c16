"""What earlier releases stored must still open. See docs/development.md before touching a fixture."""

import gzip
import json
from pathlib import Path

import pytest
from temporalio.client import WorkflowHistory
from temporalio.worker import Replayer

import worker
from activities.settings import Settings
from activities.temporal import converter
from starter import rig as rigs
from tests.fixtures.record import CASES
from workflows.conversation import Conversation

FIXTURES = Path(__file__).parent / "fixtures"


@pytest.mark.parametrize("name", CASES)
async def test_a_recorded_history_replays(name):
    events = gzip.decompress((FIXTURES / f"histories/{name}.json.gz").read_bytes()).decode()
    replayer = Replayer(
        workflows=[Conversation], workflow_runner=worker.RUNNER, data_converter=converter(Settings())
    )
    result = await replayer.replay_workflow(WorkflowHistory.from_json(f"conversation/{name}", events))
    assert result.replay_failure is None


async def test_stored_redis_data_opens_whole(servers):
    async with rigs.rig(servers) as rig:
        desk, store = rig.conversations, rig.conversations.store
        writers = {
            "string": store.redis.set,
            "hash": lambda key, value: store.redis.hset(key, mapping=value),
            "list": lambda key, value: store.redis.rpush(key, *value),
            "set": lambda key, value: store.redis.sadd(key, *value),
            "zset": lambda key, value: store.redis.zadd(key, dict(value)),
        }
        stored = json.loads((FIXTURES / "redis-1.json").read_bytes())
        for key, (kind, value) in stored.items():
            await writers[kind](store.key(key), value)

        for name in (key.removeprefix("transcript:") for key in stored if key.startswith("transcript:")):
            snapshot = await desk.snapshot(name)
            assert len(snapshot.messages) == len(stored[f"transcript:{name}"][1])
            assert len(await desk.audit(name)) == snapshot.audit_count > 0
        assert [wait.kind for wait in (await desk.view("awaiting_approval")).waits] == ["approval"]
        assert [item.conversation_id for item in await desk.claim("queued")] == ["queued"]
        # With no workflow behind it, a conversation starts a new run from what Redis kept.
        assert await rig.say("draft", "你好") == ""
        assert (await desk.view("draft")).mode == "AI_ASSIST"
