"""A team at one desk, in the pure core: nobody is forgotten, and nobody answers twice."""

from datetime import timedelta

import pytest

from handrail.domain import signals
from handrail.domain import understanding as u
from handrail.domain.base import Mode
from handrail.domain.events import Cancelled, Received
from handrail.domain.pack import Write
from handrail.domain.templates import over_limit
from tests.handrail.domain import test_choices
from tests.handrail.domain.test_choices import CANCEL, REASON
from tests.handrail.domain.world import PACK, reads_as

HUMAN = u.Escalate(reason="HUMAN_REQUESTED")
HELLO = u.Chat(topic="greeting")


class Desk(test_choices.Talk):
    entries = None

    def store(self, journal):
        self.entries = (self.entries or {}) | {entry.id: entry.detail for entry in journal.entries}
        super().store(journal)

    def reported(self, kind):
        return [detail for detail in self.entries.values() if detail.entry == kind]

    @property
    def waits(self):
        return [(wait.kind, wait.overdue) for wait in self.view.waits]

    def settle(self):
        sent = super().settle()
        for message in sent:
            self.ack(message, "sent")
        return sent

    def ack(self, message, outcome):
        message.status = outcome
        self.signal(
            signals.DeliveryResult(id=message.id, outcome=outcome, claimed_at=self.claims[message.id])
        )

    def wait(self):
        self.now = self.alarm.at
        self.step()
        return self.settle()

    def reply(self, agent, **fields):
        return self.staff(signals.StaffReply(agent=agent, message_id=str(self.now), text="hi", **fields))

    def file(self):
        self.say(u.Start(flow="refund", words="large"), REASON)
        self.say("1")
        self.say("yes")
        return self.view.proposal


@pytest.fixture
def desk():
    return Desk()


def test_a_claimed_conversation_stays_queued_turns_overdue_and_goes_back_to_everyone(desk):
    desk.say(HUMAN)
    desk.staff(signals.Takeover(agent="ann"))
    assert desk.waits == [("reply", False)]
    assert "We have your message" in desk.wait()[0].text
    assert desk.waits == [("reply", True)]
    desk.wait()
    assert (desk.waits, desk.view.handoff.agent) == ([("handoff", True)], None)
    desk.reply("bo")
    assert (desk.waits, desk.view.handoff.agent) == ([], "bo")


def test_a_failure_stands_though_the_signal_of_the_send_comes_after_it(desk):
    [reply] = desk.say(HELLO)
    desk.ack(reply, "failed")
    desk.signal(signals.DeliveryResult(id=reply.id, outcome="sent"))
    assert reply.status == "failed" and ("failed_send", False) in desk.waits


def test_a_reply_answers_only_what_its_agent_had_seen(desk):
    [notice] = desk.say(HUMAN)
    desk.say("and another thing")
    desk.reply("ann", seen=notice.id)
    assert desk.waits == [("reply", False)]
    desk.reply("ann", seen=desk.state.recent[-1].id)
    assert desk.waits == []


@pytest.mark.parametrize("mode", [Mode.AI_AUTO, Mode.AI_ASSIST])
def test_two_agents_do_not_answer_one_message(desk, mode):
    desk.say(HELLO)
    desk.staff(signals.SetMode(mode=mode))
    seen = desk.state.recent[-1].id
    assert desk.reply("ann", seen=seen, holder="")
    assert not desk.reply("bo", seen=seen, holder="")
    assert desk.reply("bo", seen=desk.state.recent[-1].id, holder="ann")


def test_a_conversation_is_passed_taken_and_given_back(desk):
    desk.say(HUMAN)
    desk.reply("ann")
    desk.staff(signals.Assign(agent="ann", to="bo"))
    assert (desk.view.handoff.agent, desk.waits) == ("bo", [("reply", False)])
    desk.staff(signals.Assign(agent="cy", to="cy", holder="ann"))
    assert desk.view.handoff.agent == "bo"
    desk.staff(signals.Assign(agent="cy", to="cy", holder="bo"))
    assert desk.view.handoff.agent == "cy"
    desk.staff(signals.Assign(agent="cy"))
    assert (desk.view.handoff.agent, desk.waits) == (None, [("handoff", False)])


def test_a_draft_that_a_takeover_cut_off_comes_back_with_the_ai(desk):
    desk.staff(signals.SetMode(mode=Mode.AI_ASSIST))
    desk.say(HELLO)
    text = desk.view.draft.text
    desk.staff(signals.Takeover())
    assert (desk.view.draft, desk.waits) == (None, [("reply", False)])
    desk.staff(signals.Resume())
    assert (desk.view.draft.text, desk.waits) == (text, [("draft", False)])


