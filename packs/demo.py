"""What the packs' demo servers share: a JSON file as database, idempotent writes and a command line.

The file may be edited or deleted while the server runs. Its optional `faults` slow the answers:
`delay_seconds` before any tool acts, `delay_after_write_seconds` once a write is saved.
"""

import argparse
import asyncio
import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

import uvicorn
from mcp.server.mcpserver import MCPServer
from mcp.types import ToolAnnotations
from starlette.applications import Starlette

Json = dict[str, Any]
READS = ToolAnnotations(read_only_hint=True)  # a model is offered only tools that say this


class Refused(Exception):
    """A write that the business's rules forbid. The customer gets `reason`, unless the pack words `code`."""

    def __init__(self, reason: str, code: str | None = None) -> None:
        super().__init__(reason)
        self.answer: dict[str, object] = {"ok": False, "reason": reason} | ({"code": code} if code else {})


class Database:
    file: Path  # set by `serve`
    origin: str | None = None  # of the server, if `serve` gave it one

    def __init__(self, seed: Callable[[], Json]) -> None:
        self._seed = seed
        self._data: Json = {}
        self._stamp: tuple[int, int, int] | None = None

    async def read(self) -> Json:
        await self._delay("delay_seconds")
        return self.load()

    async def write(self, tool: str, arguments: Json, key: str, change: Callable[[Json], None]) -> Json:
        """Run `change` on the data, once per key. It must raise Refused before it alters anything."""
        data = await self.read()
        # Nothing awaits from here to the save, so writes cannot interleave.
        entry = {"tool": tool, "arguments": arguments, "idempotency_key": key}
        ledger = data.setdefault("ledger", [])
        earlier = next((each for each in ledger if each["idempotency_key"] == key), None)
        if earlier is None:
            try:
                change(data)
            except Refused as refusal:
                return refusal.answer
            ledger.append(entry)
            self.save(data)
        elif earlier != entry:
            return {"ok": False, "reason": "this idempotency key was used for another request"}
        await self._delay("delay_after_write_seconds")
        return {"ok": True}

    def load(self) -> Json:
        if not self.file.exists():
            self.save(self._seed())
        if (stamp := _stamp(self.file.stat())) != self._stamp:
            self._data = json.loads(self.file.read_bytes())
            self._stamp = stamp
        return self._data

    def save(self, data: Json) -> None:
        """The change and its ledger entry reach the disk together or not at all."""
        self._stamp = None  # if saving fails, the copy in memory is not to be trusted
        self.file.parent.mkdir(parents=True, exist_ok=True)
        draft = self.file.with_name(f".{self.file.name}.draft")
        with draft.open("wb") as out:
            out.write(json.dumps(data, ensure_ascii=False).encode())
            out.flush()
            os.fsync(out.fileno())
            stamp = _stamp(os.fstat(out.fileno()))
        draft.replace(self.file)
        self._data, self._stamp = data, stamp

    async def _delay(self, fault: str) -> None:
        await asyncio.sleep((self.load().get("faults") or {}).get(fault, 0))


def _stamp(stat: os.stat_result) -> tuple[int, int, int]:
    return stat.st_ino, stat.st_mtime_ns, stat.st_size


def serve(server: MCPServer | Starlette, database: Database) -> None:
    """Run an MCP server, or a REST one such as a FastAPI app."""
    parser = argparse.ArgumentParser(description="A pack's demo server.")
    parser.add_argument("--data", type=Path, required=True, help="a JSON file; made if it is missing")
    transport = parser.add_mutually_exclusive_group(required=True)
    transport.add_argument("--port", type=int, help="serve HTTP at HOST:PORT, and MCP at /mcp")
    transport.add_argument("--stdio", action="store_true")
    parser.add_argument("--host", default="127.0.0.1", help="it asks nobody for a password")
    options = parser.parse_args()
    database.file = options.data
    database.origin = options.port and f"http://{options.host}:{options.port}"
    try:
        database.load()
    except (OSError, ValueError) as error:
        parser.exit(1, f"cannot use {options.data}: {error}\n")
    if isinstance(server, Starlette):
        uvicorn.run(server, host=options.host, port=options.port, log_level="warning")
    elif options.stdio:
        server.run("stdio")
    else:
        server.run(
            "streamable-http", host=options.host, port=options.port, stateless_http=True, json_response=True
        )
