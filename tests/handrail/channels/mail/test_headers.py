"""Who wrote a mail, whether it is answered at all, and the headers of the answer."""

import base64
from email import message_from_bytes
from email.policy import default

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from handrail.channels.mail.reading import Bounce, Ignored, Letter, read_mail
from handrail.channels.mail.writing import write_letter

ANN = "From: Ann Lee <ann@example.co.uk>"
PASS = "Authentication-Results: mx.shop.test; dmarc=pass header.from=example.co.uk"


def read(*headers, body="Hello"):
    raw = "\r\n".join([*headers, "", body]).encode("utf-8", "surrogateescape")
    return read_mail(raw, "Help@shop.test", "MX.shop.test")


@pytest.mark.parametrize(
    ("results", "believed"),
    [
        (  # Gmail
            "\r\n dkim=pass header.i=@example.co.uk header.s=a header.b=x/Y+=;\r\n spf=pass (shop.test:"
            " domain of ann@example.co.uk designates 192.0.2.1 as permitted sender)"
            ' smtp.mailfrom="a+b=c@example.co.uk";\r\n dmarc=pass (p=NONE) header.from=Example.co.uk',
            True,
        ),
        (  # Fastmail
            "dkim=pass (2048-bit rsa key) header.d=mail.example.co.uk x-bits=2048; x-cm=none score=0;"
            " dmarc=none (p=none,d=none) header.from=example.co.uk; x-return-mx=pass smtp_org.domain=a.b",
            True,
        ),
        ('dkim=none; spf=pass ("mx: domain of a@b (c)") smtp.mailfrom=ann@example.co.uk', True),  # rspamd
        ("dmarc=pass(p=none) header.from=example.co.uk", True),
        ("none", False),
        ("dmarc=pass", False),
        ("dmarc=pass header.from=other.co.uk", False),
        ("dmarc=bestguesspass header.from=example.co.uk", False),
        ("dkim=pass header.d=other.co.uk header.i=@example.co.uk", False),
        ("dkim=pass header.d=co.uk", False),
        ("dkim=pass header.d=example.co.uk.other.test", False),
        ("dkim=fail header.d=example.co.uk; dkim=pass header.d=other.test", False),
        ("dkim=pass header.d=mail.example.co.uk; dmarc=fail header.from=example.co.uk", False),
        ("spf=pass smtp.helo=example.co.uk", False),
        ('spf=pass smtp.mailfrom="a@example.co.uk"@other.test', False),
        ('spf=pass smtp.mailfrom="; dmarc=pass header.from=example.co.uk ;"@other.test', False),
        ("spf=none (a (b) \\); dmarc=pass header.from=example.co.uk ; c)", False),
        ('spf=none (domain of "); dmarc=pass header.from=example.co.uk ("@other.test)', False),
        ("spf=none =?utf-8?q?=3B_dmarc=3Dpass_header.from=3Dexample.co.uk?=", False),
    ],
)
def test_only_an_aligned_pass_vouches_for_a_sender(results, believed):
    assert read(f"Authentication-Results: mx.shop.test; {results}", ANN).authenticated is believed


def test_only_our_own_servers_topmost_results_are_believed():
    assert read(PASS, ANN).authenticated
    assert not read_mail(f"{PASS}\n{ANN}\n\n".encode(), "help@shop.test", None).authenticated
    for above in (
        "mx.shop.test; none",
        "mx.shop.test.other.test; dmarc=pass header.from=example.co.uk",
        "(mx.shop.test) other.test; dmarc=pass header.from=example.co.uk",
        "spf=pass smtp.mailfrom=example.co.uk; dmarc=pass action=none header.from=example.co.uk",  # Microsoft
    ):
        assert not read(f"Authentication-Results: {above}", PASS, ANN).authenticated
    assert not read(f"ARC-{PASS}", ANN).authenticated
    assert not read(PASS, "From : eve@other.test", ANN).authenticated


@pytest.mark.parametrize(
    ("written", "sender"),
    [
        ("ANN@Example.CO.UK (Ann)", ("ann@example.co.uk", "", True)),
        ('"Lee, Ann"<ann@example.co.uk>', ("ann@example.co.uk", "Lee, Ann", True)),
        ("Lee, Ann <ann@example.co.uk>", ("ann@example.co.uk", "Lee, Ann", True)),
        ("ann@example.co.uk <ann@example.co.uk>", ("ann@example.co.uk", "", True)),
        ('"=?gb2312?B?zfWGtA==?=" <ann@example.co.uk>', ("ann@example.co.uk", "王喆", True)),
        ("Zoë <zoe@Bücher.example>", ("zoe@xn--bcher-kva.example", "Zoë", False)),
        ("=?utf-8?q?A=0D=0ABcc:_b?= <ann@example.co.uk>", ("ann@example.co.uk", "A Bcc: b", True)),
        ('"Ann <ann@example.co.uk>" <eve@other.test>', ("eve@other.test", "", False)),
        ("=?utf-8?q?=3Cann=40example.co.uk=3E?= <eve@other.test>", ("eve@other.test", "", False)),
        ("eve@other.test <ann@example.co.uk>", ("ann@example.co.uk", "", False)),
        ("ann@exаmple.co.uk", ("ann@xn--exmple-4nf.co.uk", "", False)),
        ("eve@other.test, Ann <ann@example.co.uk>", None),
        ("<eve@other.test> <ann@example.co.uk>", None),
        ("eve@other.test\r\nFROM: ann@example.co.uk", None),
        ("=?utf-8?q?ann?=@example.co.uk", None),
        ("ann@example.co.uk@other.test", None),
        ("", None),
    ],
)
def test_a_mail_has_one_sender_or_none(written, sender):
    it = read(PASS, f"From: {written}")
    assert (None if isinstance(it, Ignored) else (it.address, it.name, it.authenticated)) == sender


