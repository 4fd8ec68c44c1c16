"""Goals: the judge, and the command with a stand-in as the customer."""

import json

import pytest
from typer.testing import CliRunner

from handrail.authoring.scenarios.files import Scenario, WriteCall, checked
from handrail.authoring.simulation.judge import judge
from handrail.authoring.simulation.run import Run, Turn
from handrail.errors import Problem
from starter.cli import scenarios, simulate
from tests.standins import claude


def swap(old, new):
    return WriteCall(tool="swap", arguments={"order": "A1", "old": list(old), "new": list(new)})


def move(address):
    return WriteCall(tool="move", arguments={"address": address})


@pytest.mark.parametrize(
    ("wanted", "made", "wrong", "faults"),
    [
        ([swap("ab", "xy")], [swap("b", "y"), swap("a", "x")], 0, 0),
        ([swap("ab", "xy")], [swap("ab", "yx")], 1, 3),
        ([swap("aa", "xx")], [swap("a", "x")], 0, 1),
        ([swap("a", "x")], [swap("a", "x"), swap("a", "x")], 1, 1),
        ([move({"contains": ["9 Elm", 83702]})], [move("9 ELM Rd., Boise 83702")], 0, 0),
        ([move({"contains": ["9 Elm", 83702]})], [move("9 Elm Rd., Boise")], 1, 2),
        ([move({"contains": "Elm"}), move("9 Elm")], [move("9 Elm"), move("4 Elm")], 0, 0),
        ([move("1.5")], [move("15")], 1, 2),
        ([], [move("9 Elm")], 1, 1),
    ],
)
def test_writes_are_compared_however_they_are_split(wanted, made, wrong, faults):
    verdict = judge(Scenario(goal="g", writes=wanted), Run([Turn("hi", writes=made)]))
    assert (len(verdict.wrong_writes), len(verdict.faults)) == (wrong, faults)


def test_facts_handoffs_and_proposals_are_judged():
    scenario = Scenario(goal="g", writes=[swap("a", "x")], facts=[1093.5, 93.5, ["Amex", "visa"], 7])
    turn = Turn("7?", "$1,093.50 to your Visa.", [swap("b", "y"), move("Elm")], [swap("a", "x")])
    turn.handoff = "NO_PROGRESS"
    verdict = judge(scenario, Run([turn]))
    assert verdict.faults == ["never told: 93.5", "never told: 7", "handed off: NO_PROGRESS"]
    assert verdict.wrong_actions == [move("Elm")]


@pytest.mark.parametrize(
    ("document", "cause"),
    [
        ({"customer": "emma"}, "no `goal` in its place"),
        ({"turns": [{"say": "hi"}], "facts": ["x"]}, "`facts` goes with a `goal`"),
        ({"goal": "g", "writes": [{"tool": "t", "argument": {}}]}, "write 1: unknown key 'argument'"),
        ({"goal": "g", "facts": [""]}, "one of the `facts` is empty"),
    ],
)
def test_a_mistake_in_a_goal_is_named(document, cause):
    with pytest.raises(Problem, match=cause):
        checked(document, "here")


def test_with_no_model_simulate_says_what_to_set_and_test_skips_goals(monkeypatch):
    monkeypatch.delenv("ANTHROPIC_API_KEY", raising=False)
    assert "Set ANTHROPIC_API_KEY" in str(CliRunner().invoke(simulate.app, ["retail"]).exception)
    result = CliRunner().invoke(scenarios.app, ["retail", "--only", "goal_a_refund"])
    assert result.exit_code == 0
    assert "skip goal_a_refund_is_told_with_its_amount_and_card: it has only a goal" in result.output


def test_each_run_starts_afresh_and_is_judged(monkeypatch, tmp_path):
    """Handrail's own requests are refused, so its local reader answers."""
    right = [
        "取消订单 ORD-20261010",
        "确认",
        "修改 ORD-20261009 的地址",
        "杭州市西湖区示例路90号501室",
        "确认",
        "",
    ]
    lines = iter([*right, *right, "两台键盘都退了，因为手感不好", "确认", ""])
    asked = []

    class Model(claude.ClaudeStandIn):
        def respond(self, path, headers, request):
            if "say" not in request.schema["properties"] or "goal" not in request.data:
                return claude.REFUSAL
            asked.append(json.dumps(request.body))
            return claude.output(say=next(lines))

    with Model() as model:
        for name, value in (model.settings | {"handrail_embedding_model": "off"}).items():
            monkeypatch.setenv(name.upper(), value)
        arguments = ["retail", "--only", "goal_two_orders", "--runs", "3", "--json", tmp_path / "out.json"]
        result = CliRunner().invoke(simulate.app, list(map(str, arguments)), catch_exceptions=False)
    assert result.output.endswith("pass^1 67%, pass^3 0%, wrong writes 1\n"), result.output
    assert result.exit_code == 1
    runs = json.loads((tmp_path / "out.json").read_bytes())["scenarios"][0]["runs"]
    assert [run["passed"] for run in runs] == [True, True, False]
    assert runs[2]["turns"][1]["approvals"] == 1
    assert "ORD-" not in asked[0]  # the customer is not shown the expected writes
