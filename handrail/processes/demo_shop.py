"""A pack's demo server, which keeps its data in one file."""

import sys
from pathlib import Path

import httpx2

from handrail.domain.base import Model
from handrail.domain.pack import Pack
from handrail.errors import Problem
from handrail.processes.server import HOST, Server, free_port, http_status
from handrail.settings import NO_BACKEND


class ShopEvent(Model):
    """What a real shop would post to /v1/events."""

    name: str
    key: str


class _Happened(Model):
    events: list[ShopEvent]


class DemoShop(Server):
    def __init__(self, pack_folder: Path, pack: Pack, data_file: Path) -> None:
        if pack.demo is None:
            raise Problem(
                f"the {pack.name} pack has no demo server; set HANDRAIL_MCP_URL or HANDRAIL_OPENAPI"
            )
        self._script = pack_folder / pack.demo.server
        self._port = free_port()
        self.data_file = data_file
        self._happenings = pack.demo.happenings
        self._origin = origin = f"http://{HOST}:{self._port}"
        self.url = origin + (pack.demo.openapi or "/mcp")
        # The settings that reach it. They clear the real backend's, whose credentials are not for a demo.
        self.settings = NO_BACKEND | {"openapi" if pack.demo.openapi else "mcp_url": self.url}
        super().__init__(f"{data_file.stem}-server".replace(".", "-"), data_file.parent, [self._port])

    def load(self) -> bytes:
        return self.data_file.read_bytes() if self.data_file.exists() else b"{}"

    def save(self, data: bytes) -> None:
        draft = self.data_file.with_suffix(".new")  # the server must never read half a file
        draft.write_bytes(data)
        draft.replace(self.data_file)

    async def happen(self, name: str, customer_id: str) -> list[ShopEvent]:
        """The caller delivers the events. There are none if there was nothing for it to happen to."""
        if name not in self._happenings:
            known = ", ".join(self._happenings) or "none"
            raise Problem(f"{name!r} is not among the demo's happenings: it has {known}")
        try:
            async with httpx2.AsyncClient(trust_env=False, timeout=30) as web:
                answer = await web.post(f"{self._origin}/demo/{name}", params={"customer_id": customer_id})
            return _Happened.model_validate_json(answer.raise_for_status().content).events
        except (httpx2.HTTPError, ValueError) as error:
            raise Problem(f"the demo server did not make {name!r} happen: {error}") from error

    def stop(self) -> None:
        """Kill it at once. Its data file is never half written, and a clean stop waits for slow answers."""
        self.kill()

    def _command(self) -> list[str | Path]:
        return [sys.executable, self._script, "--port", str(self._port), "--data", self.data_file]

    def _answers(self) -> bool:
        return http_status(self._port, "/") < 500
