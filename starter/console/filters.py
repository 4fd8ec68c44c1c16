"""The queue's filter, as it travels from page to page in the query string."""

from typing import get_args
from urllib.parse import urlencode

from handrail.store.accounts import Staff
from handrail.store.queue import GROUPS, Filter, Who


def filter_of(me: Staff, who: str, only: str) -> Filter:
    """A value that is not known filters nothing."""
    return Filter(
        next((each for each in get_args(Who) if each == who), "all"),
        next((each for each in GROUPS if each == only), ""),
        me.name,
    )


def query_of(filter: Filter) -> str:
    given = {"who": filter.who != "all" and filter.who, "only": filter.group}
    return urlencode({name: value for name, value in given.items() if value})
