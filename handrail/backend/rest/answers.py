"""What an HTTP status and its body say about a read or a write."""

from collections.abc import Mapping
from contextlib import suppress
from http import HTTPStatus

from pydantic_core import from_json

from handrail.backend.calls import MAX_ERROR, Failed
from handrail.domain.base import Json
from handrail.domain.outcomes import reason_in
from handrail.domain.pack import Verdict
from handrail.domain.tools import BAD_RESULT, CRASHED, REFUSED, TOOL_ERROR, ToolCall
from handrail.errors import CallFailed

MAX_REFUSAL = 4000  # bytes of a refusal's body that are kept whole, for a step's `reason` to read
MISSING = (404, 410)
# Any other status leaves a write's outcome unknown. 202 promises only to try, 207 may hold failures, a
# redirect may follow a success, and a proxy sends 408 or a 5xx without knowing what the server did.
VERDICTS: dict[int, Verdict] = {
    **dict.fromkeys((200, 201, 203, 204, 205), "done"),
    **dict.fromkeys((400, 402, 404, 409, 410, 412, 422, 423), "refused"),
    **dict.fromkeys((401, 403, 405, 406, 407, 411, 413, 414, 415, 421, 425, 426, 428, 429, 431), "never_ran"),
}


def of_read(call: ToolCall, status: int, body: bytes) -> Json:
    if status in MISSING:
        return {}  # which is also how another customer's record reads
    verdict, data = VERDICTS.get(status), _data(body)
    if verdict == "refused":
        raise _failure(TOOL_ERROR, call, f"HTTP {status}", reason_in(data or {}) or f"HTTP {status}")
    if verdict != "done" and status != HTTPStatus.PARTIAL_CONTENT:
        raise Failed(f"HTTP {status}", sent=True)
    if data is None:
        raise _failure(TOOL_ERROR, call, "the answer is not JSON", body.decode(errors="replace"))
    return data


def of_write(call: ToolCall, status: int, body: bytes, adjusted: Mapping[int, Verdict]) -> Json | None:
    """The body of an answer whose status means "done", for the step to read. None if the status says all."""
    verdict, data = adjusted.get(status) or VERDICTS.get(status, "unknown"), _data(body)
    said = f"HTTP {status} {body[:MAX_ERROR].decode(errors='replace')}".strip()
    if verdict == "never_ran":
        raise Failed(f"HTTP {status}", sent=False, barred=status < 500 and status not in (408, 409, 425, 429))
    if verdict == "refused":
        whole = data and len(body) <= MAX_REFUSAL
        text = body.decode(errors="replace") if whole else reason_in(data or {})[:MAX_ERROR]
        raise CallFailed(REFUSED, f"{call.tool}: HTTP {status}", text)
    if verdict == "unknown":
        if status == HTTPStatus.INTERNAL_SERVER_ERROR:  # many APIs replay it to every retry with the same key
            raise _failure(CRASHED, call, f"HTTP {status}", said)
        if status >= 400:
            raise Failed(f"HTTP {status}", sent=True)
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
