import pytest

from benchmarks.faults import campaign
from benchmarks.faults.check import FAULTS, Posted, Sent, Story, check


async def test_a_short_campaign_breaks_no_promise(tmp_path):
    result = await campaign.run(tmp_path, conversations=10, kills=5, seed=1)
    assert {fault: found for fault, found in result.faults.items() if found} == {}
    assert {kind.split()[0] for _, kind in result.kills} == {"worker", "api", "temporal", "redis", "shop"}
    assert result.ledger and result.endings["done"]


def faultless():
    story = Story(
        id="c",
        order="A",
        posted=[Posted(id="m0", at=1, acknowledged=True), Posted(id="m1", at=3, acknowledged=True)],
        sent=[Sent(id="r0", at=2, text="Shall I?", proposal_id="p"), Sent(id="r1", at=4, text="Done.")],
        consents={"p": {"tool": "change_address", "address": "new"}},
        told="done",
        finished=True,
        transcript=[
            {"id": name, "role": "customer" if name[0] == "m" else "ai", "status": "sent"}
            for name in ("m0", "r0", "m1", "r1")
        ],
    )
    arguments = {"order_id": "A", "address": "new"}
    return story, [{"tool": "change_address", "arguments": arguments, "idempotency_key": "p"}]


def answer_again(story, _):
    story.sent.append(Sent(id="r2", at=5, text="Done."))
    story.transcript.append({"id": "r2", "role": "ai", "status": "sent"})


DOCTORED = [
    ("messages lost", lambda story, _: story.transcript.pop(2)),
    ("messages handled twice", lambda story, _: story.transcript.append(story.transcript[0])),
    ("messages unanswered", lambda story, _: story.sent.pop()),
    ("writes doubled", lambda _, ledger: ledger.append(ledger[0] | {"idempotency_key": "q"})),
    ("writes unconsented", lambda story, _: story.consents.clear()),
    ("writes unconsented", lambda _, ledger: ledger[0]["arguments"].update(address="old")),
    ("writes unconsented", lambda _, ledger: ledger[0]["arguments"].update(order_id="B")),
    ("outcomes misreported", lambda _, ledger: ledger.clear()),
    ("outcomes misreported", lambda story, _: setattr(story, "told", "nothing changed")),
    ("outcomes misreported", lambda story, _: setattr(story, "told", "unknown")),
    ("replies doubled", answer_again),
    ("replies doubled", lambda story, _: story.offered_after_ack.append("r0")),
    ("replies lost", lambda story, _: story.sent.pop(0)),
    ("replies out of order", lambda story, _: story.sent.reverse()),
    ("conversations unfinished", lambda story, _: setattr(story, "finished", False)),
]


@pytest.mark.parametrize(("fault", "doctor"), DOCTORED)
def test_the_checker_finds_each_fault(fault, doctor):
    story, ledger = faultless()
    assert check([story], ledger) == {fault: [] for fault in FAULTS}
    doctor(story, ledger)
    assert check([story], ledger)[fault]
