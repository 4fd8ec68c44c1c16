import pytest

from handrail.errors import Problem
from handrail.packfiles import find_pack
from starter import scenarios


@pytest.mark.parametrize("pack", ["retail", "car_sales"])
async def test_the_packs_scenarios_pass(servers, pack):
    results = [result async for result in scenarios.play_all(servers, find_pack(pack))]
    assert len(results) > 10
    assert not "\n\n".join(f"{name}\n{fault}" for name, fault in results if fault)


@pytest.mark.parametrize(
    ("turn", "fault"),
    [
        ({"say": "确认"}, "expected no write"),
        ({"say": "算了", "write": {"tool": "cancel_order"}}, "but the writes were []"),
        ({"say": "算了", "reply": "已取消"}, "the reply lacks"),
        ({"say": "算了", "never": "改动"}, "the reply has"),
        ({"say": "算了", "state": {"mode": "HUMAN_ONLY"}}, "mode should be HUMAN_ONLY"),
        ({"staff": "approve"}, "not waiting for this decision"),
    ],
)
async def test_a_scenario_can_fail(rig, turn, fault):
    scenario = scenarios.Scenario(turns=[{"say": "取消订单 ORD-20261010"}, turn])
    assert fault in await scenarios.play(rig, scenario, 0, "demo")


def test_a_mistake_in_a_scenario_is_named(tmp_path):
    (tmp_path / "scenarios").mkdir()
    (tmp_path / "scenarios/a.yaml").write_text("turns:\n  - sya: hello\n")
    with pytest.raises(Problem, match=r"a\.yaml: turns\.0\.sya"):
        scenarios.read(tmp_path)