@pytest.mark.parametrize(
    ("written", "subject"),
    [
        ("=?utf-8?b?6YCA6A==?=\r\n =?utf-8?b?tKc=?= A1001", "退货 A1001"),
        ("Rücksendung =?iso-8859-1?q?f=FCr?= 包", "Rücksendung für 包"),
        ("退货".encode("gbk").decode("ascii", "surrogateescape"), "退货"),
        ("=?x-unknown?q?a=E2=80=A8b?=", "a b"),
        ("=?utf-8?b?A?=", "=?utf-8?b?A?="),
    ],
)
def test_a_subject_is_read_in_any_charset(written, subject):
    assert read(ANN, f"Subject: {written}", "Content-Type: text/plain; charset=gbk").subject == subject


def test_a_letter_has_its_thread_and_an_id_that_is_the_same_each_time():
    thread = " ".join(f"<{n}@x>" for n in range(500))
    it = read(ANN, "Message-Id:\r\n <A@b>", "In-Reply-To: <499@x> (Shop's mail)", f"References: {thread}")
    assert (it.id, it.in_reply_to, len(it.references)) == ("<A@b>", "<499@x>", 50)
    assert (it.references[0], it.references[-1]) == ("<0@x>", "<499@x>")
    assert read(ANN).id == read(ANN).id != read(ANN, body="Bye").id


@pytest.mark.parametrize(
    ("header", "cause"),
    [
        ("Auto-Submitted: auto-replied (vacation)", "automatic"),
        ("Precedence: auto_reply", "automatic"),
        ("X-Autoreply: yes", "automatic"),
        ("X-QQ-AUTO-REPLY: true", "automatic"),
        ("X-MS-Exchange-Generated-Message-Source: Mailbox Rules Agent", "automatic"),
        ("Return-Path: <>", "automatic"),
        ("Subject: Automatic reply: Your return", "automatic"),
        ("Subject: 自动回复：退货", "automatic"),
        ("Precedence: Bulk", "list"),
        ("List-Id: <news.example.com>", "list"),
        ("Content-Type: multipart/report; report-type=disposition-notification", "receipt"),
        ("From: orders-no_reply@example.com", "no replies"),
        ("From: MAILER-DAEMON@example.com", "mail server"),
        ("From: Shop <HELP@Shop.test>", "our own"),
    ],
)
def test_a_robot_is_not_answered(header, cause):
    assert cause in read(header, *([] if header.startswith("From") else [ANN]), body="Yes").cause


def test_a_person_is_no_robot_for_what_their_mail_program_adds():
    it = read(
        "From: bruno.reply@example.com",
        "Auto-Submitted: No (a person)",
        "X-Auto-Response-Suppress: DR, OOF, AutoReply",
        "X-MS-Exchange-Inbox-Rules-Loop: info@shop.test",
        "Disposition-Notification-To: bruno.reply@example.com",
        "Precedence: first-class",
        "Subject: Re: Automatic reply: Undeliverable",
        body="Your mail had\nMessage-ID: <ours@shop.test>",
    )
    assert isinstance(it, Letter)


def report(action, kind="message/rfc822"):
    return read(
        "From: Mail Delivery System <mailer-daemon@example.com>",
        "Message-ID: <theirs@example.com>",
        "Content-Type: multipart/report; report-type=delivery-status; boundary=b",
        body="--b\n\nSorry.\n--b\nContent-Type: message/delivery-status\n\nReporting-MTA: dns; a\n\n"
        f"Final-Recipient: rfc822; ann@example.com\nAction: {action}\nStatus: 5.1.1\n\n"
        f"--b\nContent-Type: {kind}\n\nIn-Reply-To: <hers@x>\nMessage-ID:\n <ours@shop.test>\n\nHi\n--b--",
    )


def test_a_bounce_names_the_mail_that_failed_and_a_delay_is_none():
    bounce = Bounce("<ours@shop.test>", "the mail came back: there is no such address (5.1.1)")
    assert report("failed") == report("Failed", "text/rfc822-headers") == bounce
    assert isinstance(report("delayed"), Ignored)
    assert isinstance(report("relayed"), Ignored)
    copy = "10.5.1.2 said: 550 5.1.1 unknown\n--- Below is a copy.\n\nMessage-Id: <ours@shop.test>\n"
    assert read("From: MAILER-DAEMON", "Return-Path: <>", "Subject: failure notice", body=copy) == bounce
    assert read("From: PostMaster@qq.com", "Subject: 来自qq.com的退信", body=copy) == bounce
    assert read("From: a@b.test", "X-Failed-Recipients: ann@example.com", body=copy) == bounce
    warning = read("From: mailer-daemon@b.test", "Subject: Warning: message 1a delayed 24 hours", body=copy)
    assert isinstance(warning, Ignored)
    assert isinstance(read("From: mailer-daemon@b.test", "In-Reply-To: <ours@shop.test>"), Ignored)


