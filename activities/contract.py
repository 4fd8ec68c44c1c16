"""What passes between a workflow and its activities.

The workflow reads nothing inside a `Json` here, so those can change with any release. The rest is in
histories, and replay reads it: add a field only with a default, and never rename one.
"""

import zlib
from datetime import datetime
from typing import Literal

from pydantic import BaseModel, ConfigDict
from pydantic_core import from_json, to_json

from handrail.domain.base import Json
from handrail.domain.payloads import Origin
from handrail.domain.tools import Failure

ADVANCE, RECORD = "advance", "record"


class Call(BaseModel):
    """An activity to run."""

    id: int = 0  # the job's
    activity: str
    request: Json
    summary: str  # for operators: never personal data
    seconds: float
    tries: int | None = None  # with none, it is tried until it succeeds, and `seconds` is for each try
    heartbeat_seconds: float | None = None


class Heard(BaseModel):
    """A signal or an update, as it came."""

    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    kind: Literal["signal"] = "signal"
    name: str
    payloads: list[bytes]
    at: datetime
    update_id: str | None = None


class Ended(BaseModel):
    kind: Literal["result"] = "result"
    call: Call
    result: Json | None = None
    failure: Failure | None = None


class Cancel(BaseModel):
    """An operator has cancelled the workflow."""

    kind: Literal["cancel"] = "cancel"


News = Heard | Ended | Cancel


class Advance(BaseModel):
    conversation_id: str
    nonce: str  # the same for all runs until an idle close
    pieces: Json  # see `handrail.domain.pieces`. There are none until the conversation has been loaded.
    news: list[News]
    more: bool  # further news is waiting
    crowded: bool  # Temporal suggests a new run
    now: datetime
    origin: Origin


class Timer(BaseModel):
    at: datetime
    summary: str


class Rest(BaseModel):
    """What a run that ends with nothing to do leaves to the next, which then needs no advance to begin."""

    timer: Timer | None
    details: str


class Decision(BaseModel):
    """All that one `advance` decided. Replay reads this, and so runs no rule."""

    at: datetime
    heard: list[str] = []  # names the news that it took, in order
    # The next three are for rehearsal.
    synced: list[Json] = []  # what Redis said
    draining: bool = False  # these two are as in `handrail.loop.advance`
    late: bool = False
    changed: Json = {}
    dropped: list[str] = []
    calls: list[Call] = []  # these run beside the loop
    store: Call | None = None  # nothing else happens until this is done
    refusals: dict[int, str] = {}  # by the signal's place in `heard`
    again: bool = False  # advance once more, with or without news
    timer: Timer | None = None  # advance by then at the latest
    ending: Literal["continue", "close", "cancel"] | None = None  # unless news comes first
    at_rest: bool = False  # as the run ends
    details: str = ""  # what the Temporal UI shows
    attributes: dict[str, str | list[str]] = {}  # search attributes


def packed(value: Decision | Json) -> bytes:
    """A decision, or a run's first pieces, as a history holds them: in about a quarter of the room."""
    return zlib.compress(to_json(value))


def unpacked(value: bytes) -> Json:
    found: Json = from_json(zlib.decompress(value))
    return found
