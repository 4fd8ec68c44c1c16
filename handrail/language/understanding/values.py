"""A slot's value in the customer's words: whole and plausible, or not at all."""

import re
from datetime import date
from zoneinfo import ZoneInfo

from pydantic import JsonValue

from handrail.domain import postal
from handrail.domain.pack import Pack, ValueSlot
from handrail.domain.understanding import Flaw, Scene, SetSlot
from handrail.language.understanding import address_fields, identifiers, mentions
from handrail.language.understanding.addresses import find_addresses, one_line
from handrail.language.understanding.amendments import amended
from handrail.language.understanding.amounts import find_amount
from handrail.language.understanding.dates import find_date
from handrail.language.understanding.names import find_name, is_name
from handrail.language.understanding.numbers import NUMERAL, find_number
from handrail.language.understanding.phrasebook import phrasebook
from handrail.language.understanding.times import find_time
from handrail.language.understanding.words import (
    PUNCTUATION,
    Span,
    Unclear,
    any_of,
    blank,
    fold,
    ruled_out,
    without_inner_stops,
)
from handrail.language.understanding.yes_no import find_yes_no

LONGEST = 4000  # characters read for commands; consent and banned topics are read on all of them
_FLAWS: dict[str, Flaw] = {
    "date": "unclear_date",
    "amount": "unclear_amount",
    "phone": "bad_phone",
    "number": "unclear_number",
    "time": "unclear_time",
    "email": "bad_email",
    "yes_no": "unclear_yes_no",
}
_STICKER = re.compile(r"\[\w{1,10}\]")  # how WeChat sends its emoji
_MASH = re.compile(
    r"[b-df-hj-np-tv-xz]{5,}$|[a-z]*[b-df-hj-np-tv-xz]{7}|.*(?:asdf|sdf|qwer|zxc|hjk|jkl)|(\D\D?)\1{2,}$"
)


def from_words(pack: Pack, scene: Scene, slot_name: str, words: str) -> SetSlot:
    """The value of words that are said to be a slot's, or what is wrong with them."""
    slot, typed = pack.slots[slot_name], words[:LONGEST].strip(PUNCTUATION)
    if not isinstance(slot, ValueSlot):
        raise TypeError(f"slot {slot_name} is a {slot.type}, which is found by description and has no value")
    if not says_something(typed) and slot.type not in ("number", "email", "postal_address"):
        return SetSlot(slot=slot_name, value=None, flaw="no_value")
    if slot.type == "text" or (slot.type == "name" and is_name(typed) and not re.match("[叫姓是]", typed)):
        return SetSlot(slot=slot_name, value=" ".join(typed.split()))
    if slot.type == "postal_address":
        held = postal.of(scene.slots.get(slot_name), slot.countries)
        value = address_fields.from_words(held, slot, typed, pack.region)
        if not value and held["text"] and held["missing"]:  # what they gave before stays
            return SetSlot(slot=slot_name, value=held, flaw="no_value")
        return SetSlot(slot=slot_name, value=value, flaw=None if value else "unclear_address")
    if slot.type == "address":
        address = _address(typed, scene.slots.get(slot_name), pack.region)
        return SetSlot(slot=slot_name, value=address, flaw=None if address else "unclear_address")
    try:
        found = read_value(pack, scene, slot_name, typed, asked=True)
    except Unclear as unclear:
        return SetSlot(slot=slot_name, value=None, flaw=unclear.flaw)
    if not found:
        return SetSlot(slot=slot_name, value=None, flaw=_FLAWS.get(slot.type, "no_value"))
    return SetSlot(slot=slot_name, value=found[0])


def cued(slot: ValueSlot, typed: str) -> re.Match[str] | None:
    """The first of a slot's cues that finds something. One that stops at a full stop reads on past "1.5"."""
    text = fold(typed)
    for cue in slot.cues:
        readings = (re.search(cue, each) for each in (text, without_inner_stops(text)))
        if found := [match for match in readings if match and match.lastindex and match[1]]:
            return max(found, key=lambda match: len(match[1]))
    return None


def says_something(typed: str) -> bool:
    """False for emoji, punctuation and a hand drawn over the keyboard."""
    words = re.findall(r"[^\W_]+", _STICKER.sub(" ", fold(typed)))
    return any(not _MASH.match(word[:40]) for word in words)


