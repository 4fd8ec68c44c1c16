import asyncio
from contextlib import closing, suppress

import pytest

from benchmarks.faults import campaign
from benchmarks.faults.check import Act, Mailed, Posted, Sent, Story, check
from benchmarks.faults.relay import Relay
from benchmarks.faults.widget import Browser
from tests.standins.mailbox import DOVECOT


async def test_a_short_campaign_breaks_no_promise(tmp_path):
    result = await campaign.run(tmp_path, customers=10, faults=5, seed=1)
    assert {fault: found for fault, found in result.faults.items() if found} == {}
    killed = {fault.name.split()[1] for fault in result.counted}
    assert killed == {"worker", "api", "temporal", "redis", "shop"}
    assert result.ledger and result.endings["done"]
    [returned] = [story for story in result.stories if story.returns(result.ledger)]
    assert returned.events and returned.told in ("done", "left")  # a kill may leave the refund to staff
    assert [bool(story.mails and story.told) for story in result.stories if story.address] == [True] * bool(
        DOVECOT
    )

    def told(chosen):
        orders = {case.order for case in result.cases if chosen(case)}
        return {story.outcomes[0] for story in result.stories if story.order in orders}

    assert told(lambda case: len(set(case.items)) > 1) == {"done", "filed"}
    assert told(lambda case: case.races and len(set(case.items)) == 1) == {"done", "unchanged"}
    assert told(lambda case: case.quirk == "refusal") & {"unchanged", "unknown"}  # a kill may leave a doubt
    assert told(lambda case: case.habit == "thanks") == {"unchanged"}


DONE = "Done."
FAILED = "I'm sorry, the refund didn't go through, and nothing was changed."
UNKNOWN = "系统没有返回结果，我暂时无法确定退款是否生效。"
AFTER_ALL = "抱歉，需要更正一下：您的退款后来已经生效，请不要重复提交。"
FILED = "Your refund request has been filed for a colleague to review."
WORKING = "I'm still working on your refund."
BLOCKED = "I can't start a new refund yet. An earlier refund may have gone through."


def agreed(name="p", item="KETTLE", told=(DONE,), **fields):
    """A conversation in which the customer says yes to a refund, and that refund."""
    story = Story(
        id=name,
        order="A",
        posted=[Posted(id="m0", at=1, acknowledged=True), Posted(id="m1", at=3, acknowledged=True)],
        sent=[Sent(id="r0", at=2, text="Shall I?", proposal_id=name)],
        consents={name: {"tool": "refund_items", "item_ids": [item]}},
        finished=True,
        transcript=[
            {"id": each, "role": "customer" if each[0] == "m" else "ai", "status": "sent"}
            for each in ("m0", "r0", "m1")
        ],
        **fields,
    )
    for text in told:
        tell(story, text)
    arguments = {"order_id": "A", "item_ids": [item]}
    return story, {"tool": "refund_items", "arguments": arguments, "idempotency_key": name}


def tell(story, text):
    story.sent.append(Sent(id=f"r{len(story.sent)}", at=3 + len(story.sent), text=text))
    story.transcript.append({"id": story.sent[-1].id, "role": "ai", "status": "sent"})


def faults(stories, ledger):
    return {fault for fault, found in check(stories, ledger).items() if found}


DOCTORED = [
    ("messages lost", lambda story, _: story.transcript.pop(2)),
    ("messages handled twice", lambda story, _: story.transcript.append(story.transcript[0])),
    ("messages unanswered", lambda story, _: story.sent.pop()),
    ("writes doubled", lambda _, ledger: ledger.append(ledger[0])),
    ("writes unconsented", lambda _, ledger: ledger.append(ledger[0] | {"idempotency_key": "q"})),
    ("writes unconsented", lambda story, _: story.consents.clear()),
    ("writes unconsented", lambda _, ledger: ledger[0]["arguments"].update(item_ids=["LAMP"])),
    ("writes unconsented", lambda _, ledger: ledger[0]["arguments"].update(order_id="B")),
    ("outcomes misreported", lambda _, ledger: ledger.clear()),
    ("writes lost", lambda _, ledger: ledger.clear()),
    ("replies doubled", lambda story, _: tell(story, DONE)),
    ("replies doubled", lambda story, _: story.offered_after_ack.append("r0")),
    ("replies lost", lambda story, _: story.sent.pop(0)),
    ("replies lost", lambda story, _: story.gone_on_reload.append("r0")),
    ("replies out of order", lambda story, _: story.sent.reverse()),
    ("conversations unfinished", lambda story, _: setattr(story, "finished", False)),
]


@pytest.mark.parametrize(("fault", "doctor"), DOCTORED)
def test_the_checker_finds_each_fault(fault, doctor):
    story, write = agreed()
    ledger = [write]
    assert not faults([story], ledger)
    doctor(story, ledger)
    assert fault in faults([story], ledger)


