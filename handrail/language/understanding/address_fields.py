"""What a message does to a `postal_address`: it gives one, completes the one that is held, or corrects it."""

import re
from collections.abc import Iterator, Mapping
from functools import cache

from handrail import locales
from handrail.domain import postal
from handrail.domain.base import Json
from handrail.domain.pack import Pack, ValueSlot
from handrail.domain.postal import countries
from handrail.domain.postal.splitting import split
from handrail.language.understanding.addresses import find_addresses, is_talk, one_line
from handrail.language.understanding.amendments import amended, is_filler
from handrail.language.understanding.words import PUNCTUATION, Span, any_of, fold

_IS = r"(?: ?[:=]| (?:is|should be|will be|to)\b|'s\b| ?(?:应该)?(?:[改换][成为到]|是|为|写|叫)|(?= ?\d))"
_LEAD_IN = re.compile(r"(?:(?:it'?s|it is|that'?s|in) |是|在)*")
_TRAILER = re.compile(r"(?:[\s,.;!。]|\b(?:and|please|thanks|instead)\b|谢谢|吧|,? ?(?:\bnot\b|不是).*)+$")
_LINE, _VALUE = re.compile(r" *([^\n]*\S)"), re.compile(r" *([^\n,.;!?。]*[^\s,.;!?。])")
_SWAP = re.compile(
    r"(?:(?:no|sorry|it'?s)[, ]+)*(?P<en>[^,]+),? not (?P<old_en>.+)|不是(?P<old_zh>[^, ]+)[, ]*是(?P<zh>.+)"
)
_DISTRICT, _HOUSE = re.compile(r"\w{1,5}?(?<![小校园])[区县]"), re.compile(r"\d\S* ")
MAX_WORDS = 6


def from_form(pack: Pack, typed: str) -> dict[str, str] | None:
    """The fields, if every line is "label: value" with the labels of the widget's form."""
    labels = {
        fold(pack.wording[f"address_{name}"].of(language)): name
        for name in postal.FIELDS
        for language in locales.section("address_fields")
    }
    lines = [line.partition(":") for line in typed.strip().splitlines()]
    names = [labels.get(fold(label).strip(), "") if colon else "" for label, colon, _ in lines]
    if not all(names) or not {"line1", "city"} <= set(names) or len(set(names)) < len(names):
        return None
    return {name: value.strip() for name, (_, _, value) in zip(names, lines, strict=True)}


@cache
def _field_names() -> tuple[dict[str, str], re.Pattern[str]]:
    names = {word: name for name, words in locales.phrases("address_fields").items() for word in words}
    return names, re.compile(rf"(?P<name>{any_of(names)}){_IS}")


def labelled(text: str) -> Iterator[tuple[str, Span]]:
    """Where a folded text gives a field after its label, as the form does, or after "the recipient is"."""
    names, pattern = _field_names()
    for mark in pattern.finditer(text):
        value = _VALUE.match(text, mark.end()) if mark[0][-1] != ":" else _LINE.match(text, mark.end())
        opening = re.split(r"[\n,.;!?。]|\band\b", text[max(0, mark.start() - 80) : mark.start()])[-1]
        if value and is_filler(opening) and not is_filler(value[1]):  # unlike "which country is it from?"
            yield names.get(mark["name"], ""), value.span(1)


def named(typed: str, verbs: list[str]) -> dict[str, str]:
    """The fields of a message that only names some, as "the recipient is Ann Lee, and the zip is 98402"."""
    text, (names, pattern) = fold(typed), _field_names()
    marks, found = list(pattern.finditer(text)), {}
    if not marks or not is_filler(text[: marks[0].start()]):
        return {}
    for mark, end in zip(marks, [*(it.start() for it in marks[1:]), len(text)], strict=True):
        words = _TRAILER.sub("", re.sub(r"\b(?:the|my|her|his) $", "", text[mark.end() : end]))
        value = typed[mark.end() : mark.end() + len(words)].strip(PUNCTUATION)
        name = names.get(mark["name"].replace("-", " "), "")
        if (
            not name
            or not _is_value(value, verbs)
            or (name in ("phone", "postcode") and not re.search(r"\d", value))
        ):
            return {}
        found[name] = value
    return found


