"""What a mail's writer typed and attached, whatever program sent it."""

from collections.abc import Sequence
from dataclasses import dataclass
from email.message import EmailMessage

import lxml.html
import webencodings

from handrail.language.understanding.quotes import own_words


@dataclass(frozen=True)
class File:
    name: str
    type: str
    data: bytes


@dataclass(frozen=True)
class Body:
    text: str  # the new text only
    files: list[File]
    trouble: str | None  # why staff must read it
    whole: str  # all of it as plain text, for staff


def read_body(mail: EmailMessage, sender_name: str, earlier: Sequence[str] = ()) -> Body:
    """`earlier` has the plain text of the thread's last few mails, in any order: the `whole` of each of
    this sender's, and the text part of each of ours. It is empty for the first mail of a conversation.

    The subject is read here too, and is in `text` where it counts.
    """
    whole = ""
    if part := mail.get_body(("plain", "html")):
        data = part.get_payload(decode=True)
        assert isinstance(data, bytes)
        whole = webencodings.decode(data, webencodings.lookup(part.get_content_charset("utf-8")) or "utf-8")[
            0
        ]
        if part.get_content_subtype() == "html" and whole.strip():
            whole = lxml.html.fromstring(
                whole.encode(), parser=lxml.html.HTMLParser(encoding="utf-8")
            ).text_content()
    files = [
        File(it.get_filename() or "", it.get_content_type(), data)
        for it in mail.walk()
        if it.is_attachment() and isinstance(data := it.get_payload(decode=True), bytes)
    ]
    return Body(own_words(whole), files, None, whole)
