"""Putting the items to review into groups of like ones, the largest first.

Only spelling is compared here: embedding thousands of messages would take a minute. Meaning counts all the
same, since two messages are more alike if the search found the same entry or flow nearest to both.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from handrail.domain.languages import COMMON
from handrail.domain.review import Item
from handrail.knowledge.entries import MAX_QUESTION
from handrail.knowledge.languages import everyday
from handrail.knowledge.similarity import Similarity, plain
from handrail.language.understanding.exact import kind_of
from handrail.language.understanding.phrasebook import phrasebook

GROUPS = 30
MEMBERS = 20  # as many as a person will read. The rest of a group comes up once these are reviewed.
MAX_TEXTS = 2000  # different ones; comparing each with each takes their square
ALIKE = 0.3
SAME_NEAREST = 0.25
CLOSE = 0.5  # by spelling alone. Questions that differ only in their subject come just under it.

LONG_NUMBER = re.compile(r"[a-z]*\d{4,}[a-z\d]*")


@dataclass
class Member:
    """The items that say the same, and their words masked."""

    text: str
    items: list[Item]
    row: int  # in its group's `spelling`

    @property
    def marks(self) -> list[str]:
        return [mark for item in self.items for mark in item.marks]


@dataclass
class Group:
    members: list[Member]
    count: int  # of items, with those past the last member
    spelling: NDArray[np.float32]  # the likeness of each pair of its texts

    @property
    def items(self) -> list[Item]:
        return [item for member in self.members for item in member.items]

    @property
    def kinds(self) -> Counter[str]:
        return Counter(kind for item in self.items for kind in sorted(item.kinds))

    @property
    def answered(self) -> Item | None:
        return next((item for item in self.items if item.answer), None)

    @property
    def entry_id(self) -> str | None:
        return _favourite((item, item.entry_id) for item in self.items)

    @property
    def flow(self) -> str | None:
        return _favourite((item, item.flow) for item in self.items)

    def close_to(self, items: list[Item]) -> list[Member]:
        """The members that say much the same as one of these items. The rest may only share a guess."""
        marks = {mark for item in items for mark in item.marks}
        rows = [member.row for member in self.members if not marks.isdisjoint(member.marks)]
        return [member for member in self.members if self.spelling[member.row, rows].max() >= CLOSE]


def _favourite(votes: Iterable[tuple[Item, str | None]]) -> str | None:
    """What a customer chose outweighs any number of guesses."""
    cast = [("chosen" in item.kinds, name) for item, name in votes if name]
    counts = Counter(name for chosen, name in cast if chosen) or Counter(name for _, name in cast)
    return max(counts, key=counts.__getitem__, default=None)


def groups_of(items: list[Item], mask: Callable[[str], str]) -> list[Group]:
    """`items` come newest first."""
    same: dict[str, list[Item]] = {}
    for item in items:
        if len(item.words) <= MAX_QUESTION:
            same.setdefault(" ".join(LONG_NUMBER.sub(" ", plain(item.words)).split()), []).append(item)
    # A bare number, or a "yes" whose draft staff edited, has nothing to teach.
    ranked = sorted(same, key=lambda text: -len(same[text]))
    wordy = (text for text in ranked if any(map(str.isalpha, text)) and not kind_of(text, phrasebook(COMMON)))
    texts = list(islice(wordy, MAX_TEXTS))
    if not texts:
        return []
    counts = np.array([len(same[text]) for text in texts], np.float32)
    groups = []
    spelling = _spelling(texts).among(np.arange(len(texts)))
    for rows in _clusters(_likeness(spelling, [same[text][0] for text in texts]), counts):
        shown = rows[:MEMBERS]
        members: dict[str, Member] = {}
        for place, alike in enumerate(same[texts[row]] for row in shown):
            masked = mask(alike[0].words)
            members.setdefault(masked, Member(masked, [], place)).items.extend(alike)
        groups.append(Group(list(members.values()), int(counts[rows].sum()), spelling[np.ix_(shown, shown)]))
    return groups


def nearest_first(texts: list[str], words: str) -> list[int]:
    """The places of the texts that share some spelling with the words."""
    likeness = _spelling([plain(text) for text in texts]).to(plain(words)) if texts else np.empty(0)
    return [row for row in np.argsort(-likeness, kind="stable").tolist() if likeness[row] > 0]


def _spelling(texts: list[str]) -> Similarity:
    return Similarity(texts, [plain(text) for text in everyday()], None)


def _likeness(spelling: NDArray[np.float32], items: list[Item]) -> NDArray[np.float32]:
    likeness = spelling.copy()
    names = [item.entry_id or item.flow or f"\0{row}" for row, item in enumerate(items)]
    nearest = np.unique(np.array(names, object), return_inverse=True)[1]
    likeness[nearest[:, None] == nearest] += SAME_NEAREST
    return likeness


def _clusters(likeness: NDArray[np.float32], counts: NDArray[np.float32]) -> Iterator[list[int]]:
    """Each is the text with the most items around it, and then those, nearest first.

    Every member is like that one text, so a group cannot drift from subject to subject along a chain.
    """
    near, left = (likeness >= ALIKE).astype(np.float32), counts.copy()
    for _ in range(GROUPS):
        if not left.any():
            return
        centre = int(np.argmax((near @ left) * (left > 0)))
        rows = np.flatnonzero(near[centre] * left)
        left[rows] = 0
        yield sorted(rows.tolist(), key=lambda row: -likeness[centre, row])