def _is_value(typed: str, verbs: list[str]) -> bool:
    text = fold(typed)
    talk = is_filler(text) or is_talk(typed, text, verbs)
    return len(text.split()) <= MAX_WORDS and not talk


def completed(held: Json, slot: ValueSlot, typed: str, verbs: list[str]) -> Json | None:
    """The address with the answer to "what is the city?", if the message is no more than that."""
    lead = _LEAD_IN.match(fold(typed))
    typed, missing = typed[lead.end() if lead else 0 :].strip(PUNCTUATION), held["missing"]
    if not (missing and held["fields"]["line1"] and _is_value(typed, verbs)):
        return None
    usual = [*filter(countries.rules, [held["fields"]["country"]]), *slot.countries]
    found = split(typed, usual, has_street=False)
    if found.keys() & {"line1", "line2"} or re.search(r"\d", found.get("city", "")):
        if missing != ["postcode"] or len(typed.split()) > 2:
            return None
        found = {"postcode": typed}
    elif len(found) == 1 and not found.keys() & {*missing, "country", "phone", "postcode"}:
        # New York is a state, but not when the city was asked for.
        found = {next((it for it in missing if it != "postcode"), "city"): typed}
    return postal.changed(held, found, slot.countries)


def corrected(held: Json, slot: ValueSlot, typed: str, region: str) -> Json | None:
    """As by "Apt 7, not 5". Only the field that holds what changed is touched."""
    if swap := _SWAP.fullmatch(fold(typed).rstrip(PUNCTUATION)):  # "Olympia, not Seattle"
        side = "en" if swap["en"] else "zh"
        new = typed[slice(*swap.span(side))]
        for name, old in held["fields"].items():
            if fold(old) == swap[f"old_{side}"] and _is_value(new, []):
                return postal.changed(held, {name: new}, slot.countries)
    if not held["text"] or not (text := amended(held["text"], typed, region)):
        return None
    for name, old in held["fields"].items():
        own = old and amended(old, typed, region)
        if own and (value := postal.changed(held, {name: own}, slot.countries))["text"] == text:
            return value
    return postal.from_text(text, slot.countries)


def given(held: Json, slot: ValueSlot, text: str) -> Json:
    """An address, or a part of one, as it was typed."""
    return with_fields(held, slot, split(text, slot.countries), text)


def with_fields(held: Json, slot: ValueSlot, fields: Mapping[str, str], text: str = "") -> Json:
    """A street with its town is another address. Anything less changes only those fields."""
    whole = fields.get("line1") and (fields.get("city") or fields.get("postcode"))
    if not held["text"] or (whole and held["fields"]["line1"]):
        return postal.from_fields(fields, slot.countries, text)
    for opening in (_DISTRICT, _HOUSE):  # a street that is typed again may leave these out
        street, old = fields.get("line1"), opening.match(held["fields"]["line1"])
        if street and old and not (opening.match(street) or (opening is _HOUSE and re.search(r"\d", street))):
            fields = {**fields, "line1": old[0] + street}
    return postal.changed(held, fields, slot.countries)


def from_words(held: Json, slot: ValueSlot, typed: str, region: str) -> Json | None:
    """Words that are said to be the address. Any with a number and a name will do as its street."""
    if changed := corrected(held, slot, typed, region):
        return changed
    text = fold(typed)
    found = find_addresses(typed, text, asked=True)
    if found and (found[0].whole or not held["text"] or held["missing"] or found[0].span == (0, len(typed))):
        return given(held, slot, found[0].value if found[0].span == (0, len(typed)) else one_line(typed))
    names = _field_names()[0]
    faulted = [*dict.fromkeys(names.get(it) for it in re.findall(any_of(names), text))]
    if held["text"] and faulted and all(faulted):  # "the postcode is wrong" asks for no more than that
        return held | {"missing": faulted}
    plausible = re.search(r"[\d,]", text) and re.search(r"[^\W\d]{3}", text) and not is_talk(typed, text, [])
    return given(held, slot, one_line(typed)) if plausible and not held["fields"]["line1"] else None
