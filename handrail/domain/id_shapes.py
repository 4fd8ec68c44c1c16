"""Ids of the shape that a pack declares. A loose shape, such as six letters or digits, also fits words."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

# For each letter, those that seldom or never come next in an English word.
_SELDOM = (
    "b:fgkqwxz c:bfgjmpvwx d:kqxz f:bcghjkmnpqvwxz g:cjkqvxz h:cgjkqvxz j:bcdfghjklmnpqrstvwxyz k:cjqvxz "
    "l:jqxz m:cdgjkqvxz p:cgjkqvxz q:abcdefghjklmnopqrstvwxyz r:jqxz s:jvxz t:jkqvx "
    "v:bcdfghjklmnpqrstvwxz w:cgjmpqvwxz x:bdfgjklmnqrsvwxz y:hjkqvxy z:bcdfgjkmnpqrstvwx"
)
_SELDOM_AFTER = {entry[0]: entry[2:] for entry in _SELDOM.split()}


@lru_cache(maxsize=64)
def compiled(shape: str) -> re.Pattern[str]:
    """Finds the shape as a token of its own, and not inside an address, a price or a longer word."""
    body = shape.removeprefix("^").removesuffix("$")
    return re.compile(
        rf"(?<![a-z0-9@_])(?<![a-z0-9]-)(?:{body})(?![a-z0-9@_]|[-.]\d)", re.IGNORECASE | re.ASCII
    )


def find(shape: str, text: str) -> Iterator[re.Match[str]]:
    return (match for match in compiled(shape).finditer(text) if match[0])


def as_issued(shape: str, typed: str) -> str:
    """The id in the letter case that the shape asks for."""
    return next((it for it in (typed, typed.upper(), typed.lower()) if re.fullmatch(shape, it)), typed)


def may_be_word(token: str) -> bool:
    """Of a lower-case token. `cancel` may be, and `g72nsf` and `qxkrtb` are not."""
    return token.isalpha() and not any(b in _SELDOM_AFTER.get(a, "") for a, b in pairwise(token))
