"""Several calls under one consent, and the wait between them."""

import json
from datetime import timedelta

import pytest

from handrail.domain import core, pieces, signals
from handrail.domain.core import holds, standing, view
from handrail.domain.core.run import Run
from handrail.domain.events import Cancelled
from handrail.domain.state import Carry
from handrail.domain.tools import Failure, ToolResult
from handrail.models.commands import Heard, read
from tests.handrail.domain.returning import RETURNS, Returning

REST = "This has not: “When it arrives, 10 is refunded.”"


@pytest.fixture
def shop():
    return Returning().start()


@pytest.fixture
def waiting(shop):
    assert "Send it back.\nWhen it arrives, 10 is refunded." in shop.asks("give_back")
    assert shop.says("yes") == "Return R1 is open."
    assert [task.state for task in shop.state.tasks] == ["WAITING"]
    return shop


def with_staff(shop):
    return [wait.kind for wait in view.waits(shop.state)]


def test_one_yes_covers_two_calls_each_with_its_own_key(shop):
    assert "Pay it back.\nMark it as cancelled." in shop.asks("cancel")
    assert shop.says("yes") == "Paid back.\nCancelled."
    first, second = (call.arguments for call in shop.calls)
    assert second["payment"] == "R1" and first["key"] != second["key"]


def test_a_wait_is_told_in_the_language_of_the_conversation_that_hears_of_it(waiting):
    run = Run(waiting.state, waiting.setup, waiting.now, False)
    [write] = waiting.state.redis.listed
    write.conversation_id, write.wait.status, waiting.state.tasks = "other", "Send R1 back.", []
    assert standing.lines(run) == ["Send R1 back."]
    waiting.state.language = "zh"
    [line] = standing.lines(run)
    assert "R1" not in line and "1月15日" in line


def test_a_later_call_is_made_as_it_was_shown_though_the_clock_has_moved(shop):
    shop.asks("cancel")
    shop.now += timedelta(minutes=2)
    shop.says("yes")
    assert shop.calls[1].arguments["at"] == "2030-01-01T04:00:00+00:00"


@pytest.mark.parametrize(
    ("action", "told", "made"),
    [("approve", "Cancelled.", 2), ("done", "did go through", 1), ("reject", "This has not", 1)],
)
def test_staff_get_the_rest_when_a_later_call_is_refused(shop, action, told, made):
    shop.answers["set_status"] = ToolResult(data={"ok": False, "reason": "Locked."})
    shop.asks("cancel")
    said = shop.says("yes")
    assert "Paid back." in said and "This has not: “Mark it as cancelled.” Reason: Locked." in said
    shop.days_pass(5)
    assert with_staff(shop) == ["approval"]
    assert told in (said := shop.staff(action)) and "nothing was changed" not in said
    assert len(shop.made) == made and not shop.state.tasks
    assert len({call.arguments["key"] for call in shop.calls}) == len(shop.calls)


def test_a_later_call_of_unknown_outcome_is_tried_again_under_the_same_key(shop):
    shop.answers["set_status"] = ToolResult(data={})
    shop.asks("cancel")
    assert "whether this part of your cancellation took effect: “Mark it" in shop.says("yes")
    assert "This has not" in shop.staff("not_done")
    assert shop.staff("approve") == "Cancelled."
    assert shop.calls[1] == shop.calls[2]


@pytest.mark.parametrize("reading", [False, True], ids=["between checks", "during a check"])
def test_a_later_call_that_commits_after_staff_found_nothing_is_corrected(waiting, reading):
    waiting.parcel, waiting.answers["refund_items"] = "received", ToolResult(data={})
    assert "can't tell whether" in waiting.nudged()
    if reading:
        waiting.now = waiting.alarm.at
        waiting.step()
        assert "check" in waiting.state.jobs
    assert REST in waiting.staff("not_done")
    waiting.order["repaid"] = True
    said = waiting.days_pass(0.001)
    assert "earlier was wrong" in said and "did go through" in said
    assert not waiting.state.tasks and len(waiting.calls) == 2


