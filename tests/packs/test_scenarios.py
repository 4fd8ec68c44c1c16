from itertools import product

import pytest

from handrail.authoring import scenarios
from handrail.authoring.scenarios import player
from handrail.packfiles import find_pack
from starter.stack.on_stack import OnStack


def first_wordings(folder, only):
    found = list(scenarios.read(folder, only))
    for turn in (turn for _, scenario in found for turn in scenario.turns):
        del turn.say[1:], turn.choose[1:]
    return found


@pytest.mark.parametrize(
    ("way", "pack"),
    [*product(["in process", "on the stack"], ["retail", "car_sales"]), ("in process", "travel")],
)
async def test_the_packs_scenarios_pass(request, monkeypatch, way, pack):
    if way == "on the stack":  # other wordings try only the reader, which is the same in both ways
        monkeypatch.setattr(player, "read", first_wordings)
    on = OnStack(request.getfixturevalue("servers")) if way == "on the stack" else None
    results = [result async for result in scenarios.play_all(on, find_pack(pack))]
    assert len(results) > 10
    assert not "\n\n".join(f"{name}\n{report}" for name, report in results if report)
