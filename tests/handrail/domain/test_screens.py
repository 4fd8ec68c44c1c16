"""A typed answer counts only for the question that its writer had seen."""

import pytest

from handrail.domain import understanding as u
from tests.handrail.domain.test_choices import CANCEL
from tests.handrail.domain.test_desk import HELLO, Desk
from tests.handrail.domain.world import reads_as

OTHER = u.Start(flow="cancel_order", words="pair")
CROSSED = "crossed with a newer message"


class Typist(Desk):
    def type(self, text, seen, **fields):
        self.send(text, text=text, seen=seen, **fields)
        return self.settle()[-1]


@pytest.fixture
def talk():
    return Typist()


def two_proposals(talk):
    [first] = talk.say(CANCEL)
    talk.type("yes", first.id)
    [second] = talk.say(OTHER)
    return first, second


@pytest.mark.parametrize("late", ["yes", "ok", "no", reads_as(u.Cancel()), reads_as(u.Decline())])
def test_an_answer_to_an_earlier_proposal_leaves_the_next_one_open(talk, late):
    first, second = two_proposals(talk)
    again = talk.type(late, first.id)
    assert talk.writes == [first.proposal_id]
    assert CROSSED in again.text and again.proposal_id == second.proposal_id
    talk.type("yes", second.id)  # either showing will do
    assert talk.writes == [first.proposal_id, second.proposal_id]


@pytest.mark.parametrize("seen", ["", "no-such-message"])
def test_a_yes_from_an_unknown_screen_is_no_consent(talk, seen):
    talk.say(CANCEL)
    assert CROSSED in talk.type("yes", seen).text and not talk.writes


def test_having_seen_ones_own_late_yes_is_not_having_seen_the_proposal(talk):
    first, _ = two_proposals(talk)
    talk.type("yes", first.id)
    talk.type("yes", talk.asked[-1])
    assert talk.writes == [first.proposal_id]


def test_a_number_is_not_applied_to_a_list_or_a_question_that_came_later(talk):
    [orders] = talk.say(u.Start(flow="refund"))
    asked = talk.type("1", orders.id)
    slots = talk.view.task.slots
    again = talk.type("1", orders.id)
    assert CROSSED in again.text and (again.choices, talk.view.task.slots) == (asked.choices, slots)


def test_a_second_no_does_not_answer_the_question_that_the_first_one_raised(talk):
    [proposal] = talk.say(CANCEL)
    talk.type("no", proposal.id)
    asked = talk.type("no", proposal.id)
    assert talk.view.task
    talk.type("no", asked.id)
    assert not talk.view.task


def test_words_that_need_no_question_are_served_from_any_screen(talk):
    [greeting] = talk.say(HELLO)
    talk.say(u.Start(flow="cancel_order"))
    reply = talk.type(reads_as(CANCEL), greeting.id)
    assert reply.proposal_id and CROSSED not in reply.text


def test_a_reminder_or_a_slow_clock_does_not_spoil_a_yes_to_what_was_seen(talk):
    began = talk.now
    [proposal] = talk.say(CANCEL)
    assert talk.wait()
    talk.type("yes", proposal.id, sent_at=began)
    assert talk.writes == [proposal.proposal_id]
