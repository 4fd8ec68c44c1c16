"""What adoption makes of a view. tests/workflows has whole conversations that the releases left."""

import pytest

from handrail.adoption import conversation
from handrail.adoption.remains import OldRun, Remains
from handrail.domain import core
from handrail.domain import understanding as u
from handrail.domain.core.view import waits
from handrail.domain.records import Message
from tests.handrail.domain.test_choices import CANCEL, Talk


@pytest.mark.parametrize("aside", [None, u.Chat(), u.Start(flow="track_order", words="small")])
def test_a_bare_ok_agrees_only_to_a_first_showing(aside):
    talk = Talk()
    talk.say(CANCEL)
    if aside:
        talk.say(aside)
    said = [it.model_copy(update={"status": "sent"}) if it.kind else it for it in talk.state.recent]
    view = talk.view
    view.task.proposal.expires_at = talk.now.replace(hour=5)
    remains = Remains(OldRun("c", "nonce", format=2), view, 0, False, said, [])
    carry, _ = conversation.as_stored(remains, talk.setup, talk.now, [])
    assert carry.conversation.open_task.proposal.agreement == ("shown_again" if aside else "shown")


@pytest.mark.parametrize(
    ("kind", "status", "closed", "expected"),
    [
        ("auto", "sent", False, []),
        ("auto", "failed", False, ["reply"]),
        ("notice", "sent", False, ["reply"]),
        ("notice", "sent", True, []),
    ],
)
def test_a_message_that_a_release_left_unanswered_joins_the_queue(kind, status, closed, expected):
    talk = Talk()
    common = {"text": "words", "at": talk.now, "channel": "c"}
    said = [
        Message(id="1", role="customer", status="received", **common),
        Message(id="2", role="ai", kind=kind, status=status, **common),
    ]
    remains = Remains(OldRun("c", "nonce", format=2, closed=closed), talk.view, 0, False, said, [])
    carry, _ = conversation.as_stored(remains, talk.setup, talk.now, [])
    state = core.step(carry.conversation, [], talk.setup, talk.now, draining=True).state
    assert [wait.kind for wait in waits(state)] == expected
