"""How the model's answer becomes commands. No command can give consent.

A free text must be the customer's own words, and an address, a name or a contact must be made of words that
they or their records hold. So none comes from the model itself. Keys are checked later, by the walk.
"""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from datetime import date
from typing import get_args

from pydantic import BaseModel, ConfigDict, JsonValue

from handrail.domain import postal
from handrail.domain.base import Json
from handrail.domain.finding import unit_name
from handrail.domain.memo import per_pack
from handrail.domain.pack import Ask, ChoiceSlot, Pack, PartsSlot, ValueSlot
from handrail.domain.postal.splitting import split
from handrail.domain.talk import UNKNOWN, Briefing, Move, TaskNote
from handrail.domain.understanding import (
    FRUSTRATED,
    HELP,
    Cancel,
    Chat,
    Command,
    Continue,
    Decline,
    Escalate,
    Extraction,
    Fallback,
    Give,
    Question,
    Scene,
    Sentiment,
    SetSlot,
    Speak,
    Start,
)
from handrail.language.understanding import address_fields, values
from handrail.language.understanding.addresses import find_addresses
from handrail.language.understanding.words import fold

VERBS = ("start", "first", "fallback", "set", "cancel", "resume", "agree", "decline", "human", "chat")
NOTHING = "none"
MAX_COMMANDS = 16
MAX_VALUES = 60  # of one slot
MAX_VALUE = 500  # characters
MAX_SAY = 3000
_AMOUNT = re.compile(r"(\d{1,12}(?:\.\d{1,2})?)(?:-(\d{1,12}(?:\.\d{1,2})?))?")
_ASKED_ABOUT = ("other_currency", "am_or_pm", "day_or_month", "no_year")
_HOST = re.compile(r"[\w-]+(?:\.[^\W\d_]{2,})+|\w+://")
_WORD = re.compile(r"[a-z]+|\d+|[^\W_]")


class _Lenient(BaseModel):
    """A server that enforces no schema may leave out fields, or write a number as such."""

    model_config = ConfigDict(coerce_numbers_to_str=True, allow_inf_nan=False)


class Filled(_Lenient):
    name: str
    values: list[str] = []


class Said(_Lenient):
    do: str
    on: str = NOTHING
    slots: list[Filled] = []


class Heard(_Lenient):
    commands: list[Said]
    say: str = ""
    asks: bool = False
    sources: list[str] = []
    unanswered: str = ""
    confidence: float
    sentiment: str = "neutral"


def read(heard: Heard, briefing: Briefing, pack: Pack) -> Move:
    reader, say = _Reader(briefing, pack), heard.say.strip()
    commands = [it for said in heard.commands[:MAX_COMMANDS] for it in reader.commands(said)]
    sources = [it.id for it in briefing.passages if it.id in heard.sources]
    if say:  # or the pack's small talk would answer them a second time
        commands = [it for it in commands if not isinstance(it, Chat) or it.topic in (HELP, FRUSTRATED)]
    if unanswered := heard.unanswered.strip():
        commands.append(
            Question(words=_quoted(unanswered, briefing.message) or briefing.message, missed=True)
        )
    extraction = Extraction(
        commands=commands + [Speak()] * bool(say or sources),
        confidence=min(1, max(0, heard.confidence)),
        sentiment=next((it for it in get_args(Sentiment) if it == heard.sentiment.lower()), "neutral"),
        failure="Truncated" if len(say) > MAX_SAY else None,
    )
    agrees = any(said.do.lower() == "agree" for said in heard.commands)
    return Move(
        extraction=extraction, say=say[:MAX_SAY], asks=heard.asks, sources=sources, unqualified=agrees
    )


