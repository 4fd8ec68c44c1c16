import pytest

from handrail.packfiles import find_pack
from starter import scenarios


@pytest.mark.parametrize("pack", ["retail", "car_sales"])
@pytest.mark.parametrize("way", ["in process", "on the stack"])
async def test_the_packs_scenarios_pass(request, way, pack):
    servers = request.getfixturevalue("servers") if way == "on the stack" else None
    results = [result async for result in scenarios.play_all(servers, find_pack(pack))]
    assert len(results) > 10
    assert not "\n\n".join(f"{name}\n{report}" for name, report in results if report)
