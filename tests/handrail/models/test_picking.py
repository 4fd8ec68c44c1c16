"""What the small model is shown when it picks among candidates, and what is kept of its answer."""

from datetime import date

import pytest

from handrail.domain.finding import Candidate, Lineup, Subject
from handrail.models import prompt
from tests.standins import claude as api

MUG = {"name": "Mug", "options": {"colour": "red"}, "price": 0, "available": False}


def lineup(**fields):
    candidates = [
        Candidate(label="Mug", data=MUG | {"status": None, "customer_id": "ann"}, units=2, chosen=1),
        Candidate(key="J", label="Jug", data={"name": "Jug", "tags": []}),
    ]
    given = {"kind": "parts", "flow": "refund", "question": "Which?", "words": ["both mugs"]}
    return Lineup(**given | {"candidates": candidates, "today": date(2026, 10, 9)} | fields)


async def test_candidates_are_numbered_and_hold_no_blanks_and_no_owner(service, make):
    service.script("pick", api.pick("Picked", 1, 1))
    result = await make(small_model="claude-haiku-4-5").pick(lineup())
    [request] = service.requests
    assert request.body["model"] == "claude-haiku-4-5"
    assert request.data["candidates"] == [
        {"number": 1, "label": "Mug", "data": MUG, "units": 2, "chosen": 1},
        {"number": 2, "label": "Jug", "data": {"name": "Jug"}},
    ]
    assert (result.outcome, result.numbers, result.tokens.input) == ("picked", [1, 1], request.tokens)


async def test_a_variant_comes_with_the_part_that_it_replaces(service, make, retail):
    subject = Subject(slot=retail.current().slots["items"], part=MUG, peers=[{"name": "Jug"}], nth=2, of=2)
    await make().pick(lineup(kind="variant", subject=subject))
    assert service.requests[0].data["subject"] == {"part": MUG, "nth": 2, "of": 2, "peers": ["Jug"]}


async def test_huge_candidates_are_shortened_and_none_is_left_out(service, make):
    many = [Candidate(label=f"No. {n}", data={"id": n, "note": "long " * 9000 * (n % 2)}) for n in range(60)]
    await make().pick(lineup(candidates=many))
    [request] = service.requests
    shown = [(each["label"], each["data"]["id"]) for each in request.data["candidates"]]
    assert shown == [(f"No. {n}", n) for n in range(60)]
    assert len(request.body["messages"][0]["content"]) < 1.1 * prompt.LIST_CAP


async def test_the_model_may_ask_for_the_other_records_only_once(service, make):
    service.default["pick"] = api.pick("elsewhere")
    claude = make()
    assert (await claude.pick(lineup())).outcome == "elsewhere"
    assert (await claude.pick(lineup(records=[{"order_id": "A", "customer_id": "ann"}]))).outcome == "several"
    assert service.requests[1].data["records"] == [{"order_id": "A"}]


@pytest.mark.parametrize("response", [api.pick("confirmed", 1), api.pick("picked", "mug"), api.text("Mug")])
async def test_an_unusable_pick_chooses_nothing(service, make, response):
    service.script("pick", response)
    result = await make().pick(lineup())
    assert (result.outcome, result.numbers, result.failure) == ("several", [], "InvalidOutput")
