"""How the small model's reading of a message becomes commands.

The model names things from the pack and quotes the customer. Code finds each quote in the message, so no
address, name or id can come from the model itself. No command here can give consent.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from datetime import date
from typing import get_args

from pydantic import BaseModel, ConfigDict, JsonValue

from handrail.domain.pack import Ask, Pack, ValueSlot
from handrail.domain.understanding import (
    FRUSTRATED,
    HELP,
    Cancel,
    Chat,
    Choose,
    Command,
    Continue,
    Decline,
    Escalate,
    Extraction,
    Fallback,
    Maybe,
    Question,
    Refer,
    Scene,
    Sentiment,
    SetSlot,
    Start,
)
from handrail.language.understanding import mentions, values
from handrail.language.understanding.addresses import one_line
from handrail.language.understanding.message import Message
from handrail.language.understanding.words import fold

MAX_COMMANDS = 16
MAX_MAYBE = 3
MAX_QUERY = 300
_AMOUNT = re.compile(r"(\d{1,12}(?:\.\d{1,2})?)(?:-(\d{1,12}(?:\.\d{1,2})?))?")
_ASKED_ABOUT = ("other_currency", "am_or_pm", "day_or_month", "no_year")


class Said(BaseModel):
    """Any one command. A server that enforces no schema may leave out fields, or write a number as such."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    do: str
    name: str | None = None
    quote: str = ""
    quotes: list[str] = []
    value: str | None = None
    numbers: list[int] = []
    query: str = ""
    maybe: list[str] = []


class Heard(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)

    commands: list[Said]
    confidence: float
    sentiment: str = "neutral"


def read(heard: Heard, scene: Scene, pack: Pack) -> Extraction:
    commands: list[Command] = []
    orphaned = False
    for said in heard.commands[:MAX_COMMANDS]:
        verb = said.do.lower()
        command = _request(verb, said, scene, pack) or _answer(verb, said, scene, pack)
        if verb in ("start", "first"):
            orphaned = not isinstance(command, Start)
        # If a `start` named no real flow, drop the values that follow it, or the open task would take them.
        if command and not (orphaned and isinstance(command, SetSlot | Refer | Fallback)):
            commands.append(command)
        if isinstance(command, SetSlot) and scene.units:
            command.unit = mentions.unit_meant(scene, said.quote)
        if isinstance(command, Start):
            commands += _by_cues(command, pack)
    return Extraction(
        commands=commands,
        confidence=min(1, max(0, heard.confidence)),
        sentiment=next(
            (label for label in get_args(Sentiment) if label == heard.sentiment.lower()), "neutral"
        ),
    )


def cued_only(pack: Pack) -> dict[str, ValueSlot]:
    """Text slots that no flow asks for unless they are filled, as in `{ask: advice, when: advice}`.

    Only its cues say what such a slot means, so code fills it and the model is not told of it.
    """
    steps = [step for flow in pack.flows.values() for step in flow.steps if isinstance(step, Ask)]
    return {
        name: slot
        for name, slot in pack.slots.items()
        if isinstance(slot, ValueSlot) and slot.type == "text" and slot.cues
        if {step.when for step in steps if step.ask == name} == {name}
    }


def _by_cues(start: Start, pack: Pack) -> Iterator[SetSlot]:
    for name, slot in cued_only(pack).items():
        match = values.cued(slot, start.words)
        if match and name in pack.flows[start.flow].asks:
            yield SetSlot(slot=name, value=start.words[slice(*match.span(1))])


def _request(verb: str, said: Said, scene: Scene, pack: Pack) -> Command | None:
    """The commands that begin or end something."""
    flow, words = _named(said.name, pack.flows), _words(said, scene.text)
    match verb:
        case "start" | "first" if flow:
            return Start(flow=flow, words=words, first=verb == "first")
        case "start" | "first" | "question":
            flows = dict.fromkeys(filter(None, (_named(name, pack.flows) for name in said.maybe)))
            maybe = [Maybe(flow=name, words=words) for name in flows]
            return Question(words=words, query=said.query.strip()[:MAX_QUERY], maybe=maybe[:MAX_MAYBE])
        case "fallback" if flow:
            return Fallback(flow=flow)
        case "cancel":
            return Cancel(flow=flow)
        case "resume":
            return Continue(flow=flow)
        case "chat":
            return Chat(topic=_named(said.name, [*pack.chat, HELP, FRUSTRATED]) or "other")
        case "human":
            return Escalate(reason="HUMAN_REQUESTED")
    return None


