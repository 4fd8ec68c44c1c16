"""Logs that hold no message text, phone numbers or secrets.

Message text cannot be recognised, so it is kept out by never printing what might hold it: an exception's
message, or the details that a library puts after its own words. A conversation is named by its Temporal
run id, since its own id may be a phone number.
"""

import json
import logging
import re
import sys
import threading
import traceback
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from pydantic import SecretStr

from handrail.domain.signals import WORKFLOW_PREFIX
from handrail.errors import CallFailed, Problem
from handrail.settings import Settings

OURS = ("activities", "handrail", "starter", "workflows", "worker")
# They log each failed request, which Handrail reports once in its own words.
QUIET = ("mcp", "httpx2", "httpcore2", "authlib", "anthropic", "openai", "huggingface_hub", "imapclient")
UUID = r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
MASKS = (
    (re.compile(rf"{WORKFLOW_PREFIX}.*?(?= and run ID {UUID}|\Z)", re.DOTALL), f"{WORKFLOW_PREFIX}***"),
    (re.compile(r"(?<=://)\S*@"), "***@"),
    (re.compile(r"(://[^\s?#]*[?#])\S+"), r"\1***"),
    (re.compile(r"[\w.+-]{1,64}@[\w-]+\.[A-Za-z][\w.-]*"), "***"),
    # Nine digits or more, however spaced, that are not part of a run id, a date or an address.
    (re.compile(rf"({UUID}|\d{{4}}-\d\d-\d\d\b)|\+?\d(?:[ ()-]{{0,2}}\d){{8,}}"), lambda m: m[1] or "***"),
)


class Formatter(logging.Formatter):
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._json = settings.log_format == "json"
        headers = [*(settings.api_headers or {}).values(), *(settings.mcp_headers or {}).values()]
        values = [*dict(settings).values(), *headers]
        self._secrets = [value.get_secret_value() for value in values if isinstance(value, SecretStr)]

    def format(self, record: logging.LogRecord) -> str:
        at = datetime.fromtimestamp(record.created, UTC)
        if record.name.partition(".")[0] in OURS:
            message = self._masked(record.getMessage())
        else:
            message = re.split(r": |\n", self._masked(str(record.msg)))[0].replace("%s", "***")
        details = self.context(record)
        if record.exc_info and record.exc_info[1]:
            details["errors"] = [self.describe(each) for each in _causes(record.exc_info[1])]
        if self._json:
            head = {"at": at.isoformat(timespec="milliseconds"), "level": record.levelname.lower()}
            return json.dumps(head | {"logger": record.name, "message": message} | details)
        lines = [f"{at.astimezone():%H:%M:%S} {record.levelname.lower()}: {message}"]
        for error in details.pop("errors", []):
            lines += [f"  {error['type']}", *(f"    {frame}" for frame in error["stack"])]
        lines[0] += "".join(f" {name}={value}" for name, value in details.items())
        return "\n".join(lines)

    def _masked(self, text: str) -> str:
        for secret in filter(None, self._secrets):
            text = text.replace(secret, "***")
        for pattern, mask in MASKS:
            text = pattern.sub(mask, text)
        return text

    def context(self, record: logging.LogRecord) -> dict[str, Any]:
        """What the line is about."""
        return {}

    def detail(self, error: BaseException) -> str | None:
        """What may safely be said of an error, besides its type."""
        if isinstance(error, CallFailed):
            return error.kind
        return self._masked(str(error)) if isinstance(error, Problem) else None  # written for the operator

    def describe(self, error: BaseException) -> dict[str, Any]:
        kind = ": ".join(filter(None, [type(error).__name__, self.detail(error)]))
        stack = [
            f"{Path(*Path(frame.f_code.co_filename).parts[-2:])}:{line} in {frame.f_code.co_name}"
            for frame, line in traceback.walk_tb(error.__traceback__)
        ]
        return {"type": kind, "stack": stack[-8:]}


def _causes(error: BaseException) -> list[BaseException]:
    found = [error]
    for each in found:
        behind = [each.__cause__ or each.__context__]
        behind += each.exceptions if isinstance(each, BaseExceptionGroup) else ()
        found += [cause for cause in behind if cause is not None and cause not in found]
    return found[:5]


def quieten() -> None:
    for name in QUIET:
        logging.getLogger(name).setLevel(logging.CRITICAL)


def install(formatter: Formatter) -> None:
    """Send all of this process's logs, warnings and crashes through the formatter."""
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(formatter)
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.captureWarnings(True)
    logging.raiseExceptions = False  # or a record that cannot be formatted is printed raw
    for name in OURS:
        logging.getLogger(name).setLevel(logging.INFO)
    quieten()
    log = logging.getLogger(__name__)
    sys.excepthook = lambda *error: log.critical("Crashed", exc_info=error)
    sys.unraisablehook = lambda hook: log.error("Ignored an exception", exc_info=hook.exc_value)
    threading.excepthook = lambda hook: log.error("A thread crashed", exc_info=hook.exc_value)
