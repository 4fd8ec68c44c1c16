"""Finding the thing that a customer describes."""

import unicodedata
from datetime import date
from typing import Annotated, Literal

from pydantic import Field

from handrail.domain.base import Json, Language, Model
from handrail.domain.pack import PartsSlot, RecordSlot, ResultSlot, VariantSlot

# `picked`: these. `several`: ask among these, or among all if none is given. `none`: the words describe
# something that is not there. `silent`: they say nothing about this slot, so a current choice stands.
Finding = Literal["picked", "several", "none", "silent"]


def folded(text: str) -> str:
    """An id is the same in any case and width."""
    return unicodedata.normalize("NFKC", text).casefold()


def unit_name(slot: str, parts: list[str], unit: int) -> str:
    """A pick's name inside an `each`. It goes by the unit's key, since parts may be put in another order."""
    if not 0 < unit <= len(parts):
        return f"{slot}#{unit}"
    return f"{slot}@{parts[unit - 1]}@{parts[:unit].count(parts[unit - 1])}"


class Hint(Model):
    """Something that the customer said about a task's things."""

    words: str
    answering: str | None = None  # the slot that had been asked for
    keys: list[str] = []  # the ids among the words
    drops: bool = False  # they call off the things that they name, or all if they name none

    @property
    def bare(self) -> bool:
        """Whether the words are one id and no more."""
        return [folded(self.words)] == [folded(key) for key in self.keys]


class Subject(Model):
    """The part that a variant is wanted for. The same words may also speak of its peers."""

    slot: PartsSlot
    part: Json
    peers: list[Json] = []  # the record's parts of other kinds, whether or not they are in the request
    nth: int = 1  # which unit it is,
    of: int = 1  # of how many chosen units with the same name


class Search(Model):
    """Find what the customer means among things that they may choose."""

    slot_name: str
    slot: Annotated[RecordSlot | PartsSlot | VariantSlot | ResultSlot, Field(discriminator="type")]
    candidates: list[Json]  # records come newest first; parts come one per unit
    hints: list[Hint]  # those not yet tried on this slot, oldest first
    today: date  # in the pack's time zone
    language: Language | None = None  # the conversation's
    texts: dict[str, str] = {}  # the task's free texts, by slot
    current: list[str] = []  # the keys chosen so far or inherited; the hints may correct them
    offered: list[str] = []  # the keys in the list last shown
    previous: str | None = None  # the record of the last finished task, for "the same one"
    follows_up: bool = False  # words that point at no record are about that one
    like: dict[str, str] = {}
    subject: Subject | None = None


class Match(Model):
    """A part's key is given once for each unit. Several picked records become a task each.

    A record's key may be one that the customer typed and that is no candidate; it is then looked up.
    """

    outcome: Finding
    keys: list[str] = []
    words: dict[str, str] = {}  # of several picked records: the words that are about each alone
    adds: bool = False  # the picked records are wanted as well as the one that was chosen
    rest: list[str] = []  # words about other records, which this request does not cover
    outdated: list[str] = []  # the texts that name a thing which is no longer chosen
