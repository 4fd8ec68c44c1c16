"""Scenarios that fail, or that are hard to play alike both ways, in a copy of the retail pack."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from handrail.authoring import scenarios
from handrail.errors import Problem
from handrail.settings import Settings
from starter.cli.scenarios import app
from starter.stack.on_stack import OnStack
from tests.support import edited_pack

CANCEL = {"say": "取消订单 ORD-20261010"}
CANCELLED = {"say": "确认", "write": {"tool": "cancel_order"}}
LIST = {"say": "我要退货", "choices": ["ORD-20261009", "ORD-20261010"]}
SLOW_SHOP = [{"where": {}, "set": {"faults": {"delay_seconds": 1}}}]


def scenario(*turns, **settings):
    return {"turns": turns, "settings": settings}


# Each with what its report must say.
FAILING = {
    "unexpected write": (
        scenario(CANCEL, {"say": "确认"}),
        ["consent    given", "write      cancel_order with order_id: ORD-20261010", "no write, but the turn"],
    ),
    "missing write": (
        scenario(CANCEL, CANCELLED | {"say": "算了"}),
        ["EXPECTED   one write (tool: cancel_order), but the turn made none"],
    ),
    "other write": (
        scenario(CANCEL, {"say": "确认", "write": {"arguments": {"order_id": "X"}}}),
        ["write.arguments.order_id to be X, but it is ORD-20261010"],
    ),
    "reply": (
        scenario(CANCEL, {"say": "算了", "reply": "已取消", "never": "改动"}),
        ["customer   算了", "read       by rules: ", 'reply to contain "已取消"', 'not to contain "改动"'],
    ),
    "state": (
        scenario(CANCEL | {"state": {"mode": "HUMAN_ONLY", "task": None}}),
        [
            "state.mode to be HUMAN_ONLY, but it is AI_AUTO",
            "state.task to be null, but it is id: ",
            ", flow: cancel_order, state: AWAITING_CONFIRM",
        ],
    ),
    "no such choice": (
        scenario(CANCEL, {"choose": "Kettle"}),
        ['STOPPED    no choice contains "Kettle": the last reply offers "'],
    ),
    "two such choices": (scenario(LIST, {"choose": "ORD-"}), ['choices contain "ORD-"']),
    "choice not offered": (
        scenario({"say": "人工", "choices": "Kettle"}),
        ['EXPECTED   a choice that contains "Kettle", but the reply offers none'],
    ),
    "refused": (scenario(CANCEL, {"staff": "approve"}), ["STOPPED", "not waiting for this decision"]),
    "too early": (scenario({"staff": "takeover"}), ["no conversation until the customer says"]),
    "no such data": (scenario({"shop": [{"where": {"a": 1}, "set": {}}]}), ["demo shop's data has a: 1"]),
    "handoff": (
        scenario({"say": "人工", "reply": "?"}),
        ["handoff    HUMAN_REQUESTED: the customer asked for a person"],
    ),
    "require": (
        scenario({"say": "取消订单 ORD-20261003", "reply": "?"}),
        ["require    cancel_order: not met: "],
    ),
    "pack fault": (
        scenario({"say": "flurble", "reply": "?"}),
        ["pack fault broken: ", "handoff    FAULT"],
    ),
    "draft": (
        scenario(CANCEL | {"reply": "?"}, mode="AI_ASSIST"),
        ["kept as a draft", "- mode: the conversation is not in AI_AUTO", "draft      "],
    ),
    "tool": (
        scenario(CANCEL | {"shop": SLOW_SHOP, "reply": "?"}, tool_seconds=0.2),
        ["tool       failed: ", "ToolUnavailable"],
    ),
    "timer": (
        scenario(CANCEL | {"wait": 1.5, "reply": "?"}, confirm_seconds=0.5),
        ["timer      confirmation expiry"],
    ),
}
PASSING = {
    "tapped": scenario(LIST, {"choose": "20261009", "state": {"records": ["ORD-20261009"]}}),
    "delivered": scenario({"say": "你好", "state": {"reply_state": "AI_ACTIVE"}}),
    "held": scenario(CANCEL | {"reply": "ORD-20261010"}, CANCELLED, hold_seconds=0.3),
    "undelivered": scenario(
        CANCEL,
        {"wait": 3, "never": "还在等您确认", "state": {"task": {"state": "AWAITING_CONFIRM"}}},
        remind_seconds=0.5,
        delivery_seconds=1,
    ),
    "reopened": scenario(
        {"say": "你好", "wait": 3, "state": {"closed": True}},
        CANCEL | {"state": {"closed": False}},
        idle_seconds=1,
    ),
    "continued as new": scenario(CANCEL, CANCELLED, {"say": "你好"}, history_events=20),
}
BROKEN_FLOW = """
title: Broken
examples: [flurble]
patterns: [flurble]
steps:
  - say: "{{ 1 / 0 }}"
