"""The values of a mail's headers, which anyone may have written.

They are read from the raw header. The standard parser decodes encoded words wherever it meets them, even in
an address or a Message-ID, and so would read something other than what the receiving server checked.
"""

import re
from email.errors import HeaderParseError
from email.header import decode_header
from email.message import Message

from w3lib.encoding import resolve_encoding

LONGEST = 1000  # of a name or a subject, before it is decoded
MESSAGE_ID = re.compile(r"<[!-;=?-~]{1,900}>")
# Whatever could end a line, or turn the words after it around.
_UNSEEN = re.compile(r"[\s\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]+")


def values(mail: Message, name: str) -> list[str]:
    """Every header of that name from the top down, unfolded. One that is not ASCII is read as UTF-8."""
    return [each.decode("utf-8", "replace") for each in raw_values(mail, name)]


def raw_values(mail: Message, name: str) -> list[bytes]:
    found = (value for key, value in mail.raw_items() if key.lower() == name)
    return [b" ".join(str(value).encode("utf-8", "surrogateescape").split()) for value in found]


def value(mail: Message, name: str) -> str:
    return next(iter(values(mail, name)), "")


def message_ids(text: str) -> list[str]:
    """With their angle brackets, which some programs leave out."""
    return MESSAGE_ID.findall(
        text if "<" in text else " ".join(f"<{it}>" for it in text.split() if "@" in it)
    )


def words(raw: bytes, charset: str = "utf-8") -> str:
    """A name or a subject as its writer saw it. `charset` is that of the bytes outside encoded words."""
    try:
        pieces = decode_header(raw[:LONGEST].decode(charset, "replace"))
        return one_line("".join(_piece(data, label) for data, label in pieces))
    except (HeaderParseError, LookupError, ValueError):
        return one_line(raw[:LONGEST].decode("utf-8", "replace"))


def _piece(data: str | bytes, label: str | None) -> str:
    if isinstance(data, str):
        return data
    if label is None:
        return data.decode("raw-unicode-escape")  # which is how `decode_header` hands plain text back
    # Mail programs use a charset's name as browsers do: gb2312 stands for all of GB 18030.
    return data.decode(resolve_encoding(label.partition("*")[0]) or "utf-8", "replace")


def one_line(text: str) -> str:
    return _UNSEEN.sub(" ", text).strip()
