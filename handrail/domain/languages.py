"""Language tags, and which of some languages is nearest to one that is asked for."""

import re
from collections.abc import Collection
from functools import lru_cache
from typing import Annotated

from babel import Locale, UnknownLocaleError
from babel.core import get_global, parse_locale
from pydantic import AfterValidator

from handrail.domain.base import Language

UNNAMED: tuple[Language, ...] = ("zh", "en")  # the languages of a pack that names none
COMMON: Language = "en"  # for a reader whose own language is not on offer
ANY: Language = "und"  # BCP 47's "undetermined": a text that was written once, for every language

_TAG = re.compile(r"[a-z]{2,3}(-[A-Z][a-z]{3})?(-([A-Z]{2}|\d{3}))?")
_WISH = re.compile(r"\s*([A-Za-z]{2,3}(?:[-_][A-Za-z0-9]{1,8})*)\s*(?:;\s*q=([01](?:\.\d*)?))?\s*")


def _checked(tag: str) -> Language:
    if not _TAG.fullmatch(tag):
        raise ValueError(f"{tag!r} is not a language tag, such as en, pt-BR or zh-Hant")
    return tag


LanguageTag = Annotated[str, AfterValidator(_checked)]


@lru_cache(maxsize=512)
def _parts(tag: str) -> tuple[str, str | None, str | None]:
    """Its language, its script and its region. The script is the likely one, if the tag has none."""
    language, *rest = tag.replace("_", "-").split("-")
    language, likely = language.lower(), get_global("likely_subtags")
    script = next((it.title() for it in rest[:1] if len(it) == 4), None)
    region = next((it.upper() for it in rest[:2] if len(it) == 2 or it.isdigit()), None)
    if not script and (full := likely.get(f"{language}_{region}") or likely.get(language)):
        script = parse_locale(full)[2]
    return language, script, region


def script_of(tag: str) -> str | None:
    """Such as Latn, Hans or Jpan."""
    return _parts(tag)[1]


def near(wanted: str | None, among: Collection[Language]) -> Language | None:
    """The best of these for a tag or an Accept-Language, or None if none is the same language."""
    wishes = [(float(it[2] or 1), it[1]) for it in map(_WISH.fullmatch, (wanted or "").split(",")) if it]
    for weight, wish in sorted(wishes, key=lambda it: -it[0]):
        language, script, region = _parts(wish)
        ranks = {
            tag: (has[1] == script, has[2] == region, has[2] is None)
            for tag in among
            if (has := _parts(tag))[0] == language
        }
        if ranks and weight:
            return max(ranks, key=ranks.__getitem__)
    return None


def nearest(wanted: str | None, among: Collection[Language], otherwise: Language | None = None) -> Language:
    """With no near one, English if it is there, and else `otherwise`, or the first."""
    return near(wanted, among) or near(COMMON, among) or otherwise or next(iter(among))


@lru_cache(maxsize=128)
def cldr(language: Language) -> Locale:
    """Babel's data for a language. One that Babel lacks is formatted as English is."""
    for tag in (language, _parts(language)[0]):
        try:
            return Locale.parse(tag, sep="-")
        except (UnknownLocaleError, ValueError):
            continue
    return Locale(COMMON)
