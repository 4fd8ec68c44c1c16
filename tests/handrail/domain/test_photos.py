"""A flow that needs a photo, played with the real reader."""

import shutil

import pytest

from handrail.authoring.scenarios.player import play_all
from handrail.domain import signals
from handrail.domain import understanding as u
from handrail.domain.options import Options
from handrail.packfiles import find_pack, load_pack
from tests.handrail.domain.test_openings import later
from tests.handrail.domain.test_widget_channel import PHOTO, Visit
from tests.handrail.domain.world import reads_as

FLOW = """
title: damage report
steps:
  - ask: order
  - ask: damage
  - write: cancel_order
    args: {order_id: order.order_id, reason: "'damaged'"}
    idempotency: idempotency_key
    succeeded: result.ok is true
    agree: AGREE
    summary: "Write off order {{ order.order_id }}. Photos: {{ damage }}"
    done: Written off.
patterns: [write off]
"""
SLOT = "slots:\n  damage: {type: photo, title: Photos, ask: Please show me the damage.}\n"
SCENARIOS = """
customer: emma
turns:
  - {say: "write off order #W2378190", reply: show me the damage, choices: can't send}
  - {say: ["yes", "I attached it", "/photo-1.jpg", "it is dark"], never: "Photos:", choices: can't send}
  - {say: [here it is, this one], photos: 1, reply: "Photos: 1", never: didn't follow}
  - {photos: 1, reply: "Photos: 2"}
  - {say: "yes", write: {tool: cancel_order}}
  - {say: "write off order #W2378156", reply: show me the damage}
---
customer: emma
turns:
  - {say: "write off order #W2378190", photos: 1, reply: "Photos: 1"}
---
customer: emma
turns:
  - say: "write off order #W2378190"
  - say: ["1", "no", "I can't send a photo"]
    reply: [a colleague will look, "Photos: 0"]
  - {say: "yes", state: {proposal: {why: {cause: no_photo}}}}
  - {staff: approve, write: {tool: cancel_order}}
---
customer: emma
turns:
  - say: "cancel order #W2378190"
  - {photos: 1, state: {handoff: {reason: ATTACHMENT}}}
"""


def with_damage_flow(folder, agree):
    pack = shutil.copytree(find_pack("retail"), folder / "pack", ignore=shutil.ignore_patterns("scenarios"))
    (pack / "flows/damage.yaml").write_text(FLOW.replace("AGREE", agree))
    main = pack / "slots.yaml"
    main.write_text(main.read_text().replace("slots:\n", SLOT, 1))
    return pack


@pytest.fixture
def pack(tmp_path):
    made = with_damage_flow(tmp_path, "customer")
    (made / "scenarios").mkdir()
    (made / "scenarios/photos.yaml").write_text(SCENARIOS)
    return made


async def test_only_an_attachment_fills_the_slot_and_without_one_staff_decide(pack):
    failures = [failure async for _, failure in play_all(None, pack)]
    assert failures and not any(failures), "\n\n".join(filter(None, failures))


def test_an_earlier_photo_counts_until_it_is_recalled_and_retention_erases_it(pack):
    visit, options = Visit(), Options(mode="AI_AUTO", workflow_retention_days=0.1)
    visit.open(options, definition=load_pack(pack).definition())
    visit.send("photo", text="", attachments=[PHOTO])
    visit.settle()
    visit.say(u.Start(flow="damage", words="small"))
    assert visit.view.proposal.photos == [PHOTO]
    visit.signal(signals.Recall(message_id="1"))
    visit.settle()
    visit.say(u.SetSlot(slot="damage", value=1), u.Give(slots={"damage": "a.png"}))
    assert (visit.view.proposal, visit.state.open_task.asking) == (None, "damage")

    visit.send("photo", text="", attachments=[PHOTO])
    visit.settle()
    visit.paused = True  # so that the request outlasts the period
    visit.say("yes")
    visit.signal(signals.Takeover())
    later(visit, days=0.2)
    assert visit.view.proposal.photos and PHOTO.url not in visit.state.model_dump_json()


def test_a_photo_by_letter_is_asked_for_as_an_attachment_and_may_take_days(pack):
    visit, letter = Visit(), {"sender": "me@example.com", "language": "en"}
    visit.open(Options(mode="AI_AUTO"), definition=load_pack(pack).definition())
    visit.send("asks", text=reads_as(u.Start(flow="damage", words="small")), **letter)
    [question] = visit.settle()
    assert "attach it to your reply" in question.text
    later(visit, days=2)
    visit.send("photo", text="", attachments=[PHOTO], seen=question.id, **letter)
    [proposal] = visit.settle()
    assert proposal.proposal_id and visit.view.proposal.photos == [PHOTO]
