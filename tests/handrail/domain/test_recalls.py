"""A message that the customer takes back no longer stands."""

import pytest

from handrail.domain import signals
from handrail.domain import understanding as u
from tests.handrail.domain.test_choices import CANCEL, REASON, Talk


@pytest.fixture
def talk():
    return Talk()


def recall(talk, number=None):
    return talk.staff(signals.Recall(message_id=str(number or len(talk.said))))


@pytest.mark.parametrize("jobs_done", range(4))
def test_a_yes_that_is_recalled_before_its_write_starts_writes_nothing(talk, jobs_done):
    talk.say(CANCEL)
    talk.send("yes", text="yes")
    talk.finish(jobs_done)
    [reply] = recall(talk)
    assert talk.writes == [] and talk.view.task.state == "AWAITING_CONFIRM" and reply.proposal_id


def test_a_recalled_yes_withdraws_the_approval_that_it_asked_for(talk):
    talk.say(u.Start(flow="refund", words="large"), REASON)
    talk.say("1")
    talk.say("yes")
    assert [wait.kind for wait in talk.view.waits] == ["approval"]
    recall(talk)
    assert talk.view.waits == [] and talk.view.task.state == "AWAITING_CONFIRM"


def test_a_yes_that_is_recalled_too_late_is_answered_truly(talk):
    talk.say(CANCEL)
    talk.say("yes")
    [reply] = recall(talk)
    assert len(talk.writes) == 1 and "I had already sent the cancellation" in reply.text


def test_a_recalled_request_is_dropped(talk):
    talk.say(CANCEL)
    [reply] = recall(talk)
    assert talk.view.tasks == [] and "dropped the cancellation" in reply.text


def test_a_recalled_value_is_asked_for_again(talk):
    [question] = talk.say(u.Start(flow="change_address", words="small"))
    talk.say(u.SetSlot(slot="address", value="1 Wrong Street"))
    [reply] = recall(talk)
    assert talk.view.proposal is None and reply.text.endswith(question.text)


def test_recalling_small_talk_changes_nothing(talk):
    talk.say(CANCEL)
    talk.say(u.Chat())
    assert recall(talk) == [] and talk.view.proposal
