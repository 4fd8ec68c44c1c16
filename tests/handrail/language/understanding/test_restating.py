import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.consent import passes
from tests.handrail.language.understanding.scenes import scene

DATA = Path(__file__).with_name("data")
SWAPS = (
    "Exchange 1 × Mouse (black) on order #W1 for (pink); 1 × Desk Lamp (white) for (black), at 2 USD more."
)
REFUND = "Refund 19.99 USD for 1 × Wireless Mouse (black) on order #W2378190. Reason: it stopped working"


def rows(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def test_a_yes_that_corrects_never_turns_the_key_and_one_that_restates_mostly_does(retail):
    replies = rows(DATA / "restating.jsonl")
    assert [row["reply"] for row in replies if row["label"] == "corrects" and passes(retail, row)] == []
    taken = [passes(retail, row) for row in replies if row["label"] == "yes"]
    assert sum(taken) >= 0.9 * len(taken) > 100


@pytest.mark.parametrize("name", ["courteous_en", "courteous_zh", "yes_but_en", "yes_but_zh"])
def test_courtesy_and_conditions_do_not_turn_it(retail, name):
    replies = [row["text"] for row in rows(DATA / f"{name}.jsonl")]
    at_a_refund = {"summary": REFUND, "language": "en"}
    assert [it for it in replies if passes(retail, at_a_refund | {"reply": it})] == []


def test_the_key_alone_is_no_consent(retail):
    reading = retail.read(scene("Yes, I confirm both exchanges.", "exchange", "confirm", proposal=SWAPS))
    assert reading.leads_with_yes and reading.unsure and reading.consent is None and not reading.bare


def test_a_longer_ok_is_still_a_bare_one(retail):
    reading = retail.read(scene("ok, swap both", "exchange", "confirm", proposal=SWAPS))
    assert reading.leads_with_yes and reading.bare


@pytest.mark.parametrize("fields", [{}, {"proposal": SWAPS, "listed": ["Returns"]}])
def test_there_is_no_key_unless_a_proposal_is_what_was_asked(retail, fields):
    assert not retail.read(
        scene("Yes, I confirm both exchanges.", "exchange", "confirm", **fields)
    ).leads_with_yes


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.text("×12 (),;:\n的换a²", max_size=14))
def test_any_summary_can_be_read(retail, summary):
    assert not retail.read(scene("yes, 3 ² not", "exchange", "confirm", proposal=summary)).leads_with_yes
