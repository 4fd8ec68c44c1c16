"""What every reader of a knowledge file shares."""

import io
from typing import NamedTuple

from handrail.errors import Problem

MAX_ROWS = 100_000
MAX_UNPACKED_BYTES = 100_000_000


class Row(NamedTuple):
    id: str
    question: str
    answer: str
    source: str
    excerpt: bool = False
    url: str | None = None
    withdrawn: bool = False  # so it is no mistake if its id is left with no answer, or with no question
    language: str = ""  # as its column or its file's name gives it


def decode(data: bytes, name: str) -> str:
    """Other encodings are refused, because a wrong guess would garble answers with no warning."""
    try:
        text = io.TextIOWrapper(io.BytesIO(data), encoding="utf-8-sig").read()
    except UnicodeDecodeError:
        text = None
    if text is None or (text and text.count("\0") > len(text) / 4):  # UTF-16 can pass for UTF-8
        raise Problem(f'{name}: not UTF-8. Save it as UTF-8: in Excel, "CSV UTF-8" or .xlsx.')
    return text.replace("\xa0", " ").replace("\0", "")  # a database's export may pad text with NULs


def with_address(text: str, address: str | None) -> str:
    """A link as plain text. One that leads to a place in the same file, or to a script, is only its text."""
    if not address or not address.lower().startswith(("http://", "https://", "mailto:", "tel:")):
        return text
    address = address.removeprefix("mailto:").removeprefix("tel:")
    if address.rstrip("/") in text:
        return text
    return f"{text} ({address})" if text.strip() else address
