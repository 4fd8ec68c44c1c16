"""The local stack's Temporal and Redis. Each keeps its data and its log in a folder."""

import re
import socket
import sqlite3
from collections.abc import Generator
from contextlib import closing, suppress
from pathlib import Path

from handrail.processes.server import HOST, Server, free_port, http_status
from starter.stack.binaries import find_binary

SEARCH_ATTRIBUTES = ("HandrailMode", "HandrailChannel", "HandrailWaitingOn")
PRAGMAS = (
    "journal_mode=WAL",
    # Or an erased customer's text stays in free pages, and in the part of the log that is not written over.
    "secure_delete=on",
    "journal_size_limit=0",
)
DYNAMIC_CONFIG = (
    "system.enableActivityEagerExecution=true",
    'history.timerProcessorMaxTimeShift="10ms"',  # or every short timer takes a second
    # This server has one shard, which would hand out tasks only 20 times a second.
    "history.transferProcessorMaxPollRPS=1000",
    # Or deleting a run that has just closed takes up to a minute.
    'history.transferProcessorUpdateAckInterval="1s"',
    'history.visibilityProcessorUpdateAckInterval="1s"',
)


class TemporalServer(Server):
    def __init__(
        self,
        folder: Path,
        cache_dir: Path,
        *,
        usual_ports: bool = False,
        ui: bool = True,
        codec_endpoint: str | None = None,
    ) -> None:
        self._cache_dir = cache_dir
        self._codec_endpoint = codec_endpoint
        self._port = free_port(7233 if usual_ports else None)
        self._ui_port = free_port(8233 if usual_ports else None) if ui else None
        self.address = f"{HOST}:{self._port}"
        self.ui_url = f"http://{HOST}:{self._ui_port}" if ui else None
        super().__init__("temporal", folder, [port for port in (self._port, self._ui_port) if port])
        self._database = self.folder / "temporal.db"
        self._unfinished = self.folder / "temporal.unfinished"

    def _prepare(self) -> None:
        # Temporal makes its tables only if there is no file, so a first start that was cut short would spoil
        # every later one. That file holds nothing yet, but it is only moved, in case someone has replaced it.
        if self._unfinished.exists() or not self._database.exists():
            self._unfinished.touch()
            for file in self.folder.glob(f"{self._database.name}*"):
                file.replace(file.with_name(f"unfinished-{file.name}"))

    def stop(self) -> None:
        running = self.pid
        super().stop()
        # Temporal exits with no checkpoint, and until one both files keep the pages that were zeroed.
        if running:
            with suppress(sqlite3.Error), closing(sqlite3.connect(self._database)) as database:
                database.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def _wait_for_answer(self) -> Generator[float]:
        yield from super()._wait_for_answer()
        self._unfinished.unlink(missing_ok=True)

    def _command(self) -> list[str | Path]:
        command: list[str | Path] = [find_binary("temporal", self._cache_dir), "server", "start-dev"]
        command += [f"--ip={HOST}", f"--port={self._port}", "--log-level=warn"]
        command += [f"--db-filename={self._database}", *(f"--sqlite-pragma={each}" for each in PRAGMAS)]
        command += [f"--dynamic-config-value={value}" for value in DYNAMIC_CONFIG]
        command += [f"--search-attribute={name}=Keyword" for name in SEARCH_ATTRIBUTES]
        command += ["--search-attribute=HandrailWaits=KeywordList"]
        command += [f"--ui-port={self._ui_port}" if self._ui_port else "--headless"]
        if self._codec_endpoint:
            command += [f"--ui-codec-endpoint={self._codec_endpoint}"]
        return command

    def _answers(self) -> bool:
        # The port opens early. The address is printed only once the server, as its own client, has
        # registered the search attributes.
        if not re.search(rf"Server: +\S+:{self._port}".encode(), self.log.read_bytes()):
            return False
        return self._ui_port is None or http_status(self._ui_port, "/") == 200


class RedisServer(Server):
    def __init__(self, folder: Path, cache_dir: Path, *, usual_ports: bool = False) -> None:
        self._cache_dir = cache_dir
        self._port = free_port(6379 if usual_ports else None)
        self.url = f"redis://{HOST}:{self._port}"
        super().__init__("redis", folder, [self._port])

    def _command(self) -> list[str | Path]:
        # Redis refuses to start under a locale that the machine lacks.
        command: list[str | Path] = ["env", "LC_ALL=C", find_binary("redis-server", self._cache_dir)]
        command += ["--bind", HOST, "--port", str(self._port), "--dir", self.folder]
        return [*command, "--appendonly", "yes", "--appendfsync", "always", "--save", ""]

    def _answers(self) -> bool:
        with socket.create_connection((HOST, self._port), timeout=2) as connection:
            connection.sendall(b"PING\r\n")
            return connection.recv(64).startswith(b"+PONG")  # not yet, while it loads its data
