"""The answer to a yes-or-no question. It fills a slot, and is never consent."""

import re
from collections.abc import Collection

from handrail.language.understanding import markers
from handrail.language.understanding.phrasebook import Phrasebook
from handrail.language.understanding.vocabulary import whole
from handrail.language.understanding.words import Span, Unclear, any_of

_PAUSES = re.compile(r"[\s,.!¡~。、،]+")


def answer(text: str, book: Phrasebook) -> bool | None:
    """What the whole text says, if it only says yes or no."""
    said = book.vocabulary("answers").kinds(_PAUSES.sub(" ", text)) if len(text) <= 100 else None
    kinds = set(said or []) - {"filler"}
    return kinds == {"yes"} if len(kinds) == 1 else None


def find_yes_no(
    text: str, nouns: Collection[str], book: Phrasebook, *, asked: bool
) -> tuple[bool, Span] | None:
    """Unasked, the thing must be named, as in "without insurance"."""
    if asked and (said := answer(text, book)) is not None:
        return said, (0, len(text))
    wants, refuses, between, doubts = (
        whole(book.listed("extras", kind)) for kind in ("with", "without", "between", "doubts")
    )
    found = list(re.finditer(rf"(?:(?P<no>{refuses})|{wants})(?: ?{between})? ?{any_of(nouns)}", text))
    if not found or markers.ASKS.search(text) or markers.SUPPOSES.search(text):
        return None
    if (
        re.search(rf"{doubts}[^,.。]*$", text[: found[0].start()])
        or len({bool(it["no"]) for it in found}) > 1
    ):
        raise Unclear("unclear_yes_no")
    return not found[0]["no"], found[0].span()
