"""The check of a model's words: what it is given, and what it finds. It can only hold a reply."""

from datetime import date

from pydantic import JsonValue

from handrail.domain.base import Json, Language, Line, Model
from handrail.domain.terms import Edited
from handrail.domain.tools import Failure
from handrail.domain.understanding import Tokens

# Findings are logged, so each names a kind of fault and never the text.
PRICE = "a price is in no evidence"
DATE = "a date is in no evidence"
NUMBER = "a number is in no evidence"
ID = "an id is in no evidence"
LINK = "a link is not an approved one"
UNSUPPORTED = "the evidence does not support it"
UNCHECKED = "it could not be checked"


class Calculation(Model):
    expression: str
    result: str


class Draft(Model):
    """A model's words, with all that may support them."""

    text: str  # without what code rendered, such as a proposal's summary
    language: Language | None = None  # the conversation's
    message: str  # the customer's. It is context, and no evidence
    lines: list[Line] = []  # what was said before, oldest first. Context too
    notes: list[str] = []  # the summary and the profile. Context too
    today: date | None = None
    terms: Edited = Edited()
    records: list[JsonValue] = []  # the digest, lookups' results, tasks and what the walk stopped at
    passages: list[str] = []  # approved knowledge and the pack's own text. Their links are allowed
    calculations: list[Calculation] = []
    arguments: list[Json] = []  # of the model's lookups. A result that echoes one does not prove it
    links: list[str] = []  # the pack's, and those in declared link fields. No other in `records` is allowed


class Verdict(Model):
    findings: list[str] = []  # none: it may be sent
    fault: str = ""  # in the small model's words, for the second try. It is never logged
    tokens: Tokens = Tokens()
    failure: str | None = None  # why the small model gave nothing usable


def verdict_of(result: Verdict | Failure) -> Verdict:
    """The outcome of the job `vet`. A check that failed to run holds the reply."""
    return Verdict(findings=[UNCHECKED], failure=result.cause) if isinstance(result, Failure) else result
