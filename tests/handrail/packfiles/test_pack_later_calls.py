"""What `check` says of a flow with more than one call."""

import pytest
import yaml

from handrail.errors import Problem
from handrail.packfiles import load_pack
from handrail.packfiles.advice import advice

PAID, UNPAID = "stage == 'paid'", "stage != 'paid'"
WAIT = {"wait": "get_return", "until": "result.back", "days": 3}


def call(tool, **keys):
    return {"write": tool, "args": {"who": "customer_id"}, "summary": "s", "done": "d", **keys}


def load(folder, *steps):
    (folder / "pack.yaml").write_text(
        yaml.safe_dump({"name": "p", "flows": {"f": {"title": "t", "steps": steps}}})
    )
    return load_pack(folder)


@pytest.mark.parametrize(
    ("steps", "warning"),
    [
        ([call("refund", when=PAID), call("close")], "'close' does not run after 'refund'"),
        ([call("refund", when=PAID), call("close", when=PAID), {"say": "no"}], "'close' can never run"),
        ([call("refund", when=PAID), call("close", when=UNPAID), {"say": "no"}], None),
        ([call("refund", when=PAID, next=[]), call("close")], None),
        ([call("refund", when=PAID), call("refund")], None),
    ],
)
def test_two_writes_in_a_row_load_and_are_warned_of_unless_they_are_alternatives(tmp_path, steps, warning):
    said = [cause for _, cause in advice(load(tmp_path, *steps))]
    assert [cause.startswith(warning) for cause in said] == [True] if warning else not said


@pytest.mark.parametrize(
    ("later", "mistake"),
    [
        ([WAIT], "a wait needs a write after it"),
        ([call("close", summary="{{ first.id }}")], "variable 'first' is not defined here"),
        ([call("close", agree="customer")], "covers all of its calls"),
        ([WAIT | {"event": "back"}, call("close")], "`event` and `key` go together"),
        ([WAIT | {"wait": "close"}, call("close")], "it must only read"),
    ],
)
def test_mistakes_under_next_are_named(tmp_path, later, mistake):
    with pytest.raises(Problem, match=mistake):
        load(tmp_path, call("refund", next=later) | {"as": "first"})
