"""The mail channel, against a real Dovecot and a real SMTP server."""

import asyncio
import os
import uuid
from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from unittest.mock import patch

import httpx2
import pytest
from redis.exceptions import RedisError

from handrail.backend.shop import Shop
from handrail.channels.mail import threads
from handrail.channels.mail.reading import read_mail
from handrail.channels.mail.settings import MailSettings
from handrail.errors import Problem
from handrail.store import erasure, footprint
from starter import console
from starter.api.app import create_app
from starter.api.server import listen, serving
from starter.channels.inbound import Inbound
from starter.channels.mail_cursor import Bookmark
from starter.client.rebuilding import rebuild
from starter.stack import rig as rigs
from tests.standins.hosting import eventually, facts, settled, shown
from tests.standins.mailbox import (
    ADDRESS,
    AUTHSERV_ID,
    DOVECOT,
    DROP_AFTER_250,
    DROP_AFTER_DATA,
    Mailbox,
    mail,
)
from tests.support import ADMIN, GATEWAY, TOKENS, until

pytestmark = pytest.mark.skipif(not DOVECOT, reason="Dovecot is not installed")

PHOTO = b"\xff\xd8\xff" + bytes(range(256)) * 400
EMMA = "Emma Stone <emma@example.com>"
QUESTION = "Who pays for return shipping?"


@pytest.fixture
async def quick(servers):
    """One for each test, or a reply that one test left unsent would leave through the next one's server."""
    async with rigs.rig(servers, quiet_seconds={}, **TOKENS) as rig:
        yield rig


@pytest.fixture
def box():
    with Mailbox() as box:
        yield box


@pytest.fixture
def process(quick, box):
    @asynccontextmanager
    async def start(**settings):
        changes = {f"HANDRAIL_EMAIL_{name.upper()}": str(value) for name, value in settings.items()}
        with patch.dict(os.environ, box.env | changes):
            app = create_app(quick.conversations)
            bookmark = Bookmark(quick.conversations, (given := MailSettings()).imap, given.address)
        async with (
            serving(app, listen("127.0.0.1", 0)) as url,
            httpx2.AsyncClient(base_url=url, headers=ADMIN, timeout=30) as client,
        ):
            await until(bookmark.read)
            yield client

    return start


@pytest.fixture
async def staff(process):
    async with process() as client:
        yield client


async def answer(box, message):
    before = len(box.sent)
    box.put(message)
    await eventually(lambda: len(box.sent) > before)
    return box.sent[before]


def conversation_of(sent):
    return threads.origin(str(sent.mail["Message-ID"]).strip()).conversation_id


def stranger():
    return f"{uuid.uuid4().hex[:8]}@example.org"


async def test_a_return_from_request_to_refund_that_nobody_else_can_join(quick, box, staff):
    request = "Hi,\n\nI want to return the bottle because it leaks.\n\nThanks,\nEmma"
    proposal = await answer(box, mail(request, EMMA, "A leaking bottle", Reply_To="thief@example.org"))
    assert "18.50" in proposal.text and proposal.text.startswith("Hello Emma")
    assert proposal.mail["Subject"] == "Re: A leaking bottle"
    cid = conversation_of(proposal)

    third = await answer(box, mail("Yes", "thief@example.org", reply_to=proposal.mail))
    forged = await answer(box, mail("Yes", EMMA, reply_to=proposal.mail, authenticated=False))
    assert len({cid, conversation_of(third), conversation_of(forged)}) == 3
    assert "18.50" not in third.text + forged.text and not await quick.writes(cid)

    quoted = "".join(f"> {line}\n" for line in proposal.text.splitlines())
    yes = f"Yes please, go ahead.\n\nOn Sat, 2 Jan 2027 at 10:00, Shop <{ADDRESS}> wrote:\n{quoted}"
    started = await answer(box, mail(yes, EMMA, reply_to=proposal.mail))
    assert "RET-1001" in started.text
    await settled(staff, cid, 4)

    data = quick.shop_data()
    data["returns"][0]["status"] = "received"
    quick.set_shop_data(data)
    event = {"event_id": "arrived", "name": "return_updated", "key": "RET-1001"}
    await staff.post("/v1/events", json=event, headers=GATEWAY)
    await eventually(lambda: len(box.sent) == 5)
    assert "18.50 USD has been refunded" in box.sent[4].text
    assert proposal.mail["Message-ID"] in box.sent[4].mail["References"]
    assert [each.tool for each in await quick.writes(cid)] == ["start_return", "refund_items"]
    assert [each.recipients for each in box.sent if each is not third] == [["emma@example.com"]] * 4