def test_a_first_call_that_staff_settle_is_not_told_as_the_whole(shop):
    shop.answers["start_return"] = ToolResult(data={})
    shop.asks("give_back")
    shop.says("yes")
    said = shop.staff("done")
    assert "This part of your return did go through: “Send it back.”" in said and REST in said
    assert with_staff(shop) == ["approval"]  # the return's id never came, so there is nothing to read


def test_only_what_the_shop_says_decides(waiting):
    assert waiting.nudged() == "" and waiting.made == ["start_return"]
    waiting.parcel = "received"
    assert waiting.nudged() == "Refunded 10."
    assert waiting.nudged() == "" and waiting.made == ["start_return", "refund_items"]


def test_a_wait_carries_two_languages_and_still_speaks_the_packs_others(shop):
    written = json.loads(
        RETURNS.definition().replace('{"und":"Refunded', '{"de":"Erstattet.","und":"Refunded')
    )
    shop.open(shop.setup.options, definition=json.dumps(written | {"languages": ["en", "zh", "de"]}))
    shop.asks("give_back")
    shop.says("yes")
    assert "Erstattet" not in shop.state.tasks[0].sequel.definition
    shop.state.language, shop.parcel = "de", "received"
    assert shop.nudged() == "Erstattet."


def test_polls_back_off_store_nothing_and_get_there(waiting):
    waiting.days_pass(1)
    journals, polls = waiting.journals, waiting.polls
    held = pieces.split(Carry(conversation=waiting.state, setup=waiting.setup), "key")
    assert waiting.days_pass(8) == "" and waiting.journals == journals and not waiting.state.closed
    assert 32 <= waiting.polls - polls <= 41
    changed, _ = pieces.changes(
        held, pieces.split(Carry(conversation=waiting.state, setup=waiting.setup), "key")
    )
    assert changed.keys() == {"tasks", "counts"} and len(str(changed)) < 2000
    waiting.parcel = "received"
    assert waiting.days_pass(0.25) == "Refunded 10."


@pytest.mark.parametrize(("action", "told"), [("approve", "Refunded 10."), ("reject", REST)])
def test_it_reminds_and_then_leaves_the_lapse_to_staff(waiting, action, told):
    assert "lapses on Tue 15 Jan" in waiting.days_pass(13)
    assert "time ran out" in (said := waiting.days_pass(1.1)) and REST in said
    assert "A colleague will decide" in said and "by 2030-01-15" in waiting.state.tasks[0].proposal.note
    assert waiting.days_pass(30) == "" and with_staff(waiting) == ["approval"]
    assert told in waiting.staff(action) and not waiting.state.tasks
    assert ("refund_items" in waiting.made) is (action == "approve")


def test_a_wait_does_not_lapse_while_the_shop_cannot_be_read(waiting):
    waiting.answers["get_return"] = Failure(cause="timeout")
    assert "time ran out" not in waiting.days_pass(15) and with_staff(waiting) == ["approval"]


TWISTS = {
    "rejected": lambda shop: setattr(shop, "parcel", "rejected"),
    "paused": lambda shop: setattr(shop, "paused", True),
    "taken over": lambda shop: shop.signal(signals.Takeover()),
    "repriced": lambda shop: shop.order["items"][0].update(price=7),
    "refunded by hand": lambda shop: shop.order["items"][0].update(status="refunded"),
}


@pytest.mark.parametrize("twist", TWISTS)
def test_staff_decide_on_the_later_write(waiting, twist):
    waiting.parcel = "received"
    TWISTS[twist](waiting)
    waiting.nudged()
    assert waiting.made == ["start_return"] and "approval" in with_staff(waiting)
    amount = 7 if twist == "repriced" else 10
    assert waiting.state.tasks[0].proposal.summary == f"When it arrives, {amount} is refunded."
    waiting.staff("approve")
    assert waiting.made == ["start_return", "refund_items"]
    assert any(f"Refunded {amount}." in message.text for message in waiting.outbox.values()) or (
        f"Refunded {amount}." in waiting.state.draft.reply.text
    )


