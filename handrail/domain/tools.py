"""Calls to a shop's tools."""

import re
from datetime import timedelta
from typing import Any, Literal

from pydantic import Field

from handrail.domain.base import Json, Model
from handrail.domain.pack import ListCall, RecordCall
from handrail.domain.shaping import ABSENT, value_of, variables

MAX_RESULT_BYTES = 256 * 1024
MAX_PAUSE = 10  # seconds between a write's attempts, unless the shop asks for more
# A field of a list that was cut down or not read to its end. At least this many records are left out.
OLDER = "older_records_need_their_id"
WITHHELD: Json = {"withheld": "nothing in the result is shown to be this customer's"}

# The causes that a call fails with. Any other, such as a worker's death, counts as UNAVAILABLE.
NOT_SENT = "NotSent"  # it certainly never ran, and may get through later
NOT_ALLOWED = "NotAllowed"  # it certainly never ran, and waiting is unlikely to help
TOOL_ERROR = "ToolError"  # the tool answered with an error, or with text that is not JSON
BAD_RESULT = "BadResult"  # the tool answered with more than can be taken
REFUSED = "Refused"  # a status says that a write was turned down; the text is the answer's body
CRASHED = "Crashed"  # the tool failed in an unknown state, and is likely to do so again
UNAVAILABLE = "ToolUnavailable"  # no answer came, and the tool may have run
NO_ROUTE = "NoRoute"  # a read got 404 from an address that is not known to be the API's
NEVER_RAN = (NOT_SENT, NOT_ALLOWED)
ANSWERED = (TOOL_ERROR, BAD_RESULT, REFUSED)


class Records(Model):
    """How to read a record slot's result. All but `many` and `used` are the slot's own keys."""

    many: bool
    all: ListCall
    one: RecordCall
    key: str
    name: str
    owner: str | None = None
    date: str | None = None
    parts: str | None = None
    quantity: str | None = None
    fields: dict[str, str] = {}
    described_by: list[str] = []
    used: list[str] | None = None  # the fields to keep if the result is too big; None keeps all

    @property
    def as_given(self) -> bool:
        """Whether the records need no shaping, so that a result stays as the tool gave it."""
        named = [self.all.result, self.one.result, self.key, self.name, self.owner, self.date, self.parts]
        listing = self.all.pages or self.all.ids or self.all.scoped or self.one.scoped
        computes = (
            self.fields or self.quantity or any(variables(it or "") for it in named + self.described_by)
        )
        return bool(self.all.result and self.one.result) and not (listing or computes)


class ToolCall(Model):
    tool: str
    arguments: Json
    idempotent: bool = True
    # Anything in the result that has one of these fields is removed unless the field is `customer_id`.
    owners: list[str] = []
    opens: str | None = Field(default=None, exclude_if=lambda it: not it)  # see `Verify`
    customer_id: str | None = None
    records: Records | None = None
    # How the pack reads the field `result`, where MCP's blocks could stand for more than one shape.
    read_as: Literal["list", "text"] | None = Field(default=None, exclude_if=lambda it: not it)
    private: bool = False  # for the model: what has no owner is removed too
    by_model: bool = Field(
        default=False, exclude_if=lambda it: not it
    )  # so the tool must be known to only read


class ToolResult(Model):
    data: Json
    # The answer was a status that means done, with no body to say otherwise.
    acknowledged: bool = Field(default=False, exclude_if=lambda it: not it)


class Failure(Model):
    """How any job failed."""

    cause: str
    text: str = ""  # a tool's own words, which may hold personal data
    wait: timedelta | None = Field(default=None, exclude_if=lambda it: not it)  # the other side asked for it


class Attempts(Model):
    """How the attempts at one write ended."""

    last: ToolResult | Failure
    in_doubt: bool = False  # an earlier one may have arrived


def reports_error(data: Json) -> bool:
    """Whether a read that found nothing says why. This only ever keeps a customer from being told "none"."""
    said = {re.sub("[_-]", "", name.lower()): it for name, it in data.items()}
    codes = [str(said.get(name)).lower() for name in ("status", "statuscode", "state", "code", "result")]
    enveloped = said.get("code", 0) if said.keys() & {"msg", "message"} else 0
    return (
        any(it and str(it) != "0" for name, it in said.items() if name.startswith(("err", "iserr")))
        or any(str(said.get(name)).lower() in ("false", "0") for name in ("ok", "success", "issuccess"))
        or any(re.match(r"[45]\d\d$|error|fail|timeout|失败|错误", code) for code in codes)
        or not re.fullmatch(r"0+|2\d\d|ok|success", str(enveloped).lower())
        or any(isinstance(it := said.get(name), dict) and reports_error(it) for name in ("result", "data"))
    )


def _owners(item: Any, call: ToolCall) -> list[str]:
    named = [value_of(item, source) for source in call.owners] if isinstance(item, dict) else []
    return [str(owner) for owner in named if owner is not ABSENT]


def _opened(item: Any, call: ToolCall) -> Any:
    """A record that the customer's proof opens names them as its owner, for all later checks."""
    if not (isinstance(item, dict) and call.opens in item):
        return item
    proved = item[call.opens] not in (None, "") and str(item[call.opens]) == call.customer_id
    theirs = {it: call.customer_id for it in call.owners if proved and value_of(item, it) is not ABSENT}
    return {name: it for name, it in item.items() if name != call.opens} | theirs


def only_owned(value: Any, call: ToolCall) -> Any:
    """Make other customers' records read like missing ones."""

    def kept(item: Any) -> Any:
        if isinstance(item, list):
            return [it for each in item if (it := kept(each)) is not None or each is None]
        if not isinstance(item, dict):
            return item
        item = _opened(item, call)
        if any(owner != call.customer_id for owner in _owners(item, call)):
            return None
        return {name: kept(each) for name, each in item.items()}

    return kept(value)


def only_vouched(data: Json, call: ToolCall) -> Json:
    """Of a result that `only_owned` has passed: the customer's records, and the plain values beside them."""

    def kept(value: Any) -> Any:
        if _owners(value, call):
            return value
        if isinstance(value, list):
            return [it for it in map(kept, value) if it]
        if not isinstance(value, dict):
            return None
        own = {name: it for name, item in value.items() if (it := kept(item))}
        plain = {name: it for name, it in value.items() if not isinstance(it, dict | list)}
        return own and plain | own

    return kept(data) or WITHHELD


def next_attempt(
    call: ToolCall, results: list[ToolResult | Failure], seconds_left: float
) -> Attempts | timedelta:
    """Given a write's attempts so far: how it ended, or how long to wait before trying it again.

    "Nothing was changed" is true only if every attempt certainly never ran. A tool that is not idempotent
    may be tried again only after such an attempt.
    """
    *earlier, last = results
    in_doubt = any(isinstance(each, Failure) and each.cause not in NEVER_RAN for each in earlier)
    ended = Attempts(last=last, in_doubt=in_doubt)
    if isinstance(last, ToolResult) or last.cause in ANSWERED:
        return ended
    if not call.idempotent and last.cause not in NEVER_RAN:
        return ended
    asked = last.wait.total_seconds() if last.wait else 0
    if asked > max(seconds_left, MAX_PAUSE):
        return ended
    pause = max(asked, min(2 ** min(len(results), 6) / 4, MAX_PAUSE))
    hopeless = last.cause in (NOT_ALLOWED, CRASHED) or pause > seconds_left
    # Three attempts are made even past the deadline, which may have gone by while no worker ran.
    return ended if hopeless and len(results) >= 3 else timedelta(seconds=pause)
