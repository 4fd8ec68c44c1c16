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

    test_playing.py compares their timers.
    """
    found = {}
    for name, scenario in scenarios.read(folder, only):
        if scenario.anonymous or any(turn.staff or turn.happen for turn in scenario.turns):
            found[name] = name, scenario
        elif sum(bool(turn.write) for turn in scenario.turns) > 1:  # a file's others only reword it
            found.setdefault(name.partition(" #")[0], (name, scenario))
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