def test_other_requests_go_on_but_not_for_the_same_parts(waiting):
    status, answer = waiting.asks("track").splitlines()
    assert status.startswith("Your return has begun") and answer == "It is pending."
    assert "part of your earlier return" in waiting.asks("give_back")
    run = Run(waiting.state, waiting.setup, waiting.now, False)
    [stated] = holds.open_writes(run)
    assert (stated.stage, stated.parts, stated.wait.key) == ("waiting", ["red"], "R1")
    assert not holds.statement(run, [stated]).unspent


def test_a_waiting_task_keeps_its_flow_when_the_pack_loses_it(waiting):
    assert core.may_reload(waiting.state)
    newer = RETURNS.model_copy(update={"flows": {"track": RETURNS.flows["track"]}})
    waiting.setup = waiting.setup.model_copy(update={"definition": newer.definition()})
    assert "Your return has begun" in waiting.asks("track")
    waiting.parcel = "received"
    assert waiting.nudged() == "Refunded 10."


def test_an_idle_request_is_dropped_beside_a_wait(waiting):
    waiting.asks("cancel")
    waiting.days_pass(2)
    assert [task.flow for task in waiting.state.tasks] == ["give_back"] and not waiting.state.closed


def test_an_operators_cancel_says_what_was_left_undone(waiting):
    waiting.step(Cancelled())
    assert REST in waiting.settle()
    waiting.days_pass(1)
    assert waiting.state.closed


def test_no_wait_begins_after_an_operators_cancel(shop):
    shop.asks("give_back")
    shop.send("yes", text="yes")
    while not shop.calls:
        shop.finish(1)
    shop.step(Cancelled())
    assert "Return R1 is open." in (said := shop.settle()) and REST in said
    shop.days_pass(1)
    assert shop.state.closed


def decides(shop, proposal, action):
    """Whether it was taken."""
    refused = shop.state.counts.refused
    shop.signal(signals.DecideProposal(proposal=proposal, action=action))
    shop.settle()
    return shop.state.counts.refused == refused


def on_the_page(shop):
    shown = view.view(shop.state, shop.setup.options)
    assert [wait.id for wait in shown.waits if wait.kind == "approval"] == [shown.proposal.id]
    return shown.proposal.id


@pytest.mark.parametrize("action", ["approve", "reject", "done"])
def test_a_decision_holds_only_for_the_call_and_the_amount_that_were_shown(shop, action):
    shop.asks("give_back")
    shop.paused = True
    shop.says("yes")
    shop.parcel, first = "received", on_the_page(shop)
    assert decides(shop, first, "approve") and shop.made == ["start_return"]
    assert not decides(shop, first, action)
    for_ten = on_the_page(shop)
    shop.order["items"][0]["price"] = 70
    assert decides(shop, for_ten, "approve") and not decides(shop, for_ten, action)
    assert shop.made == ["start_return"] and decides(shop, on_the_page(shop), action)


MIXED = "order.items[0].price + started.id | length"


def with_a_tip(shop, amount):
    pack = RETURNS.model_copy(deep=True)
    later = pack.flows["give_back"].steps[-1].next
    later[1] = later[1].model_copy(update={"summary": pack.flows["cancel"].steps[-1].summary})
    later.append(later[1].model_copy(update={"write": "tip", "args": {"amount": amount}, "check": None}))
    shop.setup = shop.setup.model_copy(update={"definition": pack.definition()})
    shop.asks("give_back")


@pytest.mark.parametrize("price", [10, 70])
@pytest.mark.parametrize("amount", ["amount", MIXED])
def test_a_call_after_the_next_is_not_changed_unseen_by_what_was_read_again(shop, amount, price):
    with_a_tip(shop, amount)
    shop.says("yes")
    shop.parcel, shop.order["items"][0]["price"] = "received", price
    shop.nudged()
    assert shop.made == ["start_return", "refund_items"] + ["tip"] * (price == 10)
    assert with_staff(shop) == ["approval"] * (price != 10)


