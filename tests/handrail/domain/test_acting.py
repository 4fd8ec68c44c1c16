"""Staff run flows, in the pure core."""

import pytest

from handrail.domain import signals
from handrail.domain import understanding as u
from handrail.domain.core import given
from handrail.domain.core.run import Refused
from handrail.domain.tools import Failure
from tests.handrail.domain import test_desk
from tests.handrail.domain.test_choices import CANCEL, REASON
from tests.handrail.domain.world import ORDERS, PACK


class Acting(test_desk.Desk):
    trail = ()

    def store(self, journal):
        self.trail = [*self.trail, *journal.audit]
        super().store(journal)

    def check_write(self, call):
        task = self.state.proposer(call.arguments["idempotency_key"])
        assert task.proposal.agreed_by and task.proposal.id not in self.writes
        self.writes.append(task.proposal.id)

    def fill(self, flow="refund", agent="ann", **slots):
        self.staff(signals.RunFlow(agent=agent, flow=flow, slots=slots))
        return self.view.task or self.view.attempts[-1]

    def refund(self, order="small", **more):
        return self.fill(order=order, reason="it leaks", **more).proposal

    def agree(self, proposal, agent="ann", **fields):
        return self.staff(signals.Agree(agent=agent, proposal=proposal.id, **fields))

    @property
    def refusal(self):
        return next(event.reason for event in reversed(self.trail) if event.machine == "signal")


@pytest.fixture
def desk():
    desk = Acting()
    desk.say(test_desk.HELLO)
    return desk


def test_an_agent_refunds_once_in_their_own_name_and_the_outcome_waits_as_a_draft(desk):
    proposal = desk.refund()
    assert desk.view.handoff.agent == "ann" and desk.refund().id == proposal.id
    desk.reply("ann")  # asking the customer leaves the proposal standing
    assert desk.agree(proposal) == desk.agree(proposal, "bo") == []
    assert desk.writes == [proposal.id] and "not waiting" in desk.refusal
    assert [event.agent for event in desk.trail if event.machine == "consent"] == ["ann"]
    outcome = desk.view.draft.text
    desk.say("hello?")
    [told] = desk.staff(signals.Resume(settled=True))
    assert told.text == outcome and "10" in outcome and not desk.view.tasks


@pytest.mark.parametrize(("order", "paused"), [("large", False), ("small", True)])
def test_the_approval_must_come_from_another_account(desk, order, paused):
    desk.paused = paused
    desk.agree(proposal := desk.refund(order))
    desk.staff(signals.DecideProposal(agent="ann", proposal=proposal.id, action="approve"))
    assert not desk.writes and "another account" in desk.refusal
    desk.staff(signals.DecideProposal(agent="bo", proposal=proposal.id, action="approve"))
    assert desk.writes == [proposal.id]


def test_a_repeated_request_is_not_answered_with_the_one_that_is_under_way(desk):
    first = desk.fill(order="large", reason="it leaks")
    desk.agree(first.proposal)
    desk.fill(order="large", reason="it leaks")
    shown = [*desk.view.tasks, *desk.view.attempts]
    [answer] = [task for task in shown if task.form and task.form.request == first.form.request]
    assert answer.id != first.id and first.id in [task.id for task in desk.view.tasks]


def test_another_customers_record_reads_like_a_missing_one(desk):
    theirs, missing = (desk.fill(order=key).form for key in ("theirs", "nothing"))
    assert theirs.said == missing.said != [] and theirs.fields == missing.fields
    assert [option.key for option in theirs.fields[0].options] == ["small", "large", "pair"]


def test_a_guard_refuses_to_the_agent_alone_even_after_they_have_agreed(desk, monkeypatch):
    proposal = desk.refund()
    monkeypatch.setitem(ORDERS["small"], "status", "cancelled")
    desk.agree(proposal)
    [attempt] = desk.view.attempts
    assert attempt.state == "FAILED" and "cancelled" in attempt.form.said[0]
    assert not (desk.writes or desk.view.draft)


@pytest.mark.parametrize("replies", [False, True])
def test_a_customers_own_request_never_ends_unsaid(desk, monkeypatch, replies):
    desk.say(u.Start(flow="refund", words="small"))
    monkeypatch.setitem(ORDERS["small"], "status", "cancelled")
    [refusal] = desk.fill().form.said
    if replies:
        desk.reply("ann")
    assert [it.text for it in desk.staff(signals.Resume())] == ([] if replies else [refusal])