def test_handing_back_without_a_word_tells_the_customer(desk):
    desk.say(HUMAN)
    assert "carry on helping" in desk.staff(signals.Resume())[0].text
    desk.say(HUMAN)
    desk.reply("ann")
    assert desk.staff(signals.Resume()) == []


def discard(desk):
    return desk.staff(signals.DecideDraft(draft=desk.view.draft.id, action="discard"))


def test_a_message_whose_draft_was_discarded_needs_a_reply_until_one_goes_out(desk):
    proposal = desk.file()
    desk.staff(signals.SetMode(mode=Mode.AI_ASSIST))
    desk.say(HELLO)
    discard(desk)
    desk.staff(signals.DecideProposal(proposal=proposal.id, action="approve"))
    assert "Done." in desk.staff(signals.DecideDraft(draft=desk.view.draft.id, action="send"))[0].text
    assert desk.waits == [("reply", False)]
    desk.say("great, thanks")
    discard(desk)
    for action in (signals.Takeover(agent="ann"), signals.Assign(agent="ann"), signals.Resume()):
        desk.staff(action)
    for number in range(20):
        desk.staff(signals.Notice(message_id=str(number), customer_id="me", text="Sale!"))
    assert "We have your message" in desk.wait()[0].text
    assert (desk.waits, desk.alarm) == ([("reply", True)], None)  # so it never closes as idle
    desk.reply("ann")
    assert desk.waits == []


@pytest.mark.parametrize("end", [signals.StaffReply(message_id="m", text="Hi"), signals.Resume(settled=True)])
def test_later_drafts_do_not_answer_a_message_whose_draft_was_discarded(desk, end):
    desk.staff(signals.SetMode(mode=Mode.AI_ASSIST))
    desk.say(HELLO)
    first = desk.asked[-1]
    discard(desk)
    for _ in range(8):  # more than the state keeps
        desk.say(HELLO)
        desk.staff(signals.DecideDraft(draft=desk.view.draft.id, action="send"))
    assert (desk.waits, desk.view.unanswered) == ([("reply", False)], [first])
    desk.staff(end)
    assert (desk.waits, desk.view.unanswered) == ([], [])


@pytest.mark.parametrize("mode", [Mode.AI_ASSIST, Mode.AI_AUTO])
def test_a_silent_takeover_ends_with_word_that_the_ai_is_back(desk, mode):
    desk.say(HELLO)
    desk.staff(signals.Takeover(agent="ann"))
    [notice] = desk.staff(signals.SetMode(agent="ann", mode=mode))
    assert "passed you back" in notice.text


@pytest.mark.parametrize("outcome", ["failed", "unknown"])
def test_a_message_whose_reply_was_dismissed_needs_one_until_staff_resolve_it(desk, outcome):
    desk.send("hello", text=reads_as(HELLO))
    desk.finish()
    assert desk.waits == []
    [reply] = test_choices.Talk.settle(desk)
    desk.ack(reply, outcome)
    desk.staff(signals.DecideDelivery(id=reply.id, action="dismiss"))
    desk.staff(signals.Resume())
    assert desk.waits == [("reply", False)]
    desk.staff(signals.Resume(settled=True))
    assert desk.waits == []


def test_a_yes_is_answered_by_its_outcome_however_late(desk):
    desk.say(u.Start(flow="refund", words="large"), REASON)
    desk.say("1")
    desk.staff(signals.SetMode(mode=Mode.AI_ASSIST))
    desk.say("yes")
    discard(desk)
    assert desk.waits == [("reply", False), ("approval", False)]
    desk.staff(signals.DecideProposal(proposal=desk.view.proposal.id, action="reject"))
    desk.staff(signals.DecideDraft(draft=desk.view.draft.id, action="send"))
    assert desk.waits == []


@pytest.mark.parametrize("words", ["great, thanks", u.Chat(topic="bye")])
def test_a_closing_word_needs_no_reply(desk, words):
    desk.say(HELLO)
    desk.staff(signals.SetMode(mode=Mode.AI_ASSIST))
    desk.say(words)
    discard(desk)
    assert desk.waits == []


@pytest.mark.parametrize(
    "action",
    [signals.Resume(holder=""), signals.SetMode(mode=Mode.AI_AUTO, holder="")],
    ids=["button", "mode"],
)
def test_a_hand_back_does_not_undo_a_claim_that_its_agent_had_not_seen(desk, action):
    desk.say(HUMAN)
    desk.staff(signals.Takeover(agent="ann"))
    assert (desk.staff(action), desk.view.handoff.agent) == ([], "ann")
    [notice] = desk.staff(action.model_copy(update={"holder": "ann"}))
    assert "carry on helping" in notice.text and "couldn't join" not in notice.text