"""


def pack_with(folder, named):
    edited_pack(folder)
    (folder / "flows/broken.yaml").write_text(BROKEN_FLOW)
    shutil.rmtree(folder / "scenarios")
    (folder / "scenarios").mkdir()
    for name, each in named.items():
        (folder / f"scenarios/{name}.yaml").write_text(json.dumps(each))
    return folder


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    return pack_with(tmp_path_factory.mktemp("pack"), {n: each for n, (each, _) in FAILING.items()} | PASSING)


@pytest.fixture(scope="module")
async def in_process(pack):
    return dict([each async for each in scenarios.play_all(None, pack, embedding_model="off")])


@pytest.fixture(scope="module")
async def on_stack(servers, pack):
    return dict([each async for each in scenarios.play_all(OnStack(servers), pack, embedding_model="off")])


@pytest.mark.parametrize("name", FAILING)
def test_a_report_says_what_happened_and_what_was_expected(in_process, name):
    report = in_process[name]
    assert [text for text in FAILING[name][1] if text not in report] == [], report
    assert "{'" not in report
    assert "server log" not in report
    assert all(line.startswith("  ") for line in report.splitlines() if line)


@pytest.mark.parametrize("name", PASSING)
def test_timers_and_new_runs_behave_as_a_scenario_expects(in_process, name):
    assert in_process[name] is None, in_process[name]


@pytest.mark.parametrize("name", FAILING | PASSING)
def test_both_ways_give_the_same_report(in_process, on_stack, name):
    def steady(report):
        return report and re.sub(r"[0-9a-f]{24,}|\d+ ms", "", report)

    assert steady(on_stack[name]) == steady(in_process[name])


def test_the_command_needs_neither_temporal_nor_redis(tmp_path):
    pack = pack_with(tmp_path / "pack", {"a": scenario(CANCEL, CANCELLED), "b": FAILING["handoff"][0]})
    # A module that is None in `sys.modules` cannot be imported.
    script = (
        "import sys; sys.modules.update(temporalio=None, redis=None); import starter.cli; starter.cli.main()"
    )
    (cache := tmp_path / "cache").mkdir()
    (trained := Settings().cache_dir / "classifiers").mkdir(parents=True, exist_ok=True)
    (cache / "classifiers").symlink_to(trained)  # training would be most of this test
    run = subprocess.run(
        [sys.executable, "-c", script, "test", pack],
        env=os.environ | {"HANDRAIL_EMBEDDING_MODEL": "off", "HANDRAIL_CACHE_DIR": str(cache), "PATH": ""},
        cwd=Path(__file__).parents[4],
        capture_output=True,
        text=True,
        timeout=180,
    )
    verdicts = [line for line in run.stdout.splitlines() if line and not line.startswith(" ")]
    assert (run.returncode, verdicts) == (1, ["ok   a", "FAIL b", "1 passed, 1 failed"]), run.stderr
    assert not [file for file in cache.rglob("*") if re.search("temporal|redis", file.name)]


def test_only_chooses_scenarios_by_part_of_their_name(tmp_path, monkeypatch):
    monkeypatch.setenv("HANDRAIL_EMBEDDING_MODEL", "off")
    named = {"a_Greeting_works": PASSING["delivered"], "other": FAILING["handoff"][0]}
    pack = str(pack_with(tmp_path, named))
    run = CliRunner().invoke(app, [pack, "--only", "gREET"])
    assert (run.exit_code, run.stdout) == (0, "ok   a_Greeting_works\n1 passed, 0 failed\n")
    with pytest.raises(Problem, match=r"no scenarios in .* whose name contains 'gift'"):
        CliRunner().invoke(app, [pack, "--only", "gift"], catch_exceptions=False)


async def test_a_report_shows_the_error_that_the_server_logged_in_that_scenario(tmp_path):
    named = {"a": scenario(CANCEL, CANCELLED | {"reply": "已取消"}), "b": FAILING["handoff"][0]}
    server = pack_with(tmp_path, named) / "server.py"
    code = server.read_text().replace('["status"] = "cancelled"', '["stauts"]["x"] = 1')
    server.write_text(code.replace('log_level="WARNING"', 'log_level="INFO"'))
    reports = dict([each async for each in scenarios.play_all(None, tmp_path, embedding_model="off")])
    log = reports["a"].partition("server log")[2]
    assert re.search(r'server\.py", line \d+, in change\n.*\n +KeyError: .stauts.', log), reports["a"]
    assert "UnexpectedToolError" not in log
    assert "server log" not in reports["b"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("turns: [{say: a}, {sya: b}]", ", turn 2: unknown key 'sya'; did you mean 'say'?"),
        (
            "turns: [{expect: a}]",
            ", turn 1: unknown key 'expect'; the keys are terms, shop, happen, event, say, choose, photos,",
        ),
        ("turns: [{}]\ncustomre: a", ": unknown key 'customre'; did you mean 'customer'?"),
        ("turns: [{}]\n1: a", ": unknown key '1'; the keys are customer, anonymous, settings, terms, turns"),
        ("turns: [{}]\nsettings: {mdoe: a}", ", settings: unknown key 'mdoe'; did you mean 'mode'?"),
        ("turns: [{shop: [{where: {}}]}]", ", turn 1, shop edit 1: `set` is missing"),
        ("turns: [{say: {a: b}}]", ", turn 1: `say` should be text; put quotes around it"),
        ("turns: [{say: a, choose: b}]", ", turn 1: `say` and `choose` need a turn each"),
        ("turns: [{wait: 61}]", ", turn 1: `wait` should be at most 60"),
        ("turns: [{wait: -1}]", ", turn 1: `wait` should be at least 0"),
        ("turns: [{wait: 5s}]", ", turn 1: `wait` should be a number"),
        ("turns: [{staff: ok}]", ", turn 1: `staff` should be 'takeover', 'resume', "),
        ("turns: [{write: refund}]", ", turn 1: `write` should be `name: value` lines"),
        ("turns: [hello]", ", turn 1 should be `name: value` lines"),
        ("turns: {say: a}", ": `turns` should be a list"),
        ("turns: []", ": `turns` is empty"),
        ("- say: a", " should be `name: value` lines"),
    ],
)
def test_a_mistake_in_a_scenario_is_named(tmp_path, text, message):
    (tmp_path / "scenarios").mkdir()
    (tmp_path / "scenarios/a.yaml").write_text(f"turns: [{{say: hello}}]\n---\n{text}\n")
    with pytest.raises(Problem, match=re.escape(f"a.yaml: scenario 2{message}")):
        scenarios.read(tmp_path)
