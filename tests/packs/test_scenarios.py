import pytest

from handrail.authoring import scenarios
from handrail.authoring.scenarios import player
from handrail.packfiles import find_pack
from starter.stack.on_stack import OnStack


async def passes(way, pack):
    """Gives how many were played."""
    results = [result async for result in scenarios.play_all(way, find_pack(pack))]
    assert not "\n\n".join(f"{name}\n{report}" for name, report in results if report)
    return len(results)


def leaning_on_the_store(folder, only):
    """Both ways have the same core, reader and shop. They differ in who keeps drafts, guesses and totals.

    Of a customer's scenarios that ask the same of the store, one is enough. test_playing.py compares timers.
    """
    found = {}
    for name, scenario in scenarios.read(folder, only):
        acts = tuple(act for turn in scenario.turns if (act := turn.staff or turn.happen))
        writes = sum(bool(turn.write) for turn in scenario.turns)
        if scenario.anonymous or (name.startswith("the_limit_holds") and writes > 1):
            found[name] = name, scenario
        elif (acts or writes > 1) and not scenario.takes_days:
            found.setdefault((acts, writes), (name, scenario))
        for turn in scenario.turns:
            del turn.say[1:], turn.choose[1:]
    return list(found.values())


@pytest.mark.parametrize("pack", ["retail", "car_sales", "travel"])
async def test_the_packs_scenarios_pass(pack):
    assert await passes(None, pack) > 10


@pytest.mark.parametrize(("pack", "least"), [("retail", 15), ("car_sales", 3)])
async def test_those_with_staff_a_guest_or_several_writes_pass_on_the_stack(
    servers, monkeypatch, pack, least
):
    monkeypatch.setattr(player, "read", leaning_on_the_store)
    assert await passes(OnStack(servers), pack) >= least
