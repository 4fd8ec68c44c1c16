"""The customer is told "done", or "nothing was changed", only on evidence."""

import pytest
from ruamel.yaml import YAML

from handrail.domain import signals
from starter.stack import rig as rigs
from tests.standins.shop import REFUND, structured, text
from tests.support import Talk, edited_pack

DONE, FAILED, UNKNOWN = "Done.", "nothing was changed", "can't tell whether"
FAILURES = [{"success": False}, {"error": "no stock"}, {"status": "rejected"}, {"ok": "false"}, {}]


@pytest.fixture(scope="module")
async def declared(servers, naive_url, tmp_path_factory):
    pack = edited_pack(tmp_path_factory.mktemp("pack"), ("refusals: [", "refusals: ['locked: (.*)', "))
    async with rigs.rig(servers, pack=pack, mcp_url=naive_url, recheck_seconds=20) as running:
        yield running


@pytest.fixture(scope="module")
async def undeclared(servers, naive_url, tmp_path_factory):
    """A pack that says nothing of how its refund answers, and has no check."""
    folder = tmp_path_factory.mktemp("pack")
    pack = without(folder, "succeeded", "refused", "reason", "check")
    async with rigs.rig(servers, pack=pack, mcp_url=naive_url) as running:
        yield running


def without(folder, *keys):
    pack, file = edited_pack(folder), folder / "flows/refund.yaml"
    flow = YAML(typ="safe").load(file)  # which spells out what steps share
    [write] = [step for step in flow["steps"] if step.get("write") == "refund_items"]
    for key in keys:
        del write[key]
    YAML().dump(flow, file)
    return pack


async def refund(rig, cid):
    talk = Talk(rig, cid)
    assert "Refund 400 CNY" in await talk.say(REFUND)
    return talk, await talk.say("yes")


@pytest.mark.parametrize("answer", [*FAILURES, {"refund_id": 7}, {"refunded": False}, {"ok": True}], ids=str)
async def test_no_outcome_is_guessed_in_a_pack_that_declares_nothing(undeclared, naive, cid, answer):
    naive.commits, naive.answer = False, structured(answer)
    assert UNKNOWN in (await refund(undeclared, cid))[1]


@pytest.mark.parametrize("answer", [*FAILURES, {"refund_id": 7}], ids=str)
async def test_a_pack_that_declares_success_accepts_nothing_else(declared, naive, cid, answer):
    naive.commits, naive.answer = False, structured(answer)
    assert DONE not in (await refund(declared, cid))[1]


async def test_json_in_a_text_block_is_read_and_an_id_goes_back_as_a_number(declared, naive, cid):
    naive.answer = text('{"ok": true}')
    talk, told = await refund(declared, cid)
    assert DONE in told and "refund_items" in [
        it.reason for it in await talk.audit("tool") if it.to == "succeeded"
    ]
    assert naive.refunded == ["kettle"]


@pytest.mark.parametrize(
    "answer", [structured({"ok": False, "reason": "under audit"}), text("locked: under audit", is_error=True)]
)
async def test_a_refusal_is_told_with_its_reason_and_not_retried(declared, naive, cid, answer):
    naive.commits, naive.answer = False, answer
    assert f"{FAILED}. Reason: under audit" in (await refund(declared, cid))[1]
    assert len(naive.arrived) == 1


async def test_any_other_error_is_for_staff_to_read(declared, naive, cid):
    naive.commits, naive.answer = False, text("deadlock in table refunds", is_error=True)
    talk, told = await refund(declared, cid)
    assert UNKNOWN in told and "didn't answer" not in told and "deadlock" not in told
    assert "deadlock" in (await talk.view()).proposal.note
    assert len(naive.arrived) == 1


async def test_a_refused_read_is_no_outage(declared, naive, cid):
    naive.read_error = "locked: this account is closed"
    assert "Reason: this account is closed" in await Talk(declared, cid).say(REFUND)


@pytest.mark.parametrize("statuses", [[429, 429], [401]])
async def test_a_write_that_never_ran_is_tried_again(servers, naive_url, naive, cid, tmp_path, statuses):
    pack = without(tmp_path, "idempotency")
    naive.statuses = statuses * 3
    async with rigs.rig(servers, pack=pack, mcp_url=naive_url) as running:
        assert DONE in (await refund(running, cid))[1]
    assert naive.refunded == ["kettle"]


async def test_a_write_that_is_always_turned_away_has_failed(declared, naive, cid):
    naive.statuses = [401] * 1000
    assert FAILED in (await refund(declared, cid))[1]


async def test_the_check_settles_a_write_at_once(declared, naive, cid):
    naive.answer = structured({})
    assert DONE in (await refund(declared, cid))[1]


async def test_a_check_that_held_before_the_write_shows_nothing(servers, naive_url, naive, cid, tmp_path):
    pack, file = edited_pack(tmp_path), tmp_path / "flows/refund.yaml"
    flow = YAML().load(file)
    flow["steps"][-1]["check"]["shows"] = "result.order.status == 'pending'"
    YAML().dump(flow, file)
    naive.commits, naive.answer = False, structured({})
    async with rigs.rig(servers, pack=pack, mcp_url=naive_url) as running:
        assert UNKNOWN in (await refund(running, cid))[1]


async def test_the_check_settles_a_late_commit_without_staff(declared, naive, cid):
    naive.commits, naive.answer = False, structured({})
    talk, told = await refund(declared, cid)
    assert UNKNOWN in told
    naive.commit(["kettle"])
    assert "did go through" in await talk.receive()
    assert (await talk.view()).waits == []


async def test_a_commit_after_staff_said_not_done_is_corrected_and_raised(declared, naive, cid):
    naive.commits, naive.answer = False, structured({})
    talk, _ = await refund(declared, cid)
    await talk.act(signals.DecideProposal(proposal=(await talk.view()).proposal.id, action="not_done"))
    assert FAILED in await talk.receive()
    naive.commit(["kettle"])
    assert "did go through after all" in await talk.receive()
    view = await talk.view()
    assert [wait.kind for wait in view.waits] == ["unknown_write"] and "now shows it" in view.proposal.note


async def test_staff_who_said_done_are_told_if_the_shop_does_not_show_it(declared, naive, cid):
    naive.commits, naive.answer = False, structured({})
    talk, _ = await refund(declared, cid)
    await talk.act(signals.DecideProposal(proposal=(await talk.view()).proposal.id, action="done"))
    view = await talk.until(lambda view: view.proposal and "does not show it" in view.proposal.note)
    await talk.receive()
    await talk.act(signals.DecideProposal(proposal=view.proposal.id, action="not_done"))
    assert "what we told you earlier was wrong" in await talk.receive()


async def test_a_misspelt_field_in_a_guard_hands_off(servers, naive_url, naive, cid, tmp_path):
    pack, flow = edited_pack(tmp_path), tmp_path / "flows/refund.yaml"
    guard = "  - {when: order.frozne, handoff: FROZEN}\n  - ask: items\n"
    flow.write_text(flow.read_text().replace("  - ask: items\n", guard))
    naive.order["frozen"] = True
    async with rigs.rig(servers, pack=pack, mcp_url=naive_url) as running:
        talk = Talk(running, cid)
        assert "Refund 400" not in await talk.say(REFUND)
        assert (await talk.view()).handoff.reason == "FAULT"
        assert "frozne" in (await talk.audit("pack"))[-1].reason
