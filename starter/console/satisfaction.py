"""Customers' ratings, added up for the report."""

from dataclasses import dataclass
from statistics import fmean

from handrail.store.ratings import Rating

SATISFIED, POOR = 4, 2  # at least, and at most, out of 5
MAX_LISTED = 100


@dataclass(frozen=True)
class Scores:
    count: int
    satisfied: float  # a share
    mean: float


@dataclass(frozen=True)
class Satisfaction:
    groups: dict[str, Scores | None]  # by the wording that names each; None has no rating
    poor: list[Rating]
    unlisted: int


def _scores(ratings: list[Rating]) -> Scores | None:
    scores = [each.score for each in ratings]
    return Scores(len(scores), fmean(it >= SATISFIED for it in scores), fmean(scores)) if scores else None


def satisfaction(ratings: list[Rating]) -> Satisfaction:
    groups = {
        "rated_all": _scores(ratings),
        "rated_ai": _scores([each for each in ratings if not each.staffed]),
        "rated_staffed": _scores([each for each in ratings if each.staffed]),
    }
    poor = [each for each in ratings if each.score <= POOR]
    return Satisfaction(groups, poor[:MAX_LISTED], len(poor[MAX_LISTED:]))
