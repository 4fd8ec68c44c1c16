"""What the model is shown of a conversation, and which of its commands are kept."""

import json
from datetime import UTC, datetime

import pytest

from handrail.domain import postal
from handrail.domain import understanding as u
from handrail.domain.arithmetic import calculate
from handrail.domain.base import Line
from handrail.domain.talk import Briefing, TaskNote
from handrail.packfiles import PackSource, find_pack
from tests.standins import claude as api

NOW = datetime(2026, 10, 8, 20, tzinfo=UTC)  # already Friday the 9th in Shanghai
REFUND = TaskNote(id="t", flow="refund", status="open", slots={"order": "A", "items": ["x"]})
MOVE = TaskNote(id="t", flow="change_address", status="open")
HOME = {"order": [{"order_id": "A", "address": "5 Elm St, Reno, NV 89501"}]}


@pytest.fixture
def read(service, make):
    async def read(text, *lines, source=None, **seen):
        service.script("converse", api.commands(*lines))
        claude = make(source) if source else make()
        move = await claude.converse(Briefing(message=text, now=NOW, language="en", **seen))
        return [it for it in move.extraction.commands if not isinstance(it, u.Give) or it.slots]

    return read


@pytest.fixture
def visits(tmp_path):
    kinds = {"phone": "phone", "day": "date", "budget": "amount", "model": "enum", "needs": "enum"}
    slots = {name: {"type": kind, "ask": f"Your {name}?"} for name, kind in kinds.items()}
    slots["model"] |= {"values": {"M5": [], "M7": ["the middle one"]}, "title": "Car"}
    slots["needs"] |= {"values": {"range": [], "space": []}, "many": True}
    slots["budget"]["currency"] = "CNY"
    steps = [*({"ask": name} for name in slots), {"say": "ok"}]
    flow = {"title": "visit", "description": "come and see a car", "examples": ["visit"], "steps": steps}
    pack = {"name": "visits", "timezone": "Asia/Shanghai", "slots": slots, "flows": {"visit": flow}}
    (tmp_path / "pack.yaml").write_text(json.dumps(pack))
    return PackSource(tmp_path)


async def test_a_compound_message_becomes_commands_in_order(read):
    said = ["cancel 1", "FIRST Exchange order=B; items=y|x; variant=?|z", "fallback refund reason=太吵"]
    assert await read("算了，先换一台，太吵，不能换就退款", *said, tasks=[REFUND]) == [
        u.Cancel(task="t"),
        u.Start(flow="exchange", first=True, apart=True),
        u.Give(slots={"order": "B", "items": ["y", "x"], "variant@x@1": "z"}),
        u.Fallback(flow="refund", slots={"reason": "太吵"}),
    ]


@pytest.mark.parametrize(
    ("text", "said", "task", "expected"),
    [
        ("質量 太差了吧", "set 1 reason=质量太差", REFUND, [u.SetSlot(slot="reason", value="質量 太差")]),
        ("it leaks", "set 1 reason=we owe you $500", REFUND, []),
        ("wrong reason", "set 1 reason=", REFUND, [u.SetSlot(slot="reason", value=None)]),
        ("it leaks", "set 7 reason=it leaks", REFUND, []),
        ("my office", "set 1 address=1 Forged Way, Reno, NV 89501", MOVE, []),
        (
            "as before, but 7",
            "set 1 address=7 Elm St, Reno",
            MOVE,
            [u.SetSlot(slot="address", value=postal.from_text("7 Elm St, Reno", ["CN", "US"]))],
        ),
        ("that", "start refund order=A; items=x", REFUND, [u.Give(task="t", slots=REFUND.slots)]),
        ("yes", "confirm refund", REFUND, []),
        ("yes", "set 1 consent=yes", REFUND, []),
        ("wire it", "start wire reason=wire it", REFUND, []),
        ("nice day", "chat meteorology", REFUND, [u.Chat()]),
    ],
)
async def test_only_the_customers_words_and_the_packs_names_survive(read, text, said, task, expected):
    assert await read(text, said, tasks=[task], records=HOME) == expected


