"""What the small model is shown of a message, and which of its commands are kept."""

import json
from datetime import UTC, datetime

import pytest

from handrail.domain.base import Line
from handrail.domain.understanding import (
    FRUSTRATED,
    HELP,
    Cancel,
    Chat,
    Choose,
    Decline,
    Escalate,
    Fallback,
    Maybe,
    Question,
    Refer,
    Scene,
    SetSlot,
    Start,
)
from handrail.packfiles import PackSource, find_pack
from tests.standins import claude as api

NOW = datetime(2026, 10, 8, 20, tzinfo=UTC)  # already Friday the 9th in Shanghai


def scene(text="hello", **fields):
    return Scene(text=text, now=NOW, **fields)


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


async def test_a_compound_message_becomes_commands_in_order(service, make):
    text = "算了，先把一台换成白色，不能换就退款。运费谁出？"
    said = ["cancel", "first exchange 把一台换成白色", "fallback refund", "question 运费谁出"]
    service.script("extract", api.commands(*said, confidence=0.8, sentiment="negative"))
    result = await make().extract(scene(text))
    assert result.commands == [
        Cancel(),
        Start(flow="exchange", words="把一台换成白色", first=True),
        Fallback(flow="refund"),
        Question(words="运费谁出"),
    ]
    assert (result.tier, result.confidence, result.sentiment) == ("claude", 0.8, "negative")
    assert result.tokens.input == service.requests[0].tokens
    assert result.tokens.output > 0


@pytest.mark.parametrize(
    ("text", "said", "expected"),
    [
        ("質量 太差了吧", ["set reason 质量太差"], [SetSlot(slot="reason", value="質量 太差")]),
        ("It  LEAKS", ["set reason it leaks"], [SetSlot(slot="reason", value="It LEAKS")]),
        ("send it to my office", ["set address 5 Elm St"], []),
        ("send it to my office", ["set address"], []),
        ("that address is wrong", ["clear address", "clear order"], [SetSlot(slot="address", value=None)]),
        ("refund the lamp", ["START Refund ORD-7"], [Start(flow="refund", words="refund the lamp")]),
        ("the blue one", ["refer ORD-7"], [Refer(words="the blue one")]),
        ("the blue one", ["set order ORD-7"], []),
        ("the blue one", ["set order blue one"], [Refer(words="blue one")]),
        ("yes", ["confirm refund", "set consent yes"], []),
        ("hm, hold on", ["decline"], [Decline()]),
        ("both ends", ["choose 1 3 1"], [Choose(numbers=[1, 3])]),
        ("the last two", ["choose 3 4", "choose 0", "choose"], []),
        ("ugh", ["chat frustrated", "chat help"], [Chat(topic=FRUSTRATED), Chat(topic=HELP)]),
        ("nice day", ["chat meteorology"], [Chat()]),
        (
            "wire it to me",
            ["start wire", "set reason wire it", "human"],
            [Question(words="wire it to me"), Escalate(reason="HUMAN_REQUESTED")],
        ),
    ],
)
async def test_only_the_customers_words_and_the_packs_names_survive(service, make, text, said, expected):
    service.script("extract", api.commands(*said))
    assert (await make().extract(scene(text, listed=["a", "b", "c"]))).commands == expected


@pytest.mark.parametrize(
    ("second", "words"), [("ord-7", "Take back the mugs\nORD-7"), ("just one mug", None)]
)
async def test_a_request_joins_its_quotes_and_is_the_whole_message_if_one_is_wrong(
    service, make, second, words
):
    text = "This is about ORD-7. Is the shop open? Take back the mugs, well, one."
    start = {"do": "start", "name": "refund", "quotes": ["Take back the mugs", second]}
    service.script("extract", api.commands(start))
    assert (await make().extract(scene(text))).commands == [Start(flow="refund", words=words or text)]


