"""The form of a locale's reading sections, which reading/en.yaml explains.

A misspelt kind must not load: under `consent` its phrases would count for nothing, and so pass beside a yes.
"""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, StringConstraints

from handrail.domain.languages import LanguageTag
from handrail.domain.schema import Schema

Phrase = Annotated[str, StringConstraints(min_length=1)]
Phrases = list[Phrase]
Groups = Annotated[list[Phrases], Field(min_length=1)]
Topic = list[Groups]
ConsentKind = Literal[
    "clear", "bare", "alone", "thanks", "relief", "doubt", "suppose", "link", "filler", "abort"
]
Declining = Literal["opens", "leading", "alone", "closes", "anywhere", "except", "aborts", "limits"]
# Of several kinds of set phrase in one message, the last of these wins.
SetPhrase = Literal[
    "filler", "other", "greeting", "thanks", "bye", "identity", "help", "continue", "cancel", "person"
]
LetterPart = Literal[
    "greetings", "addressees", "pleasantries", "closings", "thanks", "first_person", "typed", "postscripts",
    "roles", "labels", "streets", "addressing", "sent_from", "devices", "notices", "notice_words", "names",
    "wrote", "originals", "forwards", "from", "to", "headers", "re", "fwd", "vague", "asking", "numbered",
    "and", "introductions",
]  # fmt: skip


class ListNumbers(Schema):
    around: Phrases = []
    ordinals: list[Phrases] = []
    last: Phrases = []
    endings: Phrases = []


class Topics(Schema):
    person: Topic = []
    risk: Topic = []
    conditions: Phrases = []
    lookalikes: Phrases = Field(default=[], alias="except")


class ReadingSections(BaseModel):
    mixes_with: list[LanguageTag] = []
    spelling: dict[Phrase, str] = {}
    prefixes: Phrases = []
    consent: dict[ConsentKind, Phrases] = {}
    yes_may_trail_off: bool = Field(default=False, strict=True)
    yes_or_if: dict[Phrase, Phrases] = {}
    declining: dict[Declining, Phrases] = {}
    set_phrases: dict[SetPhrase, Phrases] = {}
    list_numbers: ListNumbers = ListNumbers()
    refusals: dict[Literal["abort", "no"], Phrases] = {}
    answers: dict[Literal["yes", "no", "filler"], Phrases] = {}
    negations: dict[Literal["words", "except", "unable"], Phrases] = {}
    topics: Topics = Topics()
    letters: dict[LetterPart, Phrases] = {}