class _Reader:
    def __init__(self, briefing: Briefing, pack: Pack) -> None:
        self.briefing, self.pack = briefing, pack
        self.open = [it for it in briefing.tasks if it.status.startswith(("open", "queued"))]
        self.last = next(iter(self.open), None)  # the task that a fallback is for
        self.named: list[TaskNote] = []
        theirs = [line.text for line in briefing.lines if line.role == "customer"]
        offered = [str(value) for line in briefing.listed for value in line.get("values", [])]
        held = [str(value) for it in [*briefing.tasks, *briefing.finished] for value in it.slots.values()]
        self.theirs = [briefing.message, *theirs[::-1], *offered, *held]

    def commands(self, said: Said) -> list[Command]:
        verb, flow, task = said.do.lower(), _named(said.on, self.pack.flows), self._task(said.on)
        match verb:
            case "start" | "first" if flow:
                return self._start(flow, said, first=verb == "first")
            case "start" | "first":
                self.last = None
            case "fallback" if flow and self.last:
                slots, plain = self._slots(said, TaskNote(flow=flow, status="", slots=self.last.slots))
                slots |= {it.slot: it.value for it in plain if it.value is not None}
                return [Fallback(flow=flow, slots=slots)]
            case "set" if task in self.open and task:
                return self._fill(task, said)
            case "set" if flow:
                return self._start(flow, said, first=False)
            case "set":
                return [*self._slots(said, None)[1]]
            case "cancel" if task:
                self.named.append(task)
                return [Cancel(task=task.id)]
            case "cancel":
                return [Cancel(flow=flow)] if flow or not self.open else []
            case "resume" if task and task.flow in self.pack.flows:  # one that waits may outlast its flow
                return [Continue(flow=task.flow, task=task.id), *self._fill(task, said)]
            case "decline":
                return [Decline()]
            case "human":
                return [Escalate(reason="HUMAN_REQUESTED")]
            case "chat":
                return [Chat(topic=_named(said.on, [*self.pack.chat, HELP, FRUSTRATED]) or "other")]
        return []

    def _task(self, on: str) -> TaskNote | None:
        """By its number, or else the first of that flow, or else the open one."""
        tasks = self.briefing.tasks
        if on.isdecimal():
            return next((it for number, it in enumerate(tasks, 1) if str(number) == on), None)
        return next((it for it in self.open if on.lower() in (it.flow.lower(), NOTHING, "")), None)

    def _start(self, flow: str, said: Said, first: bool) -> list[Command]:
        """A request that only adds to an unfinished task is that task."""
        new = TaskNote(flow=flow, status="")
        slots, plain = self._slots(said, new)

        def same(task: TaskNote) -> bool:
            chosen = [name for name in task.slots if isinstance(self.pack.slots[name], ChoiceSlot)]
            chosen = [name for name in chosen if name not in self.pack.flows[flow].per_unit]
            return all(_sorted(task.slots[name]) == _sorted(slots.get(name)) for name in chosen)

        if task := next(
            (it for it in self.open if it.flow == flow and it not in self.named and same(it)), None
        ):
            return [*[Continue(flow=flow, task=task.id)] * first, *self._fill(task, said)]
        self.last, new.slots = new, slots
        cued = _by_cues(self.briefing.message, flow, self.pack)
        return [Start(flow=flow, first=first, apart=True), Give(slots=slots), *plain, *cued]

    def _fill(self, task: TaskNote, said: Said) -> list[Command]:
        slots, plain = self._slots(said, task)
        self.named.append(task)
        self.last = task.model_copy(update={"slots": task.slots | slots})
        return [Give(task=task.id, slots=slots), *plain]

    def _slots(self, said: Said, task: TaskNote | None) -> tuple[Json, list[SetSlot]]:
        """What must wait for the walk, which is choices and each unit's values, and what is set at once."""
        flow, known = (
            self.pack.flows[task.flow] if task else None,
            self.pack.slots.keys() - cued_only(self.pack),
        )
        given = {
            name: [it.strip() for it in each.values[:MAX_VALUES] if it.strip()]
            for each in said.slots
            if (name := _named(each.name, known))
        }
        picks: Json = {}
        plain: list[SetSlot] = []
        for name, texts in given.items():
            slot, asked = self.pack.slots[name], flow is not None and name in flow.asks
            if slot.type == "photo":
                continue
            if task and flow and name in flow.per_unit:
                of = flow.parts_of(name) or ""
                parts = given.get(of) or task.slots.get(of) or []
                picks |= self._each(name, texts, parts)
            elif UNKNOWN in texts:
                continue
            elif isinstance(slot, ValueSlot) and (asked or slot.remember):
                if not texts:
                    plain.append(SetSlot(slot=name, value=None))
                elif (command := self._value(name, slot, texts, task)).value is not None or command.flaw:
                    plain.append(command)
                elif task and name in task.slots:  # a correction must not leave the old value standing
                    plain.append(SetSlot(slot=name, value=None, flaw="no_value"))
            elif asked and (texts or (task and name in task.slots)):
                keys = [it[:MAX_VALUE] for it in texts]
                picks[name] = keys if isinstance(slot, PartsSlot) or len(keys) != 1 else keys[0]
        return picks, plain

    def _each(self, name: str, texts: list[str], parts: list[str]) -> Json:
        """A list that does not line up with the parts could give one's value to another, so it is dropped."""
        slot = self.pack.slots[name]
        if len(texts) == 1 and len(set(parts)) == 1:
            texts = texts * len(parts)
        if not texts:
            return {unit_name(name, parts, unit): [] for unit in range(1, len(parts) + 1)}
        if len(texts) != max(len(parts), 1):
            return {}
        found = {
            unit_name(name, parts, unit): (
                self._value(name, slot, [text]).value if isinstance(slot, ValueSlot) else text[:MAX_VALUE]
            )
            for unit, text in enumerate(texts, 1)
            if text != UNKNOWN
        }
        return {unit: value for unit, value in found.items() if value is not None}

    def _value(self, name: str, slot: ValueSlot, texts: list[str], task: TaskNote | None = None) -> SetSlot:
        """One that cannot be taken has no value."""
        text, nothing = " ".join(" ".join(texts).split()), SetSlot(slot=name, value=None)
        if len(text) > MAX_VALUE:
            return SetSlot(slot=name, value=None, flaw="too_long")
        if slot.type == "postal_address":
            held = postal.of(task.slots.get(name) if task else None, slot.countries)
            return SetSlot(slot=name, value=self._address(slot, texts, held))
        if slot.type == "enum":
            keys = list(dict.fromkeys(_named(it, slot.values) for it in texts))
            fits = None not in keys and (slot.many or len(keys) == 1)
            return SetSlot(slot=name, value=[*keys] if slot.many else keys[0]) if fits else nothing
        if slot.type in _READERS:  # the model never settles a true ambiguity
            if (parsed := self._parsed(name, self.briefing.message)).flaw in _ASKED_ABOUT:
                return parsed
            return SetSlot(slot=name, value=_READERS[slot.type](text))
        if slot.type == "text":
            quotes = (_quoted(text.rstrip(".。"), each) for each in self.theirs)
            return SetSlot(slot=name, value=" ".join(next(filter(None, quotes), "").split()) or None)
        if not self._grounded(text, any_host=slot.type == "email"):
            return nothing
        if slot.type in ("address", "name"):
            return SetSlot(slot=name, value=text)
        return self._parsed(name, text)

    def _address(self, slot: ValueSlot, texts: list[str], held: Json) -> Json | None:
        """A field that is made up is left out. If the fields lose a number of the address, code splits it."""
        pairs = [[part.strip() for part in it.split(":", 1)] for it in texts]
        if not all(len(it) == 2 and it[0] in postal.FIELDS for it in pairs):
            text = " ".join(", ".join(texts).split())
            return address_fields.given(held, slot, text) if self._grounded(text, any_host=False) else None
        fields = {name: it for name, it in pairs if self._grounded(it, any_host=False)}
        message, kept = self.briefing.message, set(_WORD.findall(fold(" ".join(fields.values()))))
        street = set(_WORD.findall(fold(fields.get("line1", ""))))
        for typed in (it.value for it in find_addresses(message, fold(message), asked=False) if it.whole):
            words = set(_WORD.findall(fold(" ".join(split(typed, slot.countries).values()))))
            if street and street <= words and any(map(str.isdecimal, words - kept)):
                return address_fields.given(held, slot, typed)
        return address_fields.with_fields(held, slot, fields) if fields else None

    def _parsed(self, name: str, text: str) -> SetSlot:
        return values.from_words(self.pack, Scene(text=text, now=self.briefing.now), name, text)

    def _grounded(self, text: str, any_host: bool) -> bool:
        briefing, theirs = self.briefing, fold("\n".join(self.theirs))
        read = [briefing.records, briefing.remembered, *(it.result for it in briefing.results)]
        known = set(_WORD.findall(f"{theirs} {fold(json.dumps(read, ensure_ascii=False))}"))
        if not any_host and any(host not in theirs for host in _HOST.findall(fold(text))):
            return False  # the proposal would show the link
        digits = re.sub(r"(?<=\d)[ ()-]+", "", theirs)  # a phone number may be grouped in another way
        return all(word in known or (len(word) > 6 and word in digits) for word in _WORD.findall(fold(text)))


def _sorted(keys: JsonValue) -> JsonValue:
    return sorted(keys, key=str) if isinstance(keys, list) else keys


@per_pack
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


def _by_cues(words: str, flow: str, pack: Pack) -> Iterator[SetSlot]:
    for name, slot in cued_only(pack).items():
        match = values.cued(slot, words)
        if match and name in pack.flows[flow].asks:
            yield SetSlot(slot=name, value=words[slice(*match.span(1))])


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


def _quoted(quote: str, text: str) -> str | None:
    """The part of the text that the quote repeats, as the customer typed it."""
    wanted = "".join(fold(quote).split())
    folded = fold(text)
    places = [index for index, character in enumerate(folded) if not character.isspace()]
    start = "".join(folded.split()).find(wanted)
    return text[places[start] : places[start + len(wanted) - 1] + 1] if wanted and start >= 0 else None
