"""What an HTTP status, its headers and its body say about a read or a write."""

from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime
from http import HTTPStatus
from typing import NamedTuple
from urllib.parse import parse_qsl, urlsplit

import httpx2
from pydantic_core import from_json

from handrail.backend.calls import MAX_ERROR, Failed, Read
from handrail.domain.base import Json
from handrail.domain.outcomes import reason_in
from handrail.domain.pack import Verdict
from handrail.domain.tools import BAD_RESULT, CRASHED, REFUSED, TOOL_ERROR, UNAVAILABLE, ToolCall
from handrail.errors import CallFailed

MAX_REFUSAL = 4000  # bytes of a refusal's body that are kept whole, for a step to read
MAX_WAIT = 86400  # seconds
MISSING = (404, 410)
# Any other status leaves a write's outcome unknown. 202 promises only to try, 207 may hold failures, a
# redirect may follow a success, and a proxy sends 408 or a 5xx without knowing what the server did.
VERDICTS: dict[int, Verdict] = {
    **dict.fromkeys((200, 201, 203, 204, 205), "done"),
    **dict.fromkeys((400, 402, 404, 409, 410, 412, 422, 423), "refused"),
    **dict.fromkeys((401, 403, 405, 406, 407, 411, 413, 414, 415, 421, 425, 426, 428, 429, 431), "never_ran"),
}


class Answer(NamedTuple):
    status: int
    body: bytes
    head: httpx2.Response  # which is closed

    @property
    def wait(self) -> timedelta | None:
        """What `Retry-After` asks for, as a number of seconds or as a date."""
        said = self.head.headers.get("Retry-After", "")
        with suppress(ValueError, TypeError, OverflowError):
            dated = said[:1].isalpha()
            seconds = (
                (parsedate_to_datetime(said) - datetime.now(UTC)).total_seconds() if dated else float(said)
            )
            return timedelta(seconds=min(seconds, MAX_WAIT)) if seconds > 0 else None
        return None

    @property
    def links(self) -> dict[str, Json]:
        """Only their queries are kept, since an answer never chooses where a request goes."""
        found: dict[str, Json] = {}
        for link in self.head.links.values():
            with suppress(ValueError):
                for rel in link.get("rel", "").split():
                    found[rel] = dict(parse_qsl(urlsplit(link["url"]).query))
        return found


def of_read(call: ToolCall, answer: Answer) -> Read:
    status, body, head = answer
    if status in MISSING:
        return Read({})  # which is also how another customer's record reads
    verdict, data = VERDICTS.get(status), _data(body)
    if verdict == "refused":
        raise _failure(TOOL_ERROR, call, f"HTTP {status}", reason_in(data or {}) or f"HTTP {status}")
    if verdict != "done" and status != HTTPStatus.PARTIAL_CONTENT:
        raise Failed(f"HTTP {status}", sent=True, wait=answer.wait)
    if data is None:
        raise _failure(TOOL_ERROR, call, "the answer is not JSON", body.decode(errors="replace"))
    return Read(data, dict(head.headers), answer.links)


def of_write(call: ToolCall, answer: Answer, adjusted: Mapping[int, Verdict]) -> Json | None:
    """The body of an answer whose status means "done", for the step to read. None if the status says all."""
    status, body, _ = answer
    verdict, data = adjusted.get(status) or VERDICTS.get(status, "unknown"), _data(body)
    said = f"HTTP {status} {body[:MAX_REFUSAL].decode(errors='replace')}".strip()
    if verdict == "never_ran":
        barred = status < 500 and status not in (408, 409, 425, 429)
        raise Failed(f"HTTP {status}", sent=False, barred=barred, wait=answer.wait)
    if verdict == "refused":
        whole = data and len(body) <= MAX_REFUSAL
        text = body.decode(errors="replace") if whole else reason_in(data or {})[:MAX_ERROR]
        raise CallFailed(REFUSED, f"{call.tool}: HTTP {status}", text)
    if verdict == "unknown":
        if status >= 500:  # its body goes along, since the step may know it for a refusal
            # Many APIs replay a 500 to every retry with the same key.
            kind = CRASHED if status == HTTPStatus.INTERNAL_SERVER_ERROR else UNAVAILABLE
            raise CallFailed(kind, f"{call.tool}: HTTP {status}", said, answer.wait)
        if status >= 400:
            raise Failed(f"HTTP {status}", sent=True, wait=answer.wait)
        raise _failure(BAD_RESULT, call, f"HTTP {status}", said)  # asking again would get the same answer
    if status >= 300 or not body.strip():  # only a pack can give such a status the verdict "done"
        return None
    if data is None and body.strip().isalpha():  # a bare word, such as OK
        return {"result": body.strip().decode()}
    if data is None:  # such as a proxy's sign-in page
        raise _failure(TOOL_ERROR, call, "the answer is not JSON", said)
    return data


def _data(body: bytes) -> Json | None:
    """A value that is not an object is wrapped as `{"result": value}`, as it is over MCP."""
    with suppress(ValueError):
        found = from_json(body.removeprefix(b"\xef\xbb\xbf").strip() or b"{}", allow_inf_nan=False)
        return found if isinstance(found, dict) else {"result": found}
    return None


def _failure(kind: str, call: ToolCall, cause: str, text: str) -> CallFailed:
    return CallFailed(kind, f"{call.tool}: {cause}", text[:MAX_ERROR])