async def test_each_question_keeps_its_own_query_and_only_real_flows(service, make):
    asked = [
        {"do": "question", "quotes": ["cod ok?"], "query": "Can I pay on delivery?", "maybe": []},
        {"do": "question", "quotes": ["mug's no good"], "query": "", "maybe": ["mend", "refund", "refund"]},
    ]
    service.script("extract", api.commands(*asked))
    assert (await make().extract(scene("cod ok? also mug's no good"))).commands == [
        Question(words="cod ok?", query="Can I pay on delivery?"),
        Question(words="mug's no good", maybe=[Maybe(flow="refund", words="mug's no good")]),
    ]


@pytest.mark.parametrize(
    ("slot", "quote", "reading", "value"),
    [
        ("phone", "１３８ 0013 8000", "13900000000", "13800138000"),
        ("phone", "my usual number", "13900000000", None),
        ("day", "明天", "2027-01-01", "2026-10-10"),
        ("day", "when the clocks go back", "2026-10-25", "2026-10-25"),
        ("day", "when the clocks go back", "2026-02-30", None),
        ("day", "when the clocks go back", "", None),
        ("budget", "25到30万", "1", {"min": 250_000, "max": 300_000}),
        ("budget", "what the dear trim costs", "250000", {"min": 250_000, "max": 250_000}),
        ("budget", "between those trims", "300-200.5", {"min": 200.5, "max": 300}),
        ("budget", "what the dear trim costs", "-5", None),
        ("budget", "what the dear trim costs", "inf", None),
        ("model", "ｍ７", "", "M7"),
        ("model", "what you suggested", "m5", "M5"),
        ("model", "what you suggested", "M11", None),
        ("needs", "far, with the dogs", "range, space", ["range", "space"]),
    ],
)
async def test_code_parses_a_value_and_the_models_reading_only_fills_a_gap(
    service, make, visits, slot, quote, reading, value
):
    service.default["extract"] = api.commands({"do": "set", "name": slot, "quote": quote, "value": reading})
    claude = make(visits)
    [command] = (await claude.extract(scene(f"well, {quote}"))).commands
    assert (command.slot, command.value, command.flaw is None) == (slot, value, value is not None)
    assert (await claude.extract(scene("something else"))).commands == []


@pytest.mark.parametrize(("car", "cued"), [("M7", []), ("M3", [SetSlot(slot="stranger", value="M3")])])
async def test_a_slot_that_only_its_cues_explain_is_filled_by_them_alone(service, make, car, cued):
    service.script("extract", api.commands("start quote", f"set stranger {car}"))
    result = await make(PackSource(find_pack("car_sales"))).extract(scene(f"price of the {car}"))
    assert result.commands == [Start(flow="quote", words=f"price of the {car}"), *cued]
    assert "stranger" not in str(service.requests[0].body)


async def test_the_model_sees_the_conversation_and_what_each_slot_means(service, make, visits):
    claude = make(visits)
    await claude.extract(scene())
    lines = [Line(role="customer", text="Can I come by?"), Line(role="ai", text="Your model?")]
    task = {"flow": "visit", "slots": {"day": "2026-10-10"}, "asking": "model", "question": "Your model?"}
    await claude.extract(scene("the bigger", lines=lines, listed=["M5", "M7"], queued=["visit"], **task))
    first, second = service.requests
    assert second.data == {
        "today": "Friday 2026-10-09",
        "turns": [{"customer": "Can I come by?"}, {"ai": "Your model?"}],
        "task": "visit",
        "slots": {"day": "2026-10-10"},
        "queued": ["visit"],
        "asking": "model",
        "asked": "Your model?",
        "listed": [{"number": 1, "line": "M5"}, {"number": 2, "line": "M7"}],
        "message": "the bigger",
    }
    assert (first.body["system"], first.schema) == (second.body["system"], second.schema)
    [fixed] = second.body["system"]
    assert fixed["cache_control"] == {"type": "ephemeral"}
    assert "visit: come and see a car. Slots: phone, day, budget, model, needs." in fixed["text"]
    assert 'model (enum): Car. Asked as "Your model?" Keys: M5; M7 (the middle one)' in fixed["text"]