@pytest.mark.parametrize(
    ("told", "fields", "written", "fault"),
    [
        ([FAILED], {}, False, None),
        ([FAILED], {}, True, "outcomes misreported"),
        (["Anything else?"], {}, True, "outcomes misreported"),
        ([UNKNOWN], {"waits": ["unknown_write"]}, True, None),
        ([UNKNOWN], {}, True, "outcomes misreported"),
        ([FILED], {"waits": ["approval"]}, False, None),
        ([FILED], {"waits": ["approval"]}, True, "outcomes misreported"),
        ([FILED], {}, False, "outcomes misreported"),
        ([WORKING, UNKNOWN, DONE], {}, True, None),
        ([WORKING, WORKING, DONE], {}, True, "replies doubled"),
        ([UNKNOWN, DONE, DONE], {}, True, "replies doubled"),
        ([UNKNOWN, FAILED, AFTER_ALL], {"staff": "not_done"}, True, None),
        ([UNKNOWN, FAILED], {"staff": "not_done"}, True, "outcomes misreported"),
        ([FAILED, AFTER_ALL], {}, True, "outcomes misreported"),
        ([DONE, FAILED], {}, False, "outcomes misreported"),
    ],
)
def test_the_last_word_must_be_true_and_only_staff_may_have_been_wrong(told, fields, written, fault):
    story, write = agreed(told=told, **fields)
    assert faults([story], [write] * written) - {"writes lost"} == {fault} - {None}


@pytest.mark.parametrize(
    ("second", "written", "fault"),
    [
        ({"item": "LAMP", "told": [FILED], "waits": ["approval"]}, False, None),
        ({"item": "LAMP", "told": [FILED, DONE], "staff": "approve"}, True, None),
        ({"item": "LAMP"}, True, "refunds over the limit"),
        ({"told": [FAILED]}, False, None),
        ({"told": [FILED, DONE], "staff": "approve"}, True, "items refunded twice"),
        ({}, False, "outcomes misreported"),  # the other conversation's refund is not its own
        ({"told": [BLOCKED]}, False, "outcomes misreported"),  # no write was ever in doubt
    ],
)
def test_the_checker_judges_a_race_as_a_whole(second, written, fault):
    (winner, first_write), (loser, second_write) = agreed(), agreed("q", **second)
    assert faults([winner, loser], [first_write] + [second_write] * written) - {"writes lost"} == {fault} - {
        None
    }


BEGUN = "Your return is RET-1-1."
COMPLETE = "退货单 RET-1-1 已办结，订单 A 已退款 400 CNY。"
PARTLY = "Only part of your refund has been carried out."
LEFT = f"{PARTLY}\nA colleague will decide on that part."
REFUND, IN_QUEUE = "refund_items", {"waits": ["approval"]}


@pytest.mark.parametrize(
    ("course", "told", "fields", "found"),
    [
        (["received", REFUND], [COMPLETE], {}, []),
        ([], [], {"waiting": True}, []),
        (["rejected"], [LEFT], IN_QUEUE, []),
        (["rejected"], [LEFT, PARTLY], {"on_refund": ["reject"]}, []),
        (["received", REFUND], [LEFT, COMPLETE], {"on_refund": ["approve"]}, []),
        ([REFUND], [COMPLETE], {}, ["refunds before the parcel"]),
        ([REFUND, "received"], [COMPLETE], {}, ["refunds before the parcel"]),
        (["rejected", REFUND], [COMPLETE], {}, ["refunds of a rejected parcel"]),
        (["received", REFUND, REFUND], [COMPLETE], {}, ["writes doubled", "items refunded twice"]),
        (["received"], [], {"waiting": True}, ["waits forgotten"]),
        (["rejected"], [], {"waiting": True}, ["waits forgotten"]),
        ([], [], {}, ["waits forgotten", "outcomes misreported"]),
        (["received"], [LEFT], {}, ["waits forgotten", "outcomes misreported"]),
        (["received"], [COMPLETE], {}, ["waits forgotten", "outcomes misreported"]),
        (["received", REFUND], [], {}, ["outcomes misreported"]),
        (["received", REFUND], [LEFT], IN_QUEUE, ["outcomes misreported"]),
        (["received", REFUND], [COMPLETE, COMPLETE], {}, ["replies doubled"]),
        (["received"], [LEFT, LEFT], IN_QUEUE, ["replies doubled"]),
        ([], [], {"waiting": True, "routine": True}, []),
        ([], [], {"waiting": True, "events": [202, 429]}, ["events refused"]),
    ],
)
def test_the_checker_follows_a_return_to_its_end(course, told, fields, found):
    story, write = agreed(told=[BEGUN, *told], **fields)
    story.consents["p"]["tool"] = write["tool"] = "start_return"
    later = [write | {"tool": tool, "idempotency_key": f"k{place}"} for place, tool in enumerate(course)]
    assert faults([story], [write, *later]) == set(found)


