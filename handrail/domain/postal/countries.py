"""What each country's addresses need, and how they are written. The rules are Google's, in `i18naddress`."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

import i18naddress
from babel import Locale

HAN = re.compile(r"[\u3400-\u9fff]")
# Countries that a region and a postcode give away, when the address does not name one.
TELLING = ("US", "CA", "GB", "AU")
_NEEDS = {"street_address": "line1", "city": "city", "country_area": "region", "postal_code": "postcode"}
_ALIASES = {
    "GB": ["UK", "U.K", "England", "Scotland", "Wales", "Northern Ireland", "Great Britain"],
    "US": ["USA", "U.S.A", "U.S", "United States of America"],
    "HK": ["Hong Kong", "香港"],
    "MO": ["Macau", "Macao", "澳门"],
}


@cache
def rules(country: str) -> Any:
    """None if there is no such country."""
    try:
        return i18naddress.get_validation_rules({"country_code": country}) if country in _codes() else None
    except ValueError:
        return None


@cache
def _codes() -> frozenset[str]:
    return frozenset(filter(str.isalpha, map(str, Locale("en").territories)))


@cache
def _names() -> dict[str, str]:
    names = {
        name.casefold(): code
        for language in ("de", "es", "fr", "zh", "en")
        for code, name in Locale(language).territories.items()
        if code in _codes()
    }
    return names | {name.casefold(): code for code, aliases in _ALIASES.items() for name in aliases}


def code_of(name: str) -> str | None:
    """A country's code, from its name or its code."""
    return _names().get(name.casefold().rstrip(".")) or (name.upper() if rules(name.upper()) else None)


def as_named_in(text: str, country: str) -> str:
    """The words by which a text names this country, if it does."""
    names = [re.escape(name) for name, code in _names().items() if code == country]
    names = sorted([*names, f"(?-i:{re.escape(country)})$"], key=len, reverse=True)
    found = re.search(rf"(?<![a-z])(?:{'|'.join(names)})(?![a-z])", text, re.I)
    return found[0] if found else ""


@cache
def regions(country: str) -> frozenset[str]:
    return frozenset(it.casefold() for pair in rules(country).country_area_choices for it in pair)


def is_postcode(text: str, country: str) -> bool:
    return any(it.fullmatch(text.upper()) for it in rules(country).postal_code_matchers[:1])


def postcode_first(country: str) -> bool:
    return bool(re.search("%Z.{0,2}%C", rules(country).address_format))


def likely(usual: Sequence[str]) -> list[str]:
    """Where an address in Latin letters may be."""
    return [it for it in dict.fromkeys([*usual, *TELLING]) if it != "CN" and rules(it)]


def shown_by(fields: Mapping[str, str], usual: Sequence[str]) -> str:
    """The country that the other fields leave no doubt of, or ""."""
    region, postcode = fields["region"].casefold(), fields["postcode"]
    if HAN.search(region) and any(it.startswith(region) for it in regions("CN")):
        return "CN"
    for country in likely(usual):
        coded, placed = is_postcode(postcode, country), region in regions(country)
        lettered = bool(re.search("[A-Za-z]", postcode))
        if (coded and (placed or lettered)) or (country in usual and coded and not regions(country)):
            return country
    return ""


def missing(fields: Mapping[str, str], usual: Sequence[str], text: str) -> list[str]:
    country = fields["country"]
    if not country and HAN.search(text):
        country = "CN"
    elif not country:
        region = fields["region"].casefold()
        fitting = [it for it in likely(usual) if not region or region in regions(it)]
        fitting = [it for it in fitting if not fields["postcode"] or is_postcode(fields["postcode"], it)]
        if fields["city"] and f"{fields['postcode']} {fields['city']}" in text and fields["postcode"]:
            fitting = []  # many countries put the postcode first
        if not fitting:
            return [it for it in ("line1", "city", "country") if not fields[it]]
        country = fitting[0]
    known = rules(country)
    needed = [ours for theirs, ours in _NEEDS.items() if known and theirs in known.required_fields]
    if country == "CN":  # couriers there do without the postcode
        needed.remove("postcode")
    wrong = (
        "postcode" in needed and known.postal_code_matchers and not is_postcode(fields["postcode"], country)
    )
    return [it for it in needed or ("line1", "city") if not fields[it] or (it == "postcode" and wrong)]


def written(fields: Mapping[str, str], country_name: str) -> str:
    """Every field on one line. The country is there only if it was named."""
    name, phone, line1, line2, city, region, postcode = (
        fields[it] for it in ("name", "phone", "line1", "line2", "city", "region", "postcode")
    )
    if HAN.search(line1 + city):
        gap = " " if line2.isascii() or not line2[0].isdigit() else ""
        place = f"{country_name}{region}{city if city != region else ''}{line1}{gap}{line2}".strip()
        return " ".join(filter(None, [name, phone, place, postcode]))
    if rules(fields["country"]) and postcode_first(fields["country"]):
        town = [f"{postcode} {city}", region]
    else:
        town = [city, f"{region} {postcode}"] if region else [f"{city} {postcode}"]
    return ", ".join(filter(None, map(str.strip, [name, line1, line2, *town, country_name, phone])))
