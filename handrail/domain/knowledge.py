"""Evidence from the knowledge and from tools, and the summary of older turns."""

from datetime import date
from typing import Literal

from handrail.domain.base import Json, Language, Line, Model
from handrail.domain.markup import Span
from handrail.domain.terms import Edited
from handrail.domain.understanding import Tokens

# Whom an uploaded file is meant for.
Audience = Literal["customers", "staff", "unmarked"]


class Query(Model):
    text: str
    language: Language
    terms: Edited = Edited()
    today: date = date.min  # holidays before it are not stated
    entry: str | None = None  # an id: that entry is wanted, and not a search


class Passage(Model):
    id: str
    question: str
    answer: str
    source: str  # the file, with its row or heading
    score: float
    language: Language | None = None  # the answer's
    foreign: bool = False  # that is not the customer's language, so it is not sent unless they choose it
    excerpt: bool = False  # from a document, so nobody approved it as an answer
    url: str | None = None
    audience: Audience | None = None  # None unless it was uploaded
    spans: list[Span] = []  # of the answer, if it has styles


class Evidence(Model):
    """`weak` is the best guess of an answer, but under the bar for sending it unseen."""

    verdict: Literal["trusted", "weak", "missing", "conflicting"]
    passages: list[Passage] = []  # at most three, best first
    near: list[Passage] = []  # unless trusted: entries that are near enough to offer as choices


class ToolUse(Model):
    id: str
    tool: str
    arguments: Json
    result: Json | None = None  # None until it has run, and if it failed


class Recap(Model):
    """Lines that have left the prompt's window, to fold into the summary and the profile."""

    summary: str
    profile: str
    lines: list[Line]


class Summary(Model):
    summary: str = ""
    profile: str = ""
    tokens: Tokens = Tokens()
    failure: str | None = None
