"""Cuts a message into its requests."""

import re
from dataclasses import dataclass

from activities.understanding import phrases
from activities.understanding.identifiers import Found
from activities.understanding.recognition import Recogniser
from activities.understanding.words import Span

_STOP = r"[;!?。\n]|\.(?!\w)"
_BREAK = re.compile(
    rf"(?P<stop>(?:{_STOP})+)|,(?!\d{{3}})|(?=\b(?:and|but|also|then|plus)\b|顺便|另外(?!一)|然后|并且|同时|以及|但是|不过|再(?:帮|把|给))"
)


@dataclass
class Clause:
    start: int
    end: int
    sentence: int
    flow: str | None = None


@dataclass
class Request:
    flow: str
    start: int
    end: int
    key: str | None = None  # an id that stands outside the request but governs it


def clauses_of(text: str) -> list[Clause]:
    """They cover the whole text, each with the punctuation that ends it."""
    clauses, start, sentence = [], 0, 0
    for mark in _BREAK.finditer(text):
        if mark.end() > start:
            clauses.append(Clause(start, mark.end(), sentence))
            start = mark.end()
        sentence += bool(mark["stop"])
    return [*clauses, Clause(start, len(text), sentence)] if start < len(text) else clauses


def fallbacks_of(text: str, recogniser: Recogniser) -> list[tuple[str, Span]]:
    """Each "if that can't be done, do this", with the flow that it names."""
    flows = [name for name in recogniser.pack.flows if not recogniser.hands_off(name)]
    found: list[tuple[str, Span]] = []
    for condition in phrases.CONDITION.finditer(text):
        if found and condition.start() < found[-1][1][1]:
            continue
        stop = re.compile(rf"{_STOP}|,\s*(?:and|also|另外|顺便|还有)|$").search(text, condition.end())
        end = stop.start() if stop else len(text)
        outcome = re.split(r"(?<=\w) if\b", text[condition.end() : end])[0]
        if flow := recogniser.mentioned(outcome, flows, patterns=True):
            found.append((flow, (condition.start(), end)))
    return found


def requests_of(clauses: list[Clause], keys: list[Found]) -> list[Request]:
    """A clause that asks for nothing goes with the request before it, unless it opens the next one's sentence."""
    requests: list[Request] = []
    previous: Clause | None = None
    for clause in clauses:
        if clause.flow is None:
            continue
        opening = next(other for other in clauses if other.sentence == clause.sentence)
        start = 0 if not previous else clause.start if previous.sentence == clause.sentence else opening.start
        if requests:
            requests[-1].end = start
        requests.append(Request(clause.flow, start, clauses[-1].end))
        previous = clause

    def keys_in(request: Request) -> list[str]:
        return [key.value for key in keys if request.start <= key.span[0] < request.end]

    merged: list[Request] = []
    for request in requests:
        # "It's broken, refund it, I want my money back" is one request; another id makes another.
        if merged and merged[-1].flow == request.flow and not (keys_in(merged[-1]) and keys_in(request)):
            merged[-1].end = request.end
        else:
            merged.append(request)
    for request in merged:
        if not keys_in(request):
            request.key = _governing(request, clauses, keys)
    return merged


def _governing(request: Request, clauses: list[Clause], keys: list[Found]) -> str | None:
    """The latest id before the request, or the only one, if it is in the same sentence or in no request."""
    sentences = {c.sentence for c in clauses if request.start <= c.start < request.end}
    near = [key for key in keys if key.span[0] < request.start][-1:] or (keys if len(keys) == 1 else [])
    for key in near:
        home = next(clause for clause in clauses if clause.start <= key.span[0] < clause.end)
        if home.sentence in sentences or home.flow is None:
            return key.value
    return None
