"""Lists, taps and questions left for staff, in the pure core."""

import json
from datetime import timedelta

import pytest

from handrail.domain import signals
from handrail.domain import understanding as u
from handrail.domain.base import Mode
from handrail.domain.core import view
from handrail.domain.finding import Match
from handrail.domain.knowledge import Evidence
from handrail.domain.options import Options
from handrail.domain.terms import Edited
from tests.handrail.domain.world import DEFINITION, ENTRY, ORDERS, World, reads_as

CANCEL = u.Start(flow="cancel_order", words="small")
REASON = u.SetSlot(slot="reason", value="why")
NEAR = u.Question(words="something like an entry")
UNKNOWN = [u.Question(words=f"unknown {thing}") for thing in ("gift wrap", "invoices")]


class Talk(World):
    """It is noon in the shop's time zone. Each action gives the messages that the customer is then sent."""

    def __init__(self, definition=DEFINITION):
        self.open(Options(mode=Mode.AI_AUTO), definition=definition)

    def usual_result(self, job):
        if job.kind == "retrieve" and job.request.text.startswith("unknown"):
            return Evidence(verdict="missing")
        if job.kind == "match" and job.request.slot_name == "items":
            return Match(outcome="several")
        return super().usual_result(job)

    def settle(self):
        self.finish()
        sent = [message for message in self.outbox.values() if message.status == "queued"]
        self.claim()
        return sent

    def say(self, *said):
        text = said[0] if isinstance(said[0], str) else reads_as(*said)
        self.send(text, text=text)
        return self.settle()

    def tap(self, choice, **fields):
        self.send(f"tap {choice.id}", text=choice.label, choice_id=choice.id, **fields)
        return self.settle()

    def staff(self, action):
        self.signal(action)
        return self.settle()

    @property
    def view(self):
        return view.view(self.state, self.setup.options)

    @property
    def left(self):
        return [draft.reply.question for draft in self.state.left]


@pytest.fixture
def talk():
    return Talk()


def labels(message):
    return [choice.label for choice in message.choices]


def with_items(monkeypatch, *changes):
    """The order `pair` has one lamp for each change."""
    lamp = ORDERS["small"]["items"][0]
    monkeypatch.setitem(ORDERS["pair"], "items", [lamp | change for change in changes])


def test_a_tap_and_a_typed_number_take_the_same_line():
    tapping, typing = Talk(), Talk()
    [orders], _ = (each.say(u.Start(flow="cancel_order")) for each in (tapping, typing))
    assert tapping.tap(orders.choices[1])[0].text == typing.say("2")[0].text
    assert tapping.view.proposal.arguments["order_id"] == "large"


def test_a_choice_of_an_earlier_list_changes_nothing(talk):
    [orders] = talk.say(u.Start(flow="cancel_order"))
    talk.tap(orders.choices[0])
    before = talk.view.proposal.id
    [reply] = talk.tap(orders.choices[1])
    assert "no longer on offer" in reply.text
    assert (talk.view.proposal.id, talk.writes) == (before, [])


@pytest.mark.parametrize("button", [0, 1], ids=["agree", "decline"])
def test_a_button_of_an_earlier_proposal_changes_nothing(talk, button):
    [first] = talk.say(CANCEL)
    [second] = talk.say(u.Refer(words="pair"))
    [reply] = talk.tap(first.choices[button])
    assert "no longer on offer" in reply.text
    assert (talk.view.proposal.id, talk.writes) == (second.proposal_id, [])


def test_agreeing_by_button_makes_the_write(talk):
    [proposal] = talk.say(CANCEL)
    talk.tap(proposal.choices[0])
    assert talk.writes == [proposal.proposal_id]


@pytest.mark.parametrize("names_it", [False, True], ids=["alone", "with the proposal's id"])
def test_declining_by_button_drops_the_task(talk, names_it):
    [proposal] = talk.say(CANCEL)
    [reply] = talk.tap(proposal.choices[1], proposal_id=proposal.proposal_id if names_it else None)
    assert "Nothing was changed" in reply.text
    talk.say("yes")
    assert (talk.state.tasks, talk.writes) == ([], [])


@pytest.mark.parametrize("yes", ["yes", "ok"])
@pytest.mark.parametrize(
    "aside",
    [
        NEAR,
        u.Question(words="unknown", maybe=[u.Maybe(flow="refund"), u.Maybe(flow="exchange")]),
        u.Chat(topic=u.HELP),
        u.Chat(topic=u.FRUSTRATED),
    ],
    ids=["a near question", "unsure flows", "help", "frustration"],
)
def test_a_yes_after_another_list_is_no_consent(talk, aside, yes):
    talk.say(CANCEL)
    [listed] = talk.say(aside)
    assert listed.choices and not listed.proposal_id
    talk.say(yes)
    assert talk.writes == []


def test_the_proposal_comes_back_after_an_aside_and_can_then_be_agreed_to(talk):
    [proposal] = talk.say(CANCEL)
    talk.say(NEAR)
    [again] = talk.say("1")
    assert (
        again.text.startswith(f"Q: {ENTRY.question}\nA: {ENTRY.answer}\n")
        and again.proposal_id == proposal.proposal_id
    )
    talk.say("yes")
    assert talk.writes == [proposal.proposal_id]


def test_a_yes_that_closely_follows_an_answer_to_a_list_is_no_consent(talk):
    talk.say(CANCEL)
    talk.say(NEAR)
    talk.send("1", text="1")
    talk.finish()  # the proposal is queued again, and no gateway has taken it
    [again] = talk.say("yes")
    assert talk.writes == []
    talk.say("yes")
    assert talk.writes == [again.proposal_id]


