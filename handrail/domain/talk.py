"""The model's one job: what it is shown in a round, what it may answer, and what a turn keeps of that."""

from datetime import datetime
from typing import Literal

from handrail.domain.base import Json, Language, Line, Model
from handrail.domain.knowledge import Passage, ToolUse
from handrail.domain.markup import Span
from handrail.domain.terms import Edited
from handrail.domain.understanding import Command, Extraction

SEARCH, CALCULATE = "search_knowledge", "calculate"  # the engine's own tools
UNKNOWN = "?"  # in a list with a value for each unit
# Why the model is asked again, once its commands have been carried out: the walk stopped where it may help,
# the check held its words, or a guest has proved who they are.
Again = Literal["stopped", "held", "proved"]


class TaskNote(Model):
    """A task as the model sees it. A slot inside an `each` is a list, in the order of the parts."""

    id: str = ""
    flow: str
    status: str
    slots: Json = {}
    fallback: str | None = None


class Briefing(Model):
    """All that the model sees in one round. Every record in it is the customer's own."""

    message: str
    now: datetime
    language: Language
    terms: Edited = Edited()
    guest: bool = False
    records: Json = {}  # by record slot
    stage: str | None = None
    remembered: Json = {}
    tasks: list[TaskNote] = []
    finished: list[TaskNote] = []
    listed: list[Json] = []  # the numbered list on offer
    summary: str = ""
    profile: str = ""
    lines: list[Line] = []  # the latest, oldest first
    results: list[ToolUse] = []
    passages: list[Passage] = []
    again: Again | None = None
    coming: list[str] = []  # what code is then about to say
    unsent: str = ""  # its words of an earlier round
    held: list[str] = []  # what the check found in those
    may_call: bool = True

    @property
    def first(self) -> bool:
        """The first round only reads the message. A later one works from evidence."""
        return not (self.results or self.passages or self.again)


class Move(Model):
    """Tool calls to make first, or else commands and words. A failure is in the extraction."""

    extraction: Extraction = Extraction()
    calls: list[ToolUse] = []
    say: str = ""
    asks: bool = False  # its words end in a question, which stands in for the pack's
    sources: list[str] = []  # the ids of the passages that it used
    unqualified: bool = False  # the model's key to a longer yes. It is no consent without the rules'


class Talk(Model):
    """The model's part in one turn."""

    next: Literal["digest", "round", "walk", "vet", "reply"] = "digest"
    rounds: int = 0
    records: Json = {}
    facts: dict[str, Json] = {}  # what was read for it, as a task keeps it, until a write is sent
    results: list[ToolUse] = []
    searches: list[int] = []  # the results that are still to be searched for
    passages: list[Passage] = []
    conflicting: list[str] = []  # the ids of those that contradict each other
    outage: bool = False  # a tool that it called could not be reached
    waiting: list[Command] = []  # to carry out next. After a yes, that is once the write has been made
    refused: bool = False  # since its last round, a guard failed or a key was no candidate's
    again: Again | None = None
    stops: int = 0  # rounds that it was given because the walk stopped
    say: str = ""
    spans: list[Span] = []  # it is asked for plain text, but may write Markdown all the same
    asks: bool = False
    sources: list[str] = []
    held: list[str] = []

    @property
    def owed(self) -> bool:
        """Whether some of the message is still to be served."""
        return bool(self.say or self.waiting)
