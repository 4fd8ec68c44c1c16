"""Reading how a write ended. "Done" needs evidence, and so does "nothing was changed"."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal

from handrail.domain.base import Json
from handrail.domain.pack import Pack, Write
from handrail.domain.templates import PackFault, evaluate, evaluate_optional, render
from handrail.domain.tools import (
    ANSWERED,
    CRASHED,
    NEVER_RAN,
    REFUSED,
    TOOL_ERROR,
    UNAVAILABLE,
    Attempts,
    Failure,
    ToolResult,
)

MAX_TEXT = 300

_REASONS = ("reason", "message", "msg", "detail", "error_description", "error", "errors", "title")
_OF_ANY_ERROR = ("error", "fail", "failed", "failure", "false")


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


def worded(pack: Pack, values: Json, reason: str, result: Json) -> str:
    """A refusal's reason in the customer's language if the pack has a text for it, and else as it came."""
    if text := pack.reasons.get(str(result.get("code"))) or pack.reasons.get(reason):
        with suppress(PackFault):
            language = values["language"]
            return render(text.of(language), values | pack.speaking(language) | {"result": result})
    return reason


def recognised(step: Write, values: Json, failure: Failure) -> Failure:
    """A 5xx answer as a refusal, if the step's `refused` names words in its body.

    A crash half-way through a write also has an `error`, or `ok: false`. So a test that would hold whatever
    the body's words were is no evidence that nothing was changed.
    """
    body = re.sub(r"^HTTP 5\d\d ", "", failure.text)
    if failure.cause not in (CRASHED, UNAVAILABLE) or not (data := _object_in(body)):
        return failure
    refused, anyway = (_holds(step.refused, values | {"result": it}) for it in (data, _wordless(data)))
    return Failure(cause=REFUSED, text=body) if refused and not anyway else failure


def _wordless(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _wordless(it) for name, it in value.items()}
    if isinstance(value, list):
        return [_wordless(it) for it in value]
    return "?" if isinstance(value, str) and value and value.lower() not in _OF_ANY_ERROR else value


def ending_of(pack: Pack, step: Write, values: Json, attempts: Attempts) -> Ending:
    last = attempts.last
    if isinstance(last, ToolResult):
        ending = _of_result(pack, step, values, last)
    elif last.cause == REFUSED:
        ending = _refusal(pack, step, values, _object_in(last.text) or {"reason": last.text})
    else:
        ending = _of_failure(pack, values, last)
    if attempts.in_doubt and ending.kind == "never_ran":
        return Ending("silent")
    if attempts.in_doubt and ending.kind == "refused":  # perhaps because the earlier attempt went through
        return Ending("unclear", f"refused after an attempt that got no answer: {ending.text}")
    return ending


def _of_failure(pack: Pack, values: Json, failure: Failure) -> Ending:
    if failure.cause in NEVER_RAN:
        return Ending("never_ran")
    if failure.cause == TOOL_ERROR and (reason := refusal_in(pack, failure.text)) is not None:
        return Ending("refused", worded(pack, values, reason, {}))
    answered = failure.cause in (*ANSWERED, CRASHED)
    return Ending("unclear", failure.text[:MAX_TEXT]) if answered else Ending("silent")


def _of_result(pack: Pack, step: Write, values: Json, result: ToolResult) -> Ending:
    """A body shows only what the step says that it shows."""
    data = result.data
    if result.acknowledged and not data:
        return Ending("done")
    succeeded, refused = (_holds(it, values | {"result": data}) for it in (step.succeeded, step.refused))
    if succeeded == refused:
        return Ending("unclear", as_text(data))
    return Ending("done") if succeeded else _refusal(pack, step, values, data)


def _refusal(pack: Pack, step: Write, values: Json, data: Json) -> Ending:
    reason = reason_in(data)
    with suppress(PackFault):
        reason = evaluate_optional(step.reason, values | {"result": data}) if step.reason else reason
    return Ending("refused", worded(pack, values, str(reason or "")[:MAX_TEXT], data))


def reason_in(data: Json) -> str:
    """A refusal's words, where APIs commonly put them: `message`, `error.message`, `errors[0].detail`."""
    for value in map(data.get, _REASONS):
        first = value[0] if isinstance(value, list) and value else value
        if isinstance(found := reason_in(first) if isinstance(first, dict) else first, str) and found:
            return found
    by_field = data.get("errors")
    for name, said in by_field.items() if isinstance(by_field, dict) else ():
        if isinstance(said, list) and (found := reason_in({"message": said})):
            return found if name == "base" else f"{name}: {found}"  # `base` stands for the whole record
    return ""


def as_text(data: Json) -> str:
    return json.dumps(data, ensure_ascii=False)[:MAX_TEXT]


def _holds(expression: str | None, values: Json) -> bool:
    """An expression that reads a field which is not there is evidence of nothing."""
    try:
        return bool(expression and evaluate(expression, values))
    except PackFault:
        return False


def _object_in(text: str) -> Json | None:
    with suppress(ValueError, RecursionError):
        if isinstance(value := json.loads(text), dict):
            return value
    return None