@pytest.mark.parametrize("called", [False, True], ids=["staff cut in", "staff were called"])
def test_a_question_that_staff_talked_over_is_not_asked_again(desk, called):
    desk.say(u.Start(flow="cancel_order"))
    if called:
        desk.say(HUMAN)
    desk.reply("ann")
    assert desk.staff(signals.Resume()) == [] and desk.view.finished


def test_a_summary_is_shown_afresh_if_staff_only_cut_in_and_else_is_said_to_be_closed(desk):
    desk.say(CANCEL)
    desk.reply("ann")
    desk.say("yes")
    assert desk.staff(signals.Resume())[-1].proposal_id
    desk.say(HUMAN)
    desk.reply("ann")
    [closed] = desk.staff(signals.Resume())
    assert "closed" in closed.text and desk.view.finished and not desk.writes


def refund_under_staff(desk):
    proposal = desk.file()
    desk.reply("ann")
    desk.staff(signals.DecideProposal(agent="bo", proposal=proposal.id, action="approve"))
    return desk.view.draft


@pytest.mark.parametrize("settled", [False, True], ids=["hand back", "resolve"])
@pytest.mark.parametrize("decision", [{"action": "discard"}, {"action": "send", "text": "Anything else?"}])
def test_an_outcome_outlasts_a_discard_an_edit_and_a_long_wait(desk, decision, settled):
    draft = refund_under_staff(desk)
    desk.staff(signals.DecideDraft(draft=draft.id, **decision))
    desk.now += timedelta(days=30)
    desk.step()
    assert desk.settle() == [] and desk.view.draft.owed == draft.text
    assert [it.text for it in desk.staff(signals.Resume(settled=settled))] == [draft.text]
    assert desk.view.finished


@pytest.mark.parametrize("action", ["told", "send"])
def test_an_outcome_ends_when_staff_write_around_it_or_say_that_they_told_it(desk, action):
    draft = refund_under_staff(desk)
    desk.staff(signals.DecideDraft(draft=draft.id, action=action, text=f"Good news.\r\n{draft.text}"))
    assert desk.staff(signals.Resume()) == [] and desk.view.finished


def test_discarding_a_draft_keeps_its_outcome_and_drops_the_rest(desk):
    proposal = desk.file()
    desk.staff(signals.SetMode(mode=Mode.AI_ASSIST))
    desk.say(u.Start(flow="cancel_order"))
    desk.staff(signals.DecideProposal(proposal=proposal.id, action="approve"))
    draft = desk.view.draft
    desk.staff(signals.DecideDraft(draft=draft.id, action="discard"))
    assert desk.view.draft.text == draft.owed != draft.text


def test_an_outcome_outlasts_the_dismissal_of_its_failed_send(desk):
    desk.say(CANCEL)
    [told] = desk.say("yes")
    desk.ack(told, "failed")
    desk.settle()
    desk.staff(signals.DecideDelivery(id=told.id, action="dismiss"))
    assert desk.view.draft.owed == told.text


def test_a_refund_approved_during_a_pause_is_no_longer_said_to_be_filed(desk):
    desk.say(u.Start(flow="refund", words="small"), REASON)
    desk.say("1")
    desk.paused = True
    desk.say("yes")
    assert "filed" in desk.view.draft.text and not desk.view.draft.owed
    desk.staff(signals.DecideProposal(proposal=desk.view.proposal.id, action="approve"))
    assert desk.view.draft.text.startswith("Done.") and "filed" not in desk.view.draft.text
    assert desk.staff(signals.DecideDraft(draft=desk.view.draft.id, action="told")) == desk.waits == []


def test_an_approval_outlasts_a_reply_and_a_hand_back(desk):
    proposal = desk.file()
    assert proposal.why.words["en"] == "900 CNY is over the limit of 500."
    desk.reply("ann")
    desk.staff(signals.Resume())
    assert desk.waits == [("approval", False)]
    desk.staff(signals.DecideProposal(agent="bo", proposal=proposal.id, action="approve"))
    assert (desk.writes, desk.view.approved.by, desk.view.approved.state) == ([proposal.id], "bo", "RESOLVED")