async def test_a_sender_waits_for_the_shop_and_holds_up_nobody(box, staff):
    with patch.object(Shop, "tools", side_effect=Problem("it is down")):
        box.put(mail("Where is my order?", EMMA))
        other = await answer(box, mail(QUESTION, stranger(), authenticated=False))
        assert other.recipients != ["emma@example.com"]
    await eventually(lambda: len(box.sent) == 2)
    assert (await settled(staff, conversation_of(box.sent[1]), 2))["account"] == "emma"


async def test_backlog_is_left_and_nothing_is_lost_or_doubled(quick, box, process):
    store, senders = quick.conversations.store, [stranger() for _ in range(5)]
    long_ago = datetime.now(UTC) - timedelta(days=30)
    box.put(mail(QUESTION, stranger(), Date=format_datetime(long_ago)), at=long_ago)
    box.put(mail(QUESTION, stranger()))
    deliver, killed = Inbound.letter_came, []

    async def dies_once_on_each_side(self, *letter):
        killed.append(self.id)
        if len(killed) != 1:
            await deliver(self, *letter)
        if len(killed) <= 2:
            raise RedisError

    async with process(), process():
        with patch.object(Inbound, "letter_came", dies_once_on_each_side):
            await answer(box, first := mail(QUESTION, senders[0]))
            await eventually(lambda: len(killed) == 3)
        box.put(first)
        await answer(box, mail(QUESTION, senders[1], Message_ID=first["Message-ID"]))
        await asyncio.sleep(0.5)
        for kind in ("seen", "mail", "noted"):  # all that Redis knows of what has been answered
            for key in await store.redis.keys(store.key(kind, "*")):
                await store.redis.delete(key)
        box.change_uidvalidity(mail(QUESTION, senders[2]))
        await eventually(lambda: len(box.sent) == 3)
        await asyncio.sleep(1)  # its times are whole seconds
    for file in box.root.glob("mail/*/*"):  # as a move to another server may, stamp them all with its time
        os.utime(file)
    box.change_uidvalidity(mail(QUESTION, senders[3]))
    async with process():
        await eventually(lambda: len(box.sent) == 4)
        await answer(box, mail(QUESTION, senders[4]))
    assert [each.recipients for each in box.sent] == [[each] for each in senders]
    assert box.count("UNSEEN") == box.count() == 8


async def test_staff_are_told_while_the_mailbox_cannot_be_read(quick, box, staff):
    async def down():
        return "handrail_mailbox_down 1.0" in (await staff.get("/metrics")).text

    assert not await down()
    box.stop_dovecot()
    await until(down)
    link = await console.login_link(quick.conversations, str(staff.base_url))
    assert "The mailbox cannot be read" in (await staff.get(link, follow_redirects=True)).text
    box.start_dovecot()
    await answer(box, mail(QUESTION, stranger()))
    await until(down, lambda it: not it)


async def test_each_way_that_a_send_ends(box, staff):
    async def ended(cid):
        last = (await settled(staff, cid, 2))["messages"][1]
        return last["status"], (await facts(staff, cid))["parts"][last["id"]][0]["cause"]

    box.faults.append("550 we do not relay")
    box.put(refused := mail(QUESTION, stranger()))
    assert await ended(conversation_for(refused)) == (
        "failed",
        "the SMTP server answered 550 we do not relay",
    )

    box.faults += ["451 try later", DROP_AFTER_250]
    sent = await answer(box, mail(QUESTION, stranger()))
    cid = conversation_of(sent)
    assert await ended(cid) == ("sent", "")
    box.put(BOUNCE.format(id=sent.mail["Message-ID"]).encode())
    await shown(staff, cid, lambda view: view["messages"][1]["status"] == "failed")
    assert "no such address" in (await ended(cid))[1]

    box.faults.append(DROP_AFTER_DATA)
    sent = await answer(box, mail(QUESTION, sender := stranger()))
    cid = conversation_of(sent)
    assert (await ended(cid))[0] == "unknown"
    box.put(mail("Thanks", sender, reply_to=sent.mail))
    await shown(staff, cid, lambda view: view["messages"][1]["status"] == "sent")
    assert [each.mail["Message-ID"] for each in box.sent].count(sent.mail["Message-ID"]) == 1