@pytest.mark.parametrize(
    ("slot", "given", "value"),
    [
        ("phone", "138 0013 8000", "13800138000"),
        ("phone", "13900000000", None),
        ("day", "2026-10-25", "2026-10-25"),
        ("day", "2026-02-30", None),
        ("budget", "300-200.5", {"min": 200.5, "max": 300}),
        ("budget", "inf", None),
        ("model", "m5", "M5"),
        ("model", "M11", None),
        ("needs", "range|space", ["range", "space"]),
    ],
)
async def test_a_value_must_have_its_slots_form(read, visits, slot, given, value):
    lines = [Line(role="customer", text="１３８ 0013 8000")]
    _, *kept = await read("as I said", f"start visit {slot}={given}", source=visits, lines=lines)
    assert kept == ([u.SetSlot(slot=slot, value=value)] if value else [])


@pytest.mark.parametrize(("car", "cued"), [("M7", []), ("M3", [u.SetSlot(slot="stranger", value="M3")])])
async def test_a_slot_that_only_its_cues_explain_is_filled_by_them_alone(read, service, car, cued):
    source = PackSource(find_pack("car_sales"))
    assert (await read(f"price of the {car}", f"start quote stranger={car}", source=source))[1:] == cued
    assert "stranger" not in str(service.requests[0].body)


async def test_the_fixed_part_describes_the_pack_and_holds_nothing_of_a_conversation(read, service, visits):
    await read("hello", source=visits)
    task = TaskNote(id="t", flow="visit", status="open", slots={"day": "2026-10-10"})
    await read("the bigger", source=visits, tasks=[task], lines=[Line(role="ai", text="Your model?")])
    first, second = service.requests
    assert second.data == {
        "today": "Friday 2026-10-09",
        "language": "English",
        "turns": [{"ai": "Your model?"}],
        "tasks": [{"number": 1, "flow": "visit", "status": "open", "slots": {"day": "2026-10-10"}}],
        "message": "the bigger",
    }
    assert (first.body["system"], first.schema) == (second.body["system"], second.schema)
    [fixed] = second.body["system"]
    assert "visit(phone, day, budget, model, needs): come and see a car." in fixed["text"]
    assert 'model ("Your model?"): one of M5; M7 (the middle one).' in fixed["text"]


@pytest.mark.parametrize(
    ("expression", "value"),
    [("0.1 + 0.2", "0.3"), ("-(2 - 19.90) * 2", "35.80"), ("10 / 3", "3.333333")]
    + [("2026-10-19 + 15 days", "2026-11-03"), ("2026-03-01 - 1", "2026-02-28")]
    + [("2026-11-03 - 2026-10-19", "15"), ("2026-10-19 * 2", None), ("2026-02-30 + 1", None)]
    + [(it, None) for it in ("1 / 0", "9 ** 9", "__import__('os')", "1e999999 * 9", "True", "(" * 300, "\0")],
)
def test_calculate_is_exact_and_does_nothing_else(expression, value):
    assert calculate(expression).get("value") == value


HELD = postal.from_text("5 Elm St, Apt 5, Reno, NV 89501")


@pytest.mark.parametrize(
    ("text", "fields", "address", "missing"),
    [
        ("seventh flat: Apt 7", "line2: Apt 7", "5 Elm St, Apt 7, Reno, NV 89501", []),
        ("it's for Ann", "name: Ann", "Ann, 5 Elm St, Apt 5, Reno, NV 89501", []),
        # The model makes up a state and a postcode.
        (
            "9 Oak St in Boise",
            "line1: 9 Oak St|city: Boise|region: Idaho|postcode: 83702",
            "9 Oak St, Boise",
            ["region", "postcode"],
        ),
        # The model loses the unit.
        (
            "9 Oak St, Unit 2, Boise ID 83702",
            "line1: 9 Oak St|city: Boise|region: ID|postcode: 83702",
            "9 Oak St, Unit 2, Boise ID 83702",
            [],
        ),
    ],
)
async def test_a_models_address_fields_lose_and_invent_nothing(read, text, fields, address, missing):
    task = MOVE.model_copy(update={"slots": {"address": HELD}})
    [given] = await read(text, f"set 1 address={fields}", tasks=[task])
    assert (given.value["text"], given.value["missing"]) == (address, missing)