def test_identical_units_have_a_line_for_each_quantity(talk):
    [parts] = talk.say(u.Start(flow="refund", words="pair"), REASON)
    assert [label.partition(" Lamp")[0] for label in labels(parts)] == ["1 ×", "2 ×"]
    talk.say("1")
    assert talk.view.proposal.arguments["item_ids"] == ["red"]


def test_different_things_with_one_label_are_told_apart(talk, monkeypatch):
    with_items(monkeypatch, {"item_id": "old-stock"}, {"item_id": "new-stock"})
    [parts] = talk.say(u.Start(flow="refund", words="pair"), REASON)
    old, new, _ = labels(parts)
    assert "old-stock" in old and "new-stock" in new
    talk.say("2")
    assert talk.view.proposal.arguments["item_ids"] == ["new-stock"]


@pytest.mark.parametrize(("alike", "shares"), [(False, [["a", "a", "b"]]), (True, [["a", "a"], ["b"]])])
def test_alike_runs_the_flow_once_for_each_kind_of_part(monkeypatch, alike, shares):
    with_items(monkeypatch, {"item_id": "a"}, {"item_id": "a"}, {"item_id": "b", "name": "Kettle"})
    pack = json.loads(DEFINITION)
    next(step for step in pack["flows"]["refund"]["steps"] if step.get("ask") == "items")["alike"] = alike
    talk = Talk(json.dumps(pack))
    [parts] = talk.say(u.Start(flow="refund", words="pair"), REASON)
    talk.tap(parts.choices[-1])
    assert [task.slots["items"] for task in talk.state.tasks] == shares
    for share in shares:
        assert talk.view.proposal.arguments["item_ids"] == share
        talk.say("yes")
    assert len(talk.writes) == len(shares)


def test_a_list_of_answers_lapses_when_the_terms_change(talk):
    [near] = talk.say(NEAR)
    talk.state.terms = Edited(values={"days": 1})  # which Redis no longer has
    [told] = talk.tap(near.choices[0])
    assert told.text.startswith("That choice is no longer on offer")


def test_none_of_these_leaves_the_question_and_says_so_at_once(talk):
    [near] = talk.say(NEAR)
    assert (labels(near), talk.left) == ([ENTRY.question, "None of these"], [])
    [told] = talk.tap(near.choices[-1])
    assert "passed it to a colleague" in told.text
    assert (talk.left, talk.view.mode) == ([NEAR.words], Mode.AI_AUTO)


def test_two_questions_stay_with_staff_when_the_customer_moves_on(talk):
    told = talk.say(*UNKNOWN)
    assert all(each.words in message.text for each, message in zip(UNKNOWN, told, strict=True))
    talk.say(CANCEL)
    talk.say("yes")
    assert (talk.left, len(talk.writes)) == ([each.words for each in UNKNOWN], 1)
    first, second = talk.view.questions
    [answer] = talk.staff(signals.DecideDraft(draft=second.id, action="send", text="It comes by email."))
    assert answer.text == f"You asked: “{second.question}”\nIt comes by email."
    assert (answer.role, answer.suggestion, talk.left) == ("staff", None, [first.question])
    assert talk.staff(signals.DecideDraft(draft=first.id, action="discard")) == []
    assert (talk.left, [wait.kind for wait in talk.view.waits]) == ([], ["reply"])


def test_a_yes_after_an_answer_from_staff_is_no_consent(talk):
    talk.say(UNKNOWN[0])
    talk.say(CANCEL)
    talk.staff(signals.DecideDraft(draft=talk.view.draft.id, action="send", text="Shall I wrap it?"))
    talk.say("yes")
    assert talk.writes == []


@pytest.mark.parametrize(
    ("policy", "hours_later", "hands_off"), [("leave", 0, True), ("leave", 11, False), (None, 11, True)]
)
def test_a_second_miss_hands_off_unless_staff_are_away_and_the_pack_says_leave(
    policy, hours_later, hands_off
):
    pack = json.loads(DEFINITION)
    if policy is None:
        del pack["policy"]["misses_after_hours"]
    talk = Talk(json.dumps(pack))
    talk.now += timedelta(hours=hours_later)
    talk.say(UNKNOWN[0])
    assert talk.view.handoff is None
    talk.say(UNKNOWN[1])
    if hands_off:
        assert talk.view.handoff.reason == "KNOWLEDGE_MISSING"
    else:
        assert talk.left == [each.words for each in UNKNOWN]
        assert talk.say(CANCEL)[0].proposal_id


@pytest.mark.parametrize(
    "attempt", ["hmm", "99", u.Refer(words="that thing")], ids=["noise", "number", "vague"]
)
def test_the_third_failed_try_at_one_question_hands_off(talk, attempt):
    talk.say(u.Start(flow="cancel_order"))
    for _ in range(2):
        assert "Which order" in talk.say(attempt)[0].text
    talk.say(attempt)
    assert talk.view.handoff.reason == "NO_PROGRESS"


def test_an_answer_starts_the_count_of_failed_tries_again(talk):
    talk.say(u.Start(flow="refund"))
    for text in ("hmm", "hmm", "3", "hmm", "hmm"):
        talk.say(text)
    assert (talk.view.handoff, talk.state.open_task.asking) == (None, "items")


def test_a_value_that_is_too_long_is_refused_with_the_cause(talk):
    talk.say(u.Start(flow="change_address", words="small"))
    [reply] = talk.say(u.SetSlot(slot="address", value="1 Long Street, " * 40))
    assert "under 500 characters" in reply.text and talk.view.proposal is None