async def test_a_robot_with_no_headers_is_left_to_staff_and_one_with_them_is_counted(box, process):
    async with process(replies_per_hour=2) as staff:
        box.put(mail("I am away.", robot := stranger(), Auto_Submitted="auto-replied"))
        for _ in range(2):
            await answer(box, mail(QUESTION, robot))
        box.put(third := mail(QUESTION, robot))
        view = await shown(staff, cid := conversation_for(third), lambda view: view["waits"])
        assert "may be a robot" in (await facts(staff, cid))["parts"][view["messages"][1]["id"]][0]["cause"]
        await staff.post(
            f"/v1/conversations/{cid}/replies", json={"message_id": "1", "text": "Are you there?"}
        )
        await eventually(lambda: len(box.sent) == 3)
        assert box.sent[2].text.strip() == "Are you there?" and "Auto-Submitted" not in box.sent[2].mail
        assert "handrail_ignored_mails_total{cause=" in (await staff.get("/metrics")).text


async def test_a_mail_too_large_or_too_long_goes_to_staff_as_one_message(box, process):
    large = mail("The film shows the fault.", stranger())
    large.add_attachment(bytes(60_000), "video", "mp4", filename="fault.mp4")
    long = mail("".join(f"Line {number} of my story goes on.\n" for number in range(300)), stranger())
    async with process(max_bytes=50_000) as staff:
        for message, start, cause in ((large, "The film", "size limit"), (long, "Line 0", "longer than")):
            box.put(message)
            view = await shown(staff, conversation_for(message), lambda view: view["handoff"])
            [written] = [each for each in view["messages"] if each["role"] == "customer"]
            assert start in written["text"] and cause in written["attachments"][0]["name"]


async def test_a_photo_is_kept_for_staff_and_goes_with_its_sender(quick, box, staff):
    message, store = mail("Here is the damage.", sender := stranger()), quick.conversations.store
    message.add_attachment(PHOTO, "image", "jpeg", filename="IMG_1.jpg")
    cid = conversation_of(await answer(box, message))
    [photo] = (await settled(staff, cid, 2))["messages"][0]["attachments"]
    assert (await staff.get(photo["url"])).content == PHOTO
    await erasure.erase(store, await footprint.of(store, f"email:{sender}", "channel"))
    assert not await store.redis.keys(f"*{cid}*")


async def test_a_redis_that_lost_its_data_neither_drops_nor_repeats_a_mail(quick, box, process):
    desk = quick.conversations
    async with process() as staff:
        cid = conversation_of(await answer(box, first := mail(QUESTION, sender := stranger())))
        await settled(staff, cid, 2)
    await desk.store.redis.delete(*await desk.store.redis.keys(desk.store.key("*")))
    box.put(first)
    box.put(meanwhile := mail(QUESTION, stranger()))
    await rebuild(desk, "tester")
    await desk.pause(None)
    async with process() as staff:
        await settled(staff, conversation_for(meanwhile), 2)
        await staff.post(
            f"/v1/conversations/{cid}/replies", json={"message_id": "1", "text": "Anything else?"}
        )
        await eventually(lambda: len(box.sent) == 3)
    assert [each.recipients for each in box.sent] == [[sender], [meanwhile["From"]], [sender]]
    assert "Anything else?" in box.sent[2].text


def conversation_for(message):
    return threads.address_of(read_mail(bytes(message), ADDRESS, AUTHSERV_ID)).conversation_id


BOUNCE = """From: MAILER-DAEMON@mx.shop.example
Subject: Undelivered Mail Returned to Sender
Content-Type: multipart/report; report-type=delivery-status; boundary=b

--b
Content-Type: message/delivery-status

Reporting-MTA: dns; mx.shop.example

Final-Recipient: rfc822; someone@example.org
Action: failed
Status: 5.1.1
Diagnostic-Code: smtp; 550 no such user

--b
Content-Type: text/rfc822-headers

Message-ID: {id}

--b--
"""
