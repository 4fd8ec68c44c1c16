"""A pack's own proofs, such as a postcode, in a guest's answer. One may look just like a record's key."""

import re
import unicodedata

from handrail.domain import id_shapes
from handrail.domain.pack import Pack
from handrail.language.understanding import ids
from handrail.language.understanding.identifiers import Found
from handrail.language.understanding.words import Span, any_of, blank, fold


def in_message(pack: Pack, typed: str, text: str, taken: list[Span], *, has_key: bool) -> dict[str, Found]:
    """One that is called by its name comes first. Otherwise it is the last, as the key is asked for first."""
    found: dict[str, Found] = {}
    for name, shape in pack.verify.proofs.items() if pack.verify else ():
        spent = taken + [it.span for it in found.values()]
        fitting = [_found(shape, typed, match) for match in id_shapes.find(shape, blank(text, spent))]
        keys = ids.in_message(pack, typed, text, spent, proving=True)
        named = [it for it in fitting if _is_named(pack, name, text[: it.span[0]])]
        bare = [
            it
            for it in fitting
            if not (text[: it.span[0]].endswith("#") or ids.is_called(pack, text, it))
            and (has_key or [key.span for key in keys] != [it.span])
        ]
        if named or bare:
            found[name] = (named or bare)[-1]
    return found


def _found(shape: str, typed: str, match: re.Match[str]) -> Found:
    written = unicodedata.normalize("NFKC", typed[slice(*match.span())])
    return Found(id_shapes.as_issued(shape, written), match.span())


def _is_named(pack: Pack, name: str, before: str) -> bool:
    words = [
        name.replace("_", " "),
        *(fold(word) for group in pack.synonyms if name in group for word in group),
    ]
    return bool(re.search(rf"{any_of(words)}(?: code| number)?\s*(?:是|为|is)?[ :]*$", before[-60:]))
