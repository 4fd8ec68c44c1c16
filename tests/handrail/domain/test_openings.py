"""A notice that opens a request, in the pure core."""

from datetime import timedelta

import pytest

from handrail.domain import signals
from handrail.domain import understanding as u
from handrail.domain.events import Finished
from handrail.domain.tools import Failure
from tests.handrail.domain.test_acting import Acting
from tests.handrail.domain.test_choices import CANCEL
from tests.handrail.domain.test_widget_channel import Visit


def notice(order="large"):
    fields = {"flow": "cancel_order", "slots": {"order": order}, "channel": "widget", "language": "en"}
    return signals.Notice(message_id="late", customer_id="me", text="It is late.", **fields)


def later(visit, **span):
    end = visit.now + timedelta(**span)
    while visit.alarm and visit.alarm.at <= end:
        visit.now = visit.alarm.at
        visit.step()
        visit.finish()
    visit.now = end


@pytest.mark.parametrize(("days", "answer", "written"), [(2, "yes", 1), (2, "no", 0), (3.5, "yes", 0)])
def test_its_proposal_stands_for_days_though_nobody_has_seen_it(days, answer, written):
    visit = Visit()
    visit.signal(notice())
    visit.finish()
    later(visit, days=days)
    assert len(visit.outbox) == 1 or days > 3
    visit.settle()
    visit.say(answer)
    assert (len(visit.writes), visit.state.tasks) == (written, [])


@pytest.mark.parametrize("refusal", [["no"], [u.Cancel()], [u.Decline(), u.Refer(words="I'll wait")]])
def test_any_refusal_ends_it_at_once(refusal):
    visit = Visit()
    visit.signal(notice())
    visit.settle()
    [told] = visit.say(*refusal)
    assert told.text == "All right, I won't go ahead with the cancellation for large."
    assert not (visit.state.tasks or visit.writes)


def test_it_takes_no_yes_that_is_meant_for_another_proposal():
    visit = Visit()
    [own] = visit.say(CANCEL)
    visit.signal(notice())
    assert not visit.settle()
    visit.say("yes")
    assert visit.writes == [own.proposal_id]


def test_a_refusal_says_what_is_in_the_way_and_for_how_long():
    desk = Acting()
    desk.say(u.Start(flow="change_address"))
    later(desk, minutes=5)
    desk.signal(notice())
    assert desk.refusal.endswith("open request of change_address; try again in 10 min")


def test_it_gives_way_to_a_question_until_the_customer_has_left_that():
    visit = Visit()
    visit.say(u.Start(flow="change_address"))
    visit.signal(notice())
    assert not visit.settle()
    later(visit, hours=1)
    visit.signal(notice())
    [sent] = visit.settle()
    visit.say("yes")
    assert (visit.writes, visit.state.open_task.flow) == ([sent.proposal_id], "change_address")


@pytest.mark.parametrize("kind", ["invalid", "outage", "conflict"])
def test_a_check_that_fails_is_told_only_to_the_caller(kind):
    visit = Visit()
    visit.signal(notice("theirs" if kind == "invalid" else "large"))
    visit.finish(1)
    if kind == "outage":
        visit.step(Finished(visit.jobs.pop(), Failure(cause="timeout")))
    elif kind == "conflict":
        visit.signal(signals.Takeover())
    visit.finish()
    assert [it.kind for it in visit.view.unsent.values()] == [kind]
    assert not visit.state.tasks and not any("late" in it.text for it in visit.outbox.values())