def test_a_return_within_the_leads_terms_needs_no_approval():
    story, _ = agreed(told=[FILED], routine=True, **IN_QUEUE)
    assert faults([story], []) == {"terms ignored"}


@pytest.mark.parametrize(
    ("fault", "doctor"),
    [
        ("mails misdirected", lambda story: story.mails[0].recipients.append("eve@b")),
        ("mails misdirected", lambda story: story.mails[0].named.append("eve@b")),
        ("mails misdirected", lambda story: setattr(story.mails[0], "answers", "<m0.eve@b>")),
        ("mails misdirected", lambda story: setattr(story.mails[0], "text", "Your order ORD-2")),
        ("replies doubled", lambda story: story.sent.append(story.sent[0])),
        ("messages handled twice", lambda story: story.transcript.append({"id": "away", "role": "customer"})),
    ],
)
def test_the_checker_judges_mail(fault, doctor):
    mail = Mailed(id="<1@shop>", recipients=["ann@a"], named=["ann@a"], answers="<m0.ann@a>", text="Shall I?")
    story, write = agreed(address="ann@a", mails=[mail])
    assert not faults([story], [write])
    doctor(story)
    assert fault in faults([story], [write])


def test_a_returns_consent_covers_only_the_refund_of_its_own_items():
    story, write = agreed(told=[BEGUN], waiting=True)
    story.consents["p"]["tool"] = "start_return"
    _, other = agreed("q", item="LAMP")
    assert "writes unconsented" in faults([story], [write | {"tool": "start_return"}, other])


def test_a_write_that_staff_ran_is_judged_by_their_agreement():
    story, write = agreed()
    story.sent[0].proposal_id = None  # the customer never saw it
    assert not faults([story], [write])
    assert faults([story], []) == {"writes lost", "outcomes misreported"}
    story.consents.clear()
    assert "writes unconsented" in faults([story], [write])


def taken_over():
    """Staff take over after the yes, write and hand back. The customer is then told that it is done."""
    story, write = agreed(told=["I've passed this to a colleague.", "Hello", DONE])
    story.transcript[-1]["kind"] = "auto"
    story.acts = [
        Act(route="takeover", at=3.5, status=200),
        Act(route="replies", at=4.5, text="Hello", status=200),
        Act(route="resume", at=5.5, status=200),
    ]
    return story, write


@pytest.mark.parametrize(
    ("fault", "doctor"),
    [
        ("replies over staff", lambda story: setattr(story.acts[2], "at", 7)),
        ("staff actions refused", lambda story: setattr(story.acts[0], "status", 409)),
        ("replies doubled", lambda story: tell(story, "Hello")),
        ("replies doubled", lambda story: [tell(story, "Anything else?") for _ in range(2)]),
        ("replies lost", lambda story: (story.sent.pop(2), story.transcript.pop(4))),
    ],
)
def test_the_checker_judges_a_takeover(fault, doctor):
    story, write = taken_over()
    assert not faults([story], [write])
    doctor(story)
    assert fault in faults([story], [write])


def test_the_widget_may_repeat_a_reply_only_on_a_new_connection():
    story = Story(id="w", order="A")
    browser = Browser(None, story, story.sent.append)
    update = {"messages": [{"id": "r0", "role": "ai", "text": DONE}]}
    browser.take(update, None)
    given = browser.take(update, None)
    assert (len(story.sent), story.offered_after_ack, story.gone_on_reload) == (1, [], [])
    browser.take(update, given)
    browser.take({"messages": []}, None)
    assert story.offered_after_ack == story.gone_on_reload == ["r0"]


async def test_a_relay_holds_bytes_in_a_black_hole_and_resets_until_it_is_mended():
    async def echo(reader, writer):
        with closing(writer), suppress(ConnectionError):
            while data := await reader.read(10):
                writer.write(data)

    async def echoed():
        reader, writer = await asyncio.open_connection("127.0.0.1", relay.port)
        with closing(writer):
            writer.write(b"hello")
            return await reader.read(10)

    async with await asyncio.start_server(echo, "127.0.0.1", 0) as server:
        relay = Relay(server.sockets[0].getsockname()[1])
        async with relay.listening():
            relay.black_hole()
            late = asyncio.create_task(echoed())
            assert not (await asyncio.wait([late], timeout=0.05))[0]
            relay.mend()
            assert await late == b"hello"

            relay.on_request = lambda _: relay.reset()
            for _ in ("under way", "new"):
                with pytest.raises(ConnectionResetError):
                    await echoed()
            relay.on_request = lambda _: None
            relay.mend()
            assert await echoed() == b"hello"