def test_the_form_goes_on_from_what_was_collected_and_has_a_field_for_each_unit(desk):
    desk.say(u.Start(flow="exchange", words="pair"))
    task = desk.fill("exchange", items=["red", "red"], variant=["blue", None])
    assert [field.name for field in task.form.fields] == ["order", "items", "variant#1", "variant#2"]
    assert [bool(option.refusal) for option in task.form.fields[3].options] == [False, True]
    assert len(desk.view.tasks) == 1 and not task.proposal
    assert desk.fill("exchange", variant="blue").proposal.arguments["new_item_ids"] == ["blue", "blue"]


def test_a_filled_slot_needs_none_of_what_its_question_would_have_read(desk):
    task = desk.fill("change_address", order="small", address="9 Elm St, Reno NV 89501")
    assert "9 Elm St" in task.proposal.summary


def test_a_colleagues_change_or_an_unread_message_refuses_the_agreement(desk):
    first = desk.refund("pair", items=["red"])
    second = desk.refund("pair", items=["red", "red"], agent="bo")
    desk.agree(first)
    assert "not waiting" in desk.refusal
    seen = desk.state.recent[-1].id
    desk.say("wait")
    for action in (signals.Agree(proposal=second.id, seen=seen), signals.Resume(settled=True, seen=seen)):
        desk.staff(action)
        assert desk.refusal == "the customer has written since"
    assert not desk.writes and desk.state.with_staff


@pytest.mark.parametrize("asked", [False, True], ids=["the agent's idea", "the customer's request"])
def test_a_yes_never_agrees_to_a_proposal_that_only_staff_saw(desk, asked):
    if asked:
        desk.say(u.Start(flow="refund", words="small"))
    hidden = desk.refund(items=["red"])
    desk.send("yes", text="yes", proposal_id=hidden.id)
    desk.say("yes")
    sent = desk.staff(signals.Resume())
    assert not desk.writes and bool(desk.view.tasks) == asked
    assert not asked or sent[-1].proposal_id not in (None, hidden.id)


def test_an_agreed_write_outlasts_an_instant_hand_back(desk):
    proposal = desk.refund()
    desk.say(u.Start(flow="track_order", words="large"))
    desk.signal(signals.Agree(agent="ann", proposal=proposal.id))
    sent = desk.staff(signals.Resume()) + desk.settle()
    assert desk.writes == [proposal.id] and "10" in sent[0].text


def test_an_agent_may_agree_to_the_proposal_that_the_ai_made(desk):
    desk.say(CANCEL)
    desk.agree(proposal := desk.view.proposal)
    assert desk.writes == [proposal.id]


def test_nothing_is_read_for_a_guest_who_has_proved_nothing():
    desk = Acting()
    desk.send("hi", text=test_desk.reads_as(test_desk.HELLO), anonymous=True)
    desk.settle()
    assert "not proved" in desk.fill(order="small").ended
    assert not [event for event in desk.trail if event.machine == "tool"]


def test_an_outage_stops_the_form_until_it_is_sent_again(desk, monkeypatch):
    usual = desk.usual_result
    with monkeypatch.context() as patch:
        down = Failure(cause="timeout")
        patch.setattr(desk, "usual_result", lambda job: down if job.kind == "lookup" else usual(job))
        assert desk.fill(order="small").form.said == ["the shop could not be reached"]
    assert not desk.view.working and desk.refund()


def test_a_dropped_request_is_told_and_never_asked_again(desk):
    desk.say(u.Start(flow="refund", words="small"), REASON)
    [told] = desk.staff(signals.DropTask(task=desk.view.task.id))
    assert told.text == "A colleague closed your refund request for small, so it was not carried out."
    assert not told.choices
    desk.say("yes")
    assert not (desk.writes or desk.view.tasks)


@pytest.mark.parametrize(
    ("flow", "slots", "cause"),
    [
        ("gift", {}, "no flow called 'gift'"),
        ("refund", {"amount": 5}, "no slot called 'amount'"),
        ("refund", {"order": {"id": 1}}, "order: "),
        ("refund", {"reason": "x" * 501}, "reason: .*500"),
        ("exchange", {"items": ["a", "b", "c"], "variant": ["x", "y"]}, "each of 3 units"),
    ],
)
def test_bad_slots_are_refused_with_their_cause(flow, slots, cause):
    with pytest.raises(Refused, match=cause):
        given.prepared(PACK, flow, slots, {})
