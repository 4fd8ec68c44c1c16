"""What a mail is: a person's letter, the bounce of one of ours, or something to leave unanswered."""

import hashlib
import re
from dataclasses import dataclass
from email.headerregistry import BaseHeader, HeaderRegistry
from email.message import EmailMessage
from email.parser import BytesParser
from email.policy import default

from handrail.channels.mail.fields import message_ids, raw_values, value, words
from handrail.channels.mail.robots import Bounce, Ignored, robot
from handrail.channels.mail.senders import plain_address, sender_of

__all__ = ["Bounce", "Ignored", "Letter", "read_mail"]

MOST_REFERENCES = 50
LONGEST_HEADER = 8000  # the standard parser's time grows with the square of a header's length
_LANGUAGE = re.compile(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8}){0,3}(?![\w-])")


@dataclass(frozen=True)
class Letter:
    """Each Message-ID here has its angle brackets."""

    mail: EmailMessage
    id: str  # its Message-ID, or one made from its bytes. The sender chose it, so another may use it too.
    address: str  # in lower case and ASCII
    name: str  # "" if it has none that is fit for a greeting
    authenticated: bool
    subject: str  # on one line
    in_reply_to: str | None
    references: list[str]  # oldest first
    language: str | None  # the tag in Content-Language, which is often just that of the mail program


class _Headers(HeaderRegistry):
    def __call__(self, name: str, value: str) -> BaseHeader:
        """The standard parser raises all kinds of errors on a broken header. Such a one reads as empty."""
        try:
            return super().__call__(name, value[:LONGEST_HEADER])
        except Exception:
            return super().__call__(name, "")


_PARSER = BytesParser(EmailMessage, policy=default.clone(header_factory=_Headers()))


def read_mail(raw: bytes, own_address: str, authserv_id: str | None) -> Letter | Bounce | Ignored:
    """Never raises, whatever the bytes."""
    try:
        return _read(_PARSER.parsebytes(raw), raw, own_address, authserv_id)
    except (RecursionError, LookupError, TypeError, ValueError):
        # Its parts cannot be told apart, but its sender is still owed an answer.
        mail = _PARSER.parsebytes(raw, headersonly=True)
        return _read(mail, raw, own_address, authserv_id)


def _read(
    mail: EmailMessage, raw: bytes, own_address: str, authserv_id: str | None
) -> Letter | Bounce | Ignored:
    sender, subject = sender_of(mail, authserv_id), _subject(mail)
    if found := robot(mail, sender.address if sender else None, subject):
        return found
    if not sender:
        return Ignored("its From is not one address that can be answered")
    if sender.address == plain_address(own_address):
        return Ignored("it is our own mail")
    own_id = message_ids(value(mail, "message-id"))
    references = message_ids(value(mail, "references"))
    language = _LANGUAGE.match(value(mail, "content-language"))
    return Letter(
        mail=mail,
        id=own_id[0] if own_id else f"<{hashlib.sha256(raw).hexdigest()[:32]}@mail.invalid>",
        address=sender.address,
        name=sender.name,
        authenticated=sender.authenticated,
        subject=subject,
        in_reply_to=next(iter(message_ids(value(mail, "in-reply-to"))), None),
        references=references[:1] + references[1:][1 - MOST_REFERENCES :],
        language=language[0] if language else None,
    )


def _subject(mail: EmailMessage) -> str:
    """Older programs write it unencoded, in the charset of the text."""
    charset = next(filter(None, mail.get_charsets()), "utf-8")
    raw = next(iter(raw_values(mail, "subject")), b"")
    return words(raw, charset) if "\ufffd" in value(mail, "subject") else words(raw)
