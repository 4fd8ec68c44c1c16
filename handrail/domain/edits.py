"""What staff change in the knowledge and in the flows' examples, above the pack's files."""

from collections.abc import Sequence
from datetime import datetime
from typing import Literal

from handrail.domain.base import Language, Model
from handrail.domain.knowledge import Audience


class Written(Model):
    """One entry in one language, whole."""

    id: str
    questions: list[str]
    answer: str
    language: Language | None = None  # an earlier release stored none
    source: str = "console"
    excerpt: bool = False
    url: str | None = None


class Change(Model):
    """Never altered once it is stored. Undoing it is a change too."""

    id: str
    author: str
    at: datetime
    kind: Literal["add", "edit", "upload", "mark", "remove", "phrasings", "retire", "examples", "undo"]
    # What it is about: an entry's id, a flow, an uploaded file's name, or the change that is undone.
    subject: str
    entries: list[Written] = []  # of `add`, `edit` and `upload`
    before: list[Written] = []  # what it replaced or retired, as that stood then
    # Of `phrasings` and `examples`. For `retire` and `upload`, a question of each entry that was put aside.
    texts: list[str] = []
    # A fingerprint of each of the files' entries that it overrides, to notice when the files move on.
    bases: dict[str, str] = {}
    audience: Audience = "unmarked"  # of `upload` and `mark`
    # Of `upload`: the earlier file that it is a new version of, and by id the languages whose answer is the
    # same in both. Without `replaces`, an upload writes all its entries, over any correction.
    replaces: str | None = None
    unchanged: dict[str, list[Language]] = {}
    counts: dict[str, int] = {}  # of `upload`: its preview's, by kind of difference
    ids: list[str] = []  # of `mark` and `remove`: the file's entries, which an export may part from it

    @property
    def entry_ids(self) -> set[str]:
        return {self.subject} if self.kind in ("phrasings", "retire") else {it.id for it in self.entries}


def in_force(changes: Sequence[Change]) -> list[Change]:
    """Those that are not undone, oldest first. Undoing an undo brings its change back."""
    undone: set[str] = set()
    for change in reversed(changes):
        if change.kind == "undo" and change.id not in undone:
            undone.add(change.subject)
    return [change for change in changes if change.id not in undone]
