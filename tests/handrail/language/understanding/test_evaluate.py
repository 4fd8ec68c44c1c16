import json

import pytest
from typer.testing import CliRunner

from handrail.authoring.evaluation import wilson
from handrail.errors import Problem
from starter.cli.evaluate import app
from tests.standins.claude import KEY, ClaudeStandIn, commands


@pytest.fixture
def run(tmp_path, cache_dir):
    """Scores the rows, and gives the report and the predictions."""

    def run(task, rows, *options, **env):
        file, out = tmp_path / "rows.jsonl", tmp_path / "out.jsonl"
        lines = rows if isinstance(rows, str) else "\n".join(map(json.dumps, rows))
        file.write_text(lines, encoding="utf-8")
        env |= {"HANDRAIL_EMBEDDING_MODEL": "off", "HANDRAIL_CACHE_DIR": str(cache_dir)}
        arguments = [task, str(file), "--predictions", str(out), *options]
        result = CliRunner().invoke(app, arguments, env=env, catch_exceptions=False)
        return result.output, [json.loads(line) for line in out.read_text(encoding="utf-8").splitlines()]

    return run


def test_intents(run):
    rows = [
        {"text": "我要退款", "label": "refund", "source": "mine"},
        {"text": "你好", "label": "Other"},
        {"text": "转人工", "label": "complaint"},
    ]
    report, predictions = run("intents", rows)
    assert predictions == [
        row | {"predicted": flow, "offered": []}
        for row, flow in zip(rows, ["refund", "other", "human"], strict=True)
    ]
    assert "requests that start the right flow: 1/2 50.0% (9.5%-90.5%)" in report
    assert "complaint read as human" in report


def test_flows_that_would_be_offered_are_listed(run):
    report, [row] = run("intents", [{"text": "cancel just one of the two rugs", "label": "refund"}])
    assert (row["predicted"], "refund" in row["offered"]) == ("other", True)
    assert "requests whose flow starts or is offered: 1/1" in report


def test_with_a_key_claude_is_scored_too(run):
    with ClaudeStandIn() as claude:
        claude.script("converse", commands("start exchange"))
        env = {"ANTHROPIC_API_KEY": KEY, "ANTHROPIC_BASE_URL": claude.settings["anthropic_base_url"]}
        report, predictions = run("intents", [{"text": "我要退款", "label": "refund"}], **env)
    assert "refund read as exchange" in report.partition("The model alone")[2]
    assert predictions[0]["predicted"] == "exchange"  # no exact rule accounts for it


def test_consent_in_a_file_from_windows(run):
    lines = '\ufeff{"text": "好的", "label": "yes"}\r\n\r\n{"text": "ok if free", "label": "not_yes"}\r\n'
    report, predictions = run("consent", lines)
    assert [row["predicted"] for row in predictions] == ["yes", "not_yes"]
    assert "not_yes read as yes: 0/1" in report


def test_knowledge(run, tmp_path):
    faq = tmp_path / "faq.csv"
    faq.write_text("id,question,answer\n7,How long is the warranty?,A year.\n8,Do you ship abroad?,No.\n")
    rows = [{"text": "how long is the warranty", "label": 7}, {"text": "zebra", "label": None}]
    report, predictions = run("knowledge", rows, "--knowledge", str(faq))
    assert [row["predicted"] for row in predictions] == ["7", None]
    assert "accuracy: 2/2" in report
    assert "trusted answers that are right: 1/1" in report


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("text,label", "not JSON"),
        ("[" * 100_000, "not JSON"),
        ('{"text": "hi"}', 'with "text" and "label"'),
        ('{"text": 1, "label": "yes"}', "must be a string"),
        ('{"text": "hi", "label": "maybe"}', "not one of: yes, not_yes"),
    ],
    ids=["csv", "deep", "no label", "number", "unknown label"],
)
def test_a_bad_row_is_named_by_its_line(run, line, cause):
    with pytest.raises(Problem, match=f"rows.jsonl:3: .*{cause}"):
        run("consent", '{"text": "ok", "label": "yes"}\n\n' + line)


def test_wilson_interval():
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
