"""A pack's demo server, which keeps its data in one file."""

import sys
from pathlib import Path

from handrail.domain.pack import Pack
from handrail.errors import Problem
from handrail.processes.server import HOST, Server, free_port, http_status
from handrail.settings import NO_BACKEND


class DemoShop(Server):
    def __init__(self, pack_folder: Path, pack: Pack, data_file: Path) -> None:
        if pack.demo is None:
            raise Problem(
                f"the {pack.name} pack has no demo server; set HANDRAIL_MCP_URL or HANDRAIL_OPENAPI"
            )
        self._script = pack_folder / pack.demo.server
        self._port = free_port()
        self.data_file = data_file
        origin = f"http://{HOST}:{self._port}"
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

    def stop(self) -> None:
        """Kill it at once. Its data file is never half written, and a clean stop waits for slow answers."""
        self.kill()

    def _command(self) -> list[str | Path]:
        return [sys.executable, self._script, "--port", str(self._port), "--data", self.data_file]

    def _answers(self) -> bool:
        return http_status(self._port, "/") < 500
