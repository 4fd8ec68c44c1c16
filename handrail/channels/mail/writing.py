"""A letter of ours, in text and HTML."""

import html
import re
from collections.abc import Sequence
from datetime import UTC, datetime
from email.header import Header
from email.message import EmailMessage
from email.policy import SMTP, Policy
from email.utils import format_datetime, formataddr

from handrail.channels.mail.fields import MESSAGE_ID, one_line
from handrail.channels.mail.senders import plain_address
from handrail.domain.languages import cldr

MOST_REFERENCES = 20
LONGEST_SUBJECT = 200
_PAIR = r"\([\w-]*\)"
_URL = re.compile(rf"(https?://(?:[\w.~:/?#@!$&*+,;=%-]|{_PAIR})*(?:[\w/=#-]|{_PAIR}))", re.ASCII)


class _Written(str):
    """A header that goes out as the lines given.

    The standard writer decodes any encoded word in a value, line breaks and all, and breaks a long
    Message-ID into encoded words, which no mail program can thread by.
    """

    name: str
    lines: Sequence[str]

    def fold(self, *, policy: Policy) -> str:
        return f"{self.name}: " + f"{policy.linesep} ".join(self.lines) + policy.linesep


def write_letter(
    *,
    own_address: str,
    own_name: str,
    to: str,
    subject: str,
    message_id: str,
    in_reply_to: str | None,
    references: Sequence[str],
    greeting: str,
    text: str,
    closing: str,
    language: str,
    automatic: bool,
) -> EmailMessage:
    """`subject` and `references` are those of the mail that it answers. The text lists its own choices.

    `automatic` says that no person wrote it. Raises ValueError for a bad address or `message_id`.
    """
    sender, recipient = plain_address(own_address), plain_address(to)
    if not sender or not recipient:
        raise ValueError(f"a letter's {'recipient' if sender else 'sender'} is not a mail address")
    if not MESSAGE_ID.fullmatch(message_id):
        raise ValueError("a letter's Message-ID must be ASCII between angle brackets")
    mail = EmailMessage(SMTP)
    _set(mail, "From", [formataddr((one_line(own_name), sender))])
    _set(mail, "To", [recipient])
    _set_subject(mail, subject, bool(in_reply_to))
    mail["Date"] = format_datetime(datetime.now(UTC))
    _set(mail, "Message-ID", [message_id])
    if in_reply_to and MESSAGE_ID.fullmatch(in_reply_to):
        _set(mail, "In-Reply-To", [in_reply_to])
    if thread := list(dict.fromkeys(filter(MESSAGE_ID.fullmatch, [*references, in_reply_to or ""]))):
        _set(mail, "References", thread[:1] + thread[1:][1 - MOST_REFERENCES :])
    if automatic:
        mail["Auto-Submitted"] = "auto-replied"
        mail["X-Auto-Response-Suppress"] = "OOF, AutoReply, RN, NRN"  # "All" would stop bounces too
    whole = "\n\n".join(filter(None, [one_line(greeting), text.strip(), closing.strip()]))
    mail.set_content(whole, cte="quoted-printable")
    mail.add_alternative(_page(whole, language), subtype="html", cte="quoted-printable")
    _set(mail, "Content-Language", [one_line(language)])
    return mail


def _set(mail: EmailMessage, name: str, lines: Sequence[str], meaning: str | None = None) -> None:
    header = _Written(meaning or " ".join(lines))
    header.name, header.lines = name, lines
    mail[name] = header


def _set_subject(mail: EmailMessage, subject: str, reply: bool) -> None:
    subject = one_line(subject)[:LONGEST_SUBJECT].strip()
    if reply and not subject.lower().startswith("re:"):
        subject = f"Re: {subject}".strip()
    plain = subject.isascii() and "=?" not in subject
    encoded = [subject] if plain else Header(subject, "utf-8", header_name="Subject").encode().split()
    _set(mail, "Subject", encoded, subject)


def _page(text: str, language: str) -> str:
    paragraphs = (
        "<p>" + "<br>\n".join(_line(line) for line in paragraph.splitlines()) + "</p>\n"
        for paragraph in text.split("\n\n")
    )
    # Web mail drops <html> and <body>, so the direction is on an element of our own.
    return (
        '<!doctype html>\n<html><head><meta charset="utf-8"></head><body>\n'
        f'<div lang="{html.escape(language)}" dir="{cldr(language).text_direction}">\n'
        f"{''.join(paragraphs)}</div>\n</body></html>\n"
    )


def _line(text: str) -> str:
    pieces = [html.escape(piece) for piece in _URL.split(text.lstrip(" "))]
    indent = "&nbsp;" * (len(text) - len(text.lstrip(" ")))
    return indent + "".join(
        f'<a href="{each}" dir="ltr">{each}</a>' if n % 2 else each for n, each in enumerate(pieces)
    )