@pytest.mark.parametrize(("field", "made"), [("tip", []), ("read_at", ["start_return"])])
def test_a_yes_is_void_if_what_a_later_argument_reads_has_changed_since_the_proposal(shop, field, made):
    shop.order |= {"tip": 1, "read_at": 1}
    with_a_tip(shop, "order.tip + started.id | length")
    shop.order = shop.order | {field: 2}
    shop.says("yes")
    assert shop.made == made


def test_resolving_the_conversation_leaves_the_wait(waiting):
    waiting.signal(signals.Takeover())
    waiting.signal(signals.Resume(settled=True))
    waiting.settle()
    waiting.parcel = "received"
    assert waiting.nudged() == "Refunded 10."


def test_staff_drop_a_wait_even_during_its_read(waiting):
    waiting.parcel = "received"
    waiting.signal(signals.Nudge(name="return_updated", key="R1"))
    waiting.signal(signals.DropTask(task=waiting.state.tasks[0].id))
    assert REST in waiting.settle()
    assert waiting.days_pass(15) == "" and waiting.made == ["start_return"] and waiting.state.closed


def test_retention_erases_the_words_and_the_refund_is_still_made(waiting):
    options = waiting.setup.options.model_copy(update={"workflow_retention_days": 1})
    waiting.setup = waiting.setup.model_copy(update={"options": options})
    waiting.says("my secret")
    waiting.days_pass(3)
    assert not any(words in waiting.state.model_dump_json() for words in ("secret", '\\"words\\"'))
    waiting.parcel = "received"
    assert waiting.nudged() == "Refunded 10."


@pytest.mark.parametrize(
    ("parcel", "refund", "decisions", "given_back"),
    [
        ("requested", None, ["reject"], True),
        ("rejected", None, ["reject"], True),
        ("rejected", None, ["done"], False),
        ("received", None, [], False),
        ("received", ToolResult(data={}), ["not_done", "reject"], False),
    ],
)
def test_the_allowance_is_given_back_only_if_nothing_can_have_been_paid(
    waiting, parcel, refund, decisions, given_back
):
    proposal = waiting.state.tasks[0].proposal.id
    waiting.parcel, waiting.answers["refund_items"] = parcel, refund
    waiting.days_pass(14.1 if parcel == "requested" else 0.01)
    for action in decisions:
        waiting.staff(action)
    assert not waiting.state.tasks and (proposal in waiting.unspent) is given_back


@pytest.mark.parametrize("verb", ["cancel", "resume"])
@pytest.mark.parametrize("where", ["here", "elsewhere", "in an older pack"])
def test_a_model_is_shown_the_wait_and_cannot_change_it_or_the_open_request(waiting, where, verb):
    usual, seen = waiting.usual_result, []
    others = [it.model_copy(update={"conversation_id": "other"}) for it in waiting.state.redis.listed]
    if where == "elsewhere":
        waiting.start()
        waiting.state.nonce = "another"
    pack = (
        RETURNS.model_copy(update={"flows": {"cancel": RETURNS.flows["cancel"]}})
        if "older" in where
        else RETURNS
    )
    waiting.setup = waiting.setup.model_copy(update={"definition": pack.definition()})

    def result(job):
        if job.kind == "converse":
            seen.append(notes := job.request.tasks)
            number = next(n for n, it in enumerate(notes, 1) if it.flow == "give_back")
            said = {"do": verb, "on": str(number), "slots": [{"name": "order", "values": ["large"]}]}
            return read(Heard(commands=[said], confidence=1), job.request, pack)
        found = usual(job)
        if job.kind == "sync" and where == "elsewhere":
            found.writes += others
        return found

    waiting.usual_result = result
    waiting.asks("cancel")
    waiting.setup = waiting.setup.model_copy(update={"model": True})
    waiting.says("?")  # which rules cannot read
    assert any("waiting for the shop" in it.status and "Tue 15 Jan" in it.status for it in seen[0])
    assert any(task.flow == "cancel" for task in waiting.state.tasks)
    assert [task.picks for task in waiting.state.tasks if task.begun] == [{}] * (where != "elsewhere")