def today(pack: Pack, scene: Scene) -> date:
    return scene.now.astimezone(ZoneInfo(pack.timezone)).date()


def read_value(
    pack: Pack, scene: Scene, name: str, typed: str, *, asked: bool
) -> tuple[JsonValue, Span] | None:
    """A value and where it stands. A slot that was `asked` for takes barer answers. May raise `Unclear`."""
    slot, text, held = pack.slots[name], fold(typed), scene.slots.get(name)
    assert isinstance(slot, ValueSlot)
    phones = identifiers.phones(text, pack.region) if slot.type in ("phone", "name", "amount") else []
    everywhere = (0, len(text))
    match slot.type:
        case "phone":
            meant = [phone for phone in phones if not ruled_out(text, phone.span)]
            if not meant and identifiers.tries_phone(text, asked):
                raise Unclear("bad_phone")
            return (meant[-1].value, meant[-1].span) if meant else None
        case "name":
            found = find_name(typed, text, asked=asked, beside_phone=bool(phones))
            return (found, everywhere) if found and says_something(found) else None
        case "date":
            agreed = date.fromisoformat(str(held)) if held else None
            day = find_date(
                text,
                today(pack, scene),
                asked=asked,
                held=agreed,
                past=slot.when == "past",
                region=pack.region if slot.when else "",
            )
            return (day[0].isoformat(), day[1]) if day else None
        case "amount":
            text = blank(text, [phone.span for phone in phones])
            return find_amount(text, asked=asked, currency=slot.currency)
        case "enum":
            return _enum(slot, text)
        case "number":
            return _number(pack, scene, name, text, asked=asked)
        case "time":
            return find_time(text, asked=asked)
        case "email":
            return _email(text)
        case "yes_no":
            book = phrasebook(scene.language, pack)
            return find_yes_no(text, mentions.nouns(pack, name), book, asked=asked and not scene.confirming)
    return None


def _number(pack: Pack, scene: Scene, name: str, text: str, *, asked: bool) -> tuple[int, Span] | None:
    nouns, held = mentions.nouns(pack, name), scene.slots.get(name)
    text = blank(text, [span for _, span in mentions.units(scene, text)])
    found = find_number(text, nouns, bare=False)
    if not found and asked:
        rest = re.sub(r"(?:\bnot|不是) ?\w{1,5}\b", " ", text)  # "4, not 2"
        found = (
            find_number(text, nouns, bare=True)
            if mentions.only_frames(NUMERAL.sub(" ", rest), nouns)
            else None
        )
    # With two agreed, "one more" may be one or three.
    if found and scene.confirming and held != found[0] and re.search(r"\b(?:more|another)\b|[再多]", text):
        raise Unclear("unclear_number")
    if found and held != found[0] and not mentions.counts_for(pack, name, text, found[1], asked=asked):
        raise Unclear("unclear_number")
    return found


def _email(text: str) -> tuple[str, Span] | None:
    meant = [it for it in identifiers.emails(text) if not ruled_out(text, it.span)]
    if not meant and "@" not in text:
        return None
    # Of o'neil@example.com or józef@example.com, only the end would be found.
    cut = meant and re.search(r"[a-z0-9]'$|[À-ɏ@]$", text[: meant[0].span[0]])
    if len({it.value for it in meant}) != 1 or cut or re.search(r"^\.|\.\.|\.@|\.(?:.|\d+)$", meant[0].value):
        raise Unclear("bad_email")
    return meant[0].value, meant[0].span


def _address(typed: str, held: JsonValue, region: str) -> str | None:
    """All of the words, unless they only correct the address that is held."""
    found = find_addresses(typed, fold(typed), asked=True)
    if held and (changed := amended(str(held), typed, region)):
        return changed
    if not any(it.whole or not held for it in found):
        return None
    return found[0].value if found[0].span == (0, len(typed)) else one_line(typed)


def _enum(slot: ValueSlot, text: str) -> tuple[JsonValue, Span] | None:
    keys = {word: key for key, words in slot.values.items() for word in (key, *words)}
    meanings = {re.sub(r"[ -]", "", fold(word)): key for word, key in keys.items()}
    matches = [match for match in re.finditer(any_of(keys), text) if not ruled_out(text, match.span())]
    named = [meanings[re.sub(r"[ -]", "", match[0])] for match in matches]
    if not named:
        return None
    return [*dict.fromkeys(named)] if slot.many else named[0], matches[0].span()
