"""Evidence, and what the large and small models are asked to write from it."""

from typing import Literal

from handrail.domain.base import Json, Language, Line, Model
from handrail.domain.understanding import Tokens


class Query(Model):
    text: str
    language: Language


class Passage(Model):
    id: str
    question: str
    answer: str
    source: str  # the file, with its row or heading
    score: float
    excerpt: bool = False  # from a document, so nobody approved it as an answer
    url: str | None = None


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


class Brief(Model):
    """All that the large model may know when it writes an answer."""

    message: str
    language: Language
    passages: list[Passage]
    stage: str | None = None
    slots: Json = {}
    summary: str = ""
    profile: str = ""
    lines: list[Line] = []  # the latest, oldest first
    rounds: list[list[ToolUse]] = []  # the tool calls so far
    may_call: bool = True  # False once the rounds are used up


class Composition(Model):
    """An answer, or tool calls to make first, or a failure."""

    text: str = ""
    calls: list[ToolUse] = []
    sources: list[str] = []  # the ids of the passages that it used
    answered: bool = True  # False: the evidence does not answer the question
    unsafe: list[str] = []  # what the safety check found
    tokens: Tokens = Tokens()
    failure: str | None = None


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
