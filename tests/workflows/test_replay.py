"""Replay reads recorded decisions. So the core may change freely, and the workflow's own loop may not."""

import gzip
from pathlib import Path

import pytest
from temporalio.client import WorkflowHistory
from temporalio.worker import Replayer
from temporalio.workflow import NondeterminismError

from handrail.domain import core, signals
from handrail.settings import Settings
from starter.client.temporal import converter
from tests.support import Talk, replay, until
from workflows.conversation import Conversation

STORED = sorted((Path(__file__).parents[1] / "fixtures/histories").glob("*.json.gz"))


async def replay_stored():
    replayer = Replayer(workflows=[Conversation], data_converter=converter(Settings()))
    assert STORED
    for file in STORED:
        events = gzip.decompress(file.read_bytes()).decode()
        await replayer.replay_workflow(WorkflowHistory.from_json("conversation/stored", events))


def broken(*_, **__):
    raise AssertionError("replay ran a rule")


async def test_histories_replay_whatever_the_core_does(rig, monkeypatch):
    talk = Talk(rig)
    await talk.say("取消订单 ORD-20261010")
    await talk.act(signals.Takeover())
    await talk.act(signals.Resume())
    await talk.receive()
    await talk.until(lambda view: not view.working)
    monkeypatch.setattr(core, "step", broken)
    await replay(talk)
    await replay_stored()


async def test_a_change_to_the_loop_fails_replay(monkeypatch):
    monkeypatch.setattr(Conversation, "_arm", lambda *_: None)
    with pytest.raises(NondeterminismError):
        await replay_stored()


async def test_a_conversation_waits_out_a_bug_in_the_core_and_loses_nothing(rig, monkeypatch):
    talk = Talk(rig)
    await talk.say("取消订单 ORD-20261010")
    monkeypatch.setattr(core, "step", broken)
    await talk.desk.deliver(talk.id, talk.message("确认"))
    await until(talk.handle.describe, lambda run: run.raw_description.pending_activities)
    monkeypatch.undo()
    await talk.until(lambda view: "已取消" in view.messages[-1].text)
    assert len(rig.shop_data()["ledger"]) == 1
