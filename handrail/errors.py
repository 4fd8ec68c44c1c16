"""The errors that Handrail's parts raise on purpose."""

from datetime import timedelta

PASSING = ("ModelTimeout", "ModelUnavailable", "RateLimited")  # failures that may not happen again


class Problem(Exception):
    """Something that the person running Handrail can mend. The message names the cause."""


class CallFailed(Exception):
    """A call to a tool or a model gave no result. The message is logged, so it holds no personal data."""

    def __init__(self, kind: str, message: str, text: str = "", wait: timedelta | None = None) -> None:
        super().__init__(message)
        self.kind = kind
        self.text = text  # the other side's own words, which may be personal
        self.wait = wait  # how long the other side asked to be left alone
