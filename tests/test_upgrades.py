"""What earlier releases stored must still open. See docs/development.md before touching a fixture."""

import gzip
from pathlib import Path

import pytest
from temporalio.client import WorkflowHistory
from temporalio.worker import Replayer

import worker
from activities.settings import Settings
from activities.temporal import converter
from workflows.conversation import Conversation

FIXTURES = Path(__file__).parent / "fixtures/release-1"


@pytest.mark.parametrize("name", [file.name.split(".")[0] for file in (FIXTURES / "histories").iterdir()])
async def test_a_recorded_history_replays(name):
    events = gzip.decompress((FIXTURES / f"histories/{name}.json.gz").read_bytes()).decode()
    replayer = Replayer(
        workflows=[Conversation], workflow_runner=worker.RUNNER, data_converter=converter(Settings())
    )
    result = await replayer.replay_workflow(WorkflowHistory.from_json(f"conversation/{name}", events))
    assert result.replay_failure is None
