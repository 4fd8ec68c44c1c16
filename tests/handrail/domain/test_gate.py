from datetime import UTC, datetime, time

import pytest

from handrail.domain import gate, machines
from handrail.domain.base import Mode
from handrail.domain.hours import Hours

GOOD = gate.Content(
    confidence=0.9, clear_subject=True, evidence=True, no_conflict=True, tools=True, safety=True
)
CLEAR = gate.Conditions(mode=Mode.AI_AUTO, taken_over=False, paused=False, online=True, min_confidence=0.5)


def test_a_reply_that_meets_every_condition_passes():
    assert set(gate.check(GOOD, CLEAR).values()) == {True}


@pytest.mark.parametrize(
    ("content", "conditions", "reason"),
    [
        ({"policy": False}, {}, "policy"),
        ({}, {"paused": True}, "policy"),
        ({}, {"mode": Mode.AI_ASSIST}, "mode"),
        ({}, {"taken_over": True}, "no_takeover"),
        ({"confidence": 0.49}, {}, "confidence"),
        ({"clear_subject": False}, {}, "clear_subject"),
        ({"evidence": False}, {}, "evidence"),
        ({"no_conflict": False}, {}, "no_conflict"),
        ({"tools": False}, {}, "tools"),
        ({"safety": False}, {}, "safety"),
        ({}, {"online": False}, "channel_online"),
    ],
)
def test_each_condition_alone_blocks_and_is_named(content, conditions, reason):
    checks = gate.check(GOOD.model_copy(update=content), CLEAR.model_copy(update=conditions))
    assert gate.failed(checks) == [reason]


def test_a_fixed_notice_needs_no_confidence_evidence_or_tool():
    assert gate.failed(gate.check(gate.Content(), CLEAR)) == []


@pytest.mark.parametrize(
    "table",
    [machines.MODE, machines.TASK, machines.REPLY, machines.DELIVERY, machines.AGREEMENT],
)
def test_every_state_can_be_reached_and_left(table):
    states = set(type(next(iter(table))))
    assert set(table) == states == {target for moves in table.values() for target in moves.values()}
    assert {state for state in states if not table[state]} <= {machines.Delivery.VOIDED}


def test_an_illegal_move_names_its_trigger_and_state():
    with pytest.raises(machines.IllegalTransition, match=r"DISPATCH.*COLLECTING_SLOTS"):
        machines.follow(machines.TASK, machines.TaskState.COLLECTING_SLOTS, machines.TaskTrigger.DISPATCH)


@pytest.mark.parametrize(
    ("opens", "closes", "now", "back"),
    [
        (9, 18, "2030-01-04 10:00", None),
        (9, 18, "2030-01-04 08:59", "2030-01-04 09:00"),
        (9, 18, "2030-01-04 18:00", "2030-01-07 09:00"),
        (22, 6, "2030-01-05 03:00", None),
        (22, 6, "2030-01-05 06:00", "2030-01-07 22:00"),
    ],
)
def test_staff_return_at_their_next_shift(opens, closes, now, back):
    hours = Hours(days=["mon", "fri"], open=time(opens), close=time(closes))  # 4 January is a Friday
    found = hours.staff_return("Asia/Shanghai", datetime.fromisoformat(f"{now}+08:00").astimezone(UTC))
    assert (found and f"{found:%Y-%m-%d %H:%M}") == back
