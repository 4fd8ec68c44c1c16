"""Cuts a message into its requests."""

import re
from dataclasses import dataclass
from itertools import groupby

from handrail.domain.understanding import Cancel, Command, Continue
from handrail.language.understanding import phrases
from handrail.language.understanding.identifiers import Found
from handrail.language.understanding.recognition import Recogniser
from handrail.language.understanding.words import HAN, Span, blank

UNREAD = "?"  # the flow of a sentence that must join no request
OUTCOME = 80  # characters after a condition in which its flow is named
_STOP = r"[;!?。\n]|\.(?!\w)"
_BRACKETS = re.compile(r"\([^()]{1,200}\)|\{[^{}]{1,200}\}")
_BREAK = re.compile(
    rf"(?P<stop>(?:{_STOP})+)|(?<!\d),|,(?!\d{{3}}(?![\d-]))"
    rf"|(?<=了) (?=[{HAN}])"  # many type a space for a comma
    r"|(?=\b(?:and|but|also|then|plus)\b|顺便|另外(?!一)|然后|并且|同时|以及|但是|不过|再(?:帮|把|给))"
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
    for mark in _BREAK.finditer(blank(text, [inner.span() for inner in _BRACKETS.finditer(text)])):
        if mark.end() > start:
            clauses.append(Clause(start, mark.end(), sentence))
            start = mark.end()
        sentence += bool(mark["stop"])
    return [*clauses, Clause(start, len(text), sentence)] if start < len(text) else clauses


def steering_of(
    text: str, recogniser: Recogniser, current: str | None, unfinished: list[str], wants_text: bool
) -> tuple[list[Command], list[Span]]:
    """Clauses that only cancel or resume, and where they stand."""
    commands: list[Command] = []
    spans = []
    for clause in clauses_of(text):
        words = text[clause.start : clause.end]
        if len(words) > 60 or (wants_text and phrases.UNWANTED.search(words)):
            continue
        if not unfinished and recogniser.requested(words):  # there is nothing to steer
            continue
        named = recogniser.mentioned(words, unfinished)
        command: Command
        if recogniser.resuming.fullmatch(words):
            command = Continue(flow=None if named == current else named)
        elif recogniser.cancelling.fullmatch(words):
            # 不用换了 says nothing against an open task of another kind.
            flow = named or recogniser.mentioned(
                phrases.CALLS_OFF.sub("", words), list(recogniser.pack.flows)
            )
            command = Cancel(flow=None if flow == current else flow)
        elif current and named != current and phrases.BARE_CANCEL.fullmatch(words):
            command = Cancel()
        else:
            continue
        spans.append((clause.start, clause.end))
        if command not in commands:
            commands.append(command)
    if Cancel() in commands and len(commands) > 1 and commands[0] == Cancel():  # 算了 only leads in
        del commands[0]
    return commands, spans


def asides_of(text: str, recogniser: Recogniser) -> list[Span]:
    """Questions added to a request, as in "also, who pays for that?"."""
    return [
        (clause.start, clause.end)
        for clause in clauses_of(text)[1:]
        if phrases.ASIDE.search(text[max(0, clause.start - 12) : clause.start + 12])
        and phrases.OPEN_QUESTION.search(words := text[clause.start : clause.end])
        and phrases.QUESTION.search(words)
        and not recogniser.requested(words)
    ]


def fallbacks_of(text: str, recogniser: Recogniser) -> list[tuple[str, Span]]:
    """Each "if that can't be done, do this", with the flow that it names."""
    flows = [name for name in recogniser.pack.flows if not recogniser.hands_off(name)]
    found: list[tuple[str, Span]] = []
    for condition in phrases.CONDITION.finditer(text):
        if found and condition.start() < found[-1][1][1]:
            continue
        stop = re.compile(rf"{_STOP}|,\s*(?:and|also|另外|顺便|还有)|$").search(text, condition.end())
        end = stop.start() if stop else len(text)
        outcome = re.split(r"(?<=\w) if\b", text[condition.end() : end][:OUTCOME])[0]
        if flow := recogniser.mentioned(outcome, flows, patterns=True):
            found.append((flow, (condition.start(), end)))
    return found


def sentences_of(clauses: list[Clause]) -> list[list[Clause]]:
    return [list(group) for _, group in groupby(clauses, lambda clause: clause.sentence)]


def _ids_between(keys: list[Found], start: int, end: int) -> set[str]:
    return {key.value for key in keys if start <= key.span[0] < end}


def part_at_ids(text: str, clauses: list[Clause], keys: list[Found]) -> None:
    """In "cancel #A, and in #B do this", the second id opens a sentence, whatever the punctuation."""
    for key in keys[1:]:
        start, end = key.span
        opening = max(clause.start for clause in clauses if clause.start <= start)
        if opening >= keys[0].span[1] and phrases.NEW_TOPIC.match(f"{text[opening:start]}§{text[end:]}"):
            for clause in clauses:
                clause.sentence += clause.start >= opening


def join_introductions(clauses: list[Clause], keys: list[Found]) -> None:
    """In "I got #A. Send it back", the first sentence is part of the second."""
    owed = False  # a request lacks an id, and the next one is its own: "Cancel it. The number is #A."
    introduction: int | None = None
    for sentence in sentences_of(clauses):
        named = bool(_ids_between(keys, sentence[0].start, sentence[-1].end))
        asks = any(clause.flow for clause in sentence)
        if introduction is not None and not named:
            for clause in sentence:
                clause.sentence = introduction
            named = True
        introduction = sentence[0].sentence if named and not (asks or owed) else None
        owed = not named and (asks or owed)


def reread_with_ids(text: str, clauses: list[Clause], keys: list[Found], recogniser: Recogniser) -> None:
    """Beside an id a looser verb will do, so patterns also get to see each sentence whole."""
    if not keys:
        return
    for sentence in sentences_of(clauses):
        words = text[sentence[0].start : sentence[-1].end]
        if not any(each.flow for each in sentence) and not phrases.OPEN_QUESTION.search(words):
            sentence[0].flow = recogniser.requested(words)


def strays_of(text: str, clauses: list[Clause], keys: list[Found]) -> list[list[Clause]]:
    """Sentences that no pattern fits and that are about a record of their own.

    Joined to a neighbour, "#B is fine" would make "Cancel #A" cancel both.
    """
    sentences = sentences_of(clauses)
    asking = [sentence for sentence in sentences if any(clause.flow for clause in sentence)]

    def ids(sentence: list[Clause]) -> set[str]:
        return _ids_between(keys, sentence[0].start, sentence[-1].end)

    taken = {key for sentence in asking for key in ids(sentence)}
    prose = blank(text, [key.span for key in keys])
    return [
        sentence
        for sentence in sentences
        if asking
        and sentence not in asking
        and ids(sentence) - taken
        and not phrases.LIKEWISE.fullmatch(prose[sentence[0].start : sentence[-1].end])
        # "The number is #B" gives a request the id that it lacks.
        and (all(map(ids, asking)) or any(phrases.WISH.search(prose[c.start : c.end]) for c in sentence))
    ]


def requests_of(clauses: list[Clause], keys: list[Found]) -> list[Request]:
    """A clause that asks for nothing joins the request before it, unless it opens the next one's sentence."""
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

    def keys_in(request: Request) -> set[str]:
        return _ids_between(keys, request.start, request.end)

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
    return [request for request in merged if request.flow != UNREAD]


def _governing(request: Request, clauses: list[Clause], keys: list[Found]) -> str | None:
    """The latest id before the request, or the only one, if it is in the same sentence or in no request."""
    sentences = {c.sentence for c in clauses if request.start <= c.start < request.end}
    near = [key for key in keys if key.span[0] < request.start][-1:] or (keys if len(keys) == 1 else [])
    for key in near:
        home = next(clause for clause in clauses if clause.start <= key.span[0] < clause.end)
        if home.sentence in sentences or home.flow is None:
            return key.value
    return None
