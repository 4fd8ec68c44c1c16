"""What is particular to the widget's channel, in the pure core."""

from handrail.domain import signals
from handrail.domain import understanding as u
from handrail.domain.machines import TaskState
from tests.handrail.domain.test_choices import CANCEL
from tests.handrail.domain.test_desk import HELLO, HUMAN, Desk
from tests.handrail.domain.world import reads_as

PHOTO = signals.Attachment(kind="image", url="/photo")


class Visit(Desk):
    channel = signals.WIDGET_CHANNEL


def test_a_reply_waits_for_a_customer_who_is_away_and_is_no_failure():
    visit = Visit()
    visit.send("hello", text=reads_as(HELLO))
    visit.finish()
    assert visit.alarm.name == "idle close"
    visit.now = visit.alarm.at
    visit.step()
    assert (visit.state.closed, visit.waits) == (True, [])
    assert [message.status for message in visit.outbox.values()] == ["queued"]


def test_a_photo_leaves_the_task_in_hand():
    visit = Visit()
    [proposal] = visit.say(CANCEL)
    for _ in range(3):
        visit.send("photo", text="", attachments=[PHOTO])
        [reply] = visit.settle()
        assert ("saved your photo" in reply.text, reply.proposal_id) == (True, proposal.proposal_id)
    visit.say("yes")
    assert visit.writes == [proposal.proposal_id]


def test_the_view_says_how_each_proposal_ended_and_when_the_work_is_done():
    visit = Visit()
    [listed] = visit.say(u.Start(flow="cancel_order"))
    assert visit.view.offered == [choice.id for choice in listed.choices]
    assert listed.cards[listed.choices[0].id].lines == ["small", "1 × Lamp", "pending"]
    [dropped] = visit.tap(listed.choices[0])
    assert dropped.text.startswith(dropped.summary)
    visit.tap(dropped.choices[1])
    assert not visit.view.finished
    [agreed] = visit.say(CANCEL)
    visit.say("yes")
    ends = {dropped.proposal_id: TaskState.CANCELLED, agreed.proposal_id: TaskState.RESOLVED}
    assert (visit.view.proposals, visit.view.finished, visit.view.staffed) == (ends, True, False)
    visit.say(HUMAN)
    assert (visit.view.finished, visit.view.staffed) == (False, True)
