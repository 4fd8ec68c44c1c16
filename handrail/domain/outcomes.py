"""Reading how a write ended. "Done" needs evidence, and so does "nothing was changed"."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal

from handrail.domain.base import Json
from handrail.domain.pack import Pack, Write
from handrail.domain.templates import PackFault, evaluate, evaluate_optional
from handrail.domain.tools import (
    ANSWERED,
    CRASHED,
    NEVER_RAN,
    REFUSED,
    TOOL_ERROR,
    Attempts,
    Failure,
    ToolResult,
)

MAX_TEXT = 300

# How tools commonly report failure, for a pack that does not say how its own do.
_FLAGS = {"ok", "success", "succeeded", "successful", "issuccess", "accepted"}
_STATUSES = {"status", "state", "result", "outcome"}
_ERRORS = {"error", "errors", "err", "errorcode", "errcode", "errno", "errormessage", "iserror", "failed"}
_TRUE = {"true", "1", "yes", "ok", "success"}
_FALSE = {"false", "0", "no"}
_REFUSED = {"rejected", "refused", "denied", "declined", "拒绝", "已拒绝"}
_FAILED = {"error", "fail", "failed", "failure", "false", "invalid", "unknown", "timeout", "失败", "错误"}
_REASONS = ("reason", "message", "msg", "detail", "error_description", "error", "errors", "title")


@dataclass(frozen=True)
class Ending:
    """`unclear` is an answer that shows neither success nor refusal. `silent` is no answer."""

    kind: Literal["done", "refused", "never_ran", "unclear", "silent"]
    text: str = ""  # a refusal's reason, for the customer; otherwise for staff alone


def refusal_in(pack: Pack, error: str) -> str | None:
    """The reason, if the pack says that this error is a refusal."""
    for pattern in pack.refusals:
        if found := re.search(pattern, error):
            # The Python SDK puts this before every tool's own words.
            whole = re.sub(r"^Error executing tool \S+: ", "", error)
            return (found[1] if found.lastindex and found[1] else whole).strip()[:MAX_TEXT]
    return None


def ending_of(pack: Pack, step: Write, values: Json, attempts: Attempts) -> Ending:
    last = attempts.last
    if isinstance(last, ToolResult):
        ending = _of_result(step, values, last)
    elif last.cause == REFUSED:
        ending = _refusal(step, values, _wrapped(last.text) or {"reason": last.text})
    else:
        ending = _of_failure(pack, last)
    if attempts.in_doubt and ending.kind == "never_ran":
        return Ending("silent")
    if attempts.in_doubt and ending.kind == "refused":  # perhaps because the earlier attempt went through
        return Ending("unclear", f"refused after an attempt that got no answer: {ending.text}")
    return ending


def _of_failure(pack: Pack, failure: Failure) -> Ending:
    if failure.cause in NEVER_RAN:
        return Ending("never_ran")
    if failure.cause == TOOL_ERROR and (reason := refusal_in(pack, failure.text)) is not None:
        return Ending("refused", reason)
    answered = failure.cause in (*ANSWERED, CRASHED)
    return Ending("unclear", failure.text[:MAX_TEXT]) if answered else Ending("silent")


def _of_result(step: Write, values: Json, result: ToolResult) -> Ending:
    data = result.data
    values, signs = values | {"result": data}, set(_signs(data))
    refused = _holds(step.refused, values) if step.refused else "refusal" in signs and "success" not in signs
    if step.succeeded:
        succeeded = _holds(step.succeeded, values)
        refused = refused and not (succeeded and not step.refused)
    else:
        succeeded = not (refused or signs - {"success"} or (_empty(data) and not result.acknowledged))
    if succeeded == refused:
        return Ending("unclear", as_text(data))
    return Ending("done") if succeeded else _refusal(step, values, data)


def _refusal(step: Write, values: Json, data: Json) -> Ending:
    reason = reason_in(data)
    with suppress(PackFault):
        reason = evaluate_optional(step.reason, values | {"result": data}) if step.reason else reason
    return Ending("refused", str(reason or "")[:MAX_TEXT])


def reason_in(data: Json) -> str:
    """A refusal's words, where APIs commonly put them: `message`, `error.message`, `errors[0].detail`."""
    for value in map(data.get, _REASONS):
        first = value[0] if isinstance(value, list) and value else value
        if isinstance(found := reason_in(first) if isinstance(first, dict) else first, str) and found:
            return found
    return ""


def as_text(data: Json) -> str:
    return json.dumps(data, ensure_ascii=False)[:MAX_TEXT]


def looks_failed(data: Json) -> bool:
    return bool(set(_signs(data)) - {"success"})


def _holds(expression: str, values: Json) -> bool:
    """An expression that reads a field which is not there is evidence of nothing."""
    try:
        return bool(evaluate(expression, values))
    except PackFault:
        return False


def _empty(value: Any) -> bool:
    return all(map(_empty, value.values())) if isinstance(value, dict) else value in (None, "", [])


def _signs(data: Json) -> Iterator[Literal["success", "refusal", "failure"]]:
    fields = {re.sub("[_-]", "", name.lower()): value for name, value in data.items()}
    for name, value in fields.items():
        word = str(value).strip().lower()
        if name in _FLAGS:
            yield "success" if word in _TRUE else "refusal" if word in _FALSE else "failure"
        elif name in _STATUSES and word in _REFUSED:
            yield "refusal"
        elif _reports_failure(name, word, value, fields):
            yield "failure"
        elif name in ("result", "data") and (inner := _wrapped(value)):
            yield from _signs(inner)


def _reports_failure(name: str, word: str, value: Any, fields: Json) -> bool:
    if name in _ERRORS:
        return bool(value) and word not in _FALSE
    if name == "code" and fields.keys() & {"msg", "message"}:
        return not (word in _TRUE - {"1"} or re.fullmatch(r"0+|2\d\d", word))
    if name in ("status", "statuscode", "code") and re.fullmatch(r"[45]\d\d", word):
        return True
    return name in _STATUSES and re.split(r"[\s:：_]", word)[0] in _FAILED


def _wrapped(value: Any) -> Json | None:
    """SDKs wrap what a tool returns as `result`, even if it is JSON in a string."""
    with suppress(ValueError, RecursionError):
        value = json.loads(value) if isinstance(value, str) else value
    return value if isinstance(value, dict) else None