def _answer(verb: str, said: Said, scene: Scene, pack: Pack) -> Command | None:
    """The commands that carry a task on."""
    name = _named(said.name, pack.slots.keys() - cued_only(pack)) or ""
    slot, span = pack.slots.get(name), _quoted(said.quote, scene.text)
    match verb:
        case "set" if span and isinstance(slot, ValueSlot):
            return _set(name, slot, span, (said.value or "").strip(), scene, pack)
        case "set" if span and slot:
            return Refer(words=span)
        case "clear" if isinstance(slot, ValueSlot):
            return SetSlot(slot=name, value=None)
        case "refer":
            return Refer(words=_words(said, scene.text))
        case "choose" if said.numbers and all(1 <= number <= len(scene.listed) for number in said.numbers):
            return Choose(numbers=list(dict.fromkeys(said.numbers)))
        case "decline":
            return Decline()
    return None


def _set(name: str, slot: ValueSlot, span: str, reading: str, scene: Scene, pack: Pack) -> SetSlot:
    """The model's own reading counts only where our parser has none, and never settles a true ambiguity."""
    if slot.type == "enum" and (keys := _keys(slot, reading)):
        return SetSlot(slot=name, value=keys)
    if slot.type in ("text", "address"):
        return _whole(name, span, scene, pack)
    parsed = values.from_words(pack, scene, name, span)
    if slot.type == "number" and not re.search(
        rf"(?<![a-z\d#:/-]){re.escape(fold(span))}(?![a-z\d]|[.:/-]\d)", fold(scene.text)
    ):
        return SetSlot(slot=name, value=None, flaw="unclear_number")  # cut out of an id, a date or a time
    if parsed.value is not None or parsed.flaw in _ASKED_ABOUT:
        return parsed
    value = _READERS[slot.type](reading) if slot.type in _READERS else None
    return parsed if value is None else SetSlot(slot=name, value=value)


def _whole(name: str, quote: str, scene: Scene, pack: Pack) -> SetSlot:
    """A quote that stops inside "1.5", or leaves out part of an address, is made whole."""
    start = scene.text.find(quote)
    rest = re.match(r"(?:[.,]?[0-9]|\.?[A-Za-z])*", scene.text[start + len(quote) :])
    if rest and re.search(r"[0-9A-Za-z]$", quote):
        quote += rest[0]
    said = values.from_words(pack, scene, name, quote)
    if pack.slots[name].type == "address" and said.value == one_line(quote):
        wider = (it.value for it in Message(pack, scene).addresses if str(said.value) in it.value)
        said.value = next((it for it in wider if _adds_only_names(it, str(said.value))), said.value)
    return said


def _adds_only_names(wider: str, quote: str) -> bool:
    """A model that left out words in lower case has taken them for talk, and knows better than the rules."""
    return not any(part.strip(" ,")[:1].islower() for part in wider.split(quote))


def _keys(slot: ValueSlot, reading: str) -> JsonValue:
    parts = reading.split(",") if slot.many else [reading]
    keys = list(dict.fromkeys(_named(part.strip(), slot.values) for part in parts))
    if None in keys:
        return None
    return [*keys] if slot.many else keys[0]


def _date(reading: str) -> JsonValue:
    try:
        return date.fromisoformat(reading).isoformat()
    except ValueError:
        return None


def _amount(reading: str) -> JsonValue:
    if not (match := _AMOUNT.fullmatch(reading)):
        return None
    ends = [float(end) if "." in end else int(end) for end in match.groups() if end]
    return {"min": min(ends), "max": max(ends)}


_READERS: dict[str, Callable[[str], JsonValue]] = {
    "date": _date,
    "amount": _amount,
    "number": lambda reading: int(reading) if re.fullmatch(r"[0-9]{1,9}", reading) else None,
    "time": lambda reading: reading if re.fullmatch(r"(?:[01][0-9]|2[0-3]):[0-5][0-9]", reading) else None,
    "yes_no": lambda reading: {"true": True, "false": False}.get(reading.lower()),
}


def _named(said: str | None, names: Iterable[str]) -> str | None:
    """Structured outputs do not promise the letter case of an enum's value."""
    return next((name for name in names if said and name.lower() == said.lower()), None)


def _words(said: Said, text: str) -> str:
    """The quoted stretches, a line each. A misquoted one may have limited the others, so then it is all."""
    spans = [_quoted(quote, text) for quote in [said.quote, *said.quotes] if quote.strip()]
    return "\n".join(dict.fromkeys(filter(None, spans))) if spans and all(spans) else text


def _quoted(quote: str, text: str) -> str | None:
    """The part of the text that the quote repeats, as the customer typed it."""
    wanted = "".join(fold(quote).split())
    folded = fold(text)
    places = [index for index, character in enumerate(folded) if not character.isspace()]
    start = "".join(folded.split()).find(wanted)
    return text[places[start] : places[start + len(wanted) - 1] + 1] if wanted and start >= 0 else None