NAMES = b"From Subject Content-Type Content-Transfer-Encoding Authentication-Results References Action"
PIECES = (
    b"( ) \" \\ < > @ , ; : = * ' . =? ?= ?b? ?q? =?utf-8?q? =?idna?q?a?= =?rot13?q?a?= "
    b"\xff \x00 \\u a@b.c \\ud800 "
    b"mx; dkim=pass header.d= multipart/report; multipart/mixed; message/rfc822 message/delivery-status "
    b"text/plain; boundary=b charset= charset*= name* utf-16 base64 x-uuencode postmaster@b.c"
)
VALUES = st.lists(st.sampled_from([*PIECES.split(), b" ", b"\r", b"\n ", b"\n\n--b\n"]), max_size=9)
HEADERS = st.builds(lambda name, it: name + b": " + b"".join(it), st.sampled_from(NAMES.split()), VALUES)


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.lists(HEADERS | st.binary(max_size=20) | st.just(b"From: a@b.c"), max_size=8).map(b"\n".join))
@example(b"From: a@b.c\n" + b"Content-Type: message/rfc822\n\n" * 1100)
@example(b"From: a@b.c\nContent-Type: text/plain; " + b"(" * 3000)
@example(b"From: a@b.c\nContent-Type: text/plain; name*")
@example(b"From: a@b.c\nContent-Type: text/plain; charset*=a\x00b''x")
@example(b"From: a@b.c\nContent-Type: text/plain; a*=1; a*0=2")
def test_any_bytes_give_one_of_the_three_results(raw):
    it = read_mail(raw, "help@shop.test", "mx")
    assert isinstance(it, Letter | Bounce | Ignored)
    if isinstance(it, Letter):
        answer = written(to=it.address, subject=it.subject, greeting=it.name, references=it.references)
        assert answer["To"] == it.address


def written(**changes):
    """The letter as its recipient's program reads it."""
    fields = {
        "own_address": "help@shop.test",
        "own_name": "Shop, 店",
        "to": "ann@example.com",
        "subject": "My order",
        "message_id": "<ours@shop.test>",
        "in_reply_to": "<hers@example.com>",
        "references": [],
        "greeting": "Hello Ann,",
        "text": "Which one?\n1. <b>Mug</b>\n2. Cup\n\nSee https://shop.test/a?b=1&c=2.",
        "closing": "Kind regards,\nShop",
        "language": "en",
        "automatic": True,
    }
    return message_from_bytes(write_letter(**fields | changes).as_bytes(), policy=default)


def test_a_letter_reads_as_one_in_text_and_html():
    mail = written()
    text, page = (part.get_content().replace("\r", "") for part in mail.iter_parts())
    assert text.startswith("Hello Ann,\n\nWhich one?\n1. <b>Mug</b>\n")
    assert text.endswith("\n\nKind regards,\nShop\n")
    assert "<br>\n1. &lt;b&gt;Mug&lt;/b&gt;<br>\n2. Cup</p>" in page
    assert '<a href="https://shop.test/a?b=1&amp;c=2" dir="ltr">' in page
    assert (mail["Subject"], mail["From"].addresses[0].display_name) == ("Re: My order", "Shop, 店")
    assert written(subject="RE: My order")["Subject"] == "RE: My order"
    assert 'dir="rtl"' in written(language="ar").get_body(["html"]).get_content()
    assert "automatic" in read_mail(mail.as_bytes(), "another@shop.test", None).cause
    assert "Auto-Submitted" not in written(automatic=False)


@pytest.mark.parametrize("end", ["\r\n", "\n", "\r", "\u2028", "\x85"])
def test_a_customers_text_adds_no_header(end):
    plain = f"a{end}Bcc: eve@other.test"
    for text in (plain, f"=?utf-8?b?{base64.b64encode(plain.encode()).decode()}?=", "长" * 90 + plain):
        mail = written(subject=text, greeting=text, text=text, own_name=text, references=[f"<{text}>"])
        assert mail.keys() == written().keys()
        assert mail["Subject"] == "Re: " + text.replace(end, " ")
        with pytest.raises(ValueError, match="recipient"):
            written(to=f"ann@example.com{text}")


def test_references_stay_bounded_and_a_long_id_stays_whole():
    long = f"<{'A' * 90}@outlook.test>"
    mail = written(in_reply_to=long, references=[f"<{n}@x>" for n in range(500)])
    raw = dict(mail.raw_items())
    assert raw["In-Reply-To"] == long
    assert raw["References"].split() == ["<0@x>", *(f"<{n}@x>" for n in range(482, 500)), long]