def test_a_limit_that_the_pack_does_not_explain_is_put_into_words():
    pack = PACK.model_copy(deep=True)
    steps = pack.flows["refund"].steps
    plain = {"provided": "back <= limit", "why": None}
    steps[:] = [step.model_copy(update=plain) if isinstance(step, Write) else step for step in steps]
    why = Desk(pack.definition()).file().why
    assert (why.cause, why.value, why.limit, why.words) == ("limit", "900 CNY", "500", {})


def test_a_rejection_gives_its_reason_as_it_was_typed(desk):
    [told] = desk.staff(
        signals.DecideProposal(proposal=desk.file().id, action="reject", reason="{{ 1 }} worn")
    )
    assert told.text.endswith("Our colleague says: {{ 1 }} worn")


def test_a_customer_who_wrote_nothing_is_not_told_that_we_have_their_message(desk):
    proposal, desk.paused = desk.file(), True
    assert desk.staff(signals.DecideProposal(proposal=proposal.id, action="reject")) == []
    assert (desk.wait(), desk.waits) == ([], [("draft", True)])


def test_at_night_a_draft_that_brought_no_notice_still_brings_word_of_when_staff_are_back(desk):
    desk.now, desk.online = desk.now + timedelta(hours=11), False
    assert desk.say(HELLO) == []
    [notice] = desk.wait()
    assert "on Wednesday, January 2 at 9:00\u202fAM (China Standard Time)" in notice.text


def test_the_report_counts_a_reply_once_it_is_delivered_and_not_if_it_then_fails(desk):
    desk.send("hello", text=reads_as(HELLO))
    desk.finish()
    assert ([turn.delivered for turn in desk.reported("turn")], desk.reported("first_reply")) == ([False], [])
    desk.now += timedelta(seconds=40)  # in the outbox, which the customer waits through too
    [message] = desk.settle()
    assert [turn.delivered for turn in desk.reported("turn")] == [True]
    assert [round(each.seconds) for each in desk.reported("first_reply")] == [40]
    desk.ack(message, "failed")
    assert [turn.delivered for turn in desk.reported("turn")] == [False]


def test_the_report_follows_each_request_and_whether_staff_were_needed(desk):
    def resolution():
        [entry] = desk.reported("resolution")
        return entry.resolution

    desk.say(u.Start(flow="cancel_order"))
    assert ([each.end for each in desk.reported("request")], resolution()) == (["open"], "unfinished")
    for message in (u.Cancel(), CANCEL, u.Cancel(), CANCEL, "yes"):
        desk.say(message)
    assert resolution() == "alone"
    desk.staff(signals.DecideProposal(proposal=desk.file().id, action="reject"))
    ends = [(each.end, each.slot) for each in desk.reported("request")]
    assert ends == [("question", "order"), ("confirmation", None), ("finished", None), ("approval", None)]
    assert resolution() == "staffed"


def test_the_report_tells_a_withdrawn_request_from_a_rejected_one(desk):
    desk.file()
    desk.say(u.Cancel(flow="refund"))
    assert [each.end for each in desk.reported("request")] == ["withdrawn"]


def test_a_cancelled_conversation_drops_its_approval_says_so_and_closes(desk):
    desk.file()
    desk.step(Cancelled())
    [notice] = desk.settle()
    assert notice.text.startswith("Your refund for large was not carried out.")
    assert (desk.waits, desk.writes, desk.state.closed) == ([], [], True)


def test_a_cancelled_conversation_sees_its_write_to_the_end(desk):
    desk.say(CANCEL)
    desk.send("yes", text="yes")
    while not desk.writes:
        desk.finish(1)
    desk.step(Cancelled())
    assert not desk.state.closed
    assert any("is cancelled" in message.text for message in desk.settle())
    assert desk.state.closed


def test_a_customer_who_writes_while_it_closes_is_served(desk):
    desk.say(CANCEL)
    message = signals.CustomerMessage(message_id="x", customer_id="me", channel="c", text=reads_as(HELLO))
    desk.step(Cancelled(), Received(message, desk.now))
    assert [each.kind for each in desk.settle()] == ["notice", "auto"]
    assert not desk.state.closed


@pytest.mark.parametrize(
    ("condition", "expected"),
    [
        ("open and (paid + amount) | round(2) <= limit", ("1,149.50", "100")),
        ("amount <= 2000 and count < 2", ("3", "2")),
        ("missing.field <= limit or name < 'a'", None),
        ("not open", None),
    ],
)
def test_a_limit_is_found_in_a_condition(condition, expected):
    values = {"open": True, "paid": 1000, "amount": 149.5, "limit": 100, "count": 3, "name": "z"}
    assert over_limit(condition, values) == expected
