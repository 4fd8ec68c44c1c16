from itertools import product

import pytest

from handrail.authoring import scenarios
from handrail.packfiles import find_pack
from starter.stack.on_stack import OnStack


@pytest.mark.parametrize(
    ("way", "pack"),
    [*product(["in process", "on the stack"], ["retail", "car_sales"]), ("in process", "travel")],
)
async def test_the_packs_scenarios_pass(request, way, pack):
    on = OnStack(request.getfixturevalue("servers")) if way == "on the stack" else None
    results = [result async for result in scenarios.play_all(on, find_pack(pack))]
    assert len(results) > 10
    assert not "\n\n".join(f"{name}\n{report}" for name, report in results if report)
