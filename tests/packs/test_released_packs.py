"""Packs as they were released still work under today's code."""

import pytest

from handrail.authoring import scenarios
from tests.fixtures.released import folder_of

# The released scenarios that pinned what has been changed on purpose, and the checks that each now fails.
OUTDATED = {
    "retail": {
        # It pinned that a question left for staff is dropped when the customer moves on.
        "questions_are_answered_from_knowledge #2": ["state.draft to be null"],
        # It pinned that handing back withdraws a pending approval.
        "resume_asks_again_for_consent #2": ["退款 798 CNY", "AWAITING_CONFIRM"],
    },
    "car_sales": {},
}


@pytest.mark.parametrize("pack", OUTDATED)
async def test_a_released_pack_passes_its_own_scenarios(pack):
    played = {name: fault async for name, fault in scenarios.play_all(None, folder_of(1) / "packs" / pack)}
    assert len(played) > 10
    for name, checks in OUTDATED[pack].items():
        fault = played.pop(name)
        assert all(check in fault for check in checks) and fault.count("EXPECTED") == len(checks), fault
    assert not any(played.values()), "\n".join(f"{name}\n{fault}" for name, fault in played.items() if fault)
