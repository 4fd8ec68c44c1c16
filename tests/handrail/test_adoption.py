"""What adoption makes of a view. tests/workflows has whole conversations that the releases left."""

import pytest

from handrail.adoption import conversation
from handrail.adoption.remains import OldRun, Remains
from handrail.domain import understanding as u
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
