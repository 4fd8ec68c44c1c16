"""Packs as they were released work under today's code, once the changelog's upgrade steps are taken."""

import re
import shutil

import pytest

from handrail.authoring import scenarios
from handrail.authoring.check import check_pack
from handrail.settings import Settings
from tests.fixtures.released import folder_of

# The released scenarios that pinned what has been changed on purpose, and the checks that each now fails.
OUTDATED = {
    (1, "retail"): {
        # It pinned that a question left for staff is dropped when the customer moves on.
        "questions_are_answered_from_knowledge #2": ["state.draft to be null"],
        # It pinned that handing back withdraws a pending approval.
        "resume_asks_again_for_consent #2": ["退款 798 CNY", "AWAITING_CONFIRM"],
    },
    (1, "car_sales"): {},
    (2, "retail"): {},
    (2, "car_sales"): {},
}
EVIDENCE = "    succeeded: result.ok is true\n    refused: result.ok is false\n"
# The fields that the first release's packs read as empty, each marked as optional.
OPTIONAL = {
    "rejectattr('status')": "selectattr('status', 'blank')",
    "selectattr('status', 'eq'": "rejectattr('status', 'blank') | selectattr('status', 'eq'",
    "100}[order.currency]": "100}[order.currency] | default(0)",
    "picks.cars[1]": "picks.cars[1] | default(none)",
    "order.tracking or []": "order.tracking | default([], true)",
}
# Choices that are no longer offered. Each is typed, or dropped with its question, and its checks stay.
CHOICES = {
    "choose: 白色, L": "say: 白色 L",  # what is out of stock is not listed
    "]\n  - choose: 取消订单\n    reply: 取消整个订单 ORD-20261010": ", 取消整个订单 ORD-20261010]",
    "股票代码是什么？\n  - choose: 都不是": "股票代码是什么？",
}


def upgraded(release, pack, folder):
    shutil.copytree(folder_of(release) / "packs" / pack, folder, dirs_exist_ok=True)
    for file in folder.rglob("*.yaml"):
        text = re.sub(r"(?m)^answer_tools:(.*\n)", r"\g<0>read_only:\1", file.read_text())
        for old, new in CHOICES.items():
            text = text.replace(old, new)
        if release == 1:
            text = re.sub(r"(?m)^  - write: \w+\n", lambda found: found[0] + EVIDENCE, text)
            for old, new in OPTIONAL.items():
                text = text.replace(old, new)
        file.write_text(text)
    return folder


@pytest.mark.parametrize(("release", "pack"), OUTDATED)
async def test_a_released_pack_passes_its_own_scenarios(release, pack, tmp_path):
    folder = upgraded(release, pack, tmp_path)
    assert (await check_pack(folder, Settings())).mistakes == []
    played = {name: fault async for name, fault in scenarios.play_all(None, folder)}
    assert len(played) > 10
    for name, checks in OUTDATED[release, pack].items():
        fault = played.pop(name)
        assert all(check in fault for check in checks) and fault.count("EXPECTED") == len(checks), fault
    faults = [f"{name}\n{fault}" for name, fault in played.items() if fault]
    assert not faults, "\n".join(faults)
