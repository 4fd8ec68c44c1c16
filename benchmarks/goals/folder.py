"""A run's folder, through which the player and those who answer its requests talk.

answers.jsonl   every answer, under a digest of its request. It is all that a replay needs.
status.json     what each conversation waits for
customer/       the customer's requests, which hold the goals
model/          the agent's requests
"""

import fcntl
import json
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match

from handrail.domain.base import Json, digest
from handrail.errors import Problem

ROLES = ("customer", "model")
CALL = {"type": "object", "required": ["name", "input"], "properties": {"name": {"type": "string"}}}
CALLS = {"type": "array", "minItems": 1, "items": CALL}


def request_of(body: Json) -> Json:
    """What an answer depends on, from the body of a call to the Messages API."""
    system = body.get("system", [])
    return {
        "system": [system] if isinstance(system, str) else [block["text"] for block in system],
        "tools": [{k: v for k, v in tool.items() if k != "cache_control"} for tool in body.get("tools", [])],
        "schema": body.get("output_config", {}).get("format", {}).get("schema"),
        "messages": body["messages"],
    }


def key_of(request: Json) -> str:
    return digest(request)[:16]


def fault_in(line: Json, request: Json) -> str | None:
    """Why the real service could not have given this answer."""
    form = "answer" if request["schema"] else "text"
    if "calls" not in line:
        if form not in line:
            return f"it needs `{form}`" + ", or `calls`" * bool(request["tools"])
        return _misfit(line[form], request["schema"] or {"type": "string", "minLength": 1}, form)
    if fault := _misfit(line["calls"], CALLS, "calls"):
        return fault
    tools = {tool["name"]: tool["input_schema"] for tool in request["tools"]}
    for call in line["calls"]:
        if call["name"] not in tools:
            return f"the request offers no tool {call['name']}"
        if fault := _misfit(call["input"], tools[call["name"]], call["name"]):
            return fault
    return None


def _misfit(value: Any, schema: Json, name: str) -> str | None:
    error = best_match(Draft202012Validator(schema).iter_errors(value))
    return error and f"{name}{error.json_path[1:]}: {error.message[:300]}"


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._answers: defaultdict[str, list[Json]] = defaultdict(list)
        self._lines_read = 0

    def read(self, name: str, default: Any = None) -> Any:
        file = self.path / name
        return json.loads(file.read_bytes()) if file.exists() else default

    def write(self, name: str, value: Any) -> None:
        file = self.path / name
        file.parent.mkdir(parents=True, exist_ok=True)
        draft = file.with_suffix(".new")  # a reader must never see half a file
        draft.write_text(json.dumps(value, ensure_ascii=False), encoding="utf-8")
        draft.replace(file)

    def add(self, line: Json) -> None:
        with (self.path / "answers.jsonl").open("ab", buffering=0) as file:  # one write, so none interleave
            file.write(json.dumps(line, ensure_ascii=False).encode() + b"\n")

    def refresh(self) -> None:
        file = self.path / "answers.jsonl"
        lines = file.read_bytes().split(b"\n")[:-1] if file.exists() else []
        for number, text in enumerate(lines[self._lines_read :], self._lines_read + 1):
            try:
                line = json.loads(text)
                self._answers[line["key"]].append(line)
            except (ValueError, TypeError, KeyError) as error:
                raise Problem(f"{file}, line {number}: it must be a JSON object with a `key`") from error
        self._lines_read = len(lines)

    def answer(self, key: str, request: Json) -> Json | None:
        """The first that fits, so that a replay goes as the run did."""
        return next((line for line in self._answers[key] if not fault_in(line, request)), None)

    @contextmanager
    def playing(self) -> Iterator[None]:
        self.path.mkdir(parents=True, exist_ok=True)
        with (self.path / "playing.lock").open("w") as lock:
            if self.is_played():
                raise Problem(f"{self.path} is being played already")
            fcntl.flock(lock, fcntl.LOCK_EX)
            yield

    def is_played(self) -> bool:
        with (self.path / "playing.lock").open("a") as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_SH | fcntl.LOCK_NB)
            except BlockingIOError:
                return True
        return False
