"""One spelling for every way of typing the same thing."""

import unicodedata

from opencc import OpenCC

_SIMPLIFIER = OpenCC("t2s")


def normalise(text: str) -> str:
    """Half-width, lower-case and simplified. For comparing, never for showing."""
    text = unicodedata.normalize("NFKC", text).lower()
    # OpenCC stops at a NUL and raises on a lone surrogate, and customers can send both.
    return text if text.isascii() else str(_SIMPLIFIER.convert(_encodable(text)))


def _encodable(text: str) -> str:
    return text.replace("\0", " ").encode(errors="replace").decode()


def ascii_digits(text: str) -> str:
    """Arabic's digits, and any other script's, as 0 to 9."""
    return text if text.isascii() else "".join(str(int(it)) if it.isdecimal() else it for it in text)
